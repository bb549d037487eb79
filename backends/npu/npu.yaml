# An Ethos-U55 with 256 MACs at 500 MHz. The ops and limits are those of Arm's Vela compiler, and
# the peak rate and the bandwidths are from its preset Ethos_U55_High_End_Embedded. How they combine
# is our own model.
format: 1
name: NPU
description: Arm Ethos-U55, 256 MACs at 500 MHz
plugin: npu
priority: 30
provenance: illustrative
default_host: MICRO

compiler:
  kind: vela
  arguments: [--config=Arm/vela.ini, --accelerator-config=ethos-u55-256,
              --system-config=Ethos_U55_High_End_Embedded, --memory-mode=Shared_Sram]
  needs: Arm's Vela, which `pip install ethos-u-vela` provides.

links:
  host: {latency_us: 15, gb_per_s: 4}

options:
  generation: u55
  sram_bytes: 2097152
  command_us: 1
  sram_gb_per_s: 4
  weights_gb_per_s: 0.5
  spill_gb_per_s: 0.5

rewrites: [mean-to-average-pool]

defaults:
  precisions: [int8, uint8, int16x8]
  types: [i8, u8, i16, i32, i64]
  weight_types: [i8, u8]
  symmetric_weights: true
  blockwise: false
  static_shapes: true
  constant: [weights, bias, shape, index]
  cost:
    fixed_us: 1
    macs_per_us: 4000
    gb_per_s: 4

ops:
  CONV_2D, TRANSPOSE_CONV:
    cost: &array
      macs_per_us: 128000
      int16x8: {macs_per_us: 64000}
  FULLY_CONNECTED:
    constant: [bias]
    cost: *array
  BATCH_MATMUL:
    precisions: [int8]
    shapes: {channels: {max: 65536}, depth: {max: 65536}}
    cost: {macs_per_us: 32000}
  DEPTHWISE_CONV_2D:
    shapes: {stride: {max: 3}}
    cost: &window
      macs_per_us: 16000
      int16x8: {macs_per_us: 8000}
  AVERAGE_POOL_2D, MAX_POOL_2D:
    cost: *window
  SOFTMAX:
    cost: {fixed_us: 10, macs_per_us: 100}
  RESHAPE, SQUEEZE, EXPAND_DIMS:
    precisions: [int8, uint8, int16x8, plain]
    cost: {fixed_us: 0, gb_per_s: 1000}
  ADD, SUB, MUL:
    precisions: [int8, uint8, int16x8, plain]
  MAXIMUM, MINIMUM:
    same_quantization: true
  ARG_MAX:
    shapes: {input_channels: {max: 127}}
  PRELU:
    precisions: [int8, int16x8]
  RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR:
    shapes: {batch: 1}
  ELU:
    precisions: [int8]
  GELU:
    precisions: [int8, uint8]
  LOG, RSQRT:
    precisions: [int8, int16x8]
  QUANTIZE:
    types: [i8, u8, i16]
  TRANSPOSE:
    max_rank: 8
  ABS, CONCATENATION, EXP, HARD_SWISH, LEAKY_RELU, LOGISTIC, MEAN, MIRROR_PAD, NEG: {}
  PACK, PAD, PADV2, REDUCE_MAX, REDUCE_MIN, RELU, RELU6, RELU_0_TO_1, RELU_N1_TO_1: {}
  SLICE, SPLIT, SPLIT_V: {}
  SQUARED_DIFFERENCE, STRIDED_SLICE, SUM, TANH, TILE, UNIDIRECTIONAL_SEQUENCE_LSTM, UNPACK: {}
