# The larger chip of the family says only what differs.
format: 1
name: FAMILY-LARGE
extends: family.yaml
description: An example of a spec that extends another
default: false

limits: {weight_bytes: 8388608}
defaults:
  shapes: {channels: {max: 4096}}

ops:
  CONV_2D:
    cost: {macs_per_us: 400000}
  SOFTMAX: {}
without: [QUANTIZE]
