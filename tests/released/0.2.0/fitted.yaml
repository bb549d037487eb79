# Fitted by `tac-driver bench`. An op costs the largest of its sums, in microseconds.
# Errors are those on benchmarks that were held out.
format: 1
name: FITTED
extends: CPU
provenance: measured
default: false

fit:
  machine: example
  threads: 1
  benchmarks: 544
  median_error_percent: 19.2
  within_10_percent: 20.6
  scale_of_other_ops: 0.07529

fusions:
  - {first: [PAD], then: [CONV_2D], free: first, precisions: [f32, int8]}
  - {first: [PAD], then: [DEPTHWISE_CONV_2D], free: first, precisions: [f32, int8]}
  - {first: [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED], then: [RELU], precisions: [f32]}
  - {first: [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED], then: [RELU6], precisions: [f32]}
  - {first: [SUB], then: [RELU], precisions: [f32]}
  - {first: [SUB], then: [RELU6], precisions: [f32]}

ops:
  ADD:
    cost:
      f32:  # 19 benchmarks, median error unknown
        fitted:
          - {ceil(channels/8) * rows: 0.0004489, rows * (rows>1024): 0.001075}
          - {"1": 0.004539, macs: 2.262e-05}
      int8:  # 11 benchmarks, median error unknown
        fitted:
          - {"1": 0.03632, macs: 8.707e-05}
          - {"1": 0.001000}
  CONV_2D:
    cost:
      f32:  # 29 benchmarks, median error unknown
        fitted:
          - ceil(channels/32) * (channels<256): 0.2276
            macs: 8.637e-06
            rows * (rows>64) * ceil(depth/8): 0.0009566
          - {"1": 0.06979, macs: 6.415e-06}
      hybrid:  # 7 benchmarks, median error unknown
        fitted:
          - {macs: 3.061e-06}
          - {"1": 0.6255, macs: 1.734e-06}
      int8:  # 29 benchmarks, median error unknown
        fitted:
          - ceil(channels/64) * ceil(kernel/2): 0.03596
            macs: 2.503e-06
            rows * ceil(kernel/64): 0.002563
          - {"1": 0.07204, macs: 1.663e-06}
      uint8:  # 11 benchmarks, median error unknown
        fitted:
          - {"1": 1.226, macs: 9.890e-06}
          - {"1": 0.3578, macs: 6.166e-06}
      int16x8:  # 12 benchmarks, median error unknown
        fitted:
          - {macs: 0.0001915, outputs * ceil(kernel/9): 0.007089}
          - {"1": 1.549, macs: 6.007e-05}
  DEPTHWISE_CONV_2D:
    cost:
      f32:  # 18 benchmarks, median error unknown
        fitted:
          - {estimate_us: 0.01658, ceil(channels/32) * rows * ceil(depth/4): 0.002417}
          - {"1": 0.01454, macs: 2.050e-05}
      int8:  # 17 benchmarks, median error unknown
        fitted:
          - macs: 1.158e-05
            rows * ceil(depth/16): 0.001866
            ceil(channels/32) * rows * depth: 0.0003925
          - {"1": 0.007289, macs: 1.759e-05}
      uint8:  # 6 benchmarks, median error unknown
        fitted:
          - {"1": 0.8717, macs: 3.173e-05}
          - {"1": 0.5928, macs: 2.347e-05}
      int16x8:  # 6 benchmarks, median error unknown
        fitted:
          - {"1": 0.6180, macs: 0.001084}
          - {"1": 1.011, macs: 0.0006744}
  FULLY_CONNECTED:
    cost:
      f32:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1044, macs: 1.076e-05}
          - {"1": 0.001000}
      int8:  # 12 benchmarks, median error unknown
        fitted:
          - {"1": 0.3534, macs: 5.077e-06}
          - {"1": 0.02204, macs: 2.385e-06}
  MUL:
    cost:
      f32:  # 9 benchmarks, median error unknown
        fitted:
          - {macs: 5.329e-05}
          - {"1": 0.009539, macs: 2.413e-05}
      int8:  # 9 benchmarks, median error unknown
        fitted:
          - {ceil(channels/4) * rows: 0.0005323, operands * ceil(channels/32) * rows: 0.0008148}
          - {"1": 0.02204, macs: 7.064e-05}
  RESIZE_BILINEAR:
    cost:
      f32:  # 6 benchmarks, median error unknown
        fitted:
          - {"1": 0.7098, macs: 0.0002119}
          - {"1": 0.4478, macs: 0.0001502}
      int8:  # 6 benchmarks, median error unknown
        fitted:
          - {macs: 0.0002666}
          - {"1": 0.002289, macs: 4.088e-05}
  PAD:
    cost:
      f32:  # 9 benchmarks, median error unknown
        fitted:
          - {bytes: 1.876e-05}
          - {"1": 0.002039, bytes: 4.662e-06}
      int8:  # 9 benchmarks, median error unknown
        fitted:
          - {rows: 0.008886}
          - {"1": 0.001000}
  QUANTIZE:
    cost:
      int8:  # 6 benchmarks, median error unknown
        fitted:
          - {"1": 0.07115, macs: 5.653e-05}
          - {"1": 0.002039, macs: 2.549e-06}
  BATCH_MATMUL:
    cost:
      f32:  # 6 benchmarks, median error unknown
        fitted:
          - {macs: 9.898e-06}
          - {"1": 0.08729, macs: 6.784e-06}
      int8:  # 6 benchmarks, median error unknown
        fitted:
          - {"1": 1.213, macs: 3.506e-06}
          - {"1": 0.2400, macs: 2.190e-06}
