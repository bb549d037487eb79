# An 8-bit vector DSP. The ops and limits are those of TensorFlow Lite's Hexagon delegate. No times
# for single ops are public, so the rates are round numbers.
format: 1
name: DSP
description: An 8-bit vector DSP of the Hexagon class
plugin: dsp
priority: 20
provenance: illustrative

links:
  host: {latency_us: 120, gb_per_s: 6}

options:
  depth_lanes: 32
  local_memory_bytes: 524288
  spill_slowdown: 3

rewrites: [split-to-slices, add-conv-bias, unfold-batch-matmul]

libraries:
  ptq: {UNIFORM_QUANTIZED: dsp_static.mlir}
  qat: {UNIFORM_QUANTIZED: dsp_static.mlir}

defaults:
  precisions: [int8, uint8]
  types: [i8, u8, i32]
  max_rank: 4
  max_version: 2
  static_shapes: true
  constant: [weights, bias, shape]
  cost: {fixed_us: 6, macs_per_us: 16000, gb_per_s: 24}

ops:
  TRANSPOSE_CONV:
    max_version: 3
    attributes: &strides
      stride_w: {max: 3}
      stride_h: {max: 3}
    cost: {macs_per_us: 150000}
  CONV_2D:
    required: [bias]
    max_version: 3
    attributes:
      stride_w: {max: 3}
      stride_h: {max: 3}
      dilation_w_factor: 1
      dilation_h_factor: 1
    cost: {macs_per_us: 150000}
  DEPTHWISE_CONV_2D:
    required: [bias]
    max_version: 3
    attributes: *strides
    cost: {macs_per_us: 50000}
  FULLY_CONNECTED:
    max_version: 4
    per_channel: false
    cost: {macs_per_us: 50000}
  AVERAGE_POOL_2D, MAX_POOL_2D, L2_NORMALIZATION:
    attributes: {fused_activation_function: NONE}
  RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR:
    max_version: 3
  RESHAPE:
    cost: {fixed_us: 1, gb_per_s: 1000}
  ADD, ARG_MAX, ARG_MIN, CONCATENATION, DEPTH_TO_SPACE, HARD_SWISH, LOGISTIC, MAXIMUM, MEAN: {}
  MINIMUM, MIRROR_PAD, MUL, NEG, PACK, PAD, QUANTIZE, RELU, RELU6, RSQRT, SLICE: {}
  SOFTMAX, SPACE_TO_DEPTH, SPLIT, SQUARED_DIFFERENCE, STRIDED_SLICE, SUB, SUM, TANH, TRANSPOSE: {}
