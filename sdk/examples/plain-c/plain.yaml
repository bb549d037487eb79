format: 1
name: PLAIN
description: An example of a plugin in C
plugin: plain
provenance: illustrative

links:
  host: {latency_us: 2, gb_per_s: 20}

defaults:
  precisions: [f32]
  cost: {fixed_us: 0.2, macs_per_us: 8000}

ops:
  ADD, SUB, MUL, MAXIMUM, MINIMUM, RELU, LOGISTIC, TANH: {}
