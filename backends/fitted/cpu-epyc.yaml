# Fitted by `tac-driver bench`. An op costs the largest of its sums, in microseconds.
# Errors are those on benchmarks that were held out.
format: 1
name: CPU
extends: CPU
provenance: measured

fit:
  machine: AMD EPYC (znver4)
  threads: 1
  benchmarks: 16064
  median_error_percent: 4.8
  within_10_percent: 68.3
  scale_of_other_ops: 0.1735

fusions:
  - {first: [PAD], then: [CONV_2D], precisions: [f32], free: first}
  - {first: [PAD], then: [DEPTHWISE_CONV_2D], precisions: [f32], free: first}
  - {first: [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED], then: [RELU], precisions: [f32]}
  - {first: [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED], then: [RELU6], precisions: [f32]}
  - {first: [PAD], then: [CONV_2D], precisions: [int8], free: first}
  - {first: [PAD], then: [DEPTHWISE_CONV_2D], precisions: [int8], free: first}

ops:
  ADD:
    cost:
      f32:  # 303 benchmarks, median error 3.5%
        fitted:
          - (operands=1): 0.1468
            macs * (channels>1): 7.544e-05
            operands * (channels<32) * rows * (run<64): 0.0006545
            beyond(input_bytes-131072) * (run>64): 2.478e-06
            (operands=2) * ceil(channels/8) * rows * (run>1024): 0.0002792
            rows * (rows>32) * (run<256): 0.0006949
            (width<128) * (channels>3): 0.02315
            beyond(output_bytes-131072) * (channels>32): 3.233e-06
            (operands=1) * rows * (run<256): 0.0006777
            operands * (channels<32) * rows * (run<16): 0.0002160
            outputs * (operands=1) * (run<256): 1.224e-05
            ceil(channels/64) * (rows>4): 0.01439
          - {"1": 0.002388, macs: 5.624e-05}
      int8:  # 295 benchmarks, median error 4.9%
        fitted:
          - (operands=1): 0.1658
            macs * (operands=1): 6.027e-05
            rows * (run<256): 0.001871
            rows * (run<32): 0.001211
            macs * (run>32): 5.174e-05
            macs * (operands=2): 9.435e-05
            ceil(channels/16) * rows * (run<1024): 0.0001007
            rows * (run<64): 0.0009840
            weight_bytes * rows * (run>16): 3.175e-05
            ceil(channels/8) * (run<64): 0.007758
          - {"1": 0.002388, macs: 7.996e-05}
      uint8:  # 151 benchmarks, median error 3.9%
        fitted:
          - (operands=1): 0.1513
            macs: 6.407e-05
            rows * (run<256): 0.003779
            macs * (run>64): 3.918e-05
            operands * ceil(channels/16) * (channels>8) * rows * (rows<1024): 0.0001627
            macs * (rows>1024) * (run>16): 1.565e-05
            rows * (rows=1) * (run<1024): 0.02559
            macs * (operands=2): 2.372e-05
            (operands=1) * ceil(channels/16) * rows * (run<1024): 0.0006897
            (width<64) * rows: 0.0001883
          - {"1": 0.002388, macs: 8.306e-05}
      int16x8:  # 148 benchmarks, median error 3.9%
        fitted:
          - macs * (operands=1): 0.005870
            macs * (run>8): 0.001687
            macs * (run<128): 0.0009287
            macs * (operands=2) * (run<256): 0.005905
            (run<128): 0.1709
            (operands=2) * (channels>256) * rows: 0.2272
            (operands=1) * (channels>16): 0.1017
            macs * (run<1024): 0.0005232
            width * ceil(channels/32) * (rows>256) * (run<1024): 0.3004
          - {"1": 0.02739, macs: 0.001246}
  AVERAGE_POOL_2D:
    cost:
      f32:  # 100 benchmarks, median error 6.6%
        fitted:
          - ceil(planes/64): 0.1770
            ceil(channels/8) * rows * depth: 8.647e-05
            ceil(channels/64) * rows: 0.003587
            ceil(channels/64): 0.01554
            ceil(channels/16) * rows: 0.002752
            ceil(channels/16) * depth: 0.0004455
            ceil(channels/64) * ceil(planes/64) * depth: 0.0002118
          - {"1": 0.03834, macs: 2.197e-05}
      int8:  # 98 benchmarks, median error 4.6%
        fitted:
          - macs * (rows=1): 4.724e-05
            ceil(channels/8) * rows * (kernel<128): 0.006791
            ceil(channels/16) * (channels>1) * rows: 0.007095
            ceil(channels/64) * (channels>3) * rows * depth: 0.002079
            (width<32): 0.1961
            ceil(channels/32) * rows * (kernel<16) * (stride=1): 0.0009933
            ceil(channels/8) * (channels<16) * rows * depth: 0.001584
            outputs * (kernel<256): 0.002192
          - {"1": 0.05834, macs: 5.898e-05}
      uint8:  # 50 benchmarks, median error 5.8%
        fitted:
          - ceil(planes/64): 0.1934
            outputs * ceil(depth/64): 0.001075
            ceil(channels/32) * rows * ceil(kernel/9): 0.02271
            ceil(channels/16) * rows: 0.001611
          - {"1": 0.05584, macs: 7.042e-05}
      int16x8:  # 46 benchmarks, median error 0.9%
        fitted:
          - (width<16): 0.2015
            macs: 0.0005940
            channels * rows: 0.007660
          - {"1": 0.05334, macs: 0.0004670}
  CONCATENATION:
    cost:
      f32:  # 110 benchmarks, median error 10.9%
        fitted:
          - {"1": 0.005641, bytes: 1.275e-05}
          - {"1": 0.001000}
      int8:  # 113 benchmarks, median error 15.7%
        fitted:
          - bytes * (run>64): 1.153e-05
            rows * (run<64): 0.005534
            bytes * (width>16) * (run<1024): 4.280e-06
          - {"1": 0.001000}
      uint8:  # 56 benchmarks, median error 14.6%
        fitted:
          - {bytes * (width>1): 1.170e-05, operands * rows * (run<64): 0.002429}
          - {"1": 0.001000}
      int16x8:  # 56 benchmarks, median error 11.7%
        fitted:
          - "1": 0.1112
            bytes: 1.022e-05
            runs: 0.003208
          - {"1": 0.001000}
  CONV_2D:
    cost:
      f32:  # 886 benchmarks, median error 3.5%
        fitted:
          - (width<128) * ceil(channels/32) * depth: 0.001265
            ceil(channels/16) * rows * (rows>1) * depth: 0.0002772
            ceil(channels/16) * rows * (rows>8) * kernel_width: 0.0004403
            ceil(channels/16) * rows * depth * (kernel>3): 2.251e-05
            (channels<1024): 0.1998
            ceil(channels/16) * (rows>1) * (rows<32) * depth: 0.0002513
            (channels>32) * rows * depth * (kernel>1): 0.0001276
            ceil(channels/16) * rows * kernel_height: 0.0001535
            (width=4) * ceil(channels/8) * depth: 0.0001991
            (width=3) * ceil(channels/8) * depth: 0.0002722
          - {"1": 0.04834, macs: 1.281e-05}
      hybrid:  # 345 benchmarks, median error 5.3%
        fitted:
          - outputs * (input_channels<4) * kernel: 2.360e-05
            (channels<256) * rows * (kernel<3): 0.01390
            ceil(channels/16) * rows * (rows>1) * depth: 6.952e-05
            bytes: 1.124e-05
            (width<128) * (channels<128) * rows * ceil(input_channels/16): 0.001135
            ceil(channels/16) * rows * (input_channels<128): 0.001398
            ceil(kernel/8) * (kernel<32) * (dilation=1): 0.1734
            rows * ceil(input_channels/64) * (input_channels>16) * (kernel<3): 0.01009
            beyond(bytes-131072) * (channels<16): 1.284e-05
            ceil(channels/32) * rows * (rows<8) * (input_channels<1024) * depth: 7.602e-05
            beyond(input_bytes-262144) * ceil(channels/64): 3.351e-06
          - {"1": 0.09334, macs: 3.257e-06}
      int8:  # 890 benchmarks, median error 1.9%
        fitted:
          - ceil(kernel/32): 0.1922
            ceil(channels/16) * planes * depth: 5.741e-06
            ceil(channels/8) * ceil(kernel/16): 0.003627
            ceil(channels/16) * rows * ceil(kernel/32): 0.002032
            ceil(channels/16) * rows * ceil(input_channels/8) * kernel: 0.0005580
            rows * ceil(kernel/32): 0.0004492
            input_bytes: 1.979e-06
            ceil(channels/8) * ceil(input_channels/16) * kernel: 0.001224
          - {"1": 0.04834, macs: 3.294e-06}
      uint8:  # 447 benchmarks, median error 3.5%
        fitted:
          - ceil(channels/8) * depth: 0.0001273
            ceil(channels/8) * kernel_height: 0.009555
            ceil(channels/16) * rows: 0.002890
            ceil(width/64): 0.1830
            ceil(channels/16) * rows * ceil(input_channels/8) * kernel: 0.001867
            channels * rows * kernel: 1.484e-05
            ceil(channels/64) * rows * ceil(kernel/64): 0.0006135
            inputs * kernel: 2.480e-06
          - {"1": 0.05859, macs: 1.025e-05}
      int16x8:  # 447 benchmarks, median error 10.3%
        fitted:
          - outputs * (rows>64) * kernel: 0.001545
            macs: 0.0003331
            outputs * (kernel<64): 0.01386
          - {"1": 0.1836, macs: 4.288e-05}
  DEPTHWISE_CONV_2D:
    cost:
      f32:  # 434 benchmarks, median error 7.8%
        fitted:
          - ceil(channels/16) * rows * (kernel>4) * (kernel<16): 0.004027
            macs * (kernel>25): 0.0003931
            (rows<1024): 0.1910
            beyond(bytes-4194304) * (channels>1): 2.691e-05
            ceil(channels/16) * (channels<32) * rows * depth * (kernel<32): 8.724e-05
            macs * (width>1) * (channels>256): 9.624e-06
            ceil(channels/16) * rows * (kernel>9) * (kernel<32): 0.02030
            ceil(channels/16) * rows * (kernel<25): 0.002513
            channels * (kernel>25): 0.03295
            beyond(input_bytes-262144) * (kernel>32): 0.0001555
            weight_bytes * (width<8) * rows * (kernel<25): 2.115e-06
            (channels<64) * rows * depth * (kernel<32): 0.0001439
            beyond(input_bytes-262144) * (width<32): 6.841e-06
            (channels<8) * rows * kernel_width * (kernel<32): 0.0004177
            beyond(bytes-4194304) * (width>16): 9.023e-06
            channels * (rows>8) * (kernel>25): 0.04405
          - {"1": 0.05084, macs: 3.263e-05}
      hybrid:  # 96 benchmarks, median error 14.7%
        fitted:
          - rows * depth * (dilation=1): 0.003926
            outputs * ceil(kernel/9): 0.0004785
            beyond(bytes-32768): 0.0001488
          - {"1": 0.1636, macs: 2.189e-05}
      int8:  # 440 benchmarks, median error 3.7%
        fitted:
          - ceil(channels/16) * rows * depth * (kernel<32): 0.0007829
            macs * (kernel>25): 0.0005182
            ceil(channels/32) * rows * kernel_width * (kernel<32): 0.0005326
            (kernel<32): 0.2234
            macs * (kernel<8): 4.988e-05
            channels * (kernel>25): 0.06544
            (width>1) * channels * kernel_height * (kernel>25): 0.009065
            macs * (kernel>32): 0.0001120
            rows * depth * (dilation=2): 0.0004030
          - {"1": 0.04584, macs: 3.641e-05}
      uint8:  # 220 benchmarks, median error 2.7%
        fitted:
          - ceil(channels/16) * rows * (kernel>9): 0.01385
            macs * (kernel>25): 0.002192
            ceil(planes/32) * ceil(kernel/32): 0.1843
            ceil(channels/16) * rows * (kernel<32): 0.009092
            ceil(width/8) * ceil(planes/8) * depth: 0.003501
          - {"1": 0.04834, macs: 4.198e-05}
      int16x8:  # 221 benchmarks, median error 7.8%
        fitted:
          - outputs * kernel_height: 0.001178
            macs * (rows>4): 0.0003372
            outputs * (rows>128): 0.005117
            macs * (dilation<3): 0.0003412
            outputs * (rows<64): 0.003204
            macs * (rows>1024): 0.0002483
            outputs * (width<32): 0.002311
          - {"1": 0.1086, macs: 0.0002323}
  DEPTH_TO_SPACE:
    cost:
      f32:  # 12 benchmarks, median error 25.5%
        fitted:
          - {"1": 0.1921, bytes: 1.860e-05}
          - {"1": 0.04584, bytes: 9.512e-06}
      int8:  # 12 benchmarks, median error 72.4%
        fitted:
          - {"1": 0.1683, bytes: 1.451e-05}
          - {"1": 0.03834, bytes: 8.998e-06}
      uint8:  # 6 benchmarks, median error 21.8%
        fitted:
          - {"1": 0.4409, bytes: 3.123e-05}
          - {"1": 0.08334, bytes: 2.092e-05}
  DEQUANTIZE:
    cost:
      int8:  # 102 benchmarks, median error 2.6%
        fitted:
          - (rows<64): 0.1698
            macs * (run>32): 4.633e-05
            beyond(output_bytes-262144) * (rows>1): 1.929e-06
            beyond(output_bytes-131072) * (width<128): 9.012e-07
            (rows>64): 0.2027
          - {"1": 0.04084, macs: 3.556e-05}
      uint8:  # 55 benchmarks, median error 1.4%
        fitted:
          - "1": 0.1671
            macs: 5.078e-05
            (width<64) * rows: 0.0001640
          - {"1": 0.03834, macs: 3.583e-05}
      int16x8:  # 57 benchmarks, median error 4.4%
        fitted:
          - "1": 0.2190
            macs: 0.0001237
            ceil(width/2) * ceil(channels/64): 0.001424
            planes: 0.0003011
          - {"1": 0.05084, macs: 9.062e-05}
  FLOOR:
    cost:
      f32:  # 18 benchmarks, median error 8.2%
        fitted:
          - {"1": 0.1489, macs: 8.714e-05}
          - {"1": 0.03834, macs: 6.028e-05}
  FULLY_CONNECTED:
    cost:
      f32:  # 448 benchmarks, median error 3.2%
        fitted:
          - ceil(channels/32) * (rows<8) * depth: 0.001190
            outputs * (rows>1): 4.076e-05
            (input_channels<1024): 0.1907
            rows * (rows>3) * depth: 8.319e-05
            ceil(channels/16) * rows * (rows>64) * depth: 1.243e-05
            ceil(channels/16) * (rows>1) * depth: 0.001203
            ceil(channels/16) * rows * (rows>8) * depth: 0.0002619
            ceil(channels/64) * (channels>16) * depth: 0.0005449
          - {"1": 0.05084, macs: 1.295e-05}
      hybrid:  # 205 benchmarks, median error 4.6%
        fitted:
          - (input_channels>8): 0.1430
            (weight_bits>4) * ceil(channels/64) * rows * depth: 0.0002737
            rows * (rows>1) * depth: 0.0001936
            (weight_bits>4) * outputs: 8.349e-05
            macs * (weight_bits=4): 6.948e-06
            ceil(channels/64) * (input_channels>256) * depth: 8.839e-05
            rows * (input_channels<1024): 0.02261
            rows * (rows<8): 0.1903
            (weight_bits>4) * ceil(channels/64) * depth: 0.0003243
            bytes * (weight_bits=4): 4.646e-06
            beyond(input_bytes-32768) * ceil(channels/64): 1.460e-06
          - {"1": 0.06584, macs: 3.442e-06}
      int8:  # 454 benchmarks, median error 2.8%
        fitted:
          - ceil(channels/32) * (rows<128) * ceil(input_channels/8): 0.0003911
            ceil(channels/32) * rows * (input_channels<256): 0.001372
            ceil(channels/16) * rows * (rows>1) * depth: 6.893e-05
            (rows<256): 0.1896
            macs * (rows<4): 2.397e-06
            rows * (rows>8) * depth: 2.339e-05
            ceil(channels/16) * (rows>8): 0.01320
            ceil(channels/16) * rows * (input_channels<1024): 0.001352
            ceil(channels/16) * ceil(rows/64) * (rows>1) * depth: 0.0001752
            ceil(channels/16) * (rows<3) * depth: 9.278e-05
            ceil(rows/64) * (rows>1) * ceil(input_channels/8) * (input_channels<64): 0.01919
            ceil(channels/16) * (input_channels>256) * depth: 1.864e-05
            ceil(channels/16) * (channels>1024) * (input_channels>256) * depth: 3.445e-05
          - {"1": 0.05084, macs: 3.350e-06}
      uint8:  # 226 benchmarks, median error 2.7%
        fitted:
          - (channels<1024) * ceil(rows/7) * (input_channels>16) * depth: 0.0001490
            channels * (input_channels<128) * depth: 6.051e-06
            ceil(channels/32) * ceil(rows/7): 0.01464
            ceil(channels/16) * rows * (rows>64) * (input_channels>32) * depth: 1.800e-05
            ceil(channels/8) * ceil(rows/7) * (rows>1): 0.009740
            ceil(channels/16) * rows * (rows>8) * (input_channels>16) * depth: 3.330e-05
            ceil(channels/16) * rows * (rows>16) * (input_channels>16) * depth: 1.618e-05
            (input_channels<1024): 0.1884
            ceil(channels/16) * rows * (rows>64) * (input_channels<32): 0.0007063
            ceil(channels/16) * (rows<16) * depth: 0.0003619
            outputs * (rows<3): 0.0001018
            ceil(channels/16) * ceil(rows/7) * (rows>1) * (rows<64) * depth: 0.001205
            (width>64) * ceil(channels/16) * ceil(rows/7) * (rows>1) * depth: 0.001071
            ceil(channels/16) * rows * (input_channels<16): 0.0002073
          - {"1": 0.05334, macs: 1.029e-05}
      int16x8:  # 226 benchmarks, median error 4.0%
        fitted:
          - width * ceil(channels/16) * (input_channels>32): 0.05597
            macs * (input_channels>3): 0.0003234
            outputs * (input_channels<1024): 0.003256
            outputs * (input_channels>8): 0.001407
            (rows<16): 0.2192
            ceil(channels/8) * (rows>64): 0.6187
            ceil(channels/64) * (channels>16) * rows * depth: 0.0005781
          - {"1": 0.07084, macs: 0.0002367}
  L2_NORMALIZATION:
    cost:
      f32:  # 18 benchmarks, median error 23.1%
        fitted:
          - bytes: 3.150e-05
            ceil(width/32): 0.1400
            ceil(width/2) * ceil(channels/8) * ceil(planes/2): 0.01250
          - {"1": 0.05084, macs: 0.0004430}
      int8:  # 18 benchmarks, median error 21.1%
        fitted:
          - ceil(planes/64): 0.2101
            channels * rows: 0.001416
            ceil(channels/32) * rows: 0.06165
          - {"1": 0.08834, macs: 0.002374}
      uint8:  # 9 benchmarks, median error 34.3%
        fitted:
          - {"1": 0.1632, macs: 0.001738}
          - {"1": 0.07834, macs: 0.0008528}
  LOGISTIC:
    cost:
      f32:  # 21 benchmarks, median error 5.3%
        fitted:
          - {"1": 0.2203, bytes: 2.425e-05}
          - {"1": 0.09334, macs: 0.0001432}
      int8:  # 21 benchmarks, median error 18.5%
        fitted:
          - "1": 0.1881
            macs * (rows>128): 1.915e-05
            beyond(bytes-262144): 2.559e-06
          - {"1": 0.04084, macs: 1.520e-05}
      uint8:  # 9 benchmarks, median error 48.3%
        fitted:
          - {"1": 0.1752, macs: 2.169e-05}
          - {"1": 0.04334, macs: 1.523e-05}
      int16x8:  # 9 benchmarks, median error 2.3%
        fitted:
          - {"1": 0.2001, macs: 0.002069}
          - {"1": 0.04834, macs: 0.001540}
  MAX_POOL_2D:
    cost:
      f32:  # 87 benchmarks, median error 10.7%
        fitted:
          - "1": 0.1871
            outputs * ceil(depth/64): 0.0003631
            ceil(channels/32) * rows * ceil(depth/64): 0.003005
            ceil(width/32) * depth: 0.004968
          - {"1": 0.04584, macs: 3.563e-05}
      int8:  # 91 benchmarks, median error 11.1%
        fitted:
          - ceil(width/64): 0.1926
            ceil(channels/8) * rows: 0.0005498
            ceil(channels/64) * rows: 0.003467
            ceil(planes/32) * depth: 0.001077
          - {"1": 0.04334, macs: 9.994e-06}
      uint8:  # 45 benchmarks, median error 6.6%
        fitted:
          - "1": 0.2369
            channels * rows: 6.529e-05
            ceil(channels/64) * rows: 0.002698
            ceil(channels/64) * rows * depth: 0.0001379
          - {"1": 0.04609, macs: 9.860e-06}
      int16x8:  # 43 benchmarks, median error 8.7%
        fitted:
          - input_bytes: 0.0001557
            outputs * ceil(depth/4): 0.001295
            outputs: 0.007065
          - {"1": 0.1158, macs: 0.0006386}
  MUL:
    cost:
      f32:  # 296 benchmarks, median error 3.7%
        fitted:
          - (operands=1): 0.1659
            macs: 9.091e-05
            (channels<32) * rows * (run<32): 0.002093
            (operands=2) * ceil(channels/16) * rows * (run>1024): 0.0005849
          - {"1": 0.002388, macs: 5.304e-05}
      int8:  # 291 benchmarks, median error 1.8%
        fitted:
          - (operands=1): 0.1595
            macs * (run<16): 0.0001461
            macs * (run>8): 0.0001799
            (channels>1) * rows * (run<256): 0.002807
            operands: 0.01191
            (channels>16) * rows * (run<32): 0.001056
            macs * (operands=2) * (run>1024): 2.140e-05
            ceil(channels/8) * rows * (run<1024): 0.0002285
          - {"1": 0.002388, macs: 0.0001308}
      uint8:  # 147 benchmarks, median error 2.8%
        fitted:
          - (operands=1): 0.1746
            macs: 0.0001962
            rows * (run<256): 0.003059
          - {"1": 0.004888, macs: 0.0001318}
      int16x8:  # 148 benchmarks, median error 3.6%
        fitted:
          - (operands=1) * ceil(width/64): 0.2791
            macs: 0.003624
            ceil(channels/64) * rows * (run<128): 0.004734
            (run>3): 0.1183
          - {"1": 0.03014, macs: 0.002588}
  RELU:
    cost:
      f32:  # 21 benchmarks, median error 4.2%
        fitted:
          - {"1": 0.1525, macs: 8.747e-05}
          - {"1": 0.04084, macs: 5.991e-05}
      int8:  # 21 benchmarks, median error 17.9%
        fitted:
          - {channels * rows: 0.003629, beyond(bytes-32768) * (rows>8): 0.003184}
          - {"1": 0.05084, macs: 0.002458}
      uint8:  # 9 benchmarks, median error 56.5%
        fitted:
          - {"1": 0.09084, macs: 0.004353}
          - {"1": 0.05834, macs: 0.002476}
      int16x8:  # 9 benchmarks, median error 31.0%
        fitted:
          - {macs: 0.005431}
          - {"1": 0.05084, macs: 0.002489}
  RELU_N1_TO_1:
    cost:
      f32:  # 17 benchmarks, median error 19.7%
        fitted:
          - "1": 0.06746
            bytes: 1.034e-05
            ceil(width/32): 0.09586
          - {"1": 0.04084, macs: 6.088e-05}
      int8:  # 18 benchmarks, median error 20.7%
        fitted:
          - {"1": 0.1811, macs: 0.003226}
          - {"1": 0.05834, macs: 0.002353}
      uint8:  # 9 benchmarks, median error 0.5%
        fitted:
          - {"1": 0.4270, macs: 0.003025}
          - {"1": 0.3866, macs: 0.002307}
  RELU6:
    cost:
      f32:  # 20 benchmarks, median error 6.1%
        fitted:
          - "1": 0.1238
            macs: 7.875e-05
            ceil(width/8): 0.01466
          - {"1": 0.04084, macs: 5.833e-05}
      int8:  # 21 benchmarks, median error 18.4%
        fitted:
          - ceil(channels/8) * ceil(rows/7): 0.07639
            ceil(channels/8) * rows * (rows>4): 0.01814
            beyond(bytes-32768): 0.002686
          - {"1": 0.05084, macs: 0.002459}
      uint8:  # 9 benchmarks, median error 118.0%
        fitted:
          - {channels * rows: 0.006209, ceil(channels/64) * rows: 0.002278}
          - {"1": 0.08359, macs: 0.002498}
      int16x8:  # 9 benchmarks, median error 88.9%
        fitted:
          - {macs: 0.006973}
          - {"1": 0.1011, macs: 0.002506}
  RESHAPE:
    cost:
      f32:  # 18 benchmarks, median error 8.4%
        fitted:
          - {rows * (rows>64) * (run>1024): 0.0005031}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 7.3%
        fitted:
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 2.6%
        fitted:
          - {"1": 0.001000}
      int16x8:  # 9 benchmarks, median error 8.8%
        fitted:
          - {"1": 0.001000}
  RESIZE_BILINEAR:
    cost:
      f32:  # 113 benchmarks, median error 3.5%
        fitted:
          - (channels>3): 0.1944
            macs * (channels>4): 0.0001023
            (width>1) * rows: 0.001009
            ceil(channels/8) * rows * ceil(kernel/64): 0.001146
            ceil(channels/32) * (run>256): 0.01345
          - {"1": 0.04584, macs: 0.0001818}
      int8:  # 113 benchmarks, median error 3.4%
        fitted:
          - ceil(kernel/64): 0.1850
            ceil(channels/8) * rows * ceil(kernel/64): 0.001967
            ceil(channels/64) * rows * ceil(kernel/64): 0.0008188
            ceil(channels/16) * ceil(rows/2): 0.0004373
          - {"1": 0.04334, macs: 0.0001957}
      uint8:  # 56 benchmarks, median error 3.0%
        fitted:
          - ceil(kernel/64): 0.1969
            ceil(channels/8) * rows * ceil(kernel/64): 0.002104
            rows * ceil(kernel/64): 0.0006168
            ceil(rows/2) * kernel: 8.262e-05
          - {"1": 0.05084, macs: 0.0001952}
      int16x8:  # 56 benchmarks, median error 0.3%
        fitted:
          - ceil(planes/64): 0.2402
            outputs * ceil(kernel/64): 0.003006
            ceil(rows/2): 0.007788
          - {"1": 0.06584, macs: 0.002227}
  SOFTMAX:
    cost:
      f32:  # 107 benchmarks, median error 4.0%
        fitted:
          - ceil(width/64): 0.1614
            ceil(channels/16) * rows: 0.004196
            width * planes: 0.02118
          - {"1": 0.04584, macs: 0.0002018}
      int8:  # 110 benchmarks, median error 4.5%
        fitted:
          - "1": 0.2023
            macs: 0.002053
            macs * (width<256) * (channels<32): 0.0003685
          - {"1": 0.05084, macs: 0.001451}
      uint8:  # 55 benchmarks, median error 13.2%
        fitted:
          - (channels<256): 0.2070
            macs: 0.001307
            macs * (channels>8): 0.0003188
            (channels>128) * rows: 0.2179
            (rows>32): 0.4176
          - {"1": 0.05334, macs: 0.0009845}
      int16x8:  # 55 benchmarks, median error 5.3%
        fitted:
          - "1": 0.2171
            macs: 0.005791
            ceil(channels/64) * rows: 0.01058
          - {"1": 0.06609, macs: 0.004186}
  SPACE_TO_DEPTH:
    cost:
      int8:  # 7 benchmarks, median error 12.0%
        fitted:
          - {"1": 0.3220, bytes: 1.218e-05}
          - {"1": 0.04084, bytes: 8.156e-06}
  TANH:
    cost:
      f32:  # 18 benchmarks, median error 9.3%
        fitted:
          - {macs: 0.0002160, ceil(planes/64): 0.1921}
          - {"1": 0.05084, macs: 0.0001578}
      int8:  # 18 benchmarks, median error 1.7%
        fitted:
          - {"1": 0.1939, macs: 1.973e-05}
          - {"1": 0.04584, macs: 1.491e-05}
      uint8:  # 9 benchmarks, median error 1.5%
        fitted:
          - {"1": 0.1602, macs: 2.327e-05}
          - {"1": 0.03834, macs: 1.854e-05}
      int16x8:  # 9 benchmarks, median error 0.7%
        fitted:
          - {"1": 0.1801, macs: 0.002065}
          - {"1": 0.1483, macs: 0.001547}
  PAD:
    cost:
      f32:  # 115 benchmarks, median error 5.8%
        fitted:
          - (rows<256): 0.1815
            bytes: 8.796e-06
            rows * (rows>1): 0.009163
          - {"1": 0.04584, bytes: 8.286e-06}
      int8:  # 116 benchmarks, median error 4.0%
        fitted:
          - ceil(width/64): 0.1770
            ceil(channels/64) * rows: 0.0009396
            width * planes: 0.008449
            ceil(width/64) * planes: 0.001935
          - {"1": 0.04584, bytes: 1.077e-05}
      uint8:  # 56 benchmarks, median error 13.4%
        fitted:
          - (width<16): 0.2257
            ceil(channels/64) * (channels>16) * rows: 0.0008615
            rows * (rows>16): 0.009160
          - {"1": 0.04834, bytes: 9.059e-06}
      int16x8:  # 56 benchmarks, median error 6.5%
        fitted:
          - (rows<1024): 0.3613
            rows * ceil(input_channels/2): 9.914e-05
            rows * (rows>1): 0.005947
          - {"1": 0.09084, bytes: 8.827e-06}
  GATHER:
    cost:
      f32:  # 18 benchmarks, median error 45.4%
        fitted:
          - planes: 0.3646
            bytes: 1.039e-05
            runs: 0.01034
          - {"1": 0.05584, bytes: 8.536e-06}
      int8:  # 18 benchmarks, median error 28.6%
        fitted:
          - "1": 0.2572
            bytes * (width>3): 1.955e-05
            bytes * (run<128): 0.001306
          - {"1": 0.05834, bytes: 1.567e-05}
      uint8:  # 9 benchmarks, median error 1.9%
        fitted:
          - {"1": 0.4644, bytes: 8.741e-06}
          - {"1": 0.1058, bytes: 7.432e-06}
      int16x8:  # 9 benchmarks, median error 32.7%
        fitted:
          - {"1": 0.2082, bytes: 0.0006940}
          - {"1": 0.05584, bytes: 0.0004755}
  TRANSPOSE:
    cost:
      f32:  # 110 benchmarks, median error 5.3%
        fitted:
          - "1": 0.1780
            bytes * (rows<256): 6.375e-06
            ceil(channels/16) * (channels>1) * rows * (run<16): 0.0006183
            ceil(channels/32) * (channels>64) * rows * (input_channels>8): 0.0008169
            bytes * (rows>128): 9.048e-06
          - {"1": 0.04084, bytes: 7.650e-06}
      int8:  # 113 benchmarks, median error 19.5%
        fitted:
          - (rows<1024): 0.1352
            ceil(channels/16) * (channels>1) * rows: 0.0003242
            bytes * (run=1): 2.625e-05
            ceil(channels/8) * (channels<32): 0.06052
            rows * (run>8): 0.001384
          - {"1": 0.03834, bytes: 8.214e-06}
      uint8:  # 56 benchmarks, median error 13.4%
        fitted:
          - (channels<256): 0.2106
            ceil(channels/16) * (channels>4) * rows: 0.0004734
            ceil(channels/64) * ceil(rows/32) * (input_channels<128): 0.01592
            (width>32) * (channels>4) * ceil(rows/64): 0.05247
          - {"1": 0.03834, bytes: 8.145e-06}
      int16x8:  # 56 benchmarks, median error 6.7%
        fitted:
          - ceil(planes/64): 0.2164
            bytes: 7.611e-05
            ceil(rows/4): 0.01466
          - {"1": 0.05584, bytes: 4.406e-05}
  MEAN:
    cost:
      f32:  # 108 benchmarks, median error 2.8%
        fitted:
          - macs * (input_channels>3): 6.818e-06
            ceil(channels/8) * rows * (input_channels<128): 0.001819
            rows * (rows<32): 0.01023
            outputs * (run<16): 0.0009998
            rows * depth * (run>1): 0.001179
            ceil(channels/16) * rows * (input_channels>128): 0.002271
            (width=1) * rows: 0.01305
            macs * (input_channels>64): 1.951e-05
            outputs * (rows>32): 0.0002154
            macs * (rows<128): 1.492e-05
            weight_bytes * rows * (input_channels>32): 0.0002504
            (width<128): 0.1643
          - {"1": 0.04084, macs: 3.147e-05}
      int8:  # 108 benchmarks, median error 6.7%
        fitted:
          - (rows<1024): 0.2077
            macs * (input_channels>3): 9.825e-06
            ceil(channels/2) * rows: 0.003457
            outputs * (input_channels<128): 0.0008335
            macs * (rows<128): 8.191e-06
            outputs * (width>3): 0.0001637
          - {"1": 0.04584, macs: 1.152e-05}
      uint8:  # 53 benchmarks, median error 30.2%
        fitted:
          - weight_bytes * ceil(planes/4): 0.01524
            estimate_us: 0.02405
            ceil(rows/64): 0.1475
            outputs: 0.001787
            weight_bytes * rows: 5.765e-05
          - {"1": 0.04584, macs: 1.353e-05}
      int16x8:  # 55 benchmarks, median error 3.8%
        fitted:
          - estimate_us: 0.6396
            bytes: 0.001563
            macs * (channels>32): 0.0006464
          - {"1": 0.07859, macs: 0.003737}
  SUB:
    cost:
      f32:  # 113 benchmarks, median error 4.9%
        fitted:
          - macs * (channels<1024) * (run>1024): 3.130e-05
            macs: 9.350e-05
            (channels<64) * rows * (run<32): 0.001435
            (operands=1) * (rows<256): 0.1628
            (channels<256) * rows * (run<256): 0.0006693
          - {"1": 0.004888, macs: 4.744e-05}
      int8:  # 111 benchmarks, median error 2.3%
        fitted:
          - operands * ceil(width/2) * ceil(channels/64) * (run>1): 0.0009300
            macs * (run>64): 6.296e-05
            rows * (run<256): 0.003890
            macs * (operands=2): 3.031e-05
            (operands=1): 0.1818
            macs * (run>16): 4.959e-05
            macs * (run<64): 7.826e-05
            rows * (rows<8): 0.01551
          - {"1": 0.002388, macs: 8.218e-05}
      uint8:  # 55 benchmarks, median error 4.3%
        fitted:
          - {"1": 0.1395, macs: 0.0001353}
          - {"1": 0.002638, macs: 8.473e-05}
      int16x8:  # 56 benchmarks, median error 8.1%
        fitted:
          - "1": 0.1907
            outputs: 0.003724
            runs: 0.003013
          - {"1": 0.02514, macs: 0.002678}
  DIV:
    cost:
      f32:  # 18 benchmarks, median error 10.9%
        fitted:
          - {ceil(width/16) * ceil(channels/64): 0.02209, bytes: 1.309e-05}
          - {"1": 0.002388, macs: 7.972e-05}
  SQUEEZE:
    cost:
      f32:  # 18 benchmarks, median error 4.4%
        fitted:
          - {channels * rows: 6.919e-06, ceil(channels/8) * ceil(rows/32): 0.0004368}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 1.6%
        fitted:
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 0.3%
        fitted:
          - {"1": 0.007060, bytes: 1.041e-06}
          - {"1": 0.001000}
      int16x8:  # 9 benchmarks, median error 4.6%
        fitted:
          - {"1": 0.001000}
  UNIDIRECTIONAL_SEQUENCE_LSTM:
    cost:
      f32:  # 18 benchmarks, median error 88.7%
        fitted:
          - {ceil(channels/64) * rows * ceil(input_channels/64): 0.3806, macs: 7.766e-05}
          - {"1": 0.5793, macs: 5.961e-05}
  STRIDED_SLICE:
    cost:
      f32:  # 112 benchmarks, median error 13.2%
        fitted:
          - ceil(planes/64): 0.2194
            bytes: 1.018e-05
            runs: 0.002186
            input_bytes: 7.560e-07
          - {"1": 0.04334, bytes: 7.459e-06}
      int8:  # 112 benchmarks, median error 27.2%
        fitted:
          - "1": 0.1970
            bytes: 9.575e-06
            runs: 0.003112
            ceil(channels/32) * planes: 0.0004829
            width * planes: 0.0001166
          - {"1": 0.04084, bytes: 8.140e-06}
      uint8:  # 56 benchmarks, median error 35.9%
        fitted:
          - (width<64): 0.2060
            inputs: 1.054e-05
            rows * (run<128): 0.003452
          - {"1": 0.03834, bytes: 7.735e-06}
      int16x8:  # 56 benchmarks, median error 7.4%
        fitted:
          - "1": 0.4534
            bytes: 6.229e-06
            rows * ceil(input_channels/32): 0.0009223
          - {"1": 0.1058, bytes: 8.961e-06}
  EXP:
    cost:
      f32:  # 18 benchmarks, median error 7.2%
        fitted:
          - {"1": 0.1653, ceil(channels/8) * rows: 0.001679}
          - {"1": 0.04084, macs: 0.0001454}
      int8:  # 18 benchmarks, median error 19.7%
        fitted:
          - ceil(planes/8): 0.1509
            bytes: 0.0001504
            (width>64) * ceil(channels/8): 0.05423
          - {"1": 0.03584, macs: 0.0002294}
      int16x8:  # 9 benchmarks, median error 3.2%
        fitted:
          - {"1": 0.1371, macs: 0.001206}
          - {"1": 0.04334, macs: 0.0008769}
  SPLIT:
    cost:
      f32:  # 9 benchmarks, median error 60.2%
        fitted:
          - {bytes: 1.782e-05}
          - {"1": 0.002388, bytes: 3.998e-06}
      int8:  # 9 benchmarks, median error 44.5%
        fitted:
          - {"1": 0.1221, bytes: 1.152e-05}
          - {"1": 0.002388, bytes: 6.685e-06}
  LOG_SOFTMAX:
    cost:
      f32:  # 16 benchmarks, median error 23.1%
        fitted:
          - {"1": 0.2326, macs: 0.001770}
          - {"1": 0.06084, macs: 0.0009063}
      int8:  # 18 benchmarks, median error 24.2%
        fitted:
          - ceil(width/8): 0.2133
            bytes: 0.0005450
            ceil(channels/64) * rows: 0.007621
          - {"1": 0.05109, macs: 0.0008671}
      uint8:  # 9 benchmarks, median error 19.2%
        fitted:
          - {"1": 0.07289, macs: 0.001268}
          - {"1": 0.3363, macs: 0.0008609}
  CAST:
    cost:
      f32:  # 16 benchmarks, median error 3.2%
        fitted:
          - {"1": 0.1533, macs: 0.0002829}
          - {"1": 0.03584, macs: 0.0002017}
  PRELU:
    cost:
      f32:  # 112 benchmarks, median error 4.9%
        fitted:
          - "1": 0.1691
            rows: 0.001579
            ceil(channels/16) * rows: 0.001299
            width * ceil(planes/8): 0.0008454
          - {"1": 0.04334, macs: 5.887e-05}
      int8:  # 112 benchmarks, median error 4.1%
        fitted:
          - (rows<128): 0.2710
            macs * (channels>4): 0.003587
            macs * (width>16) * (rows>1024): 0.002181
            macs * (width<32) * (rows>128): 0.001631
            (width>1) * ceil(channels/64) * rows: 0.007231
            macs * (channels>32) * (rows>128): 0.001273
            macs * (channels<128) * (rows>1024): 0.001053
          - {"1": 0.07334, macs: 0.002739}
      uint8:  # 56 benchmarks, median error 0.6%
        fitted:
          - (rows<1024): 0.2546
            ceil(channels/2) * rows: 0.006281
            beyond(bytes-16384): 0.001650
            (rows>1024) * estimate_us: 0.2493
            rows * (rows<1024): 0.006311
            (width<128) * ceil(channels/8) * rows: 0.001952
          - {"1": 0.07834, macs: 0.002626}
  MAXIMUM:
    cost:
      f32:  # 18 benchmarks, median error 53.0%
        fitted:
          - ceil(width/64): 0.1222
            estimate_us: 0.04833
            operands * rows: 0.0002780
          - {"1": 0.004888, macs: 5.279e-05}
      int8:  # 18 benchmarks, median error 30.8%
        fitted:
          - ceil(planes/64): 0.2396
            channels * rows: 3.780e-05
            width * ceil(channels/8): 8.655e-05
          - {"1": 0.02264, macs: 2.713e-05}
      uint8:  # 9 benchmarks, median error 97.5%
        fitted:
          - {"1": 0.2748, macs: 2.660e-05}
          - {"1": 0.01989, macs: 2.159e-05}
      int16x8:  # 9 benchmarks, median error 37.0%
        fitted:
          - {"1": 0.3261, macs: 6.147e-05}
          - {"1": 0.01239, macs: 4.696e-05}
  ARG_MAX:
    cost:
      f32:  # 17 benchmarks, median error 6.6%
        fitted:
          - {"1": 0.2538, macs: 0.0003694}
          - {"1": 0.05584, macs: 0.0002515}
      int8:  # 18 benchmarks, median error 40.5%
        fitted:
          - "1": 0.1319
            macs: 8.188e-05
            ceil(channels/8) * rows: 0.07864
          - {"1": 0.05834, macs: 5.861e-05}
      uint8:  # 9 benchmarks, median error 71.5%
        fitted:
          - {"1": 0.2615, macs: 0.0001142}
          - {"1": 0.06109, macs: 6.955e-05}
  MINIMUM:
    cost:
      f32:  # 18 benchmarks, median error 14.7%
        fitted:
          - ceil(planes/32): 0.1391
            outputs: 5.881e-05
            operands * ceil(channels/32) * rows: 0.0009864
          - {"1": 0.002388, macs: 6.558e-05}
      int8:  # 18 benchmarks, median error 18.7%
        fitted:
          - (operands=1): 0.3496
            macs * (channels>8): 2.721e-05
            (operands=2) * rows: 0.002898
          - {"1": 0.01989, macs: 2.127e-05}
      uint8:  # 9 benchmarks, median error 40.0%
        fitted:
          - {"1": 0.1771, macs: 0.0002870}
          - {"1": 0.01239, macs: 4.985e-05}
      int16x8:  # 9 benchmarks, median error 14.8%
        fitted:
          - {macs: 0.001553}
          - {"1": 0.009888, macs: 7.610e-05}
  LESS:
    cost:
      f32:  # 18 benchmarks, median error 6.6%
        fitted:
          - {ceil(rows/32): 0.09188, ceil(channels/16) * ceil(rows/6): 0.009813}
          - {"1": 0.02989, macs: 7.731e-05}
      int8:  # 18 benchmarks, median error 24.8%
        fitted:
          - weight_bytes * rows: 0.001038
            operands * ceil(channels/8) * rows: 0.007508
            ceil(width/64): 0.2876
          - {"1": 0.04239, macs: 0.0007582}
      uint8:  # 9 benchmarks, median error 1.1%
        fitted:
          - {"1": 0.1082, macs: 0.001833}
          - {"1": 0.02989, macs: 0.0007846}
  NEG:
    cost:
      f32:  # 18 benchmarks, median error 3.6%
        fitted:
          - macs: 7.733e-05
            (rows<256): 0.1683
            beyond(bytes-262144): 1.610e-06
          - {"1": 0.04084, macs: 5.922e-05}
  PADV2:
    cost:
      f32:  # 18 benchmarks, median error 22.5%
        fitted:
          - (width<64): 0.3883
            outputs * (width<8): 0.0001079
            rows * ceil(input_channels/32): 0.004240
          - {"1": 0.09609, bytes: 1.006e-05}
      int8:  # 18 benchmarks, median error 20.9%
        fitted:
          - {ceil(rows/64): 0.3933, ceil(channels/32) * rows: 0.002071}
          - {"1": 0.09084, bytes: 1.649e-05}
      uint8:  # 9 benchmarks, median error 26.5%
        fitted:
          - {"1": 0.5274, bytes: 1.351e-05}
          - {"1": 0.09834, bytes: 8.076e-06}
      int16x8:  # 9 benchmarks, median error 5.9%
        fitted:
          - {"1": 0.8091, bytes: 3.463e-05}
          - {"1": 0.1158, bytes: 1.974e-05}
  GREATER:
    cost:
      f32:  # 17 benchmarks, median error 28.4%
        fitted:
          - {"1": 0.1498, macs: 0.0001075}
          - {"1": 0.01739, macs: 7.598e-05}
      int8:  # 17 benchmarks, median error 19.0%
        fitted:
          - {"1": 0.3186, macs: 0.001738}
          - {"1": 0.03489, macs: 0.0007515}
      uint8:  # 9 benchmarks, median error 12.6%
        fitted:
          - {"1": 0.1571, macs: 0.001641}
          - {"1": 0.03739, macs: 0.0007788}
  GREATER_EQUAL:
    cost:
      f32:  # 18 benchmarks, median error 24.8%
        fitted:
          - "1": 0.1281
            macs: 0.0001032
            operands * rows: 0.001708
          - {"1": 0.02239, macs: 7.865e-05}
      int8:  # 18 benchmarks, median error 28.0%
        fitted:
          - {"1": 0.2741, macs: 0.001301}
          - {"1": 0.08084, macs: 0.0007790}
      uint8:  # 9 benchmarks, median error 24.5%
        fitted:
          - {"1": 0.3349, macs: 0.001428}
          - {"1": 0.2136, macs: 0.0009263}
  LESS_EQUAL:
    cost:
      f32:  # 18 benchmarks, median error 36.3%
        fitted:
          - {"1": 0.08730, macs: 0.0001475}
          - {"1": 0.01739, macs: 8.126e-05}
      int8:  # 18 benchmarks, median error 35.2%
        fitted:
          - {"1": 0.1867, macs: 0.001768}
          - {"1": 0.04989, macs: 0.0007915}
      uint8:  # 9 benchmarks, median error 57.7%
        fitted:
          - {"1": 0.1262, macs: 0.001878}
          - {"1": 0.02739, macs: 0.0009977}
  SELECT:
    cost:
      f32:  # 18 benchmarks, median error 0.5%
        fitted:
          - {"1": 0.08285, macs: 0.0004205}
          - {"1": 0.01989, macs: 0.0003082}
      int8:  # 18 benchmarks, median error 25.8%
        fitted:
          - {"1": 0.1028, macs: 0.0004110}
          - {"1": 0.02489, macs: 0.0003061}
      uint8:  # 9 benchmarks, median error 0.9%
        fitted:
          - {"1": 0.09035, macs: 0.0004153}
          - {"1": 0.02489, macs: 0.0003099}
      int16x8:  # 9 benchmarks, median error 1.2%
        fitted:
          - {"1": 0.1453, macs: 0.0004162}
          - {"1": 0.02489, macs: 0.0003071}
  SLICE:
    cost:
      f32:  # 113 benchmarks, median error 7.7%
        fitted:
          - (rows<1024): 0.1790
            bytes * (run>32): 1.102e-05
            rows * (run<128): 0.003293
          - {"1": 0.03834, bytes: 7.781e-06}
      int8:  # 112 benchmarks, median error 2.3%
        fitted:
          - (rows<1024): 0.1727
            ceil(channels/16) * rows * (input_channels>1): 0.0003377
            rows * (run<32): 0.003329
            bytes * (run<64): 6.915e-06
            (channels>16) * rows * (run<256): 0.002382
          - {"1": 0.03834, bytes: 7.649e-06}
      uint8:  # 56 benchmarks, median error 4.2%
        fitted:
          - ceil(planes/64): 0.1961
            bytes: 9.433e-06
            runs: 0.003265
          - {"1": 0.04084, bytes: 1.045e-05}
      int16x8:  # 56 benchmarks, median error 4.3%
        fitted:
          - ceil(planes/32): 0.3970
            ceil(channels/16) * rows: 0.0004569
            rows: 0.001716
            width * ceil(channels/64) * ceil(planes/64): 0.001046
            ceil(width/32) * ceil(planes/2): 0.005766
            runs: 0.0003030
          - {"1": 0.09084, bytes: 8.387e-06}
  SIN:
    cost:
      f32:  # 18 benchmarks, median error 4.9%
        fitted:
          - {"1": 0.1796, macs: 0.0002327}
          - {"1": 0.04084, macs: 0.0001719}
  TRANSPOSE_CONV:
    cost:
      f32:  # 113 benchmarks, median error 25.2%
        fitted:
          - (channels>16) * rows: 0.008333
            beyond(bytes-1048576): 4.000e-05
            ceil(channels/16) * rows * depth * (stride=1): 0.0003159
            ceil(width/8) * ceil(channels/64) * depth * (stride=2): 0.001858
            ceil(channels/32) * rows * depth * (stride=2): 0.0008205
            ceil(channels/4) * rows * depth * (stride=2): 3.859e-05
          - {"1": 0.07584, macs: 1.403e-05}
      int8:  # 113 benchmarks, median error 17.3%
        fitted:
          - ceil(channels/16) * rows * depth * (stride=2): 0.0001104
            (stride=1) * estimate_us: 0.04198
            ceil(channels/32) * rows * ceil(kernel/9): 0.006562
            ceil(width/16) * ceil(channels/16) * depth * (kernel>4): 0.0001828
            beyond(weight_bytes-131072) * rows * (input_channels>32): 6.643e-07
          - {"1": 0.3088, macs: 3.365e-06}
      uint8:  # 56 benchmarks, median error 16.8%
        fitted:
          - ceil(channels/16) * rows * (input_channels>64) * depth: 0.0001286
            outputs * depth: 1.312e-05
            ceil(channels/16) * rows * ceil(kernel/8): 0.009003
            (channels<128) * rows * (input_channels>8): 0.02274
          - {"1": 0.1858, macs: 1.101e-05}
      int16x8:  # 56 benchmarks, median error 10.0%
        fitted:
          - macs: 0.0003508
            ceil(channels/32) * rows * (rows>32) * depth: 0.006354
            outputs * kernel * (kernel<16): 0.0008946
          - {"1": 4.460, macs: 0.0001131}
  TILE:
    cost:
      f32:  # 18 benchmarks, median error 112.6%
        fitted:
          - ceil(planes/8): 0.2056
            input_bytes: 5.467e-05
            runs: 0.002569
          - {"1": 0.05084, bytes: 8.615e-06}
      int8:  # 18 benchmarks, median error 4.4%
        fitted:
          - {"1": 0.2203, bytes: 2.087e-05}
          - {"1": 0.04584, bytes: 1.142e-05}
      uint8:  # 9 benchmarks, median error 401.2%
        fitted:
          - {ceil(planes/32): 0.4032, runs: 0.003501}
          - {"1": 0.04834, bytes: 1.386e-05}
      int16x8:  # 9 benchmarks, median error 44.1%
        fitted:
          - {"1": 0.4027, bytes: 1.992e-05}
          - {"1": 0.05334, bytes: 1.319e-05}
  EXPAND_DIMS:
    cost:
      f32:  # 17 benchmarks, median error 2.8%
        fitted:
          - {bytes: 1.407e-06}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 2.3%
        fitted:
          - {(width<32) * ceil(channels/32) * (rows>64): 0.2397, ceil(width/8) * ceil(channels/8) * (rows>128): 0.003092}
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 0.4%
        fitted:
          - {"1": 0.001000}
      int16x8:  # 9 benchmarks, median error 0.8%
        fitted:
          - {"1": 0.001000}
  EQUAL:
    cost:
      f32:  # 18 benchmarks, median error 15.0%
        fitted:
          - "1": 0.2519
            macs: 0.0001023
            ceil(rows/7) * (run<32): 0.02122
          - {"1": 0.02989, macs: 7.653e-05}
      int8:  # 18 benchmarks, median error 4.0%
        fitted:
          - "1": 0.1415
            macs: 0.001906
            ceil(channels/32): 0.03614
          - {"1": 0.03239, macs: 0.0008419}
      uint8:  # 9 benchmarks, median error 2.7%
        fitted:
          - {"1": 0.1857, macs: 0.002106}
          - {"1": 0.03239, macs: 0.001034}
      int16x8:  # 9 benchmarks, median error 12.1%
        fitted:
          - {input_bytes: 0.0001908, ceil(channels/16) * rows: 0.02029}
          - {"1": 0.07489, macs: 0.0008618}
  NOT_EQUAL:
    cost:
      f32:  # 18 benchmarks, median error 37.3%
        fitted:
          - {"1": 0.1209, macs: 0.0001192}
          - {"1": 0.01489, macs: 7.369e-05}
      int8:  # 18 benchmarks, median error 50.9%
        fitted:
          - bytes: 0.0006203
            ceil(channels/16) * ceil(planes/32): 0.2999
            weight_bytes * rows: 0.001277
          - {"1": 0.05014, macs: 0.0007728}
      uint8:  # 9 benchmarks, median error 53.0%
        fitted:
          - {"1": 0.1583, macs: 0.001708}
          - {"1": 0.03989, macs: 0.0007756}
      int16x8:  # 9 benchmarks, median error 16.8%
        fitted:
          - {"1": 0.2524, macs: 0.001533}
          - {"1": 0.09764, macs: 0.0009093}
  LOG:
    cost:
      f32:  # 18 benchmarks, median error 5.6%
        fitted:
          - "1": 0.1616
            ceil(channels/2) * rows: 0.0004821
            ceil(channels/32) * rows * (rows<1024): 0.0001850
          - {"1": 0.04334, macs: 0.0001823}
      int8:  # 18 benchmarks, median error 2.0%
        fitted:
          - {"1": 0.1759, macs: 0.0003109}
          - {"1": 0.04834, macs: 0.0002299}
      int16x8:  # 9 benchmarks, median error 56.3%
        fitted:
          - {"1": 0.2318, macs: 0.001165}
          - {"1": 0.1086, macs: 0.0008765}
  SUM:
    cost:
      f32:  # 18 benchmarks, median error 9.5%
        fitted:
          - ceil(planes/32): 0.2069
            bytes: 1.309e-05
            (channels>1) * rows: 0.04474
          - {"1": 0.04584, macs: 3.329e-05}
      int8:  # 18 benchmarks, median error 13.8%
        fitted:
          - weight_bytes: 0.05521
            outputs * ceil(depth/64): 0.001111
            ceil(channels/64) * rows: 0.002959
          - {"1": 0.04834, macs: 1.512e-05}
      uint8:  # 9 benchmarks, median error 26.8%
        fitted:
          - {"1": 0.4753, macs: 3.381e-05}
          - {"1": 0.06084, macs: 1.822e-05}
      int16x8:  # 9 benchmarks, median error 65.7%
        fitted:
          - {"1": 0.2650, macs: 0.0001091}
          - {"1": 0.06334, macs: 4.479e-05}
  SQRT:
    cost:
      f32:  # 18 benchmarks, median error 0.7%
        fitted:
          - "1": 0.1665
            macs: 8.843e-05
            ceil(channels/8) * rows: 0.0004313
          - {"1": 0.04084, macs: 0.0001047}
      int8:  # 17 benchmarks, median error 2.5%
        fitted:
          - {ceil(planes/32): 0.1542, channels * rows: 0.002351}
          - {"1": 0.04084, macs: 0.001743}
      int16x8:  # 8 benchmarks, median error 1.1%
        fitted:
          - {"1": 0.1702, macs: 0.002329}
          - {"1": 0.05584, macs: 0.001750}
  RSQRT:
    cost:
      f32:  # 18 benchmarks, median error 165.7%
        fitted:
          - (channels<128): 0.1685
            macs * (channels>32): 0.0001104
            (channels<32) * rows: 0.001547
          - {"1": 0.04334, macs: 7.868e-05}
      int8:  # 18 benchmarks, median error 3.8%
        fitted:
          - {macs: 0.05829, rows * (rows<1024): 0.01590}
          - {"1": 0.2863, macs: 0.04311}
      int16x8:  # 9 benchmarks, median error 6.2%
        fitted:
          - {"1": 0.1110, macs: 0.001778}
          - {"1": 0.3838, macs: 0.001285}
  POW:
    cost:
      f32:  # 18 benchmarks, median error 0.9%
        fitted:
          - {macs: 0.004149, operands * rows: 0.006969}
          - {"1": 0.07514, macs: 0.003064}
  ARG_MIN:
    cost:
      f32:  # 18 benchmarks, median error 11.1%
        fitted:
          - {"1": 0.2152, macs: 0.0003691}
          - {"1": 0.05859, macs: 0.0002377}
      int8:  # 18 benchmarks, median error 32.1%
        fitted:
          - ceil(rows/64): 0.1250
            inputs: 0.0002889
            channels * rows: 0.001527
          - {"1": 0.05584, macs: 0.0002101}
      uint8:  # 9 benchmarks, median error 60.0%
        fitted:
          - {"1": 0.2120, macs: 0.0004524}
          - {"1": 0.05584, macs: 0.0002249}
  REDUCE_MAX:
    cost:
      f32:  # 18 benchmarks, median error 27.1%
        fitted:
          - ceil(channels/64): 0.1735
            macs: 6.932e-05
            rows * ceil(input_channels/16) * (input_channels<64): 0.004078
          - {"1": 0.04834, macs: 4.300e-05}
      int8:  # 18 benchmarks, median error 42.6%
        fitted:
          - {"1": 0.2626, macs: 1.833e-05}
          - {"1": 0.04834, macs: 9.947e-06}
      uint8:  # 8 benchmarks, median error 65.1%
        fitted:
          - {"1": 0.2979, macs: 1.839e-05}
          - {"1": 0.04584, macs: 1.263e-05}
      int16x8:  # 9 benchmarks, median error 4.8%
        fitted:
          - {"1": 0.2868, macs: 8.198e-05}
          - {"1": 0.06834, macs: 3.698e-05}
  PACK:
    cost:
      f32:  # 18 benchmarks, median error 34.5%
        fitted:
          - {"1": 0.06503, bytes: 1.130e-05}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 28.6%
        fitted:
          - ceil(width/16) * ceil(channels/8): 0.002731
            operands * ceil(channels/64) * rows: 0.0004531
            operands * rows: 0.0002488
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 32.5%
        fitted:
          - {"1": 0.1293, bytes: 9.386e-06}
          - {"1": 0.003230, bytes: 1.183e-06}
      int16x8:  # 9 benchmarks, median error 2.1%
        fitted:
          - {"1": 0.1238, bytes: 9.880e-06}
          - {"1": 0.001000}
  UNPACK:
    cost:
      f32:  # 18 benchmarks, median error 4.1%
        fitted:
          - {bytes * (input_channels<8): 0.0002989, bytes * (rows>1): 1.128e-05}
          - {"1": 0.001000}
      int8:  # 16 benchmarks, median error 38.9%
        fitted:
          - "1": 0.01475
            estimate_us: 0.08921
            runs: 0.004963
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 96.4%
        fitted:
          - {bytes: 1.190e-05}
          - {"1": 0.001000}
      int16x8:  # 9 benchmarks, median error 30.4%
        fitted:
          - {"1": 0.1728, bytes: 1.288e-05}
          - {"1": 0.001000}
  REDUCE_MIN:
    cost:
      f32:  # 18 benchmarks, median error 41.0%
        fitted:
          - ceil(planes/64): 0.1810
            outputs * depth: 6.061e-05
            weight_bytes * rows: 0.0007504
          - {"1": 0.05084, macs: 4.413e-05}
      int8:  # 18 benchmarks, median error 5.1%
        fitted:
          - (rows=1): 0.2101
            outputs * ceil(depth/64): 0.0005973
            ceil(channels/64) * rows: 0.003471
          - {"1": 0.04834, macs: 1.164e-05}
      uint8:  # 9 benchmarks, median error 2.5%
        fitted:
          - {"1": 0.07114, macs: 0.0002831}
          - {"1": 0.04834, macs: 0.0001273}
      int16x8:  # 9 benchmarks, median error 48.2%
        fitted:
          - {"1": 0.5795, macs: 4.801e-05}
          - {"1": 0.1058, macs: 2.745e-05}
  SQUARE:
    cost:
      f32:  # 18 benchmarks, median error 2.9%
        fitted:
          - {"1": 0.1411, macs: 8.934e-05}
          - {"1": 0.04084, macs: 5.867e-05}
  RESIZE_NEAREST_NEIGHBOR:
    cost:
      f32:  # 18 benchmarks, median error 4.9%
        fitted:
          - ceil(kernel/64): 0.1868
            ceil(channels/64) * ceil(planes/4): 0.04364
            rows * ceil(kernel/64): 0.01153
          - {"1": 0.05334, bytes: 1.094e-05}
      int8:  # 18 benchmarks, median error 65.1%
        fitted:
          - ceil(planes/8): 0.4251
            ceil(channels/64) * rows: 0.001075
            rows * ceil(kernel/2): 0.0007691
          - {"1": 0.06584, bytes: 1.002e-05}
      uint8:  # 9 benchmarks, median error 86.6%
        fitted:
          - {"1": 0.3989, bytes: 4.575e-05}
          - {"1": 0.07334, bytes: 2.056e-05}
      int16x8:  # 9 benchmarks, median error 14.8%
        fitted:
          - {"1": 0.2306, bytes: 0.0001039}
          - {"1": 0.05834, bytes: 5.423e-05}
  LEAKY_RELU:
    cost:
      f32:  # 18 benchmarks, median error 2.3%
        fitted:
          - {"1": 0.1480, macs: 8.310e-05}
          - {"1": 0.04084, macs: 5.830e-05}
      int8:  # 18 benchmarks, median error 2.5%
        fitted:
          - "1": 0.1707
            macs: 4.345e-05
            ceil(width/2): 0.001127
          - {"1": 0.04084, macs: 3.297e-05}
      uint8:  # 9 benchmarks, median error 46.8%
        fitted:
          - {"1": 0.1927, macs: 4.384e-05}
          - {"1": 0.04584, macs: 3.220e-05}
      int16x8:  # 9 benchmarks, median error 8.4%
        fitted:
          - {"1": 0.02734, macs: 0.006110}
          - {"1": 0.07834, macs: 0.002382}
  SQUARED_DIFFERENCE:
    cost:
      f32:  # 18 benchmarks, median error 10.1%
        fitted:
          - (operands=1): 0.1968
            macs * (rows>16): 7.951e-05
            rows * (run<256): 0.002294
          - {"1": 0.002388, macs: 5.718e-05}
      int8:  # 18 benchmarks, median error 2.4%
        fitted:
          - {"1": 0.1641, macs: 0.007552}
          - {"1": 0.03489, macs: 0.005494}
  MIRROR_PAD:
    cost:
      f32:  # 9 benchmarks, median error 16.5%
        fitted:
          - {"1": 1.560, bytes: 0.0009661}
          - {"1": 3.544, bytes: 0.0006206}
      int8:  # 11 benchmarks, median error 7.5%
        fitted:
          - {"1": 0.5849, bytes: 0.004685}
          - {"1": 0.3388, bytes: 0.003265}
      int16x8:  # 8 benchmarks, median error 5.0%
        fitted:
          - {"1": 0.8236, bytes: 0.001984}
          - {"1": 0.4966, bytes: 0.001398}
  ABS:
    cost:
      f32:  # 18 benchmarks, median error 7.4%
        fitted:
          - {"1": 0.1571, macs: 8.407e-05}
          - {"1": 0.04084, macs: 6.025e-05}
      int8:  # 18 benchmarks, median error 6.2%
        fitted:
          - {"1": 0.1822, macs: 0.005669}
          - {"1": 0.09334, macs: 0.004175}
      int16x8:  # 9 benchmarks, median error 0.7%
        fitted:
          - {"1": 0.1832, macs: 0.005738}
          - {"1": 0.06834, macs: 0.004300}
  SPLIT_V:
    cost:
      f32:  # 11 benchmarks, median error 6.8%
        fitted:
          - {"1": 0.1422, bytes: 1.257e-05}
          - {"1": 0.03514, bytes: 7.868e-06}
  CEIL:
    cost:
      f32:  # 18 benchmarks, median error 1.5%
        fitted:
          - {macs: 8.180e-05, ceil(planes/64): 0.1559}
          - {"1": 0.04084, macs: 5.842e-05}
  REVERSE_V2:
    cost:
      f32:  # 18 benchmarks, median error 6.0%
        fitted:
          - ceil(planes/32): 0.1908
            ceil(channels/16) * ceil(planes/16): 0.0005546
            ceil(channels/16) * rows: 0.001291
          - {"1": 0.05084, bytes: 7.504e-06}
      int8:  # 18 benchmarks, median error 1.7%
        fitted:
          - {"1": 0.2168, bytes: 2.434e-05}
          - {"1": 0.05084, bytes: 1.290e-05}
      uint8:  # 9 benchmarks, median error 6.6%
        fitted:
          - {"1": 0.2246, bytes: 1.623e-05}
          - {"1": 0.05334, bytes: 1.167e-05}
      int16x8:  # 9 benchmarks, median error 4.9%
        fitted:
          - {"1": 0.1934, bytes: 1.370e-05}
          - {"1": 0.05084, bytes: 1.034e-05}
  COS:
    cost:
      f32:  # 18 benchmarks, median error 5.6%
        fitted:
          - {"1": 0.1606, ceil(channels/2) * rows: 0.0004974}
          - {"1": 0.04084, macs: 0.0001803}
  ELU:
    cost:
      f32:  # 18 benchmarks, median error 2.5%
        fitted:
          - {"1": 0.1671, macs: 0.0002538}
          - {"1": 0.04584, macs: 0.0001840}
      int8:  # 18 benchmarks, median error 4.3%
        fitted:
          - {"1": 0.1731, macs: 2.110e-05}
          - {"1": 0.04084, macs: 1.526e-05}
  QUANTIZE:
    cost:
      int8:  # 105 benchmarks, median error 5.0%
        fitted:
          - "1": 0.1818
            macs * (run>128): 2.800e-05
            beyond(input_bytes-16384): 6.454e-06
            (run>1024): 0.08854
          - {"1": 0.04084, macs: 2.523e-05}
      uint8:  # 56 benchmarks, median error 3.2%
        fitted:
          - "1": 0.1854
            inputs: 2.463e-05
            bytes: 5.768e-06
          - {"1": 0.04084, macs: 2.582e-05}
      int16x8:  # 56 benchmarks, median error 13.6%
        fitted:
          - rows * (rows<8): 0.1625
            macs * (run>256): 0.0001388
            (width<16) * ceil(channels/16): 0.009576
            macs * (run<1024): 0.0005744
            (run>256): 0.2488
            (channels>256) * rows: 0.006022
          - {"1": 0.05584, macs: 0.0001018}
  ROUND:
    cost:
      f32:  # 18 benchmarks, median error 13.5%
        fitted:
          - "1": 0.1475
            macs: 5.879e-05
            ceil(width/8) * ceil(channels/8) * planes: 0.001553
          - {"1": 0.04084, macs: 5.739e-05}
  HARD_SWISH:
    cost:
      f32:  # 21 benchmarks, median error 2.1%
        fitted:
          - {"1": 0.1556, macs: 8.436e-05}
          - {"1": 0.04084, macs: 5.966e-05}
      int8:  # 21 benchmarks, median error 3.8%
        fitted:
          - {"1": 0.1896, macs: 0.003587}
          - {"1": 0.06359, macs: 0.002622}
      uint8:  # 9 benchmarks, median error 16.0%
        fitted:
          - {"1": 0.2762, macs: 0.003547}
          - {"1": 0.2786, macs: 0.002629}
  SELECT_V2:
    cost:
      f32:  # 18 benchmarks, median error 14.8%
        fitted:
          - ceil(channels/32) * ceil(rows/2): 0.008614
            estimate_us: 0.07920
            ceil(channels/64) * (rows>16): 0.07510
          - {"1": 0.01489, macs: 0.0003183}
      int8:  # 17 benchmarks, median error 5.6%
        fitted:
          - "1": 0.09555
            ceil(channels/8) * rows: 0.003257
            rows * (run<1024): 0.003604
          - {"1": 0.02264, macs: 0.0002871}
      uint8:  # 9 benchmarks, median error 48.0%
        fitted:
          - {"1": 0.2221, macs: 0.0004305}
          - {"1": 0.05239, macs: 0.0003071}
      int16x8:  # 9 benchmarks, median error 9.0%
        fitted:
          - {"1": 0.1469, macs: 0.0006049}
          - {"1": 0.02489, macs: 0.0003140}
  BATCH_MATMUL:
    cost:
      f32:  # 302 benchmarks, median error 5.8%
        fitted:
          - ceil(channels/32) * rows * ceil(input_channels/4): 0.002241
            (operands=2) * channels * planes * depth: 0.0001323
            operands * ceil(channels/64) * (rows>1) * planes * ceil(input_channels/16): 0.01397
            ceil(channels/32) * rows * (input_channels>1): 0.001848
            operands * ceil(channels/64) * planes * ceil(input_channels/16) * (transposed=2): 0.02316
            beyond(input_bytes-2097152) * (channels>32): 7.317e-05
            (operands=1): 0.2516
            (width<32) * ceil(channels/32) * ceil(planes/16) * depth: 0.001037
          - {"1": 0.02489, macs: 1.294e-05}
      hybrid:  # 28 benchmarks, median error 7.6%
        fitted:
          - ceil(planes/4) * depth: 0.003739
            outputs * ceil(input_channels/16): 6.932e-05
            rows * ceil(input_channels/64): 0.02111
            ceil(rows/4): 0.07582
          - {"1": 0.08334, macs: 3.492e-06}
      int8:  # 302 benchmarks, median error 5.7%
        fitted:
          - ceil(channels/4) * planes * depth * (transposed=2): 0.0001697
            ceil(channels/16) * rows * depth: 7.233e-05
            ceil(channels/16) * rows: 0.002168
            (operands=2) * channels * planes * depth * (transposed=0): 0.0007676
            ceil(channels/32) * planes: 0.02921
            (channels<64): 0.2151
          - {"1": 0.05739, macs: 3.543e-06}
      int16x8:  # 151 benchmarks, median error 3.0%
        fitted:
          - (width<16) * ceil(input_channels/64): 0.5049
            macs: 0.0005098
            channels * rows: 0.002655
            beyond(input_bytes-16384) * (transposed=0): 0.0001440
          - {"1": 0.1476, macs: 0.0003799}
  BROADCAST_TO:
    cost:
      f32:  # 18 benchmarks, median error 3.9%
        fitted:
          - "1": 0.1820
            bytes: 0.001016
            ceil(channels/4) * rows: 0.01434
          - {"1": 0.07084, bytes: 0.001101}
      int8:  # 18 benchmarks, median error 17.1%
        fitted:
          - {bytes: 0.006483, runs: 0.06394}
          - {"1": 0.1311, bytes: 0.004471}
      uint8:  # 9 benchmarks, median error 3.0%
        fitted:
          - {bytes: 0.006948}
          - {"1": 0.3513, bytes: 0.004477}
      int16x8:  # 9 benchmarks, median error 2.8%
        fitted:
          - {"1": 3.020, bytes: 0.003443}
          - {"1": 3.566, bytes: 0.002246}
  GELU:
    cost:
      f32:  # 17 benchmarks, median error 16.1%
        fitted:
          - {"1": 0.1635, macs: 0.0002957}
          - {"1": 0.07334, macs: 0.0002158}
      int8:  # 18 benchmarks, median error 2.6%
        fitted:
          - {"1": 0.1929, macs: 0.0003099}
          - {"1": 0.04834, macs: 0.0002296}
      uint8:  # 9 benchmarks, median error 10.1%
        fitted:
          - {"1": 0.2008, macs: 0.0003211}
          - {"1": 0.04584, macs: 0.0002296}
      int16x8:  # 9 benchmarks, median error 15.4%
        fitted:
          - {"1": 0.1567, macs: 0.001269}
          - {"1": 0.1408, macs: 0.0008797}
  DYNAMIC_UPDATE_SLICE:
    cost:
      f32:  # 18 benchmarks, median error 41.2%
        fitted:
          - {"1": 0.08477, bytes: 2.308e-05}
          - {"1": 0.009888, bytes: 1.077e-05}
      int8:  # 18 benchmarks, median error 32.4%
        fitted:
          - {"1": 0.1800, bytes: 1.426e-05}
          - {"1": 0.01764, bytes: 8.848e-06}
      uint8:  # 9 benchmarks, median error 58.4%
        fitted:
          - {"1": 0.2943, bytes: 1.737e-05}
          - {"1": 0.02239, bytes: 1.191e-05}
      int16x8:  # 9 benchmarks, median error 76.3%
        fitted:
          - {"1": 0.1087, bytes: 1.265e-05}
          - {"1": 0.01014, bytes: 7.494e-06}
  RELU_0_TO_1:
    cost:
      f32:  # 18 benchmarks, median error 2.0%
        fitted:
          - {"1": 0.2429, macs: 9.996e-05}
          - {"1": 0.05334, macs: 7.466e-05}
      int8:  # 18 benchmarks, median error 21.0%
        fitted:
          - (width<8): 0.1557
            macs: 0.003649
            beyond(bytes-32768): 0.002556
          - {"1": 0.07334, macs: 0.002377}
      uint8:  # 9 benchmarks, median error 61.1%
        fitted:
          - {"1": 0.005097, macs: 0.004421}
          - {"1": 0.08359, macs: 0.002383}
  SIGN:
    cost:
      f32:  # 18 benchmarks, median error 11.4%
        fitted:
          - ceil(planes/64): 0.1705
            macs: 0.0001588
            channels * (channels<128): 0.001266
          - {"1": 0.04084, macs: 0.0001165}
