# A baseline: time is in proportion to multiply-accumulates.
format: 1
name: MACS
host: true
ops:
  "*": {cost: {macs_per_us: 1000}}
