# One core of a phone, running LiteRT. The float rate is that of MobileNet v2 on a Pixel 1 in
# TensorFlow's model zoo (300 million MACs in 73.8 ms). The other figures are round numbers.
format: 1
name: CPU
description: A phone's CPU core, running LiteRT with XNNPACK
plugin: cpu
host: true
provenance: illustrative

options:
  kernels: xnnpack
  fallback_slowdown: 3   # for arithmetic that XNNPACK leaves to LiteRT's builtin kernels

fusions:
  - {first: [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED, ADD, SUB, MUL], then: [RELU, RELU6], precisions: [f32]}
  - {first: PAD, then: [CONV_2D, DEPTHWISE_CONV_2D], free: first, precisions: [f32]}

defaults:
  cost: {fixed_us: 0.5, macs_per_us: 1000, gb_per_s: 10}

ops:
  CONV_2D, CONV_3D, TRANSPOSE_CONV, FULLY_CONNECTED, BATCH_MATMUL, UNIDIRECTIONAL_SEQUENCE_LSTM:
    cost:
      macs_per_us: 4000
      int8: {macs_per_us: 10000}
      uint8: {macs_per_us: 8000}
      hybrid: {macs_per_us: 7000}
      int16x8: {macs_per_us: 2000}
  CUSTOM:Convolution2DTransposeBias:
    cost: {macs_per_us: 4000}
  DEPTHWISE_CONV_2D, AVERAGE_POOL_2D, MAX_POOL_2D:
    cost:
      macs_per_us: 2000
      int8: {macs_per_us: 4000}
      uint8: {macs_per_us: 3000}
  SOFTMAX, LOG_SOFTMAX, LOGISTIC, TANH, EXP, LOG, GELU, ELU, SIN, COS, POW:
    cost: {macs_per_us: 300}
  "*": {}
