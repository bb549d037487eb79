format: 1
name: SQUARER
links: {HOST: {latency_us: 1}}
patterns: [squarer.pdl]
ops:
  MUL: {cost: {fixed_us: 1}}
