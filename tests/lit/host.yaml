format: 1
name: HOST
host: true
ops:
  "*": {cost: {fixed_us: 100}}
