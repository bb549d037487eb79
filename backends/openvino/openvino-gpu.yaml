# Not yet run: no such hardware has been at hand. The rates are round numbers.
format: 1
name: OPENVINO-GPU
extends: OPENVINO
description: Intel's GPU through OpenVINO (not yet run on hardware)
default: false

options: {target: GPU}

links:
  host: {latency_us: 500, gb_per_s: 5}

defaults:
  precisions: [f32, fp16, int8, plain]
  cost: {fixed_us: 5, macs_per_us: 20000, gb_per_s: 30}

ops:
  CONV_2D, TRANSPOSE_CONV, FULLY_CONNECTED, BATCH_MATMUL:
    cost:
      macs_per_us: 200000
      int8: {macs_per_us: 400000}
