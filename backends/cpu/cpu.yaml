# One core of a phone, running LiteRT. The float rate is that of MobileNet v2 on a Pixel 1 in
# TensorFlow's model zoo (300 million MACs in 73.8 ms). The other rates are round numbers.
format: 1
name: CPU
description: A phone's CPU core, running LiteRT with XNNPACK
plugin: cpu
host: true
provenance: illustrative

options:
  kernels: xnnpack
  other_slowdown: 3   # on the arithmetic of an op that leaves XNNPACK and has no factor below
  # The rest is measured by `scripts/benchmark xnnpack`, with LiteRT 2.4.1 on one thread of an AMD
  # EPYC, and scaled to the rates of this spec. First, what it costs to split the delegate in two.
  fallback_us: 0.84
  # Then the factors on an op's cost when it runs on LiteRT's builtin kernels.
  slowdown_ABS: f32 28, int8 66, int16x8 59
  slowdown_ADD: f32 1.3, int8 28, uint8 55, int16x8 94
  slowdown_ARG_MAX: f32 7.9, int8 8.5, uint8 8.5
  slowdown_ARG_MIN: f32 8.6, int8 5.7, uint8 5.2
  slowdown_AVERAGE_POOL_2D: f32 5.5, int8 33, uint8 14, int16x8 43
  slowdown_BATCH_MATMUL: f32 16, hybrid 21, int8 27, int16x8 15
  slowdown_BROADCAST_TO: f32 350, int8 1500, uint8 1500, int16x8 740
  slowdown_CAST: f32 3.8, int8 0.85, uint8 0.86, int16x8 0.86
  slowdown_CEIL: f32 1.3
  slowdown_CONCATENATION: f32 1, int8 1, uint8 1.1, int16x8 0.95
  slowdown_CONV_2D: f32 5.6, hybrid 12, int8 3.7, uint8 3, int16x8 24
  slowdown_COS: f32 34
  slowdown_DEPTHWISE_CONV_2D: f32 3.5, hybrid 5.2, int8 13, uint8 6.2, int16x8 36
  slowdown_DEPTH_TO_SPACE: f32 0.98, int8 3.1, uint8 3.1
  slowdown_DEQUANTIZE: int8 4.5, uint8 4, int16x8 3.8
  slowdown_DIV: f32 2.2, int8 600, uint8 600, int16x8 520
  slowdown_DYNAMIC_UPDATE_SLICE: f32 2.5, int8 3, uint8 3, int16x8 2.5
  slowdown_ELU: f32 2.2, int8 2.1
  slowdown_EQUAL: f32 2.1, int8 36, uint8 36, int16x8 33
  slowdown_EXP: f32 14, int8 2.2, int16x8 10
  slowdown_FLOOR: f32 1.2
  slowdown_FULLY_CONNECTED: f32 3.8, hybrid 4.7, int8 4.4, uint8 3.6, int16x8 9.6
  slowdown_GATHER: f32 2, int8 1.9, uint8 1.9, int16x8 1.9
  slowdown_GELU: f32 4.2, int8 1.8, uint8 1.8, int16x8 7.2
  slowdown_GREATER: f32 1.9, int8 36, uint8 36, int16x8 0.92
  slowdown_GREATER_EQUAL: f32 1.7, int8 38, uint8 38, int16x8 0.98
  slowdown_HARD_SWISH: f32 3.4, int8 130, uint8 130
  slowdown_L2_NORMALIZATION: f32 9.2, int8 72, uint8 34
  slowdown_LEAKY_RELU: f32 3.7, int8 130, uint8 130, int16x8 97
  slowdown_LESS: f32 1.9, int8 35, uint8 35, int16x8 0.81
  slowdown_LESS_EQUAL: f32 1.4, int8 35, uint8 35, int16x8 0.8
  slowdown_LOG: f32 22, int8 2.2, int16x8 8.7
  slowdown_LOGISTIC: f32 9.3, int8 2.6, uint8 2.6, int16x8 36
  slowdown_LOG_SOFTMAX: f32 7.4, int8 6.9, uint8 6.9
  slowdown_MAXIMUM: f32 5.5, int8 0.84, uint8 6.6, int16x8 5.3
  slowdown_MAX_POOL_2D: f32 3.6, int8 4.6, uint8 3.7, int16x8 26
  slowdown_MEAN: f32 3.2, int8 98, uint8 98, int16x8 140
  slowdown_MINIMUM: f32 20, int8 0.53, uint8 32, int16x8 28
  slowdown_MIRROR_PAD: f32 220, int8 890, uint8 880, int16x8 440
  slowdown_MUL: f32 1.6, int8 15, uint8 16, int16x8 58
  slowdown_NEG: f32 1.2, int8 0.43, int16x8 0.74
  slowdown_NOT_EQUAL: f32 1.3, int8 35, uint8 35, int16x8 33
  slowdown_PACK: f32 2.4, int8 2.2, uint8 2.2, int16x8 2.2
  slowdown_PAD: f32 0.76, int8 10, uint8 1, int16x8 4.7
  slowdown_PADV2: f32 4, int8 38, uint8 2.1, int16x8 16
  slowdown_POW: f32 21
  slowdown_PRELU: f32 1.5, int8 68, uint8 67, int16x8 55
  slowdown_QUANTIZE: int8 83, uint8 38, int16x8 44
  slowdown_REDUCE_MAX: f32 5.9, int8 6.4, uint8 6.4, int16x8 2.4
  slowdown_REDUCE_MIN: f32 2.3, int8 2, uint8 1.6, int16x8 1.9
  slowdown_RELU: f32 1.2, int8 64, uint8 62, int16x8 53
  slowdown_RELU6: f32 2.2, int8 160, uint8 160, int16x8 150
  slowdown_RELU_0_TO_1: f32 1.4, int8 89, uint8 87
  slowdown_RELU_N1_TO_1: f32 2.1, int8 96, uint8 94
  slowdown_RESIZE_BILINEAR: f32 2.1, int8 14, uint8 2.8, int16x8 12
  slowdown_RESIZE_NEAREST_NEIGHBOR: f32 8.9, int8 32, uint8 32, int16x8 18
  slowdown_REVERSE_V2: f32 1.6, int8 2, uint8 2, int16x8 1.6
  slowdown_ROUND: f32 4.2
  slowdown_RSQRT: f32 33, int8 1500, int16x8 26
  slowdown_SELECT: f32 3.1, int8 5, uint8 5, int16x8 9.4
  slowdown_SELECT_V2: f32 3.9, int8 5.9, uint8 5.9, int16x8 6.9
  slowdown_SIGN: f32 2.2
  slowdown_SIN: f32 41
  slowdown_SLICE: f32 1, int8 2.5, uint8 2.4, int16x8 1.6
  slowdown_SOFTMAX: f32 2.6, int8 5.8, uint8 7.1, int16x8 14
  slowdown_SPACE_TO_DEPTH: f32 1, int8 1.2, uint8 1.3
  slowdown_SPLIT: f32 1.3, int8 5.5, uint8 5.5, int16x8 2.8
  slowdown_SPLIT_V: f32 2.2, int8 3.1, uint8 3.1, int16x8 2.4
  slowdown_SQRT: f32 23, int8 46, int16x8 39
  slowdown_SQUARE: f32 26
  slowdown_SQUARED_DIFFERENCE: f32 24, int8 170
  slowdown_STRIDED_SLICE: f32 1.1, int8 1.5, uint8 1.4, int16x8 1.2
  slowdown_SUB: f32 1.6, int8 110, uint8 110, int16x8 62
  slowdown_SUM: f32 4.3, int8 11, uint8 9.8, int16x8 10
  slowdown_TANH: f32 5, int8 2.4, uint8 2.4, int16x8 36
  slowdown_TILE: f32 5, int8 18, uint8 18, int16x8 8
  slowdown_TRANSPOSE: f32 4, int8 16, uint8 16, int16x8 7.3
  slowdown_TRANSPOSE_CONV: f32 2.3, hybrid 34, int8 3.5, uint8 2.4, int16x8 7
  slowdown_UNPACK: f32 53, int8 200, uint8 200, int16x8 110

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
      hybrid: {macs_per_us: 9000}   # the same arithmetic as int8, and a pass over the input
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
