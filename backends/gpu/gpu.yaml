# A phone's GPU. The ops and limits are those of TensorFlow Lite's GPU delegate. The rates are round
# numbers near its published time for MobileNet v1 on a Pixel 3 (569 million MACs in 6.45 ms).
format: 1
name: GPU
description: A phone's GPU, behind TensorFlow Lite's GPU delegate
plugin: gpu
priority: 10
provenance: illustrative

links:
  host: {latency_us: 250, gb_per_s: 4}

rewrites: [pack-to-concat, split-to-slices, pad-slice-rank, quantized-in-float]

defaults:
  precisions: [f32, fp16]
  max_rank: 4
  static_shapes: true
  constant: [shape]
  cost:
    fixed_us: 10
    macs_per_us: 60000
    gb_per_s: 15
    fp16: {macs_per_us: 110000}

ops:
  CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV, AVERAGE_POOL_2D, MAX_POOL_2D, ADD, SUB, MUL, DIV:
    attributes:
      fused_activation_function: [NONE, RELU, RELU_N1_TO_1, RELU6, TANH]
  FULLY_CONNECTED:
    attributes: {weights_format: DEFAULT}
  SOFTMAX:
    attributes: {beta: 1}
  SLICE, PAD, PADV2:
    min_rank: 3
  MIRROR_PAD:
    min_rank: 3
    attributes: {mode: REFLECT}
  STRIDED_SLICE:
    min_rank: 3
    attributes: {ellipsis_mask: 0, new_axis_mask: 0, shrink_axis_mask: 0}
  QUANTIZE, DEQUANTIZE:
    precisions: [int8, uint8, f32, fp16]
  ABS, ADD_N, ATAN2, BATCH_MATMUL, CAST, CEIL, CONCATENATION, COS, CUMSUM, DENSIFY: {}
  DEPTH_TO_SPACE, DYNAMIC_UPDATE_SLICE, ELU, EMBEDDING_LOOKUP, EQUAL, EXP, FLOOR, FLOOR_DIV: {}
  FLOOR_MOD, GATHER, GELU, GREATER, GREATER_EQUAL, HARD_SWISH, LEAKY_RELU, LESS, LESS_EQUAL: {}
  LOG, LOGISTIC, LSTM, MAXIMUM, MEAN, MINIMUM, NEG, NOT_EQUAL, ONE_HOT, PACK, POW: {}
  PRELU, REDUCE_MAX, REDUCE_MIN, REDUCE_PROD, RELU, RELU6, RELU_N1_TO_1, RESHAPE: {}
  RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR, REVERSE_V2, ROUND, RSQRT, SELECT, SELECT_V2, SIGN: {}
  SIN, SPACE_TO_DEPTH, SPLIT, SPLIT_V, SQRT, SQUARE, SQUARED_DIFFERENCE, SUM, TANH: {}
  TILE, TOPK_V2, TRANSPOSE: {}
  LOGICAL_AND, LOGICAL_NOT, LOGICAL_OR, REDUCE_ALL, REDUCE_ANY, RIGHT_SHIFT:
    precisions: [plain]
  CUSTOM:Convolution2DTransposeBias, CUSTOM:MaxPoolingWithArgmax2D: {}
  CUSTOM:MaxUnpooling2D, CUSTOM:Resampler: {}
