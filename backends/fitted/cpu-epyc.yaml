# Fitted by `tac-driver bench`. An op costs the largest of its sums, in microseconds.
# Errors are those on benchmarks that were held out.
format: 1
name: CPU
extends: CPU
provenance: measured

fit:
  machine: AMD EPYC (znver5)
  threads: 1
  benchmarks: 28656
  median_error_percent: 4.4
  within_10_percent: 74.2
  scale_of_other_ops: 0.09004

options:
  fallback_us: 0.36   # The measured 0.032 us, over scale_of_other_ops.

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
      f32:  # 486 benchmarks, median error 5.6%
        fitted:
          - macs * (rows>4): 3.408e-05
            beyond(output_bytes-4194304): 2.456e-05
            (channels<32) * rows * (run<32): 0.0005782
            beyond(bytes-262144) * (channels>1): 1.224e-06
            (operands=2): 0.03628
            (channels%16>0) * rows * (run<64): 0.0005705
            beyond(input_bytes-262144) * (channels>1): 4.865e-06
            (channels>3) * rows * (run<256): 0.0007083
            macs * (operands=2) * (run>1024): 2.139e-05
            macs * (rows>16) * (run<1024): 6.306e-06
            macs * (operands=1) * (run<1024): 8.102e-06
            beyond(input_bytes-4194304) * (operands=2): 5.436e-06
            beyond(output_bytes-131072) * (channels>64): 1.666e-06
            beyond(output_bytes-131072) * (run>256): 2.526e-06
            macs * (channels%8>0) * (run<1024): 9.382e-06
            beyond(output_bytes-2097152) * (channels%8=0): 6.178e-06
          - {"1": 0.001000}
      int8:  # 479 benchmarks, median error 2.7%
        fitted:
          - macs * (operands=1) * (channels>3): 4.549e-05
            (channels>3) * rows * (run<128): 0.0004911
            (operands=2) * (channels>1): 0.03763
            (channels%16>0) * rows * (run<128): 0.0004267
            macs * (operands=2): 4.141e-05
            macs * (operands=1) * (run<1024): 8.801e-06
            (channels<64) * rows * (run<64): 0.0008008
            macs * (rows>4) * (run>1): 1.651e-05
            (channels<32) * rows * (run<32): 0.0007894
            ceil(channels/16) * rows * (run<16): 0.0003054
            macs * (channels>3) * (run>64): 4.650e-06
            beyond(output_bytes-262144) * (channels>64): 2.789e-06
            macs * (operands=1) * (rows>64): 4.242e-06
            ceil(channels/16) * (channels>16) * rows * (run<1024): 0.0001113
            macs * (operands=2) * (run<128): 5.223e-06
            macs * (operands=2) * (run>1024): 5.242e-06
            macs * (operands=2) * (run>8): 1.670e-05
          - {"1": 0.001000}
      uint8:  # 245 benchmarks, median error 3.2%
        fitted:
          - macs * (rows>1) * (run>1): 3.108e-05
            macs * (operands=1) * (run>32): 2.475e-05
            macs * (operands=2): 5.385e-05
            (operands=2): 0.03666
            (channels%16>0) * rows * (run<256): 0.0005554
            macs * (operands=1) * (run<1024): 1.184e-05
            ceil(channels/64) * rows * (run<32): 0.001025
            rows * (rows>8) * (run<256): 0.001111
            macs * (operands=1) * (rows>16): 7.521e-06
            macs * (operands=1) * (channels>256): 5.325e-06
            macs * (operands=1) * (rows>128): 8.691e-06
          - {"1": 0.001000}
      int16x8:  # 240 benchmarks, median error 4.4%
        fitted:
          - macs * (operands=1): 0.005131
            macs * (channels>3): 0.001423
            macs * (operands=2) * (run<128): 0.003795
            macs * (operands=2) * (run<1024): 0.001371
          - {"1": 0.01595, macs: 0.001023}
  AVERAGE_POOL_2D:
    cost:
      f32:  # 162 benchmarks, median error 8.9%
        fitted:
          - macs * (kernel<1024): 1.624e-05
            (channels<64) * rows: 0.002330
            ceil(channels/16) * depth * (kernel>1024): 0.0003808
            beyond(bytes-2097152): 1.340e-05
            ceil(channels/32) * (channels%16>0) * rows: 0.002114
            beyond(bytes-32768): 4.500e-06
            ceil(channels/64) * (kernel<4): 0.02036
          - {"1": 0.001000}
      int8:  # 162 benchmarks, median error 5.4%
        fitted:
          - ceil(channels/64) * (channels>3) * rows * depth: 0.001229
            macs * (channels>1): 4.249e-05
            ceil(channels/8) * rows * (kernel<256): 0.01524
            (channels<64) * rows * depth: 0.0006114
            outputs * (channels>32): 0.0004619
            (channels%8=0) * rows * (kernel>4): 0.004330
            (channels<16) * rows * depth: 0.0009331
            outputs * (kernel<25): 0.0005064
          - {"1": 0.001000, macs: 4.171e-05}
      uint8:  # 82 benchmarks, median error 10.9%
        fitted:
          - ceil(channels/16) * rows * ceil(kernel/9): 0.006781
            (channels>3) * (channels<128) * rows: 0.0005749
            outputs * (channels>32): 0.0004331
            outputs * (channels>64): 0.0006795
            ceil(channels/16) * (channels<64) * rows * (rows>3): 0.01442
            ceil(channels/16) * rows * (rows>1) * (kernel=4): 0.002105
            (channels<16) * (channels%8=0) * rows * ceil(depth/8): 0.006010
            (channels<256) * (rows<64) * depth: 0.001219
            (channels%8=0) * rows * (kernel>1): 0.003097
          - {"1": 0.003454, macs: 3.321e-05}
      int16x8:  # 80 benchmarks, median error 2.5%
        fitted:
          - outputs: 0.006598
            macs: 0.0004680
            ceil(channels/64) * rows: 0.001489
          - {"1": 0.001000, macs: 0.0003185}
  CONCATENATION:
    cost:
      f32:  # 180 benchmarks, median error 13.2%
        fitted:
          - beyond(bytes-2097152) * (rows>1024): 7.815e-06
            ceil(channels/4) * rows: 0.0001515
            rows * ceil(input_channels/64) * (added_channels>1): 0.002344
            (operands=4): 0.2881
            (added_channels<128) * (run<128): 0.06171
            (operands=2) * ceil(channels/32) * rows: 1.835e-05
            beyond(bytes-524288) * (channels%8=0): 2.080e-06
            (operands=3): 0.1392
            beyond(bytes-2097152) * (channels>256): 6.038e-06
            beyond(bytes-524288) * (operands=2): 1.744e-06
            (width>32) * rows * ceil(input_channels/64) * (added_channels>1): 0.0006642
          - {"1": 0.008454, bytes: 2.773e-06}
      int8:  # 183 benchmarks, median error 8.2%
        fitted:
          - (channels>64): 0.03435
            beyond(bytes-524288): 6.164e-06
            ceil(channels/64) * rows * (added_channels%16>0): 0.0003223
            (operands=4): 0.2343
            operands * (rows>4): 0.01696
            (operands=3): 0.09902
            operands * rows * (added_channels>1): 0.001272
            (channels>16) * rows: 9.541e-05
            operands * rows * (input_channels>256): 0.0005443
            bytes * (channels%16=0): 8.004e-07
            (run<256): 0.04307
            bytes * (rows<64): 7.698e-07
            ceil(channels/8) * rows * (input_channels<256): 4.151e-06
            ceil(channels/8) * rows * (run>128): 2.800e-05
            operands * rows * (input_channels>128): 0.0001520
            operands * rows * (run<1024): 3.245e-05
            (channels>1024) * rows: 0.01113
            operands * ceil(channels/32) * rows * (rows>256): 2.060e-05
            operands * rows * (run<32): 0.0003422
          - {"1": 0.008454, bytes: 3.050e-06}
      uint8:  # 92 benchmarks, median error 2.9%
        fitted:
          - (operands=3): 0.1332
            bytes * (run>256): 4.660e-06
            operands * rows * (added_channels>1): 0.001516
            (operands=4) * ceil(width/32) * ceil(planes/64): 0.1578
            (run<1024): 0.06451
            (width>32) * ceil(channels/64) * ceil(planes/2): 0.008953
            bytes * (added_channels>128): 1.172e-06
            beyond(bytes-262144): 2.884e-06
            (channels>8) * rows: 6.048e-05
            operands * rows * (run<64): 0.0003524
          - {"1": 0.008454, bytes: 3.283e-06}
      int16x8:  # 91 benchmarks, median error 6.9%
        fitted:
          - operands: 0.09266
            bytes * (run>32): 4.508e-06
            rows * (added_channels>1): 0.005632
            beyond(bytes-524288): 4.935e-06
          - {"1": 0.03595, bytes: 3.362e-06}
  CONV_2D:
    cost:
      f32:  # 1,452 benchmarks, median error 4.6%
        fitted:
          - (channels<32) * rows * depth: 7.634e-05
            ceil(channels/32) * (channels>16) * rows * depth: 0.0001619
            ceil(channels/16) * depth: 0.0005095
            ceil(channels/64) * (channels>1) * rows * kernel_width: 0.0001084
            beyond(bytes-8388608): 1.738e-05
            outputs * (channels=1) * kernel: 0.0003665
            ceil(channels/32) * rows * (rows>4) * depth: 8.646e-05
            (width<4) * depth: 0.0003988
            (width>64) * rows * ceil(input_channels/4) * kernel: 3.100e-05
            ceil(channels/16) * rows * (input_channels<16): 9.879e-05
            ceil(channels/16) * (channels<32) * rows * kernel: 8.290e-05
            beyond(input_bytes-4194304): 4.661e-06
            outputs * (channels%16>0) * ceil(input_channels/64): 1.075e-05
            ceil(channels/8) * rows * ceil(input_channels/64) * kernel_height: 4.668e-05
            rows * ceil(input_channels/64) * (input_channels<16): 0.0002654
          - {"1": 0.001000}
      hybrid:  # 574 benchmarks, median error 4.6%
        fitted:
          - outputs * (input_channels<16) * kernel * (kernel>1): 1.394e-05
            ceil(channels/64) * (rows>3) * (kernel>1): 0.06476
            input_bytes * (input_channels%8=0): 1.290e-05
            outputs * (rows>1) * (rows<8) * ceil(input_channels/16) * kernel: 1.588e-05
            rows * (rows>4) * ceil(input_channels/64) * (input_channels%16>0): 0.0008248
            macs * (input_channels=3): 4.010e-07
            ceil(channels/16) * rows * (rows>1) * (input_channels>8) * depth: 2.951e-06
            ceil(channels/32) * depth * (kernel>4) * (stride<4): 9.827e-05
            ceil(channels/32) * (channels>128) * rows * (kernel<9): 0.0006979
            rows * (kernel=1) * (stride=1): 0.01439
            (channels<16) * (channels%8=0) * ceil(rows/32) * ceil(input_channels/64) * ceil(kernel/16): 0.04078
            macs * (rows<4): 2.176e-06
            beyond(input_bytes-262144) * (input_channels>16) * kernel_width: 1.668e-06
            input_bytes * (input_channels>16) * (input_channels%8>0): 1.668e-05
            (channels>8) * rows * (rows<128) * ceil(input_channels/64): 0.0007356
            (width>16) * ceil(channels/16) * rows * (input_channels>8): 9.950e-05
            (width>3) * ceil(channels/16) * (rows>8) * depth: 5.744e-05
            outputs * (rows<8) * ceil(input_channels/16) * kernel * (stride>1): 1.213e-05
            outputs * ceil(input_channels/16) * kernel * (kernel>1): 8.100e-06
            ceil(channels/64) * rows * ceil(input_channels/16) * (kernel=1): 0.001878
            ceil(channels/16) * rows * (input_channels>8) * depth * (kernel>1): 2.020e-05
            ceil(channels/16) * rows * ceil(input_channels/32) * (input_channels<64) * (kernel>1): 0.0002193
            (channels%16>0) * rows * ceil(input_channels/64) * (input_channels<128) * ceil(kernel/32): 0.001606
            beyond(bytes-524288) * (input_channels>1): 3.645e-06
            ceil(channels/16) * rows * (input_channels%16=0) * (kernel>1): 0.0005411
          - {"1": 0.02095, macs: 1.461e-06}
      int8:  # 1,455 benchmarks, median error 2.3%
        fitted:
          - ceil(channels/16) * rows * (rows>1) * depth: 3.057e-05
            ceil(channels/16) * depth: 3.656e-05
            ceil(channels/16) * rows * (input_channels%8=0): 0.0006382
            ceil(channels/16) * rows * (input_channels%8>0) * ceil(kernel/8): 0.0007200
            rows * (input_channels%16>0) * kernel: 2.641e-05
            ceil(channels/16) * ceil(rows/32) * (input_channels=1) * depth: 0.002539
            ceil(channels/64) * rows * (kernel<9): 0.0001817
            beyond(weight_bytes-1048576) * ceil(width/64): 2.239e-06
            outputs * (channels=1): 0.001136
            ceil(channels/16) * ceil(rows/32) * (input_channels<4) * depth: 0.0005681
            outputs * (input_channels>8): 1.032e-05
            ceil(channels/16) * rows * (kernel>3): 0.0001094
            ceil(channels/16) * (rows>8) * depth: 5.649e-05
            ceil(channels/16) * rows * ceil(kernel/8) * (kernel>1): 0.0001375
            ceil(channels/16) * rows * (input_channels<3) * depth: 2.414e-05
            beyond(bytes-524288): 2.768e-06
            ceil(channels/8) * (rows>1) * ceil(kernel/9): 0.001838
            ceil(channels/16) * rows * (input_channels%8>0) * kernel_width: 6.703e-05
            macs * (rows<4): 9.486e-07
            (width=4) * ceil(channels/32) * depth: 0.0001181
            (width<4) * ceil(channels/16) * depth: 4.194e-05
            ceil(channels/16) * rows * (kernel<9): 0.0003313
            rows * kernel * (kernel<25): 3.636e-05
            outputs * (input_channels<16) * kernel: 1.565e-06
          - {"1": 0.001000}
      uint8:  # 730 benchmarks, median error 2.8%
        fitted:
          - ceil(channels/16) * rows * (input_channels>8) * depth: 0.0001081
            ceil(channels/16) * rows: 0.001802
            ceil(channels/16) * rows * depth * (kernel>1): 1.038e-05
            (width>1) * ceil(channels/16) * depth: 0.0003822
            ceil(channels/16) * rows * (input_channels<16) * kernel: 0.0008215
            macs * (rows<4): 3.692e-06
            ceil(channels/16) * rows * (input_channels<128) * kernel: 0.0001877
            outputs * ceil(input_channels/16) * (input_channels%8>0) * kernel: 7.024e-06
            ceil(channels/16) * (rows>4) * depth: 0.0001457
          - {"1": 0.001000}
      int16x8:  # 732 benchmarks, median error 5.3%
        fitted:
          - outputs * (width<256): 0.005525
            outputs * (rows>256) * kernel: 0.0007355
            macs * (dilation=1): 7.105e-05
            macs * (kernel<9): 8.373e-06
            macs * (rows>128): 0.0001125
            macs * (rows>32): 3.763e-05
            macs * (kernel<25): 4.212e-05
            outputs * (width>3) * kernel: 0.0002348
            ceil(channels/4) * rows * (rows<128) * ceil(input_channels/32): 0.01475
            macs * (stride>1): 2.089e-05
            outputs * (input_channels<4) * kernel: 0.0002760
            macs * (rows>3): 2.808e-05
            weight_bytes * (kernel<9): 3.601e-05
            macs * (rows>1024): 1.240e-05
          - {"1": 0.1062, macs: 1.498e-05}
  DEPTHWISE_CONV_2D:
    cost:
      f32:  # 709 benchmarks, median error 6.9%
        fitted:
          - macs * (kernel>25): 0.0002462
            macs * (channels%16=0): 1.637e-05
            beyond(input_bytes-8388608) * (kernel>8): 2.122e-05
            bytes * (kernel>25): 0.0001187
            beyond(input_bytes-1048576): 9.449e-06
            ceil(channels/16) * (channels%16>0) * rows * depth * (kernel<32): 0.0003820
            ceil(channels/64) * rows * (kernel>9) * (kernel<32): 0.01168
            ceil(channels/64) * rows * (kernel<25): 0.002890
            (channels>256) * rows * ceil(depth/64) * (kernel>9): 0.1876
            beyond(weight_bytes-32768) * rows * (kernel<25): 2.767e-05
            beyond(bytes-131072): 3.415e-06
          - {"1": 0.001000}
      hybrid:  # 154 benchmarks, median error 9.8%
        fitted:
          - macs * (dilation=1): 1.278e-05
            (rows>1024): 0.01107
            (rows>1024) * bytes: 2.214e-06
            (rows>1024) * macs: 1.107e-05
            ceil(channels/16) * rows * (rows>64) * depth: 0.0004917
            input_bytes * (stride>1): 0.0001387
            input_bytes * (stride=1): 0.0001908
            (width>8) * rows * depth: 0.0006799
            (width<64) * ceil(channels/8) * rows * depth: 0.0001217
            input_bytes * (kernel>9): 1.671e-05
            rows * (rows<64): 0.04442
            macs * (rows>256): 1.712e-05
          - {"1": 0.09095, macs: 1.726e-05}
      int8:  # 719 benchmarks, median error 2.2%
        fitted:
          - ceil(channels/32) * rows * depth * (kernel>3) * (kernel<32): 7.924e-05
            macs * (kernel>25): 0.0003153
            coded_weight_bytes * (width<8) * (kernel>25): 0.0009206
            ceil(channels/32) * rows * depth * (kernel<8): 4.402e-05
            (channels>16) * ceil(rows/6) * (kernel>9): 0.03209
            (channels<32) * rows * (kernel<32): 0.0008012
            inputs * (channels>64) * (kernel>25): 0.0002622
            inputs * (channels>256) * (kernel>25): 0.0004148
            ceil(channels/32) * rows * (kernel>9) * (kernel<32): 0.008067
            ceil(channels/16) * rows * (kernel>3) * (kernel<16): 0.001429
            beyond(input_bytes-524288): 3.939e-06
            rows * (rows>16) * (kernel<25): 0.0004708
            input_bytes * (channels%16=0) * (kernel>25): 0.0002550
            ceil(channels/16) * rows * (kernel<32): 0.001813
            ceil(channels/8) * rows * (kernel>16) * (kernel<32): 0.0006021
            input_bytes * (channels%16=0) * (kernel>9): 6.139e-06
          - {"1": 0.001000}
      uint8:  # 361 benchmarks, median error 1.6%
        fitted:
          - macs * (kernel>25): 0.001131
            outputs * (channels>64): 1.401e-05
            beyond(input_bytes-524288): 4.543e-06
            rows * (kernel>9): 0.002748
            rows * (kernel<32): 0.001268
            bytes * (kernel>25): 0.0004963
            (rows>64) * planes * ceil(depth/16): 0.003329
            ceil(channels/16) * rows * (kernel>9): 0.005796
            ceil(channels/16) * rows * (kernel<32): 0.003795
            (channels<16) * rows: 0.0003792
          - {"1": 0.001000}
      int16x8:  # 361 benchmarks, median error 4.0%
        fitted:
          - ceil(channels/16) * rows * depth * (dilation=4): 0.001481
            outputs * (width<32) * ceil(depth/32): 0.001605
            ceil(channels/8) * rows * (dilation=4): 0.01288
            macs * (dilation<3): 0.0003190
            macs * (rows>1024): 0.0001403
            macs * (rows>64): 7.056e-05
            outputs * (kernel<32): 0.002608
            macs * (channels<64): 4.188e-05
            input_bytes * (dilation=1): 0.0002235
            input_bytes * (stride=1): 0.0004243
            macs * (rows>256): 0.0001383
            outputs * (rows>8) * kernel_height: 0.0006078
          - {"1": 0.04595, macs: 0.0001441}
  DEPTH_TO_SPACE:
    cost:
      f32:  # 24 benchmarks, median error unknown
        fitted:
          - ceil(channels/8) * rows * (input_channels%16>0): 0.0003626
            ceil(channels/16) * rows * (rows>64): 0.0004120
            ceil(channels/16) * rows * (input_channels%16=0): 0.0003252
            (channels%8>0) * rows: 6.538e-05
          - {"1": 0.001000}
      int8:  # 22 benchmarks, median error unknown
        fitted:
          - {input_bytes: 1.766e-05, ceil(rows/4): 0.0004834}
          - {"1": 0.001000}
      uint8:  # 11 benchmarks, median error unknown
        fitted:
          - {ceil(channels/16) * rows: 8.262e-05, planes: 0.002652}
          - {"1": 0.001000}
  DEQUANTIZE:
    cost:
      int8:  # 166 benchmarks, median error 11.0%
        fitted:
          - {macs * (channels>8): 2.236e-05, macs * (rows>1024): 2.600e-05}
          - {"1": 0.001000}
      uint8:  # 90 benchmarks, median error 4.9%
        fitted:
          - beyond(output_bytes-262144): 6.677e-06
            macs * (run>1024): 1.143e-05
            beyond(bytes-16384): 2.055e-06
          - {"1": 0.001000}
      int16x8:  # 87 benchmarks, median error 4.1%
        fitted:
          - {macs: 9.775e-05}
          - {"1": 0.001000}
  FLOOR:
    cost:
      f32:  # 30 benchmarks, median error unknown
        fitted:
          - beyond(bytes-16384): 4.371e-06
            beyond(bytes-524288): 5.762e-06
            beyond(bytes-32768) * (width<64): 1.065e-06
          - {"1": 0.001000}
  FULLY_CONNECTED:
    cost:
      f32:  # 732 benchmarks, median error 8.0%
        fitted:
          - ceil(channels/32) * rows * ceil(input_channels/4): 0.0004304
            beyond(bytes-8388608): 1.841e-05
            ceil(channels/32) * input_channels: 0.0006204
            ceil(channels/64) * (channels>16) * rows * ceil(input_channels/2): 0.0002436
            (rows=2) * estimate_us: 0.01872
            ceil(channels/16) * ceil(input_channels/64) * (input_channels>64): 0.007560
            beyond(input_bytes-1048576) * ceil(channels/64): 1.798e-05
            beyond(weight_bytes-1048576): 1.265e-06
            macs * (rows=3): 4.665e-06
            ceil(channels/32) * rows * (rows>8) * ceil(input_channels/4): 0.0003659
            ceil(channels/32) * (rows=4) * ceil(input_channels/64): 0.01390
            ceil(channels/64) * ceil(rows/64) * (rows>1): 0.009715
          - {"1": 0.001000}
      hybrid:  # 341 benchmarks, median error 2.9%
        fitted:
          - ceil(channels/32) * ceil(rows/2) * (rows<128): 0.001530
            macs * (weight_bits=4): 2.760e-06
            rows * (input_channels>16) * depth: 4.614e-05
            (weight_bits>4) * ceil(channels/64) * depth: 0.0001010
            ceil(channels/64) * rows * (rows<4) * depth: 4.570e-05
            (weight_bits>4) * ceil(channels/64) * rows * depth: 8.194e-05
            beyond(weight_bytes-524288): 5.204e-06
            rows * (input_channels%16=0): 0.01127
            beyond(input_bytes-262144): 1.743e-05
            ceil(channels/64) * rows * (rows>4) * depth: 4.935e-05
            rows * (input_channels%16>0): 0.01549
            rows * (input_channels>128): 0.009422
            (rows>1) * depth: 0.0003425
            outputs * (rows>128): 3.076e-05
            (weight_bits>4) * rows * depth: 1.796e-05
            ceil(channels/8) * ceil(input_channels/16) * (input_channels<256): 0.0001361
            outputs * (input_channels<128): 1.453e-05
            ceil(channels/64) * rows * (rows<3) * depth: 7.512e-05
            (rows>1): 0.04313
          - {"1": 0.003454, macs: 1.604e-06}
      int8:  # 746 benchmarks, median error 2.4%
        fitted:
          - ceil(channels/8) * (rows=1) * depth: 2.880e-05
            ceil(rows/2) * depth: 1.793e-05
            beyond(weight_bytes-4194304) * rows: 1.984e-06
            beyond(weight_bytes-524288) * (rows=1): 5.146e-06
            beyond(input_bytes-65536) * ceil(channels/16): 8.401e-07
            ceil(channels/16) * ceil(rows/7) * (rows>1) * depth: 0.0002110
            beyond(weight_bytes-524288) * ceil(rows/4) * (input_channels>128): 6.778e-07
            rows * (input_channels<256) * depth: 2.224e-06
            (channels%16>0) * rows: 0.0001968
            beyond(input_bytes-262144) * (input_channels%8=0): 9.402e-06
            ceil(channels/8) * ceil(rows/8) * (rows>1) * (input_channels>16): 0.0002410
            ceil(channels/8) * (channels<1024) * (rows=1) * depth: 6.398e-06
            ceil(channels/8) * (channels%8>0) * ceil(input_channels/32): 0.0002354
            ceil(channels/16) * (channels>64) * (channels%16=0) * depth: 7.024e-06
            ceil(channels/8) * (channels>256) * (rows=1): 0.0006827
            channels * (rows>1) * ceil(input_channels/2) * (input_channels%8>0): 7.293e-06
            ceil(channels/16) * ceil(rows/4) * (rows>1) * (input_channels>8): 0.0003944
            ceil(channels/16) * ceil(rows/7) * (rows>8) * (input_channels%8>0): 0.008334
            ceil(channels/16) * ceil(rows/7) * (rows>1) * (input_channels%8=0): 0.007423
          - {"1": 0.001000}
      uint8:  # 372 benchmarks, median error 1.6%
        fitted:
          - ceil(channels/16) * (channels%8=0) * (rows=1) * depth: 1.226e-05
            ceil(channels/32) * ceil(rows/7): 0.01457
            ceil(channels/16) * (channels>3) * rows * (input_channels>8) * depth: 1.018e-05
            outputs * (input_channels<16) * (input_channels%8>0): 2.226e-05
            outputs * (channels>16): 5.624e-05
            ceil(channels/32) * rows * (rows<4) * ceil(input_channels/32) * (input_channels>128): 0.0006126
            ceil(channels/64) * (rows>1) * (input_channels<128) * depth: 0.0003285
            ceil(rows/32) * (rows>64) * depth: 0.0003260
            ceil(channels/64) * (channels>256) * (channels%8=0) * depth: 4.051e-05
            ceil(channels/32) * (channels>128) * (input_channels>1024) * depth: 4.504e-05
            outputs * (rows>8): 3.231e-06
            ceil(channels/16) * (rows<3) * input_channels: 6.793e-05
            ceil(rows/4) * (input_channels>1024) * depth: 3.317e-05
            ceil(channels/4) * (channels>1024) * (rows>4) * depth: 2.825e-05
            (rows>1) * (input_channels<1024) * depth: 0.0002678
            ceil(channels/8) * (channels<256) * depth: 8.594e-06
            ceil(channels/8) * rows * (rows>16) * (input_channels>64) * depth: 1.322e-06
            outputs * (input_channels>32) * (input_channels%8>0): 3.620e-05
            ceil(channels/16) * (channels>1024) * (rows<4): 0.001208
            ceil(channels/16) * ceil(rows/7) * (rows>1) * depth: 0.0006606
            ceil(channels/16) * (rows=1) * (input_channels>256) * depth: 3.160e-05
            ceil(channels/16) * ceil(rows/7) * (rows<64) * depth: 7.424e-06
            outputs * (channels%16=0) * (input_channels%8>0): 1.044e-05
            ceil(channels/4) * (channels>1024) * (rows<8) * depth: 4.480e-06
          - {"1": 0.001000}
      int16x8:  # 372 benchmarks, median error 2.8%
        fitted:
          - "1": 0.04745
            outputs * input_channels: 0.0002399
            channels * rows: 0.002104
          - {"1": 0.02120, macs: 0.0001669}
  L2_NORMALIZATION:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(channels/8) * rows: 0.001837
            macs * (channels>128): 0.0002559
            ceil(channels/8) * (rows>32): 0.02967
            beyond(bytes-16384): 1.305e-05
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - {channels * rows: 0.002446, width * planes: 0.05213}
          - {"1": 0.01095, macs: 0.001853}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.04455, macs: 0.001243}
          - {"1": 0.01595, macs: 0.0007128}
  LOGISTIC:
    cost:
      f32:  # 34 benchmarks, median error unknown
        fitted:
          - macs * (run>256): 7.452e-05
            beyond(bytes-524288): 1.379e-06
            ceil(channels/8) * rows * (rows>16) * (run>1024): 0.0001308
          - {"1": 0.001000}
      int8:  # 34 benchmarks, median error unknown
        fitted:
          - {macs * (channels>8): 9.058e-06, macs * (width>128): 6.653e-06}
          - {"1": 0.001000}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {macs: 1.280e-05}
          - {"1": 0.001000}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {macs: 0.001580}
          - {"1": 0.001000}
  MAX_POOL_2D:
    cost:
      f32:  # 143 benchmarks, median error 12.5%
        fitted:
          - macs * (channels>3): 4.834e-05
            ceil(channels/16) * rows * (kernel=4): 0.002910
            beyond(bytes-8388608): 3.124e-05
          - {"1": 0.001000}
      int8:  # 145 benchmarks, median error 4.5%
        fitted:
          - (channels>16) * rows: 0.001153
            ceil(width/16) * ceil(channels/64) * ceil(planes/2) * depth: 0.0007418
            ceil(channels/32) * rows * (rows>1): 0.002399
            ceil(channels/16) * rows * (rows>128): 0.0002306
            (width<64) * rows * depth: 3.558e-05
            outputs * (channels%16>0): 9.757e-06
          - {"1": 0.001000}
      uint8:  # 74 benchmarks, median error 5.8%
        fitted:
          - (rows>16) * planes: 0.004089
            ceil(channels/32) * rows * (rows>1): 0.002044
            (width<64) * rows: 0.0002277
            (channels>16) * rows: 0.0006673
            outputs * (kernel<8): 2.127e-05
            (channels<256) * rows * depth: 6.921e-05
            beyond(bytes-262144): 3.499e-06
            ceil(channels/16) * (channels%8>0) * rows: 0.0001851
            ceil(channels/8) * ceil(rows/4) * depth * (kernel>4): 8.738e-05
          - {"1": 0.001000}
      int16x8:  # 73 benchmarks, median error 5.7%
        fitted:
          - {macs * (rows>3): 0.0004510, outputs: 0.005948}
          - {"1": 0.008454, macs: 0.0004564}
  MUL:
    cost:
      f32:  # 477 benchmarks, median error 9.8%
        fitted:
          - macs * (channels>1): 1.644e-05
            beyond(input_bytes-8388608) * (channels>32): 1.083e-05
            (channels<32) * rows * (run<32): 0.0009677
            beyond(output_bytes-2097152) * (rows>1024): 1.873e-05
            macs * (rows>128) * (run<1024): 8.342e-06
            beyond(bytes-262144) * (operands=2): 1.701e-06
            beyond(bytes-262144) * (run>1024): 2.134e-06
            (operands=2): 0.04394
            rows * (rows>16) * (run<64): 0.0007116
            beyond(bytes-262144) * (run>32): 2.544e-06
            beyond(output_bytes-4194304) * (operands=2): 4.230e-06
            macs * (channels%8>0) * (run<1024): 1.194e-05
            macs * (rows>4): 2.228e-05
          - {"1": 0.001000}
      int8:  # 475 benchmarks, median error 3.3%
        fitted:
          - macs * (operands=2) * (run>1024): 1.385e-05
            macs: 0.0001531
            (channels>1) * rows * (run<128): 0.001534
            (operands=2): 0.03273
            (channels%8>0) * rows * (run<64): 0.0009183
            macs * (run>64) * (run<1024): 1.699e-05
            (channels<16) * rows * (run<64): 0.0004698
            beyond(output_bytes-524288): 5.582e-06
          - {"1": 0.001000}
      uint8:  # 241 benchmarks, median error 2.1%
        fitted:
          - (operands=2) * (channels>3): 0.03617
            macs: 0.0001401
            (width<256) * ceil(rows/6) * (run<8): 0.003364
            (channels%16>0) * rows * (run<32): 0.0008680
            operands * ceil(channels/8) * rows * (rows>8) * (run>1): 0.0001051
            (width<256) * ceil(channels/8) * rows * (run<1024): 6.411e-05
            rows * (rows>8) * (run<128): 0.001055
            ceil(channels/8) * (channels%8>0) * rows * (run<256): 0.0001536
            (operands=1) * ceil(channels/8) * rows * (run<1024): 6.736e-05
          - {"1": 0.001000}
      int16x8:  # 242 benchmarks, median error 1.7%
        fitted:
          - (channels>3): 0.1095
            macs: 0.002809
            ceil(channels/32) * rows * (run<1024): 0.002530
            (channels>32) * rows: 0.004313
          - {"1": 0.005954, macs: 0.001996}
  RELU:
    cost:
      f32:  # 33 benchmarks, median error unknown
        fitted:
          - {macs * (rows>256): 3.435e-05, macs * (channels>32): 3.604e-05}
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - channels * rows: 0.002592
            (width>64) * ceil(channels/32): 0.8309
            beyond(bytes-16384) * (rows>1): 0.002017
            (width<64) * (rows>256): 15.88
          - {"1": 0.001000, macs: 0.001295}
      uint8:  # 14 benchmarks, median error unknown
        fitted:
          - {macs: 0.003900}
          - {"1": 0.001000}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {macs * (width>3): 0.002766, macs * (rows>256): 0.003617}
          - {"1": 0.001000}
  RELU_N1_TO_1:
    cost:
      f32:  # 29 benchmarks, median error unknown
        fitted:
          - beyond(bytes-131072): 8.557e-06
            (channels>16) * rows * (rows>16): 0.001375
            ceil(width/16) * ceil(channels/16) * (channels>64) * (rows>8): 5.463e-05
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - {macs: 0.002691}
          - {"1": 0.005954, macs: 0.001116}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {macs * (width>16): 0.002591, macs * (width<32): 0.002624}
          - {"1": 0.03845, macs: 0.001858}
  RELU6:
    cost:
      f32:  # 33 benchmarks, median error unknown
        fitted:
          - {macs: 3.536e-05}
          - {"1": 0.001000}
      int8:  # 33 benchmarks, median error unknown
        fitted:
          - {macs * (run>16): 0.002686, beyond(bytes-16384): 0.002208}
          - {"1": 0.001000}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {macs: 0.002563, macs * (rows>64): 0.003569}
          - {"1": 0.03120, macs: 0.001727}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {macs: 0.002794, beyond(bytes-16384): 0.001067}
          - {"1": 0.01095, macs: 0.001369}
  RESHAPE:
    cost:
      f32:  # 30 benchmarks, median error unknown
        fitted:
          - {ceil(planes/2): 0.1277, bytes: 5.795e-07}
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - {"1": 0.1187, bytes: 9.360e-07}
          - {"1": 0.02500, bytes: 9.116e-07}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1233, bytes: 9.913e-07}
          - {"1": 0.02500, bytes: 6.007e-07}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {ceil(planes/4): 0.1287, ceil(channels/32) * (channels%16>0): 0.01026}
          - {"1": 0.001000}
  RESIZE_BILINEAR:
    cost:
      f32:  # 481 benchmarks, median error 2.4%
        fitted:
          - ceil(channels/4) * rows: 0.0005643
            ceil(channels/64) * rows * (rows>128): 0.0005117
            beyond(bytes-8388608) * (width<1024): 1.587e-05
            beyond(output_bytes-131072) * (channels<8): 2.478e-05
            (width>1024) * ceil(channels/16) * rows: 0.0005974
            (width<1024) * ceil(channels/4) * rows * (rows>1): 0.0001440
            outputs * (channels>4) * kernel * (kernel<16): 6.470e-07
          - {"1": 0.001000}
      int8:  # 478 benchmarks, median error 1.7%
        fitted:
          - rows * (rows>64): 0.0005232
            (channels>1) * (channels%8>0) * rows: 0.0002934
            ceil(channels/8) * rows * (rows>3): 0.001736
            beyond(bytes-524288): 3.301e-06
            outputs * (channels>128) * (rows=1): 0.0001581
          - {"1": 0.001000}
      uint8:  # 244 benchmarks, median error 2.3%
        fitted:
          - ceil(channels/8) * rows * ceil(kernel/64): 0.001296
            rows * (rows>64): 0.0005257
            (width>256) * ceil(channels/64) * (channels<256) * rows * ceil(kernel/32): 0.0002268
            macs * (channels>4) * (rows>1): 5.425e-05
            (channels%8>0) * rows * (rows>32): 0.0003548
            (width<256) * (channels%8>0) * rows: 0.0002259
          - {"1": 0.001000}
      int16x8:  # 245 benchmarks, median error 1.9%
        fitted:
          - (run<1024): 0.03391
            macs: 0.001827
            (channels<1024) * rows: 0.002894
            (channels>1) * (channels<32) * rows: 0.0006847
          - {"1": 0.01095, macs: 0.001316}
  SOFTMAX:
    cost:
      f32:  # 171 benchmarks, median error 5.3%
        fitted:
          - macs * (run>256): 0.0001341
            rows * (rows>8): 0.009138
            (channels%16>0) * rows: 0.003583
            ceil(channels/64) * rows * (rows>128): 0.001706
            macs * (channels<64): 5.033e-05
            macs * (channels%16>0): 1.535e-05
          - {"1": 0.001000}
      int8:  # 174 benchmarks, median error 2.3%
        fitted:
          - macs * (run>16): 0.001540
            (channels>3) * rows: 0.002675
            (channels>8) * rows: 0.005645
            (width>32) * ceil(channels/32) * rows: 0.0006537
            macs * (channels>16): 0.0002211
            macs * (channels<16): 0.0003263
          - {"1": 0.001000}
      uint8:  # 86 benchmarks, median error 5.6%
        fitted:
          - macs * (run>32): 0.0008619
            beyond(output_bytes-16384) * (channels>256): 0.002836
            beyond(output_bytes-16384) * (channels>16): 0.0003347
            ceil(channels/8) * (channels<1024) * rows * (rows>3): 0.001008
          - {"1": 0.001000}
      int16x8:  # 87 benchmarks, median error 2.9%
        fitted:
          - macs * (channels>4): 0.004326
            (width>1) * rows: 0.01024
            ceil(width/2) * (width>8) * (rows>32) * ceil(planes/8): 0.003600
            ceil(channels/32) * (channels>8) * rows: 0.004294
            ceil(width/2) * (width<128) * (channels%16>0) * ceil(planes/4): 0.007899
            macs * (channels<128) * (rows>256): 9.595e-05
            macs * (width<256) * (channels>64): 3.159e-05
            macs * (channels<16) * (rows>32): 0.0003264
            (width>1) * (channels%8=0) * rows: 0.001817
            macs * (width>32) * (channels>64): 8.463e-05
            ceil(width/2) * (channels>32) * (rows<64): 0.008868
          - {"1": 0.008454, macs: 0.002739}
  SPACE_TO_DEPTH:
    cost:
      f32:  # 6 benchmarks, median error unknown
        fitted:
          - {bytes: 9.003e-06}
          - {"1": 0.001000}
      int8:  # 13 benchmarks, median error unknown
        fitted:
          - {bytes: 8.464e-06}
          - {"1": 0.001000}
  TANH:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {macs * (run>1024): 9.624e-05, beyond(bytes-1048576): 3.556e-06}
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - {macs * (run>1024): 8.210e-06}
          - {"1": 0.001000}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {macs * (rows>16): 8.286e-06}
          - {"1": 0.001000}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {macs: 0.001590}
          - {"1": 0.001000}
  PAD:
    cost:
      f32:  # 501 benchmarks, median error 7.6%
        fitted:
          - bytes * (rows>8): 3.806e-06
            ceil(rows/6) * (rows>16): 0.01590
            beyond(output_bytes-4194304): 1.691e-05
            (channels<64) * rows: 0.001439
            beyond(input_bytes-262144): 6.632e-06
            rows * (run<32): 0.0003992
            rows * (input_channels<128): 0.001408
            ceil(channels/64) * rows * (added_channels<4): 0.0002191
            bytes * (input_channels%8>0): 9.921e-07
            (width<64) * ceil(channels/16) * rows: 4.161e-05
            beyond(input_bytes-8388608): 1.695e-05
            ceil(channels/64) * rows * (run>256): 0.0003790
            rows * (added_channels>1): 0.0008454
            bytes * (channels<32): 7.312e-06
            ceil(channels/32) * ceil(rows/32) * (rows>128): 0.009329
            (rows>64) * added_channels: 0.002181
            (width<64) * rows: 0.0005253
            (channels<8) * rows: 0.0008930
          - {"1": 0.001000}
      int8:  # 500 benchmarks, median error 5.9%
        fitted:
          - bytes * (rows>16): 5.383e-06
            rows * (rows>8): 0.005195
            rows * (rows>128) * (input_channels<256): 0.0007554
            rows * (rows>32) * (added_channels>1): 0.001276
            rows * (rows>1024) * (added_channels=0): 0.0008054
            rows * (rows>16) * (input_channels<128): 0.001037
            beyond(input_bytes-262144): 5.769e-06
            rows * (added_channels=1): 0.001520
          - {"1": 0.001000}
      uint8:  # 249 benchmarks, median error 6.5%
        fitted:
          - beyond(bytes-16384): 5.029e-06
            rows * (rows>8): 0.006678
            rows * (added_channels%16>0) * (run<256): 0.0007677
            rows * (rows>128) * (input_channels<128): 0.001128
            beyond(output_bytes-524288) * (width>64): 4.903e-06
          - {"1": 0.001000}
      int16x8:  # 248 benchmarks, median error 3.1%
        fitted:
          - ceil(channels/32) * rows * (rows>1): 0.0003708
            bytes * (channels>128) * (run>64): 3.899e-06
            rows * (added_channels<32): 0.0003693
            (rows<1024): 0.1500
            rows * (run<1024): 0.0004008
            rows * (run<64): 0.0006502
            beyond(input_bytes-65536) * (rows>1024): 5.129e-06
            bytes * (width>3) * (added_channels=0): 2.385e-06
            bytes * (channels%8>0) * (added_channels<64): 9.928e-07
            (rows>256) * (added_channels%16>0): 0.3204
            rows * (input_channels<128) * (added_channels>1): 0.001982
            (channels%8>0) * rows: 0.0001928
            inputs * (channels>3) * (added_channels=0): 0.0002774
            bytes * (input_channels<256) * (added_channels<64): 1.409e-06
          - {"1": 0.03095, bytes: 4.821e-06}
  GATHER:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - bytes * (run<128): 0.0001947
            ceil(channels/32) * rows * (run>8): 0.001343
            weight_bytes * (rows<64): 0.0006329
            (channels<128) * rows * ceil(input_channels/16): 0.0003194
          - {"1": 0.001000, bytes: 1.398e-06}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - rows * (run>16): 0.0005189
            weight_bytes * (channels>16): 0.0007937
            bytes * (run<64): 0.0009586
            (width>32): 0.1588
          - {"1": 0.001000}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1412, bytes: 4.446e-06}
          - {"1": 0.01345, bytes: 3.232e-06}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.002621, bytes: 0.0003750}
          - {"1": 0.001000}
  TRANSPOSE:
    cost:
      f32:  # 182 benchmarks, median error 12.5%
        fitted:
          - ceil(channels/8) * (channels>1) * rows: 0.0004121
            bytes * (rows>1024): 3.943e-06
            bytes * (added_channels>32): 2.773e-06
            (channels>64) * rows * ceil(input_channels/8): 0.0001231
          - {"1": 0.001000}
      int8:  # 185 benchmarks, median error 20.5%
        fitted:
          - added_channels: 0.0003888
            ceil(channels/64) * (channels>4) * (channels%8>0) * rows: 0.0003470
            ceil(channels/32) * (channels>1) * rows * (run=1): 0.0001116
            ceil(channels/64) * rows * (added_channels>4) * (added_channels<128): 0.0005320
            bytes * (channels>1) * (run=1): 7.162e-06
            (width>32) * ceil(channels/32) * (channels>1) * rows: 0.0003312
            (width<64) * rows * (run>8): 0.0008869
            bytes * (channels>3) * (channels<32): 3.710e-06
            ceil(channels/64) * (channels%16=0) * rows * (rows>64): 0.0004404
            beyond(bytes-262144): 2.472e-06
            beyond(bytes-262144) * (run=1): 5.416e-06
            (rows>128) * added_channels: 0.007395
          - {"1": 0.001000}
      uint8:  # 92 benchmarks, median error 13.7%
        fitted:
          - bytes * (added_channels<32): 7.812e-06
            bytes * (run<4): 1.900e-05
            rows * ceil(input_channels/4): 1.257e-06
          - {"1": 0.001000}
      int16x8:  # 93 benchmarks, median error 2.7%
        fitted:
          - planes: 0.002450
            bytes: 5.177e-05
            rows: 0.002418
          - {"1": 0.001000}
  MEAN:
    cost:
      f32:  # 177 benchmarks, median error 11.6%
        fitted:
          - macs * (rows<1024): 2.245e-05
            macs * (input_channels<16): 8.245e-05
            beyond(input_bytes-131072): 5.302e-06
            ceil(channels/16) * rows * (input_channels<128): 0.0007010
            beyond(input_bytes-1048576): 7.710e-06
            ceil(channels/4) * rows * (input_channels<128): 0.001065
          - {"1": 0.001000}
      int8:  # 176 benchmarks, median error 5.6%
        fitted:
          - macs * (input_channels<1024): 7.391e-06
            ceil(channels/2) * rows: 0.003163
            macs * (input_channels<32): 2.052e-05
            macs * (channels>32): 3.323e-06
            (rows>16): 0.08134
            outputs * (rows>128): 6.328e-05
          - {"1": 0.001000}
      uint8:  # 89 benchmarks, median error 6.9%
        fitted:
          - macs * (channels<3): 6.742e-06
            outputs * (width<4): 0.001786
            macs * (channels<64) * (input_channels<128): 5.904e-06
            macs * (channels>32) * (rows=1): 1.383e-05
            macs * (width<64) * (input_channels>32): 3.606e-06
            (channels<3) * rows * (input_channels<64): 0.0008357
            (width=1) * (input_channels<32) * runs: 0.0002027
            (channels<3) * (rows>16): 0.08130
            rows * (input_channels<32) * (input_channels%16>0): 0.0004324
            (channels<3) * rows * (rows>32): 0.002977
            macs * (channels>16) * (input_channels<128): 1.387e-05
          - {"1": 0.001000}
      int16x8:  # 90 benchmarks, median error 3.4%
        fitted:
          - macs * (input_channels<64): 0.0002814
            macs * (rows>1): 0.003269
            outputs * (input_channels%8=0): 0.002389
            rows * (input_channels<128): 0.003113
            ceil(channels/64) * (input_channels<256): 0.05453
            macs * (input_channels>8): 0.0003246
            macs * (rows=1): 0.003495
            macs * (input_channels<256): 0.0002131
            macs * (input_channels<32): 0.0001840
            (channels%16=0) * rows: 0.04367
            macs * (rows>64): 7.045e-05
          - {"1": 0.01595, macs: 0.002676}
  SUB:
    cost:
      f32:  # 185 benchmarks, median error 3.6%
        fitted:
          - ceil(channels/32) * rows * (run<16): 0.0006567
            beyond(bytes-8388608): 4.740e-06
            rows * (run<32): 0.001115
            macs * (rows>256): 2.104e-05
            macs * (run>1): 4.067e-05
            ceil(channels/32) * (channels>8) * rows: 0.0003316
            macs * (width>64): 1.010e-05
            beyond(bytes-4194304): 7.780e-06
            (operands=2): 0.02622
          - {"1": 0.001000}
      int8:  # 184 benchmarks, median error 2.8%
        fitted:
          - (operands=2): 0.02749
            macs * (run>16): 3.939e-05
            rows * (run<256): 0.0005410
            rows * (run<32): 0.0006701
            ceil(channels/16) * ceil(rows/6) * (run<32): 0.002208
            ceil(channels/64) * rows * (run<128): 0.0004851
            macs * (run<1024): 1.620e-05
            bytes * (run>32): 1.327e-05
            ceil(channels/64) * ceil(rows/2) * (run<64): 0.002032
            bytes * (rows>16): 2.429e-06
          - {"1": 0.001000}
      uint8:  # 92 benchmarks, median error 7.2%
        fitted:
          - macs * (run>128): 7.161e-05
            ceil(channels/16) * rows * (run<128): 0.0009688
            rows * (run<128): 0.002259
            macs * (operands=2) * (run>128): 1.275e-05
            width * ceil(channels/32) * (rows>3): 0.0001785
            (operands=2) * ceil(width/32): 0.02243
          - {"1": 0.001000}
      int16x8:  # 92 benchmarks, median error 2.4%
        fitted:
          - (rows<16): 0.1137
            macs * (run>8): 0.003438
            macs * (run<16): 0.004866
            ceil(channels/32) * rows * (run>64): 0.002097
          - {"1": 0.003454, macs: 0.002426}
  DIV:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - macs * (width>1): 3.477e-05
            ceil(channels/64) * rows * (run<64): 0.001470
            (channels>16) * rows: 0.0008764
            (width<128) * ceil(channels/32) * rows * (rows>64): 0.0003846
          - {"1": 0.001000}
  SQUEEZE:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - "1": 0.1547
            input_bytes: 3.152e-06
            ceil(channels/16) * ceil(rows/7): 0.0006616
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - {"1": 0.1629, bytes: 8.493e-07}
          - {"1": 0.03388, bytes: 7.001e-07}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1603, bytes: 1.508e-06}
          - {"1": 0.03250, bytes: 1.088e-06}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1207, bytes: 6.032e-06}
          - {"1": 0.02112, bytes: 3.660e-07}
  UNIDIRECTIONAL_SEQUENCE_LSTM:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(channels/8) * rows * (input_channels<128): 0.04336
            macs: 4.929e-05
            (channels<128) * rows: 0.3831
          - {"1": 0.3615, macs: 3.548e-05}
  STRIDED_SLICE:
    cost:
      f32:  # 184 benchmarks, median error 9.8%
        fitted:
          - bytes * (run>128): 4.665e-06
            bytes * (rows>256): 2.792e-06
            beyond(input_bytes-262144): 9.500e-07
            (rows>32) * runs: 0.002092
          - {"1": 0.001000}
      int8:  # 184 benchmarks, median error 10.6%
        fitted:
          - bytes * (run>64): 1.934e-06
            rows * (run<128): 0.001035
            ceil(channels/64) * rows * (run<8): 0.0008527
            rows * (input_channels>256): 0.001997
            ceil(channels/16) * rows * (run<32): 0.0006316
            input_bytes * (rows>256): 2.242e-06
            beyond(bytes-131072): 4.694e-06
            ceil(channels/64) * rows * (run<1024): 6.839e-05
            ceil(channels/8) * (rows>64) * ceil(planes/32): 0.003413
          - {"1": 0.001000}
      uint8:  # 93 benchmarks, median error 13.9%
        fitted:
          - bytes * (run>128): 3.744e-06
            (rows>1) * runs: 0.002435
            planes * (run>128): 0.007035
          - {"1": 0.001000}
      int16x8:  # 93 benchmarks, median error 3.9%
        fitted:
          - (width<64): 0.1193
            bytes * (run>32): 5.672e-06
            rows * (run<128): 0.002925
            bytes * (width<16): 2.382e-06
          - {"1": 0.02595, bytes: 3.648e-06}
  EXP:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {macs: 0.0001038}
          - {"1": 0.001000}
      int8:  # 30 benchmarks, median error unknown
        fitted:
          - ceil(channels/64) * (channels%16=0): 0.008595
            macs * (run>1024): 0.0001864
            beyond(bytes-16384): 1.019e-05
          - {"1": 0.001000}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {macs: 0.0008786, ceil(width/64) * ceil(channels/16) * (rows>32): 0.03668}
          - {"1": 0.001000}
  SPLIT:
    cost:
      f32:  # 14 benchmarks, median error unknown
        fitted:
          - {ceil(channels/8) * rows: 0.0001194, rows * ceil(input_channels/16): 0.001090}
          - {"1": 0.01095, bytes: 3.465e-06}
      int8:  # 18 benchmarks, median error unknown
        fitted:
          - "1": 0.02233
            bytes * (input_channels>8): 9.373e-06
            rows * (run<64): 0.004744
          - {"1": 0.003454, bytes: 3.469e-06}
      uint8:  # 7 benchmarks, median error unknown
        fitted:
          - {"1": 0.07622, bytes: 7.405e-06}
          - {"1": 0.008454, bytes: 4.397e-06}
      int16x8:  # 7 benchmarks, median error unknown
        fitted:
          - {"1": 0.3102, bytes: 4.855e-06}
          - {"1": 0.03095, bytes: 5.866e-06}
  LOG_SOFTMAX:
    cost:
      f32:  # 29 benchmarks, median error unknown
        fitted:
          - ceil(channels/32) * (channels%8=0) * rows: 0.004940
            macs: 0.0008876
            (channels<64) * ceil(rows/4): 0.01482
            ceil(channels/8) * (channels%8>0) * ceil(rows/8): 0.01996
          - {"1": 0.008454, macs: 0.0007462}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - bytes: 0.0003671
            ceil(channels/16) * (channels<128) * rows: 0.003807
            ceil(channels/8) * (channels%8>0) * rows * (rows>1): 0.0007659
          - {"1": 0.001000}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.003007, macs: 0.0008226}
          - {"1": 0.02845, macs: 0.0005238}
  CAST:
    cost:
      f32:  # 29 benchmarks, median error unknown
        fitted:
          - {macs * (run>128): 0.0001910, beyond(bytes-16384): 6.343e-06}
          - {"1": 0.001000}
  PRELU:
    cost:
      f32:  # 186 benchmarks, median error 9.8%
        fitted:
          - ceil(channels/32) * rows * (rows>8): 0.001348
            beyond(output_bytes-4194304) * (channels>3): 3.359e-05
            ceil(channels/32) * rows * (rows>64): 0.0006696
            ceil(channels/8) * (channels>16) * rows * (rows>1024): 0.0001337
          - {"1": 0.001000}
      int8:  # 184 benchmarks, median error 3.1%
        fitted:
          - macs * (rows<128): 0.002926
            macs * (rows>128): 0.002895
            (channels<128) * (rows>1024): 7.561
            beyond(bytes-16384) * (channels%16=0): 0.0004158
            (width<256) * rows: 0.004373
            (rows<128): 0.05434
            beyond(bytes-32768) * (channels<64): 0.0003083
            beyond(bytes-16384) * (rows>16): 0.0004217
            beyond(bytes-32768) * (rows<1024): 0.0003627
            beyond(bytes-32768) * (width>1): 0.0004792
            beyond(bytes-16384) * (width<128): 0.0001222
            beyond(bytes-16384) * (channels%16>0): 0.0005174
            beyond(bytes-16384) * (channels<128): 0.0001726
          - {"1": 0.02095, macs: 0.002106}
      uint8:  # 92 benchmarks, median error 4.3%
        fitted:
          - outputs: 0.003110
            beyond(bytes-16384): 0.001434
            ceil(channels/64) * rows: 0.004525
            beyond(bytes-16384) * (channels%8=0): 8.389e-05
            (channels>3) * rows * (rows>256): 0.006399
            (channels<256) * (channels%8=0): 0.04862
          - {"1": 0.01095, macs: 0.002264}
  MAXIMUM:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - macs * (rows>16): 3.263e-05
            beyond(input_bytes-131072): 1.097e-05
            ceil(channels/32) * rows * (run<1024): 0.001499
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - "1": 0.09902
            macs: 1.557e-05
            rows * (run<256): 0.001822
            macs * (operands=2): 7.925e-06
          - {"1": 0.01595, macs: 1.217e-05}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.07609, macs: 2.315e-05}
          - {"1": 0.01345, macs: 1.624e-05}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.09194, macs: 5.708e-05}
          - {"1": 0.01095, macs: 3.279e-05}
  ARG_MAX:
    cost:
      f32:  # 30 benchmarks, median error unknown
        fitted:
          - {"1": 0.01585, macs: 0.0003914}
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - macs: 5.946e-05
            width * ceil(channels/8): 0.01856
            outputs * ceil(depth/64): 0.001560
          - {"1": 0.003454, macs: 6.022e-05}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.03624, macs: 0.0001045}
          - {"1": 0.003204, macs: 5.611e-05}
  MINIMUM:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(channels/32) * rows * (run>8): 0.0006510
            beyond(output_bytes-262144): 2.651e-05
            ceil(channels/64) * (channels%8=0) * rows: 0.001718
          - {"1": 0.001000}
      int8:  # 30 benchmarks, median error unknown
        fitted:
          - operands: 0.06096
            macs * (run>16): 1.740e-05
            rows * (run<1024): 0.001900
          - {"1": 0.01345, macs: 1.209e-05}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1219, macs: 1.895e-05}
          - {"1": 0.01595, macs: 1.479e-05}
      int16x8:  # 14 benchmarks, median error unknown
        fitted:
          - {macs: 0.0007584}
          - {"1": 0.01345, macs: 4.183e-05}
  LESS:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - "1": 0.1087
            macs: 8.274e-05
            operands * rows: 0.001114
          - {"1": 0.02345, macs: 5.700e-05}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - bytes: 0.0004880
            operands * ceil(width/32) * ceil(planes/8): 0.09445
            input_bytes: 7.658e-05
          - {"1": 0.03345, macs: 0.0006379}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1420, macs: 0.001557}
          - {"1": 0.03845, macs: 0.0006560}
  NEG:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - macs * (rows>32): 3.662e-05
            beyond(bytes-524288): 4.879e-06
            beyond(bytes-524288) * (channels%8=0): 2.719e-06
          - {"1": 0.001000}
  PADV2:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(width/8) * (width<64): 0.1474
            outputs * (rows>3): 6.240e-05
            ceil(channels/64) * rows * (added_channels%16=0): 0.001873
            rows * added_channels: 7.613e-05
          - {"1": 0.03370, bytes: 6.414e-06}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(channels/8) * (input_channels<32): 0.08335
            bytes * (run>32): 1.548e-05
            bytes * (channels<128): 9.001e-05
            rows * (added_channels=0): 0.001995
          - {"1": 0.03345, bytes: 6.342e-06}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.2088, bytes: 1.068e-05}
          - {"1": 0.03595, bytes: 4.381e-06}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.2955, bytes: 2.333e-05}
          - {"1": 0.04345, bytes: 1.255e-05}
  GREATER:
    cost:
      f32:  # 29 benchmarks, median error unknown
        fitted:
          - operands: 0.06514
            ceil(channels/8) * rows: 0.0006873
            input_bytes: 6.124e-07
          - {"1": 0.01095, macs: 6.093e-05}
      int8:  # 30 benchmarks, median error unknown
        fitted:
          - macs * (channels%16=0): 0.0009769
            macs * (channels%16>0): 0.0009022
            ceil(channels/16) * rows * (run<64): 0.01210
            macs * (channels>64): 0.0007122
          - {"1": 0.02845, macs: 0.0006585}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.2216, macs: 0.001313}
          - {"1": 0.05095, macs: 0.0006550}
  GREATER_EQUAL:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {"1": 0.1160, macs: 9.803e-05}
          - {"1": 0.01845, macs: 6.229e-05}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(planes/64): 0.1325
            ceil(width/4) * ceil(channels/16): 0.01481
            weight_bytes * rows: 0.001181
            operands * ceil(channels/2) * rows: 0.001162
          - {"1": 0.02595, macs: 0.0006725}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.2691, macs: 0.001173}
          - {"1": 0.08095, macs: 0.0006451}
  LESS_EQUAL:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - (rows<1024): 0.1137
            macs: 8.960e-05
            rows * (run<1024): 0.002273
          - {"1": 0.02595, macs: 6.707e-05}
      int8:  # 30 benchmarks, median error unknown
        fitted:
          - macs * (run<256): 0.0006187
            macs * (run>16): 0.001012
            (rows<16): 0.1153
            macs * (operands=2): 0.0006099
          - {"1": 0.03095, macs: 0.0006520}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1329, macs: 0.001605}
          - {"1": 0.04095, macs: 0.0007983}
  SELECT:
    cost:
      f32:  # 30 benchmarks, median error unknown
        fitted:
          - {"1": 0.1177, macs: 0.0002510}
          - {"1": 0.03095, macs: 0.0001873}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - {ceil(planes/64): 0.1358, macs: 0.0003051}
          - {"1": 0.02845, macs: 0.0002009}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1263, macs: 0.0003182}
          - {"1": 0.02845, macs: 0.0002208}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1599, macs: 0.0002533}
          - {"1": 0.03345, macs: 0.0001782}
  SLICE:
    cost:
      f32:  # 185 benchmarks, median error 12.5%
        fitted:
          - ceil(channels/32) * rows * (rows>256) * (run<256): 0.0004370
            ceil(channels/32) * rows * (rows>128) * (input_channels>64): 0.0005194
            bytes * (rows>3) * (run>16): 3.708e-06
            rows * (input_channels<128) * (run<32): 0.001418
            ceil(channels/8) * rows * (rows>1024) * (input_channels%8=0): 0.0002083
            ceil(channels/64) * rows * (rows>64) * (input_channels>128): 0.0005968
            ceil(channels/8) * (channels%8>0) * rows * (input_channels%8=0): 0.0002651
            rows * (input_channels%16>0) * (run<32): 0.0003526
            beyond(input_bytes-131072) * (input_channels>16): 9.635e-07
          - {"1": 0.001000}
      int8:  # 184 benchmarks, median error 10.1%
        fitted:
          - bytes * (rows>256) * (run<64): 1.549e-05
            bytes * (channels>16) * (run<256): 6.445e-06
            bytes * (rows>256) * (run>16): 1.690e-06
            rows * (rows>32) * (run<32): 0.001903
            bytes * (rows>16) * (run>16): 3.008e-06
            beyond(bytes-16384) * (rows>1024): 3.295e-06
            beyond(bytes-16384) * (width<128): 1.123e-06
            rows * (rows>32) * (run<8): 0.0004954
          - {"1": 0.001000}
      uint8:  # 91 benchmarks, median error 12.9%
        fitted:
          - bytes * (rows>16): 3.694e-06
            rows * (run<16): 0.002061
            ceil(channels/8) * rows * (run<128): 0.0001293
            rows * ceil(input_channels/16) * (run<1024): 4.229e-05
            bytes * (run<256): 3.418e-06
          - {"1": 0.001000}
      int16x8:  # 93 benchmarks, median error 2.6%
        fitted:
          - ceil(planes/64): 0.1155
            rows * ceil(input_channels/64): 0.0001114
            ceil(channels/64) * rows: 0.001924
          - {"1": 0.02095, bytes: 4.599e-06}
  SIN:
    cost:
      f32:  # 30 benchmarks, median error unknown
        fitted:
          - macs * (rows>128): 3.977e-06
            macs * (run>1024): 0.0001045
            (channels>64): 0.01260
            beyond(bytes-16384) * (rows>1): 2.251e-06
          - {"1": 0.001000}
  TRANSPOSE_CONV:
    cost:
      f32:  # 186 benchmarks, median error 23.2%
        fitted:
          - ceil(channels/16) * (channels<32) * rows * depth: 9.623e-05
            (channels>4) * estimate_us: 0.03081
            ceil(channels/32) * rows * depth * (stride=2): 0.0005162
            ceil(width/8) * (input_channels>256) * kernel: 0.1605
            ceil(channels/16) * (channels%8>0) * rows: 0.002070
            ceil(channels/32) * planes * depth: 0.0001270
            rows * input_channels * (input_channels>64) * kernel: 5.390e-05
            beyond(weight_bytes-2097152) * rows: 1.153e-06
            ceil(channels/64) * depth * (kernel=9): 0.001890
          - {"1": 0.003454, macs: 5.803e-06}
      int8:  # 186 benchmarks, median error 3.9%
        fitted:
          - ceil(channels/16) * rows * depth * (stride=2): 3.587e-05
            ceil(channels/64) * rows * (stride=2): 0.007627
            ceil(channels/16) * rows * kernel_height * (stride=1): 0.0008528
            beyond(weight_bytes-131072) * rows: 3.084e-07
            ceil(channels/32) * rows * depth * (stride=1): 8.420e-06
            ceil(channels/16) * rows * ceil(kernel/9) * (kernel>4): 0.0008236
            macs * (rows<32): 3.893e-07
            ceil(channels/16) * rows * (input_channels>16) * depth: 2.039e-05
            rows * (input_channels%16=0): 0.001006
            beyond(weight_bytes-65536) * rows: 3.377e-07
            ceil(channels/64) * rows * (input_channels<4): 0.0007794
            ceil(channels/64) * depth * (stride=1): 0.0002183
          - {"1": 0.03595, macs: 1.452e-06}
      uint8:  # 93 benchmarks, median error 16.0%
        fitted:
          - ceil(channels/32) * rows * (input_channels>8) * depth: 0.0001134
            macs * (channels>16): 3.487e-06
            ceil(channels/16) * rows * ceil(kernel/8): 0.003349
            ceil(channels/64) * (rows>1024) * kernel: 0.6021
            outputs * (input_channels%16>0): 0.0003034
            ceil(channels/16) * rows * depth * (stride>1): 4.388e-05
            ceil(planes/2): 0.01585
            beyond(output_bytes-131072): 8.395e-05
          - {"1": 0.03345, macs: 5.542e-06}
      int16x8:  # 93 benchmarks, median error 6.3%
        fitted:
          - outputs * (kernel<16): 0.002017
            macs * (width>3): 0.0003061
            (channels<16) * rows * depth: 0.0002767
            beyond(weight_bytes-65536) * rows: 4.034e-05
            outputs * (channels<64): 0.001235
            rows * (rows>256) * depth: 0.001265
            rows * (input_channels<256) * depth: 0.0007876
            macs * (input_channels%16=0): 1.380e-05
            ceil(channels/8) * (channels>128) * rows * depth: 0.0007547
            outputs * (input_channels>32) * ceil(kernel/4): 0.001092
            (channels<32) * rows * depth: 0.001078
          - {"1": 0.3415, macs: 1.736e-05}
  TILE:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(width/2) * ceil(planes/16): 0.01394
            bytes: 5.648e-06
            rows: 0.0009363
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(channels/64) * rows * (rows<1024): 0.0006777
            ceil(channels/32) * rows * (input_channels<256): 0.0008342
            ceil(channels/32) * (rows>4) * (run<64): 0.2100
            rows * (input_channels<256) * (added_channels>1): 0.0003865
          - {"1": 0.001000}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {rows * added_channels: 1.642e-05, rows: 0.002496}
          - {"1": 0.001000}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1008, bytes: 1.324e-05}
          - {"1": 0.001000}
  EXPAND_DIMS:
    cost:
      f32:  # 30 benchmarks, median error unknown
        fitted:
          - {(rows<1024): 0.1621, bytes * (channels%8=0): 4.212e-06}
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - {"1": 0.1729, bytes: 9.335e-07}
          - {"1": 0.03375, bytes: 3.335e-07}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1716, bytes: 1.253e-06}
          - {"1": 0.04000, bytes: 1.077e-06}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1163}
          - {"1": 0.001000}
  EQUAL:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {"1": 0.1022, macs: 9.508e-05}
          - {"1": 0.01095, macs: 5.305e-05}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - (channels<256): 0.1290
            ceil(channels/32) * rows * (run<64): 0.005811
            macs * (channels%8=0): 0.0007323
            macs * (run>1): 0.0009454
          - {"1": 0.02595, macs: 0.0006438}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1156, macs: 0.001622}
          - {"1": 0.02595, macs: 0.0006550}
  NOT_EQUAL:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {"1": 0.1052, macs: 9.049e-05}
          - {"1": 0.01345, macs: 5.319e-05}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - operands: 0.08453
            outputs: 0.001444
            (channels<64) * rows * (run<128): 0.007353
          - {"1": 0.01845, macs: 0.0006446}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1443, macs: 0.001386}
          - {"1": 0.04870, macs: 0.0006733}
  LOG:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - macs * (run>64): 7.978e-05
            (rows>64): 0.001252
            (rows>64) * bytes: 2.505e-07
            (rows>64) * macs: 2.505e-05
            beyond(bytes-262144): 6.358e-07
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - {ceil(channels/16) * rows * (run<1024): 0.001022, macs * (run>1024): 0.0002046}
          - {"1": 0.001000}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {macs: 0.0008789, (width>3) * ceil(channels/64): 0.04864}
          - {"1": 0.001000}
  SUM:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {bytes: 8.513e-06, weight_bytes * rows: 0.0004082}
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - channels: 0.001397
            outputs * ceil(depth/16): 0.0001120
            ceil(channels/32) * rows: 0.003520
          - {"1": 0.001000}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.04769, macs: 1.975e-05}
          - {"1": 0.001000}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.02935, macs: 6.018e-05}
          - {"1": 0.003454, macs: 3.314e-05}
  SQRT:
    cost:
      f32:  # 30 benchmarks, median error unknown
        fitted:
          - macs * (channels>4): 4.999e-06
            beyond(bytes-524288): 2.667e-06
            macs * (width<16): 3.808e-06
            macs * (run>1024): 5.367e-05
          - {"1": 0.001000}
      int8:  # 30 benchmarks, median error unknown
        fitted:
          - {macs: 0.001936, ceil(channels/32) * rows: 6.528e-05}
          - {"1": 0.001000}
      int16x8:  # 14 benchmarks, median error unknown
        fitted:
          - {channels * rows: 0.001911, ceil(channels/8) * rows: 9.894e-05}
          - {"1": 0.001000}
  RSQRT:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {macs * (rows>16): 4.292e-05, beyond(bytes-524288): 5.409e-06}
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - {macs * (width<64): 0.05496, macs * (width>64): 0.05602}
          - {"1": 0.2162, macs: 0.03937}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.02963, macs: 0.001127}
          - {"1": 0.04095, macs: 0.0008135}
  POW:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - (rows<16): 0.1088
            macs: 0.002988
            macs * (rows>4) * (run<1024): 0.0001181
            ceil(channels/64) * rows: 0.0009712
          - {"1": 0.03620, macs: 0.002198}
  ARG_MIN:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - macs * (rows<16): 5.425e-05
            macs: 0.0002705
            macs * (input_channels>64): 0.0001498
          - {"1": 0.003454, macs: 0.0001902}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - {macs: 0.0002695}
          - {"1": 0.001000}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.006338, macs: 0.0002791}
          - {"1": 0.001000}
  REDUCE_MAX:
    cost:
      f32:  # 30 benchmarks, median error unknown
        fitted:
          - {macs: 4.264e-05}
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - {macs: 1.392e-05, ceil(channels/8) * rows * (input_channels<128): 0.002451}
          - {"1": 0.001000}
      uint8:  # 14 benchmarks, median error unknown
        fitted:
          - {"1": 0.03860, macs: 1.909e-05}
          - {"1": 0.001000}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.06297, macs: 6.898e-05}
          - {"1": 0.008454, macs: 3.164e-05}
  PACK:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {"1": 0.1250, bytes: 7.322e-06}
          - {"1": 0.02595, bytes: 3.635e-06}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - operands * (rows<256): 0.05327
            ceil(channels/64) * ceil(rows/7): 0.005769
            (channels<256) * ceil(planes/32): 0.06133
            ceil(channels/64) * ceil(rows/7) * (rows>1024): 0.001219
          - {"1": 0.02370, bytes: 3.882e-06}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.2035, bytes: 4.947e-06}
          - {"1": 0.02120, bytes: 3.417e-06}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1293, bytes: 4.929e-06}
          - {"1": 0.02095, bytes: 3.318e-06}
  UNPACK:
    cost:
      f32:  # 30 benchmarks, median error unknown
        fitted:
          - ceil(rows/64) * (input_channels%8>0): 0.2391
            "1": 0.03986
            bytes: 7.973e-06
            bytes * (input_channels%8>0): 2.656e-06
            (run=4): 0.1616
          - {"1": 0.02345, bytes: 3.661e-06}
      int8:  # 29 benchmarks, median error unknown
        fitted:
          - (channels>3): 0.09920
            "1": 0.02363
            bytes: 4.725e-06
            bytes * (run<8): 0.0008111
            (run<1024): 0.05
            (run<1024) * bytes: 1.0e-05
          - {"1": 0.02095, bytes: 3.852e-06}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.2669, bytes: 3.608e-06}
          - {"1": 0.02595, bytes: 3.725e-06}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.2279, bytes: 1.026e-05}
          - {"1": 0.02095, bytes: 8.117e-06}
  REDUCE_MIN:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {macs: 3.690e-05, weight_bytes * rows: 0.0005713}
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - macs: 5.723e-06
            outputs * (rows>16): 0.002524
            macs * (input_channels%16>0): 2.280e-05
          - {"1": 0.001000}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.01996, macs: 1.331e-05}
          - {"1": 0.001000}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1864, macs: 4.389e-05}
          - {"1": 0.01595, macs: 1.523e-05}
  SQUARE:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - macs * (channels%16>0): 2.336e-06
            beyond(bytes-32768): 5.130e-06
            beyond(bytes-131072): 1.974e-06
            (channels>128) * rows: 0.002044
          - {"1": 0.001000}
  RESIZE_NEAREST_NEIGHBOR:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(channels/32) * planes * ceil(kernel/64): 0.003243
            rows * ceil(kernel/64): 0.009046
            rows * ceil(kernel/32): 0.001414
          - {"1": 0.005954, bytes: 3.096e-06}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - {ceil(channels/64) * rows: 0.001441}
          - {"1": 0.003454, bytes: 5.225e-06}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.04809, bytes: 3.033e-05}
          - {"1": 0.003454, bytes: 8.007e-06}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.01699, bytes: 7.764e-05}
          - {"1": 0.005954, bytes: 3.208e-05}
  LEAKY_RELU:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - beyond(bytes-16384): 4.670e-06
            beyond(bytes-524288): 4.434e-06
            beyond(bytes-131072): 1.611e-06
          - {"1": 0.001000}
      int8:  # 30 benchmarks, median error unknown
        fitted:
          - {macs * (run>1024): 3.367e-05, macs * (width>32): 3.590e-07}
          - {"1": 0.001000}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {macs: 3.458e-05}
          - {"1": 0.001000}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {macs: 0.002808, macs * (rows>128): 0.002805}
          - {"1": 0.02120, macs: 0.001590}
  SQUARED_DIFFERENCE:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - bytes: 4.161e-06
            rows * (run<256): 0.002240
            beyond(input_bytes-131072): 7.962e-06
            bytes * (width>4) * (width<32): 1.198e-06
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - macs: 0.006083
            operands * (channels%8=0): 0.03694
            (operands=2): 0.05310
            (channels>8) * (channels%16>0) * rows: 0.005452
          - {"1": 0.01845, macs: 0.004415}
  MIRROR_PAD:
    cost:
      f32:  # 13 benchmarks, median error unknown
        fitted:
          - {"1": 0.6747, bytes: 0.0008619}
          - {"1": 2.339, bytes: 0.0005606}
      int8:  # 21 benchmarks, median error unknown
        fitted:
          - {(channels%8=0): 0.1925, outputs: 0.005953}
          - {"1": 0.2340, bytes: 0.002234}
      uint8:  # 9 benchmarks, median error unknown
        fitted:
          - {"1": 0.3674, bytes: 0.003174}
          - {"1": 0.2890, bytes: 0.002249}
      int16x8:  # 12 benchmarks, median error unknown
        fitted:
          - {"1": 0.6840, bytes: 0.001614}
          - {"1": 0.4015, bytes: 0.001108}
  ABS:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {macs * (rows>4): 3.167e-05, beyond(bytes-262144): 5.644e-06}
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - {macs: 0.004512, macs * (channels>64) * (channels%8=0): 0.0001484}
          - {"1": 0.005954, macs: 0.001116}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {macs: 0.004732}
          - {"1": 0.01595, macs: 0.002619}
  SPLIT_V:
    cost:
      f32:  # 20 benchmarks, median error unknown
        fitted:
          - {"1": 0.1282, bytes: 7.484e-06}
          - {"1": 0.03370, bytes: 4.104e-06}
      int8:  # 8 benchmarks, median error unknown
        fitted:
          - {"1": 0.1770, bytes: 6.195e-06}
          - {"1": 0.03345, bytes: 3.870e-06}
      uint8:  # 7 benchmarks, median error unknown
        fitted:
          - {"1": 0.1949, bytes: 4.647e-06}
          - {"1": 0.04095, bytes: 3.712e-06}
      int16x8:  # 7 benchmarks, median error unknown
        fitted:
          - {"1": 0.4704, bytes: 1.249e-05}
          - {"1": 0.1285, bytes: 6.039e-06}
  CEIL:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {macs * (run>1024): 3.919e-05, ceil(channels/16) * (rows>256): 0.1220}
          - {"1": 0.001000}
  REVERSE_V2:
    cost:
      f32:  # 30 benchmarks, median error unknown
        fitted:
          - {bytes * (rows<128): 3.989e-06, beyond(bytes-131072): 7.791e-06}
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - bytes: 3.800e-06
            (channels>16) * rows: 0.001352
            (width<64) * rows * (run>1024): 0.0007312
            ceil(channels/32) * ceil(rows/2): 4.455e-05
          - {"1": 0.001000}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.06139, bytes: 6.985e-06}
          - {"1": 0.001000, bytes: 3.404e-06}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {ceil(channels/64) * rows * (run>1024): 0.001217, (channels%16>0) * ceil(rows/4): 0.003985}
          - {"1": 0.001000}
  COS:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {macs * (run>256): 0.0001405}
          - {"1": 0.001000}
  ELU:
    cost:
      f32:  # 30 benchmarks, median error unknown
        fitted:
          - {macs * (run>256): 9.431e-05, beyond(bytes-16384): 3.404e-06}
          - {"1": 0.001000}
      int8:  # 30 benchmarks, median error unknown
        fitted:
          - {macs: 1.204e-05}
          - {"1": 0.001000}
  QUANTIZE:
    cost:
      int8:  # 461 benchmarks, median error 3.4%
        fitted:
          - macs * (run>1024): 2.177e-05
            macs * (input_bits=16): 0.002516
            macs * (input_bits=8) * (retyped=1): 0.0006027
            beyond(bytes-524288) * (retyped=1): 3.967e-06
            beyond(bytes-524288) * (channels%16>0): 7.207e-07
            beyond(input_bytes-131072) * (rows>64): 2.675e-06
            macs * (input_bits=8) * (width>4): 3.459e-06
          - {"1": 0.001000}
      uint8:  # 198 benchmarks, median error 9.8%
        fitted:
          - macs * (rows>32): 2.925e-05
            macs * (input_bits=8) * (retyped=1): 0.0006539
            beyond(output_bytes-131072) * (retyped=1): 3.161e-05
          - {"1": 0.001000}
      int16x8:  # 189 benchmarks, median error 1.9%
        fitted:
          - macs * (run>256): 7.563e-05
            macs * (input_bits=8): 0.002393
            macs * (run>1024): 3.246e-05
            macs * (rows>1024): 3.720e-06
            macs * (channels>256): 3.354e-06
            macs * (rows>64): 4.165e-06
            macs * (input_bits=16): 0.002442
            (width>4) * ceil(channels/8): 0.0003502
          - {"1": 0.001000}
  ROUND:
    cost:
      f32:  # 30 benchmarks, median error unknown
        fitted:
          - {macs * (run>1024): 3.786e-05, beyond(bytes-524288): 6.334e-06}
          - {"1": 0.001000}
  HARD_SWISH:
    cost:
      f32:  # 33 benchmarks, median error unknown
        fitted:
          - beyond(bytes-16384): 4.400e-06
            beyond(bytes-262144): 4.294e-06
            macs * (channels%16>0) * (rows<1024): 8.500e-06
            ceil(channels/32) * (channels>8) * rows * (run>256): 0.0001180
          - {"1": 0.001000}
      int8:  # 34 benchmarks, median error unknown
        fitted:
          - macs: 0.002974
            beyond(bytes-65536): 4.158e-05
            (channels>32): 0.00969
            (channels>32) * bytes: 1.938e-06
            (channels>32) * macs: 5.814e-05
            ceil(channels/8) * (channels<256) * rows: 0.0004068
          - {"1": 0.01095, macs: 0.001730}
      uint8:  # 14 benchmarks, median error unknown
        fitted:
          - {macs: 0.003104}
          - {"1": 0.09095, macs: 0.002132}
  SELECT_V2:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - (run<1024): 0.1093
            outputs: 0.0002675
            rows * (run<64): 0.002628
          - {"1": 0.01595, macs: 0.0001792}
      int8:  # 30 benchmarks, median error unknown
        fitted:
          - bytes: 7.993e-05
            rows * (run<64): 0.002519
            operands: 0.05931
            input_bytes * (width<16): 2.127e-05
          - {"1": 0.02870, macs: 0.0001920}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1326, macs: 0.0003084}
          - {"1": 0.02845, macs: 0.0001764}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1370, macs: 0.0002594}
          - {"1": 0.02095, macs: 0.0001839}
  BATCH_MATMUL:
    cost:
      f32:  # 498 benchmarks, median error 4.0%
        fitted:
          - ceil(channels/32) * rows * (rows>1) * depth: 0.0002457
            (operands=2) * channels * planes * depth: 9.065e-05
            (width<4) * ceil(channels/64) * rows * (rows>4) * ceil(input_channels/16): 0.003703
            beyond(bytes-8388608) * (width>128): 1.980e-05
            planes * ceil(input_channels/32) * (transposed=2): 0.05267
            beyond(input_bytes-4194304) * ceil(channels/32): 3.885e-06
            (width>1) * ceil(channels/64) * rows: 0.0006506
            (operands=2) * (channels%16>0) * planes * input_channels: 0.001044
            operands * ceil(channels/32) * planes * depth: 0.0004204
            beyond(input_bytes-4194304) * (input_channels%8=0): 1.285e-05
            ceil(channels/8) * rows * (input_channels<16) * (input_channels%8>0): 0.0001055
            (width>16) * ceil(channels/32) * (rows>64) * planes * depth: 0.0006499
            beyond(input_bytes-4194304) * (transposed=0): 1.037e-05
            ceil(channels/32) * (channels%16>0) * rows: 0.0001929
            ceil(channels/32) * (transposed=2): 0.08686
            (operands=2) * channels * (rows>8) * planes * depth: 1.178e-05
          - {"1": 0.001000}
      hybrid:  # 41 benchmarks, median error 5.8%
        fitted:
          - ceil(channels/64) * rows * ceil(input_channels/4): 8.477e-05
            ceil(channels/64) * planes * ceil(input_channels/4): 0.0007960
            width * planes: 0.01462
            rows * ceil(input_channels/16): 0.001094
            ceil(channels/64) * rows * ceil(input_channels/16): 0.001742
            width * ceil(channels/64) * planes: 0.001526
          - {"1": 0.01345, macs: 1.607e-06}
      int8:  # 498 benchmarks, median error 3.0%
        fitted:
          - channels * planes * depth * (transposed=2): 2.964e-05
            ceil(channels/16) * rows * depth: 3.204e-05
            ceil(channels/16) * rows: 0.001194
            (operands=2) * channels * planes * depth * (transposed=0): 0.0005880
            operands * (rows>3) * planes: 0.01640
            beyond(weight_bytes-16384) * planes: 4.289e-06
            (width>1) * (width<16) * channels * planes * depth: 7.110e-06
            (operands=2) * (channels<128): 0.1134
            ceil(channels/64) * rows * ceil(input_channels/64) * (input_channels%8>0): 0.0003875
          - {"1": 0.001000}
      int16x8:  # 249 benchmarks, median error 4.8%
        fitted:
          - outputs * (input_channels%8>0): 0.001539
            macs: 0.0003880
            outputs * (input_channels<16) * (input_channels%8=0): 0.0003814
            (operands=2) * width * channels * planes: 0.0001762
            (operands=2) * channels * planes * input_channels * (transposed=0): 0.0002122
            (width<8): 0.2442
            (operands=2) * ceil(width/64) * channels * planes * (transposed=0): 0.002558
            macs * (input_channels%8=0): 5.209e-05
            outputs * (rows>256): 0.0002286
          - {"1": 0.06370, macs: 0.0003013}
  BROADCAST_TO:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {"1": 0.07588, bytes: 0.001317}
          - {"1": 0.01845, bytes: 0.0007278}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - {"1": 0.08751, bytes: 0.005304}
          - {"1": 0.07620, bytes: 0.003327}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {bytes: 0.005520}
          - {"1": 0.07870, bytes: 0.003506}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.6297, bytes: 0.002684}
          - {"1": 0.7320, bytes: 0.001744}
  GELU:
    cost:
      f32:  # 30 benchmarks, median error unknown
        fitted:
          - macs * (run>256): 6.008e-05
            macs * (run>1024): 5.684e-05
            beyond(bytes-16384): 2.133e-06
          - {"1": 0.001000}
      int8:  # 30 benchmarks, median error unknown
        fitted:
          - {macs * (rows>4): 3.665e-05, macs * (run>256): 0.0001690}
          - {"1": 0.001000}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {macs: 0.0002024}
          - {"1": 0.001000}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {macs: 0.0009179}
          - {"1": 0.06620, macs: 0.0006207}
  DYNAMIC_UPDATE_SLICE:
    cost:
      f32:  # 30 benchmarks, median error unknown
        fitted:
          - "1": 0.08794
            bytes: 5.818e-06
            ceil(channels/64) * rows: 0.001618
          - {"1": 0.01345, bytes: 5.281e-06}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - (rows<256): 0.1148
            (width<64) * ceil(channels/2) * rows: 3.011e-05
            bytes * (channels<64): 2.477e-05
            rows * (run<64): 0.001127
          - {"1": 0.01095, bytes: 5.306e-06}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1094, bytes: 1.415e-05}
          - {"1": 0.02845, bytes: 6.895e-06}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.1182, bytes: 6.773e-06}
          - {"1": 0.01345, bytes: 3.283e-06}
  RELU_0_TO_1:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {macs: 8.779e-05}
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - macs * (channels>16): 0.002624
            macs * (rows>256): 0.003706
            (width>8) * rows: 0.01164
            (channels>256) * rows: 0.7634
          - {"1": 0.02845, macs: 0.001803}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {macs: 0.003030, (channels>64) * rows: 0.4571}
          - {"1": 0.003454, macs: 0.001295}
  SIGN:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - beyond(bytes-262144): 9.615e-07
            macs * (rows>16): 0.0001324
            macs * (width<64) * (channels>16): 3.963e-06
          - {"1": 0.001000}
