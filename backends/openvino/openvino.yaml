# OpenVINO on the host's own processor. The plugin asks OpenVINO about each op that is listed here.
# The rates are round numbers on the scale of cpu.yaml; `bench` fits real ones, and `--tune` times
# whole plans.
format: 1
name: OPENVINO
description: Intel's OpenVINO, on this machine's processor
plugin: openvino
default: false
provenance: illustrative

options: {target: CPU}

links:
  host: {latency_us: 200, gb_per_s: 5}

defaults:
  # `check` finds its uint8 TRANSPOSE_CONV, PRELU and reductions wrong, and a CONV_2D missing.
  precisions: [f32, hybrid, int8, int16x8, plain]
  static_shapes: true
  blockwise: false
  constant: [shape]
  cost: {fixed_us: 0.5, macs_per_us: 1100, gb_per_s: 11}

ops:
  CONV_2D, TRANSPOSE_CONV, FULLY_CONNECTED, BATCH_MATMUL:
    cost:
      macs_per_us: 4400
      int8: {macs_per_us: 11000}
  DEPTHWISE_CONV_2D, AVERAGE_POOL_2D, MAX_POOL_2D:
    cost:
      macs_per_us: 2200
      int8: {macs_per_us: 4400}
  SOFTMAX, LOG_SOFTMAX, LOGISTIC, TANH, EXP, LOG, GELU, ELU, SIN, COS, POW:
    cost: {macs_per_us: 330}
  ABS, ADD, ADD_N, BROADCAST_TO, CAST, CEIL, CONCATENATION, DENSIFY, DEPTH_TO_SPACE, DEQUANTIZE: {}
  DIV, EMBEDDING_LOOKUP, EQUAL, EXPAND_DIMS, FLOOR, GATHER, GATHER_ND, GREATER, GREATER_EQUAL: {}
  HARD_SWISH, L2_NORMALIZATION, LEAKY_RELU, LESS, LESS_EQUAL, LOGICAL_AND, LOGICAL_NOT, LOGICAL_OR: {}
  MAXIMUM, MEAN, MINIMUM, MIRROR_PAD, MUL, NEG, NOT_EQUAL, PACK, PAD, PADV2, PRELU, QUANTIZE: {}
  REDUCE_MAX, REDUCE_MIN, RELU, RELU6, RESHAPE, RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR: {}
  REVERSE_V2, RSQRT, SELECT, SELECT_V2, SLICE, SPACE_TO_DEPTH, SPLIT, SPLIT_V, SQRT, SQUARE: {}
  SQUARED_DIFFERENCE, SQUEEZE, STRIDED_SLICE, SUB, SUM, TILE, TRANSPOSE, UNPACK: {}
