format: 1
name: MINIMAL
description: An example of a plugin in C++
plugin: minimal
provenance: illustrative

links:
  host: {latency_us: 10, gb_per_s: 4}

options:
  lanes: 16
  line_buffer_bytes: 65536

defaults:
  precisions: [int8]
  static_shapes: true
  constant: [weights, bias, shape]
  cost: {fixed_us: 1, macs_per_us: 8000, gb_per_s: 16}

ops:
  CONV_2D, FULLY_CONNECTED:
    cost: {macs_per_us: 200000}
  DEPTHWISE_CONV_2D, ADD, MAX_POOL_2D, AVERAGE_POOL_2D, MEAN, RESHAPE: {}
