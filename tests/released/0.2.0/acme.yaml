format: 1
name: ACME
description: A spec that was not fitted
provenance: illustrative

links:
  host: {latency_us: 0.001, gb_per_s: 1000}
limits: {weight_bytes: 4096, activation_bytes: 8192, partitions: 2}

dialects: [acme.irdl]
patterns: [acme.pdl]
rewrites: [sub-to-add]

defaults:
  precisions: [f32]
  static_shapes: true
  max_rank: 4
  cost: {fixed_us: 0.002}

ops:
  CONV_2D:
    attributes: {stride_w: {min: 1, max: 2}}
    cost: {fixed_us: 0.004, macs_per_us: 64000}
  ADD, MUL: {}
  acme.swish: {}
