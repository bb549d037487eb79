format: 1
name: ACME
links: {HOST: {latency_us: 20}}
rewrites: [pack-to-concat]
ops:
  ADD, MUL, CONCATENATION, RESHAPE: {cost: {fixed_us: 1}}
  TANH: {cost: {fixed_us: 90}}
