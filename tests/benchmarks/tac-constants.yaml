# A baseline: the CPU costs of TensorFlow's TAC, in its own units.
format: 1
name: TAC
host: true
ops:
  CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED, ADD, MUL:
    cost: {macs_per_us: 1, int8: &quantized {macs_per_us: 3.333}, uint8: *quantized}
  CONCATENATION, RESHAPE, PACK:
    cost: {fitted: {outputs: 0.5}, int8: &copied {fitted: {outputs: 0.15}}, uint8: *copied}
  "*": {cost: {fixed_us: 1000000}}
