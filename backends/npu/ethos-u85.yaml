# More ops and fewer limits than the U65, and matrix products on the MAC array: Vela's preset
# Ethos_U85_SYS_DRAM_Mid.
format: 1
name: ETHOS-U85
extends: ethos-u65.yaml
description: Arm Ethos-U85, 512 MACs at 1 GHz
default: false

compiler:
  arguments: [--config=Arm/vela.ini, --accelerator-config=ethos-u85-512,
              --system-config=Ethos_U85_SYS_DRAM_Mid, --memory-mode=Dedicated_Sram]

options:
  generation: u85
  sram_gb_per_s: 32
  weights_gb_per_s: 12
  spill_gb_per_s: 12

defaults:
  types: [i8, u8, i16, i32, i64, bool]
  cost: {gb_per_s: 32}

ops:
  BATCH_MATMUL:
    precisions: [int8, int16x8]
    cost: {macs_per_us: 512000}
  DEPTHWISE_CONV_2D:
    shapes: {stride: {min: 1}}
  ARG_MAX:
    shapes: {input_channels: {min: 1}}
  GATHER, SELECT, SELECT_V2:
    constant: []
  EQUAL, NOT_EQUAL, GREATER, GREATER_EQUAL, LESS, LESS_EQUAL, CAST, DIV, REVERSE_V2: {}
  LOGICAL_AND, LOGICAL_NOT, LOGICAL_OR, REDUCE_ALL, REDUCE_ANY:
    precisions: [plain]
