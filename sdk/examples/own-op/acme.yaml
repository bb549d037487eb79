format: 1
name: ACME
description: An example with its own op, rewrites and quantized library
plugin: acme
provenance: illustrative

links:
  host: {latency_us: 5, gb_per_s: 8}

dialects: [acme.irdl]
patterns: [acme.pdl]   # made from acme.pdll by the build
libraries:
  ptq: {UNIFORM_QUANTIZED: acme_ptq.mlir}

defaults:
  precisions: [f32, int8]
  static_shapes: true
  cost: {fixed_us: 1, macs_per_us: 16000, gb_per_s: 32}

ops:
  CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED:
    precisions: [int8]
    cost: {macs_per_us: 200000}
  SOFTMAX:
    precisions: [f32]
  ADD, MUL, MAX_POOL_2D, MEAN, QUANTIZE, DEQUANTIZE: {}
  acme.swish:
    attributes: {beta: {min: 0.5, max: 2}}
