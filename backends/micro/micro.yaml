# The ops and types are those of TFLite Micro's kernels. The int8 rates of convolutions and dense
# layers follow the MLPerf Tiny v1.1 results for CMSIS-NN under microTVM on a NUCLEO-L4R5ZI, a
# Cortex-M4 (mlcommons/tiny_results_v1.1, closed/Krai). The other rates are round numbers.
format: 1
name: MICRO
description: A Cortex-M core, running TFLite Micro with CMSIS-NN
plugin: micro
host: true
default: false
runtime: tflite-micro
provenance: illustrative

options:
  kernels: reference

defaults:
  precisions: [f32, int8, int16x8]
  types: [f32, i8, i16, i32]
  blockwise: false
  per_channel: false
  max_rank: 5
  constant: [shape]
  cost: {fixed_us: 2, macs_per_us: 4, gb_per_s: 0.2}

ops:
  CONV_2D, FULLY_CONNECTED:
    types: [f32, i4, i8, i16, i32, i64]
    per_channel: true
    symmetric_weights: true
    max_rank: 6
    cost: &kernel
      macs_per_us: 34
      int16x8: {macs_per_us: 17}
      f32: {macs_per_us: 4}
  DEPTHWISE_CONV_2D:
    types: [f32, i4, i8, i16, i32, i64]
    per_channel: true
    symmetric_weights: true
    cost: {macs_per_us: 11, int16x8: {macs_per_us: 6}, f32: {macs_per_us: 4}}
  TRANSPOSE_CONV:
    types: [f32, i8, i16, i32, i64]
    per_channel: true
    symmetric_weights: true
    cost: *kernel
  BATCH_MATMUL:
    cost: *kernel
  AVERAGE_POOL_2D, MAX_POOL_2D:
    same_quantization: true
    cost: {macs_per_us: 11, f32: {macs_per_us: 4}}
  UNIDIRECTIONAL_SEQUENCE_LSTM:
    types: [f32, i8, i16, i32, i64]
    cost: *kernel
  SVDF:
    precisions: [f32, int8]

  ADD, MUL:
    precisions: [f32, int8, int16x8, plain]
    max_rank: 6
  ABS, LEAKY_RELU, LOGISTIC, MEAN, RELU, RSQRT, SOFTMAX, SUB, SUM, TANH:
    max_rank: 6
  # The kernel clamps without rescaling.
  RELU6:
    same_quantization: true
  ELU, HARD_SWISH, LOG_SOFTMAX, ARG_MAX, ARG_MIN:
    precisions: [f32, int8]
  L2_NORMALIZATION, PRELU:
    precisions: [f32, int8]
    max_rank: 4
  SQUARED_DIFFERENCE, DIV:
    precisions: [f32, int8, plain]
  EQUAL, NOT_EQUAL, GREATER, GREATER_EQUAL, LESS, LESS_EQUAL:
    precisions: [f32, int8, plain]
    types: [f32, i8, i32, i64, bool]
    max_rank: 4
  ADD_N, CEIL, COS, CUMSUM, EXP, FLOOR, FLOOR_DIV, FLOOR_MOD, L2_POOL_2D, LOG, NEG: &float
    precisions: [f32]
  ROUND, SIN, SQRT, SQUARE: *float
  LOGICAL_AND, LOGICAL_NOT, LOGICAL_OR, REDUCE_ALL:
    precisions: [plain]
    types: [bool, i32]

  # These copy or select stored values.
  RESHAPE, SQUEEZE:
    precisions: [f32, int8, uint8, int16x8, plain]
    types: [f32, i8, u8, i16, i32, i64, bool]
    constant: []
    max_rank: 8
  CONCATENATION, MAXIMUM, MINIMUM, PACK, PAD, PADV2, SLICE, SPLIT, SPLIT_V, UNPACK: &copy
    precisions: [f32, int8, int16x8, plain]
    same_quantization: true
  BROADCAST_TO, DYNAMIC_UPDATE_SLICE, REVERSE_V2: *copy
  STRIDED_SLICE:
    precisions: [f32, int8, int16x8, plain]
    same_quantization: true
    max_rank: 4
    attributes: {ellipsis_mask: 0, new_axis_mask: 0}
  EXPAND_DIMS, RESIZE_NEAREST_NEIGHBOR, TRANSPOSE:
    same_quantization: true
  SELECT_V2:
    types: [f32, i8, i16, bool]
    same_quantization: true
  BATCH_TO_SPACE_ND, DEPTH_TO_SPACE, GATHER, GATHER_ND, MIRROR_PAD, REDUCE_MAX, REDUCE_MIN: &narrow
    precisions: [f32, int8]
    same_quantization: true
  RESIZE_BILINEAR, SPACE_TO_BATCH_ND, SPACE_TO_DEPTH: *narrow
  ZEROS_LIKE:
    precisions: [f32, plain]
  FILL:
    precisions: [f32, int8, plain]
  EMBEDDING_LOOKUP:
    precisions: [f32, hybrid]
  SHAPE, BROADCAST_ARGS:
    precisions: [f32, int8, int16x8, plain]

  QUANTIZE:
    precisions: [int8, uint8, int16x8]
    types: [f32, i8, u8, i16, i32]
    max_rank: 8
  # The plugin gives the reasons for the forms that the kernel lacks.
  DEQUANTIZE:
    precisions: [f32, fp16, hybrid, int8, uint8, int16x8, plain]
    types: []
    blockwise: true
    per_channel: true
    max_rank: 8
  CAST:
    precisions: [f32, plain]
    types: [f32, i8, i16, i32, u32, bool]

  # The firmware registers custom ops itself.
  CUSTOM, CALL_ONCE, IF, WHILE, VAR_HANDLE, READ_VARIABLE, ASSIGN_VARIABLE:
    precisions: [f32, int8, uint8, int16x8, plain]
    types: []
    max_rank: 8
