# Google Tensor's TPU. Its plugin loads, but has never been run with Google's compiler library.
# The plugin says which ops it takes. The costs are illustrative: round numbers, from no measurement.
format: 1
name: GOOGLE-TENSOR
description: Tensor G5, through LiteRT's compiler plugin
default: false
provenance: illustrative

compiler:
  kind: litert-plugin
  vendor: google_tensor
  manufacturer: Google
  soc: Tensor_G5
  needs: >-
    Google Tensor's compiler library on LD_LIBRARY_PATH. ai-edge-litert-sdk-google-tensor provides it.

links:
  host: {latency_us: 200, gb_per_s: 8}

ops:
  "*":
    precisions: [f32, hybrid, int8, uint8, int16x8, plain]
    static_shapes: true
    cost: {fixed_us: 2, macs_per_us: 1000000, gb_per_s: 30, f32: {macs_per_us: 250000}}
