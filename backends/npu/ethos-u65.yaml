# The U55's ops with twice the MACs at twice the clock, and weights in DRAM: Vela's preset
# Ethos_U65_High_End.
format: 1
name: ETHOS-U65
extends: npu.yaml
description: Arm Ethos-U65, 512 MACs at 1 GHz
default: false

compiler:
  arguments: [--config=Arm/vela.ini, --accelerator-config=ethos-u65-512,
              --system-config=Ethos_U65_High_End, --memory-mode=Dedicated_Sram]

options:
  block_depth: 16
  sram_bytes: 393216
  command_us: 0.5
  sram_gb_per_s: 16
  weights_gb_per_s: 3.75
  spill_gb_per_s: 3.75

defaults:
  cost: {fixed_us: 0.5, macs_per_us: 16000, gb_per_s: 16}

ops:
  CONV_2D, TRANSPOSE_CONV, FULLY_CONNECTED:
    cost: {macs_per_us: 512000, int16x8: {macs_per_us: 256000}}
  DEPTHWISE_CONV_2D, AVERAGE_POOL_2D, MAX_POOL_2D:
    cost: {macs_per_us: 64000, int16x8: {macs_per_us: 32000}}
  BATCH_MATMUL:
    cost: {macs_per_us: 128000}
  SOFTMAX:
    cost: {fixed_us: 5, macs_per_us: 400}
