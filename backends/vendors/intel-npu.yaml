# Intel's NPU. The tests partition and compile models with its plugin, for OpenVINO's CPU target, but
# no result has been run on a chip.
# The plugin says which ops it takes. The costs are illustrative: round numbers, from no measurement.
format: 1
name: INTEL-NPU
description: The NPU of Lunar Lake, through LiteRT's compiler plugin
default: false
provenance: illustrative

compiler:
  kind: litert-plugin
  vendor: intel_openvino
  manufacturer: IntelOpenVINO
  soc: LNL
  needs: >-
    openvino 2026.5.0, installed beside ai-edge-litert. Compiling for the NPU also needs Intel's NPU
    compiler, which ai-edge-litert-sdk-intel downloads.

links:
  host: {latency_us: 200, gb_per_s: 8}

ops:
  "*":
    precisions: [f32, hybrid, int8, uint8, int16x8, plain]
    static_shapes: true
    cost: {fixed_us: 2, macs_per_us: 1000000, gb_per_s: 30, f32: {macs_per_us: 250000}}
