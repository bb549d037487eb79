# Qualcomm's Hexagon NPU. Its plugin has partitioned and compiled models with the versions
# that `needs` names, but no result has been run on a chip.
# The plugin says which ops it takes. The costs are illustrative: round numbers, from no measurement.
format: 1
name: QUALCOMM
description: Snapdragon 8 Gen 3, through LiteRT's compiler plugin
default: false
provenance: illustrative

compiler:
  kind: litert-plugin
  vendor: qualcomm
  manufacturer: Qualcomm
  soc: SM8650
  needs: >-
    Qualcomm's QNN libraries on LD_LIBRARY_PATH, and a LiteRT that matches them. The libraries of
    onnxruntime-qnn 2.7.0 work with apply_plugin_main of ai-edge-litert 2.3.0, first on PATH.

links:
  host: {latency_us: 200, gb_per_s: 8}

ops:
  "*":
    precisions: [f32, hybrid, int8, uint8, int16x8, plain]
    static_shapes: true
    cost: {fixed_us: 2, macs_per_us: 1000000, gb_per_s: 30, f32: {macs_per_us: 250000}}
