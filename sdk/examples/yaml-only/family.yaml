# yaml-language-server: $schema=../../schema/device-spec.schema.json
format: 1
name: FAMILY
description: An example of a backend in YAML alone
provenance: illustrative

links:
  host: {latency_us: 10, gb_per_s: 4}

limits: {weight_bytes: 1048576}
rewrites: [fully-connected-to-conv, mean-to-average-pool]
fusions:
  - {first: CONV_2D, then: ADD}

defaults:
  precisions: [int8]
  max_rank: 4
  static_shapes: true
  symmetric_weights: true
  constant: [weights, bias, shape]
  shapes: {channels: {max: 512}}
  cost: {fixed_us: 1, macs_per_us: 8000, gb_per_s: 16}

ops:
  CONV_2D:
    shapes: {kernel_height: {max: 7}, kernel_width: {max: 7}}
    attributes: {stride_w: [1, 2], stride_h: [1, 2]}
    cost: {macs_per_us: 100000}
  MAX_POOL_2D, AVERAGE_POOL_2D:
    same_quantization: true
  DEPTHWISE_CONV_2D, ADD, RESHAPE, QUANTIZE: {}
