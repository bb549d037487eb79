# Fitted by `tac-driver bench`. An op costs the largest of its sums, in microseconds.
# Errors are those on benchmarks that were held out.
format: 1
name: NPU
extends: NPU
provenance: estimated

fit:
  machine: Vela's estimates
  benchmarks: 15998
  median_error_percent: 5.2
  within_10_percent: 64.6
  scale_of_other_ops: 1.356

fusions:
  - {first: [PAD], then: [CONV_2D], precisions: [int8], free: first}
  - {first: [PAD], then: [DEPTHWISE_CONV_2D], precisions: [int8], free: first}

ops:
  ADD:
    cost:
      int8:  # 533 benchmarks, median error 0.0%
        fitted:
          - macs * (channels<16): 5.768e-07
            ceil(channels/16) * (channels>4) * rows: 0.02400
            macs * (channels<8): 0.001537
          - operands * (channels>4) * rows * (run>1): 0.002004
            macs * (channels<8): 0.0004459
            macs * (operands=2): 0.0001422
            macs * (operands=2) * (rows>1024): 0.0001419
            operands * ceil(channels/16) * (channels>16) * rows: 0.001599
            macs * (channels<16) * (rows<1024): 0.0001157
            operands * ceil(channels/16) * (channels>16) * rows * (rows>256): 0.0006412
            ceil(channels/16) * (channels>4) * rows: 0.005598
            (width<256) * rows * (run<8): 0.006971
            macs * (channels>256): 4.494e-05
            (channels<16) * (rows<1024) * runs: 0.001109
          - macs * (operands=1) * (run<256): 0.0003768
            weight_bytes * (width<256) * rows: 0.002060
            weight_bytes * (width<256) * rows * (rows>1024): 0.001621
            weight_bytes * (channels>32) * rows * (rows>256): 0.005450
            weight_bytes * rows * (rows>256) * (run<1024): 0.0005314
          - {"1": 0.006000, macs: 0.001125}
      uint8:  # 274 benchmarks, median error 1.6%
        fitted:
          - macs: 0.001080
            (width<128) * rows * (run<32): 0.003807
            ceil(channels/16) * (channels>3) * rows: 0.004332
            macs * (operands=1) * (run<1024): 0.0004526
            ceil(channels/32) * (channels>16) * rows: 0.005769
            macs * (channels<16): 0.0007182
            macs * (operands=1) * (run<128): 0.0005952
          - {"1": 0.006000, macs: 0.001125}
      int16x8:  # 266 benchmarks, median error 1.5%
        fitted:
          - ceil(channels/16) * (channels>8) * rows: 0.006491
            macs * (channels>1): 0.0009744
            macs * (channels<16): 0.0009930
            ceil(channels/16) * (channels<32) * rows: 0.0005464
            ceil(channels/16) * (channels>3) * rows: 0.0005567
            ceil(channels/32) * (channels>16) * rows: 0.003660
            ceil(channels/64) * (run<8): 0.01541
          - (width>1): 0.01170
            macs * (channels<16): 0.0002410
            ceil(channels/32) * (channels>16) * rows: 0.006706
            operands * (rows>256): 0.3049
            ceil(channels/64) * (channels<16): 0.006829
            operands * ceil(channels/16) * (channels>64) * rows: 0.0002019
            operands * ceil(channels/16) * (channels>3) * rows: 0.009712
            (operands=2) * ceil(channels/32) * rows: 0.001267
            macs * (operands=1): 0.0001608
            ceil(width/32) * ceil(planes/16) * (run<8): 0.01775
            (width>4): 0.04324
          - {(operands=1) * runs: 0.2855}
          - {"1": 0.006000, macs: 0.001125}
  AVERAGE_POOL_2D:
    cost:
      int8:  # 175 benchmarks, median error 10.5%
        fitted:
          - (channels<1024): 0.1363
            macs * (width<16): 5.660e-05
            (width<8) * ceil(channels/8) * depth: 0.006872
            ceil(channels/16) * rows * (rows>1) * depth: 0.001904
            outputs * (kernel<3): 0.003120
            macs * (width<4): 0.0002154
            ceil(width/64) * (width>4) * ceil(channels/16): 0.5287
            macs * (width>4): 2.790e-05
            ceil(channels/8) * (channels<256) * ceil(depth/8): 0.01146
            channels * rows * (rows>1) * depth: 0.0001046
          - outputs * kernel_height: 0.0003087
            ceil(channels/64) * (channels<128) * (rows>64): 2.309
            ceil(channels/16) * rows * depth * (kernel>9): 0.006434
            outputs * (stride=2): 0.0006789
            macs * (channels<16): 0.0001313
          - {"1": 0.04450, macs: 0.0001894}
      uint8:  # 93 benchmarks, median error 27.9%
        fitted:
          - (width<3) * ceil(channels/64): 0.2051
            macs * (rows>1): 0.0002543
            macs * (rows<4): 0.001219
            ceil(width/32) * ceil(channels/32) * (rows>4) * depth: 0.1458
          - ceil(channels/32) * ceil(planes/64) * depth: 0.003388
            outputs * kernel_height: 0.0001140
            rows * ceil(kernel/9): 0.008427
            input_bytes: 0.0002774
          - {"1": 0.04450, macs: 0.0001877}
      int16x8:  # 92 benchmarks, median error 9.0%
        fitted:
          - (kernel<64): 0.2023
            macs * (kernel<16): 0.0005055
            macs * (rows=1): 0.002104
            ceil(channels/16) * rows * (stride=2): 0.01153
            ceil(channels/64) * rows * (rows<256) * depth: 0.003928
            (channels>8) * depth: 0.01145
            (channels>128): 1.062
            ceil(channels/8) * (channels<128) * rows: 0.002870
          - {"1": 0.05300, macs: 0.0003754}
  CONCATENATION:
    cost:
      int8:  # 202 benchmarks, median error 5.8%
        fitted:
          - operands: 0.09717
            bytes * (channels>3): 0.0003578
            ceil(channels/16) * rows * (input_channels<1024): 0.006732
            rows * (run>64): 0.002004
            (width>16) * ceil(channels/32) * (rows<128): 0.2972
            operands * (rows>64) * (input_channels>1): 0.2956
            bytes * (width<8) * (channels<256): 9.317e-05
            operands * ceil(width/8) * ceil(channels/16) * (rows>1) * (run>1024): 0.01305
            bytes * (operands=2) * (width>3): 6.808e-05
            operands * ceil(width/8) * ceil(channels/16) * (channels>16) * (rows>1): 0.01709
            operands * ceil(width/8) * (width<16) * ceil(channels/16) * (channels>16): 0.01249
            (rows>3) * (input_channels>1): 0.1418
          - bytes * (channels>3): 0.0002851
            bytes * (input_channels<8): 0.0008188
            (operands=2) * ceil(channels/16) * rows * (input_channels>16): 0.002821
            ceil(channels/16) * rows * (rows>1024) * (run>16): 0.001673
            (width<64) * ceil(channels/8) * rows * (input_channels<32): 0.001290
            ceil(channels/16) * rows * (input_channels>16) * (run<64): 0.002084
            (width>16) * ceil(channels/16) * rows: 0.001293
          - {"1": 0.04350, bytes: 0.0004232}
      uint8:  # 104 benchmarks, median error 9.5%
        fitted:
          - operands * ceil(width/16): 0.07529
            bytes: 0.0005030
            ceil(channels/32) * rows: 0.006409
            operands * ceil(width/4) * ceil(channels/16): 0.003834
            operands * ceil(width/4) * ceil(input_channels/8): 0.01176
            operands * ceil(planes/4) * input_channels: 0.0007556
          - {"1": 0.04350, bytes: 0.0004220}
      int16x8:  # 102 benchmarks, median error 7.5%
        fitted:
          - operands * (width<16): 0.1075
            bytes * (rows>1): 0.0002920
            ceil(width/4) * ceil(channels/16) * (channels>64): 0.05277
            ceil(channels/16) * rows * (rows>16): 0.003535
            operands * (channels<1024) * (rows>64): 1.100
            operands * ceil(channels/16) * rows * (rows<64): 0.005250
            operands * ceil(channels/16) * rows * (rows<16): 0.01037
            operands * ceil(channels/16) * rows * (rows>3): 0.001990
            ceil(width/4) * ceil(channels/16) * (channels<64): 0.05106
            rows * (rows>16) * input_channels: 0.0001031
            ceil(width/4) * ceil(channels/16) * (rows>64): 0.02087
          - {bytes: 0.0003228, bytes * (input_channels<16): 0.0003127}
          - {"1": 0.1090, bytes: 0.0003285}
  CONV_2D:
    cost:
      int8:  # 1,619 benchmarks, median error 6.7%
        fitted:
          - (channels<256): 0.3529
            ceil(channels/8) * rows * (input_channels<32): 0.0008845
            outputs * ceil(input_channels/64) * (input_channels>8) * kernel: 4.506e-05
            ceil(channels/8) * (rows<128) * depth: 0.001108
            ceil(channels/8) * rows * (rows>1) * depth: 3.725e-05
            ceil(channels/8) * rows * depth * (dilation=4): 0.0001325
            outputs * (input_channels<64): 0.0001717
            rows * (input_channels<3) * kernel: 0.0002289
            macs * (width=1): 5.394e-06
            rows * (rows<1024): 0.002090
            outputs * (kernel<3): 9.299e-05
            rows * (input_channels>16) * kernel: 0.0009461
            ceil(channels/8) * (rows>64) * depth: 0.002032
            ceil(channels/8) * (rows<8) * depth: 0.001105
            (channels=3) * rows * kernel: 0.0001945
            (channels>8) * kernel: 0.07458
            outputs * (input_channels<8) * kernel: 2.792e-05
            (rows>128): 1.172
            ceil(channels/16) * rows * (input_channels<16): 0.0008253
            (width>32) * ceil(channels/16) * depth: 0.004102
            (width<8) * ceil(channels/32) * rows * depth: 3.272e-05
            ceil(channels/16) * (rows<128): 0.08966
            ceil(channels/8) * rows * ceil(input_channels/16) * (kernel>32): 0.006467
            outputs * ceil(input_channels/64) * (input_channels>32) * kernel: 6.949e-05
            ceil(channels/8) * rows * ceil(input_channels/16) * (kernel=25): 0.002749
            rows * kernel_width * (dilation>1): 0.001202
            ceil(channels/8) * rows * ceil(input_channels/16) * (kernel>8): 0.0008876
            ceil(channels/8) * rows * (input_channels>64) * depth: 6.269e-06
          - ceil(channels/64) * rows * (rows>16) * ceil(input_channels/16) * (kernel<25): 0.001086
            macs * (rows>64): 2.560e-06
            outputs * (channels<4): 0.0005484
            ceil(channels/64) * rows * ceil(input_channels/16) * (stride>1): 0.002269
            ceil(channels/8) * rows * depth * (kernel>4) * (stride>1): 2.008e-05
            coded_weight_bytes * (channels>32) * (rows>64): 0.0004821
            ceil(channels/64) * rows * ceil(input_channels/16) * (input_channels>1): 0.002674
            (width>1) * (channels<8) * rows * depth: 1.555e-05
            ceil(channels/16) * (channels>3) * rows: 0.003982
            macs * (input_channels<128) * (dilation=4): 6.206e-06
            (width<3) * rows * depth * (kernel<32): 0.0001018
            coded_weight_bytes * (rows>256) * (kernel<25): 0.0006443
            ceil(channels/16) * rows * kernel_height: 0.0003007
            ceil(channels/64) * rows * ceil(input_channels/16) * (input_channels>1) * (stride>1): 0.008253
          - outputs * (channels>8) * (input_channels<256): 5.889e-05
            ceil(channels/8) * (channels>8) * (input_channels<64): 0.07480
            outputs * (channels>64) * (dilation<3): 5.453e-05
            outputs * (channels<128) * (rows>1024) * ceil(input_channels/64): 3.639e-05
            coded_weight_bytes * (rows<128): 0.001234
            coded_weight_bytes * (rows<256) * (input_channels>3): 0.0003652
            coded_weight_bytes * (input_channels<32) * (stride<3): 0.0002619
            ceil(channels/16) * (rows<32): 0.2028
            coded_weight_bytes * (input_channels<4): 0.0009289
            outputs * (input_channels<128) * (stride>1): 0.0001173
            outputs * (channels>32) * (kernel<8): 0.0001290
            coded_weight_bytes * (dilation=4): 0.0008489
            coded_weight_bytes * (rows<64) * (input_channels>32): 9.529e-05
            outputs * (channels>16) * (input_channels>1): 5.132e-05
            beyond(weight_bytes-131072) * rows * (rows>128): 3.059e-06
            coded_weight_bytes * (rows>128) * (input_channels<128): 0.0002042
            coded_weight_bytes * (stride=1): 0.0003071
            coded_weight_bytes * (rows<64) * (stride>1): 0.0002473
            coded_weight_bytes * (rows>128) * (kernel>4): 0.0002796
            coded_weight_bytes * (channels>256) * (rows>128): 0.0004509
            (rows>32) * (input_channels<4): 0.2946
            coded_weight_bytes * (channels>32) * (kernel>4): 0.0002547
            coded_weight_bytes * (channels<32) * (rows<128): 0.0002181
            coded_weight_bytes * (rows<64) * (kernel<8): 0.0001798
          - {"1": 0.1660, macs: 5.884e-06}
      uint8:  # 810 benchmarks, median error 8.2%
        fitted:
          - ceil(channels/64) * (rows<64) * ceil(kernel/8): 0.1018
            outputs * (input_channels<32): 0.0002607
            ceil(channels/8) * rows * depth * (dilation=4): 0.0001625
            outputs * (input_channels<8) * kernel: 2.014e-05
            ceil(channels/8) * rows * (rows>32) * depth: 2.095e-05
            macs * (width=1): 7.749e-06
            ceil(channels/8) * depth * (kernel>8): 0.001443
            (rows>64) * kernel_width: 0.8463
            outputs * (kernel<3): 0.0001137
            outputs * (kernel=9): 0.0001801
            ceil(channels/32) * depth * (kernel<9): 0.003985
            (channels<4) * rows * ceil(input_channels/32) * ceil(kernel/2): 0.0006577
            (width>16) * ceil(channels/32) * depth: 0.004464
            ceil(channels/8) * (rows<16) * depth: 0.0005372
            ceil(channels/32) * (channels<256): 0.2693
            outputs * (width<8) * ceil(input_channels/32) * kernel: 2.632e-05
            outputs * ceil(input_channels/64) * (input_channels>8) * kernel: 5.948e-05
            ceil(channels/8) * (input_channels>16) * kernel: 0.01823
            outputs * kernel * (kernel>16): 3.246e-05
            outputs * ceil(input_channels/64) * (input_channels>32) * kernel: 2.431e-05
            ceil(width/2) * ceil(channels/8) * depth * (kernel=9): 9.036e-05
            ceil(channels/8) * rows * (input_channels<16) * ceil(kernel/64): 0.0009220
            (channels>16) * ceil(input_channels/64) * ceil(kernel/8): 0.4300
            (channels<8) * rows * depth: 1.963e-05
            outputs * ceil(input_channels/32) * (input_channels>16) * kernel: 0.0001082
          - ceil(channels/64) * rows * depth * (kernel=1): 0.0001875
            macs * (kernel<32): 5.780e-07
            ceil(channels/32) * rows * (kernel<32): 0.001181
            rows * (stride>1): 0.005190
            rows * input_channels * (stride>1): 0.0005600
            ceil(channels/8) * rows * (input_channels<8) * depth: 3.547e-05
            macs * (stride>1): 2.823e-06
            ceil(channels/64) * rows * depth * (dilation>1): 5.444e-05
            ceil(channels/32) * rows * depth * (kernel<16): 1.663e-05
            channels * (rows>64) * depth: 0.0001872
            rows * depth * (kernel=4): 3.072e-05
            macs * (width=1): 3.944e-06
            ceil(channels/8) * rows * (rows>64) * depth: 1.709e-05
            rows * input_channels * (input_channels<16): 0.0001440
            ceil(channels/16) * rows * (input_channels>16) * depth: 7.314e-06
            (width<32) * ceil(channels/32) * rows: 0.001230
            ceil(channels/16) * (channels>1) * rows: 0.003982
            rows * kernel_height * (stride>1): 0.0003972
            beyond(input_bytes-32768) * ceil(channels/32): 1.711e-05
          - outputs * (channels>8) * (input_channels<256): 8.445e-05
            ceil(channels/8) * (channels>4) * depth: 0.002634
            ceil(channels/16) * (input_channels<64): 0.3454
            ceil(channels/8) * (channels>3) * (rows<128) * depth: 0.004162
            ceil(channels/8) * (channels>1) * (rows<256) * depth: 0.003569
            beyond(output_bytes-16384) * (channels>32): 0.0001317
            outputs * (rows<1024) * (kernel>25): 0.001077
            (width<3) * ceil(channels/64) * (input_channels>1) * ceil(kernel/16): 0.3698
            macs * (channels>256) * (stride=1): 1.859e-06
            ceil(channels/8) * (channels>4) * (rows<64) * depth: 0.002480
            outputs * (stride=2): 0.0001640
            macs * (channels>64) * (kernel=9): 1.979e-06
            beyond(output_bytes-16384) * (kernel<4): 9.177e-05
          - {"1": 0.05750, macs: 5.894e-06}
      int16x8:  # 803 benchmarks, median error 5.2%
        fitted:
          - ceil(channels/64) * (rows>64) * depth: 0.005983
            (width>16) * ceil(channels/16) * depth: 0.001784
            ceil(channels/8) * rows * (input_channels<32): 0.0006172
            (dilation=4) * estimate_us: 0.4425
            (width>128) * ceil(channels/16) * rows * depth: 9.590e-06
            (input_channels<8) * estimate_us: 0.2016
            outputs * (kernel=1): 0.0002732
            ceil(width/32) * ceil(channels/64) * (input_channels<128) * ceil(kernel/4): 0.05638
            ceil(channels/8) * rows * (rows>32) * depth: 6.653e-05
            ceil(channels/16) * (channels<256) * depth: 0.001613
            (width=1) * ceil(channels/32) * ceil(planes/4) * depth: 0.001113
            ceil(channels/8) * depth * (kernel=1): 0.002812
            (width<128) * estimate_us: 0.06334
            ceil(width/32) * ceil(channels/8) * (input_channels<3) * depth: 0.02298
            (input_channels<4) * estimate_us: 0.1636
            (kernel>1) * estimate_us: 0.1626
            (width>4): 0.4020
            ceil(channels/64) * (rows>128): 0.8512
            outputs * ceil(input_channels/16) * kernel * (dilation=4): 0.0002244
            ceil(width/2) * ceil(channels/8) * depth * (stride>1): 0.0001188
            ceil(width/2) * ceil(channels/16) * depth * (kernel=4): 0.0003374
            macs * (width<4): 2.698e-06
            (rows>128) * estimate_us: 0.06806
            outputs * ceil(input_channels/16) * (input_channels>16) * kernel: 4.650e-05
            (input_channels<32) * estimate_us: 0.1508
            ceil(planes/8) * ceil(input_channels/16) * kernel * (dilation=4): 0.3553
            ceil(width/2) * ceil(channels/8) * depth * (kernel=9): 0.0001129
            outputs * (input_channels<16): 0.0001217
          - ceil(channels/32) * rows * depth * (stride>1): 0.0001515
            macs * (kernel<25): 2.249e-06
            ceil(channels/16) * rows * (rows>16) * ceil(input_channels/64): 0.003579
            (channels<32) * rows * input_channels: 0.0001074
            ceil(channels/32) * rows * ceil(input_channels/32) * (stride>1): 0.01327
            ceil(channels/4) * rows * (input_channels>32): 0.0004191
            outputs * kernel * (kernel<32): 2.063e-05
            ceil(channels/32) * rows * ceil(input_channels/32) * (input_channels>3): 0.005552
            macs * (input_channels=3): 4.737e-06
            ceil(channels/16) * rows * input_channels * (kernel=4): 0.0001331
            ceil(channels/16) * rows * ceil(depth/16) * (dilation=4): 0.002131
            outputs * (input_channels>16): 0.0001679
            ceil(channels/8) * rows * (rows>64) * depth: 2.596e-05
            (width<128) * ceil(channels/16) * rows * input_channels: 5.213e-05
            (channels<16) * rows * input_channels: 0.0001070
            ceil(channels/16) * (channels>4) * rows: 0.003789
            ceil(channels/16) * rows * (input_channels=3): 0.004400
          - outputs * (input_channels<256) * (dilation=1): 0.0001484
            outputs * (channels>32) * (input_channels<128): 0.0001616
            ceil(channels/16) * (rows<32): 0.2483
            ceil(channels/8) * (input_channels<8) * kernel_width: 0.04121
            ceil(channels/8) * depth * (kernel>9): 0.001128
            ceil(channels/8) * (channels>128) * (rows>64) * depth: 0.001264
            ceil(channels/8) * (rows<128) * depth * (kernel<16): 0.0006928
            outputs * (channels>16) * (kernel<9): 0.0001746
            (width<64) * ceil(channels/8) * rows * depth * (dilation>1): 5.891e-05
            coded_weight_bytes * (rows<1024): 0.0009581
            coded_weight_bytes * (rows<256): 0.0006477
            coded_weight_bytes * (rows<64): 0.0004425
          - {"1": 0.1040, macs: 1.175e-05}
  DEPTHWISE_CONV_2D:
    cost:
      int8:  # 791 benchmarks, median error 4.2%
        fitted:
          - ceil(channels/64) * (channels>1): 0.2634
            ceil(channels/8) * rows * depth * (dilation=4): 0.001071
            ceil(channels/8) * rows * (dilation<3): 0.001508
            (width>1) * ceil(channels/8) * rows * depth: 0.0004957
            macs * (width=1): 0.0001255
            (rows>128): 1.131
            (channels>16) * depth: 0.03784
            ceil(channels/8) * depth * (dilation=4): 0.03342
            ceil(width/16) * (width>64) * channels * depth: 0.0004723
            ceil(channels/8) * (rows<32) * depth: 0.008892
            ceil(channels/64) * (rows>32): 0.4037
            (width<64) * rows: 0.001386
            ceil(channels/16) * (rows<8) * depth: 0.01120
            (width=3) * ceil(channels/32) * rows: 0.01650
            ceil(channels/8) * (channels<256): 0.05154
            (rows>64): 0.4932
            ceil(width/16) * (width>16) * ceil(channels/8) * depth: 0.004253
          - ceil(channels/16) * rows * (dilation=2): 0.002092
            macs * (rows>64): 9.901e-06
            outputs * (channels<4): 0.0009673
            ceil(channels/8) * rows * depth * (dilation=4): 0.0003717
            bytes * (channels<8): 0.0005211
            ceil(channels/16) * (channels>3) * rows: 0.004124
            ceil(channels/8) * rows * depth * (stride>1): 7.890e-05
            input_bytes * (width>16): 5.884e-05
            input_bytes * (width<64): 4.854e-05
            input_bytes * (channels<16): 0.0002767
            input_bytes * (channels>4): 0.0001978
            (channels>16) * rows * depth: 0.0002112
          - ceil(channels/8) * (rows<32) * depth: 0.002660
            outputs * (rows>64): 4.006e-05
            ceil(channels/8) * (channels>4): 0.08513
            outputs * (width=1): 0.0004042
            ceil(width/64) * (width>64) * ceil(channels/8): 0.07645
            ceil(channels/8) * (rows<32): 0.09548
            outputs * (stride>1): 3.464e-05
            outputs * (width=2): 0.0001458
            outputs * (channels>8): 6.219e-05
            outputs * (dilation>1): 4.350e-05
            ceil(channels/32) * (rows<16): 0.05765
            (rows>256) * estimate_us: 0.02111
            coded_weight_bytes * (kernel>16): 0.0003262
            coded_weight_bytes * (rows<64): 0.001413
            depth * (kernel<16): 0.007981
          - {"1": 0.08800, macs: 4.743e-05}
      uint8:  # 401 benchmarks, median error 7.6%
        fitted:
          - ceil(channels/32) * (channels<256): 0.2908
            ceil(channels/8) * rows * ceil(depth/4): 0.002001
            ceil(channels/64) * (channels>16) * ceil(depth/2): 0.09105
            (width>8): 1.190
            ceil(channels/16) * depth * (dilation>1): 0.05136
            ceil(channels/8) * (rows<32) * depth: 0.01225
            outputs * (kernel<4): 0.0002310
            (width<8) * rows: 0.006752
            ceil(width/64) * (width>64) * ceil(channels/16) * ceil(kernel/9): 0.3547
            ceil(channels/32) * ceil(planes/4) * ceil(kernel/9) * (dilation>1): 0.1031
            (rows>128) * ceil(planes/32): 0.9567
          - outputs * (width>16) * kernel_width: 1.376e-05
            rows * kernel_height * (stride>1): 0.001056
            outputs * ceil(depth/32) * (stride>1): 0.0002922
            ceil(channels/64) * (channels>1) * rows * ceil(depth/64): 0.001580
            macs * (channels<256): 5.314e-06
            input_bytes * (width>16): 7.323e-05
            ceil(channels/16) * (channels>3) * rows * ceil(depth/64): 0.003577
            ceil(channels/16) * rows * (rows>64) * kernel_height: 0.0003527
            outputs * (channels<8): 0.0008977
            ceil(channels/8) * rows * depth * (dilation>1): 9.426e-05
            macs * (width<32): 5.923e-06
            input_bytes * (width<128): 8.390e-05
            input_bytes * (channels<16): 0.0002009
            input_bytes * (channels>16): 9.570e-05
          - (rows<32) * ceil(kernel/9) * (kernel<32): 0.1341
            outputs * (channels>8) * (rows>128): 5.926e-05
            ceil(channels/8) * (channels>4): 0.1107
            (width<3) * (channels>8) * rows * kernel_width: 0.003396
            macs * (stride=1): 1.585e-06
            outputs * (rows>256): 3.881e-05
            ceil(width/64) * ceil(channels/8) * (channels<1024) * kernel_height: 0.009055
            ceil(width/64) * ceil(channels/8) * (rows<128) * (stride<3): 0.05181
            ceil(channels/16) * (channels>64) * (rows<32) * depth: 0.02081
            ceil(planes/16): 0.03181
            outputs * (rows>128) * (stride>1): 7.152e-05
            ceil(channels/64) * rows * (rows<16) * (kernel<16): 0.01435
            ceil(channels/16) * depth * (dilation>1): 0.01086
          - {"1": 0.09900, macs: 4.752e-05}
      int16x8:  # 400 benchmarks, median error 6.3%
        fitted:
          - macs * (dilation=4): 0.0002833
            ceil(channels/4) * (rows<32) * depth * (kernel>4): 0.001470
            ceil(channels/8) * rows * (dilation<3): 0.003350
            ceil(width/16) * ceil(channels/16) * (channels>4) * depth * (kernel>8): 0.02496
            width * (width>64) * ceil(channels/8) * ceil(depth/16): 0.003782
            (channels<128) * (rows>128): 2.449
            ceil(width/16) * ceil(channels/16) * depth * (dilation>1): 0.05026
            ceil(channels/8) * rows * (rows>16) * depth: 0.0009628
            width * ceil(channels/8) * (channels<128) * ceil(depth/16): 0.005440
            outputs * (width=1): 0.001147
            ceil(channels/64) * (channels>4): 0.6558
          - ceil(channels/16) * (channels>4) * rows: 0.007162
            macs * (width>16): 1.946e-05
            macs * (dilation=4): 0.0001416
            ceil(channels/16) * rows * (rows>256): 0.001741
            macs * (stride>1): 3.555e-05
            ceil(channels/32) * (rows>128) * depth: 0.04407
            macs * (width<32): 1.061e-05
            input_bytes * (width>4): 6.208e-05
            input_bytes * (channels<16): 0.0002294
            input_bytes * (dilation<3): 0.0002208
            rows * (stride>1): 0.004420
            macs * (dilation>1): 2.243e-05
          - outputs * (rows>256): 7.019e-05
            ceil(channels/2): 0.04020
            outputs * (rows>64) * ceil(depth/32) * (stride>1): 0.0001493
            outputs * (channels>8) * (rows>64): 9.866e-05
            coded_weight_bytes * (rows<64) * (kernel>16): 0.0007209
            (width=1) * ceil(channels/64) * ceil(rows/7) * (kernel<32): 0.03113
            coded_weight_bytes * ceil(width/8) * (width>32): 9.080e-05
            coded_weight_bytes * (rows<32) * (kernel=9): 0.001177
            coded_weight_bytes * (width<8) * (rows>64): 0.001958
            coded_weight_bytes * (rows<16) * (kernel>16): 0.0005644
            (width=4) * ceil(channels/8) * ceil(rows/32) * depth: 0.006968
            ceil(width/16) * ceil(channels/16) * (rows<32): 0.05268
            coded_weight_bytes * (channels>16) * (rows<16): 0.0008922
          - {"1": 0.1360, macs: 9.547e-05}
  FULLY_CONNECTED:
    cost:
      int8:  # 838 benchmarks, median error 2.2%
        fitted:
          - ceil(channels/64) * rows * (input_channels<1024): 0.007715
            macs * (rows>32) * (input_channels>16): 2.360e-06
            ceil(channels/16) * ceil(input_channels/64): 0.06412
            outputs * (rows>16) * (input_channels<32): 7.371e-05
            ceil(channels/8) * (rows<8) * (input_channels>32) * depth: 0.0005045
            (channels>8) * ceil(input_channels/64): 0.1003
            (channels>32) * (channels<1024): 0.9734
            rows * ceil(input_channels/4): 0.0001507
            ceil(channels/8) * (rows>64) * ceil(input_channels/8): 0.01557
            ceil(channels/8) * rows * ceil(input_channels/64): 0.002369
            ceil(channels/8) * ceil(input_channels/4): 0.004200
            ceil(channels/16) * (channels<64) * (input_channels<256): 0.1372
          - ceil(channels/64) * rows * (rows>64) * depth: 0.0002344
            ceil(channels/8) * rows * (rows>32) * depth: 1.426e-05
            ceil(channels/2) * rows: 0.0009165
            rows * (rows<64) * ceil(input_channels/4): 0.0009075
            ceil(channels/8) * rows * (rows<256) * depth: 7.595e-06
            ceil(channels/8) * rows * (rows>64) * depth: 1.512e-05
            macs * (channels>256): 8.341e-07
            ceil(channels/16) * rows * ceil(input_channels/4) * (input_channels<8): 0.0007608
            ceil(channels/2) * (rows>128): 0.03026
          - ceil(channels/8) * (input_channels<1024): 0.1146
            outputs * (channels>32) * (rows>64): 0.0002686
            coded_weight_bytes * (channels>256) * (rows>64): 0.0008615
            ceil(channels/16) * (rows<128) * (input_channels<32): 0.1343
            beyond(output_bytes-131072) * ceil(input_channels/64): 5.388e-05
            coded_weight_bytes * (width<64) * (rows<64): 0.001167
            coded_weight_bytes * (width<128) * (rows<128): 0.0007214
            coded_weight_bytes * (channels>128) * (rows>128): 0.0005065
            rows * (rows>256) * (input_channels<256): 0.004639
            coded_weight_bytes * (width>128) * (channels>1024): 0.0003989
            coded_weight_bytes * (channels>16) * (rows<256): 0.0001395
            coded_weight_bytes * (rows<64) * (input_channels<64): 0.0003596
            ceil(channels/8) * (rows<256) * (input_channels>32): 0.06520
            coded_weight_bytes * (channels<32) * (rows>64): 0.0004716
            ceil(channels/8) * (channels<32) * (rows<128) * ceil(input_channels/16): 0.01676
            coded_weight_bytes * (rows<128) * (input_channels>64): 0.0001349
            coded_weight_bytes * (rows<128) * (input_channels<16): 0.0003965
          - {"1": 0.08800, macs: 5.917e-06}
      uint8:  # 420 benchmarks, median error 3.9%
        fitted:
          - ceil(channels/8) * (channels<256) * (rows<256) * depth: 0.0006201
            ceil(channels/8) * rows * (rows>16) * depth: 7.230e-05
            ceil(channels/32) * ceil(rows/16): 0.1253
            ceil(channels/8) * (rows<16) * depth: 0.001952
            outputs * (channels>16) * (input_channels<16): 0.0001051
            (channels>16) * (rows>16): 1.527
            ceil(channels/16) * (channels<32) * rows * depth: 1.670e-06
            beyond(bytes-524288) * (rows>8): 6.114e-05
            ceil(channels/16) * (channels<1024): 0.06002
            outputs * (channels>16) * (input_channels<32): 0.0001043
            ceil(channels/16) * (channels<32) * rows * (input_channels>32): 0.006686
          - ceil(channels/64) * rows * (input_channels>3) * depth: 0.0001966
            outputs * (rows>3): 0.0004967
            beyond(output_bytes-65536) * ceil(input_channels/16): 2.534e-05
            (channels<16) * rows * ceil(input_channels/32): 0.001231
            ceil(channels/8) * rows * (rows>64) * depth: 3.845e-05
          - ceil(channels/8) * (rows<64): 0.1259
            ceil(channels/8) * (channels>8) * (rows<32): 0.04147
            ceil(channels/8) * (input_channels>64): 0.07815
            (channels>8) * (channels<128) * depth: 0.0004154
            channels * (channels>64) * (rows>128): 0.02647
            coded_weight_bytes * (channels>128) * (rows>128): 0.0004562
            coded_weight_bytes * (channels>256) * (rows>128): 0.0002897
            outputs * (rows>64) * (input_channels<256): 0.0002723
            coded_weight_bytes * (rows<256) * (input_channels<32): 0.0004783
            coded_weight_bytes * (width<128) * (rows<256): 0.001009
            (rows<64) * depth: 0.001426
            ceil(channels/32) * (input_channels>32) * (input_channels<64) * depth: 0.007347
            outputs * (input_channels>8): 3.379e-05
            coded_weight_bytes * (width<64) * (rows<64): 0.001012
            channels * ceil(rows/6) * (rows<128) * (input_channels<16): 0.001246
            coded_weight_bytes * (channels>256) * (rows>64): 0.0009456
            channels * (rows>128) * (input_channels>256): 0.03002
            coded_weight_bytes * (width<128) * (channels>8): 0.0001344
          - {"1": 0.05350, macs: 6.119e-06}
      int16x8:  # 419 benchmarks, median error 4.1%
        fitted:
          - (width<256) * ceil(channels/8): 0.1763
            ceil(channels/16) * rows * (rows>64) * depth: 0.0001942
            (channels<16) * ceil(rows/8) * depth: 0.0007617
            outputs * (rows>64): 0.0001945
            ceil(channels/64) * (rows>64) * depth: 0.001162
            ceil(channels/8) * ceil(rows/2) * (rows<4): 0.01239
            ceil(channels/32) * rows * (input_channels>128): 0.008887
            outputs * (input_channels<16): 0.0002251
            outputs * (rows>128): 0.0003306
            (rows>32): 1.285
            beyond(input_bytes-131072) * ceil(channels/64): 0.0001046
            ceil(channels/64) * rows * (input_channels>32): 0.008165
            ceil(channels/8) * (channels<1024) * rows: 0.0005723
            coded_weight_bytes * (input_channels>3): 0.0006808
            coded_weight_bytes * (rows<64): 0.0007307
            coded_weight_bytes * (channels>8): 0.0006851
            (channels<16) * ceil(rows/32) * ceil(input_channels/16): 0.05021
            coded_weight_bytes * (rows<8): 5.467e-05
          - {"1": 0.07300, macs: 1.209e-05}
  LOGISTIC:
    cost:
      int8:  # 37 benchmarks, median error 11.7%
        fitted:
          - (width<128): 0.8622
            macs: 0.001005
            ceil(width/32) * ceil(channels/64) * (run>1024): 1.413
            ceil(width/32) * channels: 0.003279
          - {"1": 0.2055, macs: 0.0007543}
      uint8:  # 17 benchmarks, median error 24.6%
        fitted:
          - ceil(planes/8): 0.9854
            bytes: 0.0004012
            ceil(width/2) * ceil(channels/8) * ceil(planes/8): 0.02357
          - {"1": 0.2145, macs: 0.0007547}
      int16x8:  # 16 benchmarks, median error 24.8%
        fitted:
          - ceil(channels/8) * (channels<64): 0.2191
            macs: 0.002057
            macs * (channels<64): 0.001057
          - {"1": 0.05300, macs: 0.001505}
  MAX_POOL_2D:
    cost:
      int8:  # 164 benchmarks, median error 7.3%
        fitted:
          - (rows<32): 0.1624
            (channels>64) * (rows>1): 1.465
            (width<16) * ceil(channels/8) * depth: 0.004575
            (width<64) * rows * (rows<1024) * depth: 0.0008331
            ceil(width/16) * (width>32) * ceil(channels/64) * depth: 0.1281
            (width>1) * (width<16) * rows: 0.01116
            ceil(channels/8) * rows * (rows>1) * depth: 0.002022
            (width>4) * ceil(channels/8) * (rows<128) * depth: 0.01266
            (channels>32) * (channels<1024) * ceil(depth/16): 0.2044
            macs * (width=1): 0.0002780
            (width>16) * ceil(channels/8) * (channels>8): 0.1382
            ceil(channels/16) * rows * (rows<4) * ceil(depth/4): 0.01115
          - input_bytes: 0.0003039
            ceil(channels/16) * rows: 0.005144
            ceil(width/4) * ceil(planes/2) * depth: 0.004237
          - {"1": 0.04300, macs: 0.0001881}
      uint8:  # 82 benchmarks, median error 12.7%
        fitted:
          - ceil(planes/4): 0.1892
            ceil(channels/4) * depth: 0.002331
            ceil(width/2) * ceil(channels/16) * ceil(planes/32) * depth: 0.005853
            ceil(channels/8) * rows * depth: 0.002043
          - inputs * (stride=2): 0.0003353
            (width>8) * ceil(channels/16) * (channels>4) * ceil(planes/2) * depth: 0.01891
            (channels>3) * (rows>1024): 20.44
            (width<32) * (channels<16) * rows: 0.008922
            (width>4) * rows * depth * (stride=2): 0.0008050
            inputs * (stride=1): 0.0005214
            ceil(channels/8) * (channels<16) * ceil(rows/7): 0.005903
          - {"1": 0.04400, macs: 0.0001904}
      int16x8:  # 82 benchmarks, median error 23.2%
        fitted:
          - ceil(width/64) * ceil(channels/64) * (channels<256): 0.1236
            outputs * (rows<64): 0.001550
            ceil(width/4) * ceil(channels/16) * (rows<128) * depth: 0.02280
            ceil(channels/8) * rows * (rows>1) * depth: 0.004230
            (rows>64) * kernel: 0.6392
            width * ceil(channels/32) * (rows<4): 0.05785
          - macs * (rows>16): 0.0002920
            ceil(channels/16) * rows * (stride=2): 0.02181
            rows * (kernel=4): 0.008631
            ceil(width/4) * depth: 0.01275
          - {"1": 0.05400, macs: 0.0003827}
  MUL:
    cost:
      int8:  # 526 benchmarks, median error 2.4%
        fitted:
          - (channels<32) * rows * (run<16): 0.002415
            operands * ceil(channels/8) * rows: 0.0003388
            weight_bytes * (channels>3) * rows * (rows>128): 0.001330
            ceil(channels/16) * (channels>3) * rows: 0.001419
            input_bytes * (operands=2) * (rows>1024): 8.192e-05
            ceil(channels/16) * (channels>4) * rows: 0.007583
            weight_bytes * ceil(width/32) * (channels<32): 0.01369
            ceil(channels/16) * (channels>16) * rows: 0.001623
            (width<64) * (channels>1) * rows: 0.0008347
            input_bytes * (rows>1024) * (run<1024): 0.0001100
            weight_bytes * (channels>64) * rows * (rows>128): 0.007701
            weight_bytes * (channels>4) * rows * (rows<256): 0.001331
            input_bytes * (operands=2) * (rows>256): 4.257e-05
            channels * (channels<4): 0.01319
            weight_bytes * (channels>32) * rows * (rows>128): 0.001861
            (channels<64) * rows * (run<8): 0.003508
          - {"1": 0.003000, macs: 0.0005625}
      uint8:  # 268 benchmarks, median error 5.7%
        fitted:
          - macs: 0.0007649
            weight_bytes * rows * (run<1024): 0.001255
            weight_bytes * (channels>16) * rows * (rows>128): 0.008858
            (width>16) * ceil(channels/16) * rows * (rows>1024): 0.003154
            (channels<16) * rows * (run<32): 0.01381
            (channels>8) * rows * (run<16): 0.003856
          - {"1": 0.003000, macs: 0.0005625}
      int16x8:  # 271 benchmarks, median error 0.8%
        fitted:
          - ceil(channels/16) * (channels<32) * rows: 0.0007984
            macs * (channels>1): 0.0003456
            ceil(channels/16) * (channels>4) * rows: 0.006610
          - macs * (run>4): 0.0002064
            operands * ceil(channels/16) * (channels>4) * rows: 0.007398
            (channels<16): 0.01205
            ceil(channels/16) * (channels>3) * rows: 0.003124
            ceil(channels/16) * (channels>1) * rows: 0.0009766
            ceil(channels/64) * (channels>16) * rows: 0.002325
            macs * (channels<16): 0.0001000
            operands * ceil(channels/16) * rows * (run>4): 0.0006243
            ceil(channels/32) * rows * (run<16): 0.008106
          - weight_bytes * (width>64) * rows * (rows>1024): 0.002191
            (operands=1) * (run>128): 0.08694
            weight_bytes * (channels>32) * rows * (rows>64): 0.003692
            weight_bytes * rows * (rows>256) * (run<128): 0.004268
            weight_bytes * (width<64) * rows * (rows<128): 0.002052
            (operands=1) * rows * (run<64): 0.0005261
            weight_bytes * (rows>256) * planes * (run<1024): 0.1235
          - {"1": 0.006000, macs: 0.0007500}
  RELU:
    cost:
      int8:  # 36 benchmarks, median error 35.0%
        fitted:
          - ceil(channels/16): 0.07077
            macs: 0.001010
            width * ceil(channels/64): 0.05455
          - {"1": 0.001204, macs: 0.0007801}
          - {"1": 0.04300, macs: 0.0007507}
      uint8:  # 16 benchmarks, median error 22.1%
        fitted:
          - ceil(width/64): 0.1756
            macs: 0.001077
            ceil(channels/16): 0.05524
          - {channels * rows: 0.0006597, ceil(channels/32) * rows: 0.005037}
          - {"1": 0.04300, macs: 0.0007544}
      int16x8:  # 17 benchmarks, median error 0.8%
        fitted:
          - ceil(channels/8) * ceil(rows/2): 0.01781
            ceil(width/2) * ceil(channels/16) * ceil(planes/8): 0.08527
            ceil(channels/64) * planes: 0.1213
          - {"1": 0.05300, macs: 0.001504}
  RELU_N1_TO_1:
    cost:
      int8:  # 35 benchmarks, median error 39.9%
        fitted:
          - (width<64): 0.2241
            macs * (width>1): 0.001026
            (width>128) * ceil(channels/32): 8.106
            macs * (width=1): 0.002306
            ceil(channels/32) * rows * (rows<1024): 0.003380
          - macs: 0.0005581
            ceil(channels/64) * (channels>16) * rows: 0.01209
            beyond(bytes-65536) * (channels>64): 0.0002631
          - {"1": 0.05450, macs: 0.0007516}
      uint8:  # 17 benchmarks, median error 24.4%
        fitted:
          - estimate_us: 0.2662
            ceil(channels/8) * ceil(rows/2): 0.01437
            ceil(width/2) * ceil(channels/8): 0.01830
          - {"1": 0.07700, macs: 0.0007540}
  RELU6:
    cost:
      int8:  # 37 benchmarks, median error 12.8%
        fitted:
          - ceil(width/8): 0.08793
            channels * rows: 0.0009874
            planes: 0.02354
            ceil(width/8) * ceil(channels/8): 0.05424
            channels * planes: 0.0005267
          - {"1": 0.04300, macs: 0.0007504}
      uint8:  # 17 benchmarks, median error 21.3%
        fitted:
          - ceil(width/8) * ceil(channels/64): 0.1125
            macs: 0.001036
            ceil(channels/8) * ceil(planes/8): 0.03561
          - {"1": 0.1125, macs: 0.0007516}
      int16x8:  # 17 benchmarks, median error 23.1%
        fitted:
          - ceil(width/8): 0.3532
            macs: 0.002095
            width * ceil(channels/8): 0.01553
          - {"1": 0.09650, macs: 0.001501}
  RESHAPE:
    cost:
      int8:  # 35 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      uint8:  # 17 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      int16x8:  # 17 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
  RESIZE_BILINEAR:
    cost:
      int8:  # 176 benchmarks, median error 26.3%
        fitted:
          - ceil(channels/64) * kernel_height: 0.1873
            outputs * kernel * (kernel<16): 7.839e-05
            rows * (kernel=1): 0.006867
            rows * ceil(kernel/8) * (kernel>4): 0.006471
            outputs * kernel * (kernel<3): 0.0004216
            kernel * (run>128): 0.2561
            ceil(channels/8) * rows * (rows>16): 0.005924
            outputs * (channels>32) * kernel: 3.607e-05
            outputs * ceil(kernel/2) * (kernel<3): 0.0002257
            outputs * ceil(kernel/2) * (kernel>4): 0.0003864
            rows * ceil(kernel/8) * (run<256): 0.004037
          - {ceil(channels/16) * rows * ceil(kernel/64): 0.006828, ceil(channels/32): 0.005137}
          - {(rows>3): 0.1975, ceil(channels/16) * rows * (kernel=1): 0.03259}
          - {"1": 0.04450, macs: 0.0007550}
      uint8:  # 79 benchmarks, median error 39.2%
        fitted:
          - ceil(width/2) * ceil(channels/32) * kernel_width: 0.02923
            ceil(kernel/16): 0.1254
            ceil(width/2) * kernel_height: 0.0001353
            ceil(channels/8) * rows * ceil(kernel/4): 0.008438
            ceil(channels/8) * ceil(planes/2) * ceil(kernel/2): 0.01824
          - {"1": 0.003127, macs: 0.0006192}
          - {outputs * (channels>256) * kernel: 0.0001051, ceil(channels/64) * rows * (kernel=1): 0.08387}
          - {"1": 0.04350, macs: 0.0007812}
      int16x8:  # 84 benchmarks, median error 20.7%
        fitted:
          - ceil(channels/64) * ceil(kernel/64): 0.3492
            macs: 4.681e-05
            rows * kernel_height * kernel_width: 0.001198
            ceil(channels/4) * rows * kernel_height * kernel_width: 0.001049
            width * ceil(channels/8) * ceil(kernel/64): 0.02351
            ceil(channels/8) * rows * kernel_height * kernel_width: 0.001936
          - macs * (kernel<9): 0.0006245
            rows * (run>256): 0.03698
            macs * (channels<16): 0.001310
            (width>64) * ceil(channels/64) * rows: 0.005740
            macs * (rows<128): 0.0002830
            runs: 0.005730
          - ceil(channels/64) * rows * (rows>1) * (kernel=1): 0.3148
            macs * (width>32) * (run>16): 8.352e-05
            macs * (width>32) * (run<1024): 0.0008887
          - {"1": 0.05550, macs: 0.001530}
  SOFTMAX:
    cost:
      int8:  # 191 benchmarks, median error 3.4%
        fitted:
          - (rows>1): 5.014
            macs * (channels>4): 0.01516
            (width>8) * ceil(channels/16) * (channels<128) * rows: 0.1022
            (width<16): 1.282
            (channels>1) * rows * (rows>32): 0.04154
            ceil(channels/32) * (rows>1024): 30.27
            ceil(width/2) * ceil(channels/8) * (channels>64) * (rows>64): 0.1190
            rows * (rows>4) * (rows<16): 0.3933
            (width=1) * ceil(channels/64): 0.3970
            macs * (channels>16): 0.003363
            ceil(channels/32) * (channels>4) * rows * (run>32): 0.1050
            ceil(channels/64) * (channels>4) * rows * (run>32): 0.05481
          - {"1": 0.4505, macs: 0.01715}
      uint8:  # 96 benchmarks, median error 3.5%
        fitted:
          - rows * (rows<16): 0.9928
            macs * (channels>3): 0.01020
            ceil(rows/2): 0.2751
            ceil(channels/16) * (channels>4) * rows: 0.1470
            ceil(width/64) * (width>1) * ceil(channels/64): 1.066
            ceil(channels/32) * (channels>4) * ceil(rows/2): 0.2259
          - {"1": 0.4790, macs: 0.01716}
      int16x8:  # 96 benchmarks, median error 6.9%
        fitted:
          - macs * (run>32): 0.02688
            macs * (channels<64): 0.005752
            macs * (width>64): 0.005196
            ceil(channels/64) * (rows<64): 0.9780
            (width<16) * rows: 0.06317
            macs * (channels<16): 0.02064
            ceil(channels/64) * (rows>128): 7.897
            (width>1) * ceil(channels/32): 0.5456
            macs * (width>16): 0.001555
            ceil(width/64) * (rows<64): 0.6926
          - {"1": 0.4500, macs: 0.02068}
  TANH:
    cost:
      int8:  # 35 benchmarks, median error 13.4%
        fitted:
          - "1": 0.8307
            macs: 0.001006
            ceil(width/8) * ceil(channels/8): 0.01311
            ceil(channels/32) * planes: 0.03289
            width * ceil(channels/8): 0.006375
          - {"1": 0.2265, macs: 0.0007529}
      uint8:  # 17 benchmarks, median error 17.7%
        fitted:
          - ceil(planes/16): 0.7979
            macs: 0.001029
            ceil(width/4) * ceil(channels/16): 0.06987
          - {"1": 0.2390, macs: 0.0007781}
      int16x8:  # 17 benchmarks, median error 5.1%
        fitted:
          - ceil(width/8) * ceil(channels/32): 0.2152
            macs: 0.002027
            macs * (rows<128): 0.001425
          - {macs: 0.001220}
          - {"1": 0.05300, macs: 0.001501}
  PAD:
    cost:
      int8:  # 213 benchmarks, median error 22.7%
        fitted:
          - (rows<32): 0.2552
            outputs * (channels>4): 0.0009273
            (width=3) * ceil(channels/64) * (channels<1024): 0.2330
            ceil(channels/16) * rows * (input_channels>1): 0.006740
            (width<8) * rows * (rows<256): 0.06317
            ceil(channels/16) * rows * (rows>16) * (run>1024): 0.005702
            (width>16) * (rows>64) * ceil(planes/64): 5.283
            rows * (rows<256) * (run>32): 0.04448
            (width=3) * ceil(channels/64) * (rows>3): 1.521
            ceil(channels/8) * (input_channels<64): 0.03447
            (channels>64) * rows * (rows<256): 0.02523
            outputs * (channels>4) * (channels<16): 0.0005008
            ceil(planes/32) * (input_channels<256) * (run>128): 4.332
            (width<128) * ceil(channels/16) * rows * (run>256): 0.002486
          - ceil(channels/32) * (channels>16) * rows * (run<32): 0.03293
            outputs * (channels>4): 0.0001342
            (rows>4) * (run>128): 3.676
            outputs * (run<256): 0.0008204
            (width=3) * ceil(channels/64) * (input_channels>64): 0.8892
            ceil(channels/32) * rows * (run>1024): 0.02351
            (rows>16) * (run>16): 1.847
            (channels<64) * (rows>8): 0.9860
            ceil(channels/64) * (rows>128) * (run>32): 9.874
          - {"1": 0.09300, bytes: 0.0005747}
      uint8:  # 104 benchmarks, median error 35.7%
        fitted:
          - ceil(planes/16): 0.5009
            ceil(channels/16) * rows * (input_channels>3): 0.01858
            ceil(channels/64) * (rows>8): 1.228
            (channels<1024) * (run>1024): 10.78
            ceil(channels/16) * (channels<1024) * rows: 0.005904
            rows * (input_channels>16): 0.01144
            (rows>8) * (run>16): 2.727
          - bytes * (run<16): 0.001590
            ceil(channels/8) * (rows>256): 1.790
            (rows>32): 2.487
            (channels>128) * rows: 0.03831
            (rows>1) * input_channels: 0.007887
            ceil(channels/64) * rows * (run<128): 0.02366
            (rows>8) * input_channels: 0.008207
            outputs * (width>32): 6.455e-06
            (run>1024): 23.29
            ceil(channels/8) * rows * (run<1024): 0.003412
            rows * (input_channels>16): 0.02383
          - {"1": 0.1045, bytes: 0.0005710}
      int16x8:  # 104 benchmarks, median error 39.0%
        fitted:
          - ceil(width/2) * (channels<256): 0.4157
            outputs * (run>8): 0.001968
            (width<32) * rows: 0.07945
            runs: 0.01580
            ceil(channels/2) * (rows>8): 0.08797
            ceil(width/2) * (run>256): 0.6172
          - {"1": 0.1465, bytes: 0.0002951}
  TRANSPOSE:
    cost:
      int8:  # 210 benchmarks, median error 14.1%
        fitted:
          - {bytes * (width>1) * (run>8): 0.0002498, (channels>1) * (run<16) * runs: 4.617e-05}
          - (width>4) * (channels>3) * rows: 0.001300
            (channels>1) * (rows>256) * runs: 0.0008116
            (rows<64) * (input_channels<32) * runs: 0.0002208
            (width>1) * ceil(channels/8) * (channels>1) * planes: 0.01660
            ceil(channels/8) * (channels>1) * planes * (run=1): 7.107e-05
            (width>3) * channels * (channels>1) * rows: 7.599e-06
            channels * (channels>16) * rows * (rows>1024): 0.0006158
          - {"1": 0.001000}
      uint8:  # 104 benchmarks, median error 52.1%
        fitted:
          - (width>1) * (channels>1) * rows: 0.002636
            beyond(bytes-32768): 0.0003195
            (channels>3) * (rows>64): 0.005094
          - (width>1) * (channels>1) * rows: 0.003862
            beyond(bytes-32768): 0.0005086
            (channels>1) * (rows>64) * ceil(planes/64): 0.0004863
          - {"1": 0.001000}
      int16x8:  # 104 benchmarks, median error 19.1%
        fitted:
          - ceil(channels/64) * (channels>1) * rows * (input_channels>64): 4.234e-06
            beyond(bytes-16384) * (width<256): 3.591e-09
            ceil(channels/64) * (channels>1) * (rows>128): 1.899
            channels * (channels>1) * rows * (run<16): 0.001255
            channels * (channels>1) * ceil(planes/2) * (run=1): 0.005413
          - {"1": 0.001000}
  MEAN:
    cost:
      int8:  # 125 benchmarks, median error 5.7%
        fitted:
          - (input_channels<32): 0.1012
            (width<3) * rows: 0.02780
            macs * (rows<3): 0.0007035
            weight_bytes * rows: 0.001021
            outputs * (input_channels>256): 0.003873
            rows * (rows<8): 0.05493
            input_channels * (run<16): 0.01172
            weight_bytes * (channels>3): 0.02613
            ceil(channels/8) * (channels>1) * ceil(depth/16): 0.1358
            ceil(channels/16) * (input_channels<256) * ceil(depth/16): 0.04130
            ceil(channels/16) * rows * (input_channels<256) * depth: 4.675e-05
            (width<8) * ceil(channels/16) * rows * depth: 0.004926
            rows * (rows>1) * ceil(input_channels/2): 0.002179
            ceil(channels/16) * rows * (rows<4) * depth: 0.003467
          - {"1": 0.06250, macs: 0.0002542}
      uint8:  # 74 benchmarks, median error 6.2%
        fitted:
          - ceil(width/64) * ceil(depth/16): 0.2900
            channels * ceil(depth/8): 0.01692
            ceil(channels/16) * rows * ceil(depth/4): 0.002622
            ceil(channels/16) * rows: 0.002276
            channels * rows * ceil(depth/4): 0.0003751
          - rows * ceil(input_channels/4): 0.002527
            macs * (rows>3): 0.0002257
            macs * (channels<16): 0.0004428
            macs * (rows=1): 0.0003450
            (width<3) * ceil(channels/32) * rows: 0.03249
            macs * (run>16): 0.0001543
            macs * (input_channels<32): 8.514e-05
          - (width<3) * ceil(rows/64): 0.04556
            ceil(channels/16) * (input_channels>1): 0.2321
            ceil(channels/64) * (channels>1): 0.3713
          - {"1": 0.06250, macs: 0.0002672}
      int16x8:  # 75 benchmarks, median error 27.4%
        fitted:
          - ceil(channels/64) * (input_channels>4): 0.5023
            macs * (run>8): 0.0006753
            bytes * (rows<3): 0.0007663
            bytes * (channels=1): 0.0002254
            ceil(input_channels/16) * (input_channels>128): 0.1648
            (width<32): 0.1186
            bytes * (channels<16): 0.0004133
            bytes * (input_channels<128): 0.0001453
            (channels<16) * ceil(input_channels/16): 0.1023
            rows * ceil(depth/4): 0.002368
          - {"1": 0.06250, macs: 0.0006228}
  SUB:
    cost:
      int8:  # 206 benchmarks, median error 0.4%
        fitted:
          - (channels<32) * rows: 0.001473
            ceil(channels/16) * (channels>3) * rows: 0.02039
            macs * (operands=1) * (run<1024): 0.0005520
            ceil(channels/16) * (channels>1) * rows: 0.001614
            macs * (channels>16): 0.0001274
          - {"1": 0.006000, macs: 0.001125}
      uint8:  # 104 benchmarks, median error 0.8%
        fitted:
          - ceil(channels/16) * (channels>32) * rows: 0.004504
            (channels>8) * (channels<64) * rows: 0.005778
            ceil(channels/16) * (channels>16) * rows: 0.009246
            operands * (channels>1) * rows * (rows<1024): 0.001724
            macs * (channels>4) * (channels<32): 0.0003505
            outputs * (channels<16) * (run>1): 0.0005975
            macs * (operands=1) * (rows>4): 1.608e-05
            macs * (operands=1) * (channels<128): 6.996e-05
            macs * (channels>1): 8.764e-05
            macs * (width<256) * (channels<16): 0.0008547
            macs * (channels>4): 0.0005370
          - operands * rows * (rows<32): 0.003169
            macs: 0.0005192
            macs * (operands=2): 0.0002899
            rows * (run<16): 0.004310
          - {outputs: 3.327e-05}
          - {"1": 0.006000, macs: 0.001125}
      int16x8:  # 104 benchmarks, median error 10.8%
        fitted:
          - {"1": 0.007753, macs: 0.001581}
          - macs * (operands=1): 0.001036
            macs * (operands=2): 0.001502
            (channels>16) * rows: 0.008168
          - ceil(channels/8) * rows * (run<1024): 4.708e-05
            macs * (operands=1): 0.0006042
            (rows>1) * ceil(planes/32): 0.05059
          - {"1": 0.006000, macs: 0.001125}
  SQUEEZE:
    cost:
      int8:  # 34 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      uint8:  # 15 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      int16x8:  # 17 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
  STRIDED_SLICE:
    cost:
      int8:  # 207 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      uint8:  # 104 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      int16x8:  # 104 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
  EXP:
    cost:
      int8:  # 33 benchmarks, median error 3.4%
        fitted:
          - "1": 0.8129
            ceil(channels/8) * ceil(rows/2): 0.01557
            ceil(width/64) * ceil(channels/4) * planes: 0.005939
            width * ceil(channels/4): 0.003951
          - {"1": 0.2055, macs: 0.0007562}
      int16x8:  # 17 benchmarks, median error 2.0%
        fitted:
          - "1": 4.605
            channels * rows: 0.002057
            ceil(width/4) * ceil(channels/16): 0.1364
          - {"1": 1.177, macs: 0.001514}
  SPLIT:
    cost:
      int8:  # 19 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      int16x8:  # 9 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
  PRELU:
    cost:
      int8:  # 203 benchmarks, median error 3.5%
        fitted:
          - macs * (channels>16) * (rows>1024): 0.009581
            ceil(channels/16) * (channels>1) * rows: 0.05529
            (width>3) * ceil(channels/16) * rows: 0.002008
            (channels>64) * rows * (rows>64): 0.1923
            (run<32): 0.1666
            macs * (channels>32) * (rows>256): 0.002708
            (channels>16) * ceil(rows/32) * (rows>256): 4.628
            (width<8) * rows * (rows<256): 0.02990
          - {"1": 0.03800, macs: 0.001500}
  MAXIMUM:
    cost:
      int8:  # 34 benchmarks, median error 6.0%
        fitted:
          - channels * rows: 0.0004945
            rows * (run<1024): 0.002391
            macs * (rows>256): 3.642e-05
            ceil(channels/16) * rows * (rows<256): 7.057e-05
          - macs * (operands=1): 0.0005023
            rows * (run<1024): 0.006441
            macs * (operands=2): 0.0006982
            operands * (width>64) * rows: 0.004084
          - {macs: 4.065e-06}
          - {"1": 0.003000, macs: 0.0003750}
      uint8:  # 17 benchmarks, median error 47.8%
        fitted:
          - {macs * (channels<64): 0.0001496, operands * ceil(channels/16) * rows: 0.006025}
          - {"1": 0.005000, macs: 0.0003750}
      int16x8:  # 17 benchmarks, median error 13.3%
        fitted:
          - ceil(channels/64) * rows: 0.0008997
            macs: 0.001546
            weight_bytes * rows: 0.003017
          - {"1": 0.01200, macs: 0.001125}
  ARG_MAX:
    cost:
      int8:  # 23 benchmarks, median error 3.3%
        fitted:
          - ceil(channels/16) * rows * ceil(depth/32): 0.2485
            macs: 0.008437
            ceil(input_channels/4): 0.1133
          - {"1": 0.1365, macs: 0.006739}
      uint8:  # 11 benchmarks, median error 16.8%
        fitted:
          - {"1": 0.8996, macs: 0.009471}
          - {"1": 0.1100, macs: 0.006827}
  MINIMUM:
    cost:
      int8:  # 33 benchmarks, median error 6.2%
        fitted:
          - {macs: 0.0005118, rows * (run<1024): 0.003731}
          - operands * (width<64) * ceil(channels/64) * rows: 0.003544
            macs: 0.0005241
            ceil(channels/16) * rows * (run<16): 0.007737
            macs * (operands=2) * (run>128): 0.0001668
          - {weight_bytes * rows: 0.002504}
          - {"1": 0.003000, macs: 0.0003750}
      uint8:  # 17 benchmarks, median error 62.6%
        fitted:
          - (operands=2) * ceil(channels/16) * rows: 0.003790
            macs: 0.0005188
            (width>16): 0.3945
          - {"1": 0.003000, macs: 0.0003750}
      int16x8:  # 16 benchmarks, median error 5.1%
        fitted:
          - operands * ceil(channels/16) * rows: 0.009618
            macs: 0.0003002
            weight_bytes * rows: 0.007455
          - {"1": 0.004000, macs: 0.0007500}
  PADV2:
    cost:
      int8:  # 34 benchmarks, median error 53.1%
        fitted:
          - "1": 0.5932
            ceil(channels/16) * rows: 0.02751
            ceil(channels/64) * planes: 0.1046
          - outputs * (channels<128): 0.0009596
            outputs * (run<64): 0.003591
            beyond(output_bytes-16384): 0.0002317
          - {"1": 0.1020, bytes: 0.0006052}
      uint8:  # 17 benchmarks, median error 369.1%
        fitted:
          - outputs * (input_channels<32): 0.007307
            bytes: 0.001176
            (width<32) * ceil(channels/16): 0.005874
          - {"1": 0.1630, bytes: 0.0006760}
      int16x8:  # 17 benchmarks, median error 31.1%
        fitted:
          - (input_channels>128): 38.08
            bytes: 0.0005960
            ceil(channels/32) * (channels<128) * rows: 0.08011
          - {"1": 0.6900, bytes: 0.0003506}
  SLICE:
    cost:
      int8:  # 206 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      uint8:  # 102 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      int16x8:  # 104 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
  TRANSPOSE_CONV:
    cost:
      int8:  # 209 benchmarks, median error 8.1%
        fitted:
          - (width<128) * ceil(channels/64): 0.4674
            ceil(channels/8) * rows * (kernel=9): 0.001143
            ceil(channels/8) * rows * depth * (stride=2): 0.0001757
            ceil(channels/64) * (rows>64) * ceil(planes/4) * depth: 0.0009998
            (width>32) * ceil(channels/16) * depth: 0.01335
            ceil(channels/8) * rows * (input_channels<8) * ceil(kernel/9): 0.002650
            rows * (input_channels>8): 0.001634
            coded_weight_bytes * (input_channels>8): 9.306e-05
            (width>8): 1.185
            ceil(channels/8) * rows * (input_channels>32) * ceil(kernel/4): 0.001587
            coded_weight_bytes * (width<3): 0.0001095
            ceil(channels/8) * rows * (input_channels>16) * depth: 5.073e-05
            ceil(channels/64) * rows * (input_channels>16) * ceil(kernel/4): 0.001489
            outputs * ceil(input_channels/8) * (input_channels<16): 7.411e-05
            (width>128): 11.13
            ceil(channels/8) * rows * (input_channels>128) * depth: 9.702e-06
            (width<128) * ceil(channels/8) * rows * kernel: 4.883e-05
            ceil(channels/8) * planes * (input_channels>32) * ceil(kernel/2): 0.006001
            ceil(channels/8) * rows * (input_channels<32) * depth: 4.920e-05
            outputs * (rows<256): 0.0001117
            ceil(input_channels/16) * kernel: 0.01697
            coded_weight_bytes * (rows<32): 0.0001061
          - {macs * (rows>64): 5.357e-06, ceil(channels/16) * rows * ceil(kernel/16): 0.004921}
          - ceil(channels/8) * ceil(planes/16) * (input_channels<32): 0.1014
            (rows<128) * depth: 0.01608
            beyond(output_bytes-32768): 0.0001101
            weight_bytes * (rows<1024): 0.0008720
            weight_bytes * (channels>16): 0.0006182
            weight_bytes * (channels>128): 0.0001768
          - {"1": 0.5200, macs: 5.905e-06}
      uint8:  # 104 benchmarks, median error 8.2%
        fitted:
          - ceil(channels/32) * rows * (rows>128) * (input_channels<8) * ceil(kernel/8): 0.0008345
            ceil(width/32) * ceil(channels/32) * ceil(kernel/4): 0.2052
            rows * input_channels * kernel: 4.746e-06
            outputs * (input_channels<16): 0.0003058
            weight_bytes * (rows<32): 0.0002195
            ceil(channels/8) * rows * ceil(input_channels/32) * (input_channels>8) * ceil(kernel/2): 0.001338
            ceil(channels/8) * rows * ceil(input_channels/32) * (input_channels>16) * ceil(kernel/2): 0.002346
            ceil(channels/8) * rows * ceil(input_channels/32) * (input_channels<32) * ceil(kernel/2): 0.0006666
            input_channels * kernel * (kernel<16): 0.009902
          - macs * (rows>128): 3.850e-06
            ceil(channels/16) * rows * (rows>16) * ceil(input_channels/32): 0.002192
            bytes * (rows>256): 0.0001314
            ceil(channels/16) * rows * (input_channels>1): 0.001431
            ceil(channels/16) * planes * ceil(input_channels/32): 0.007469
          - outputs * (channels>16) * (input_channels<64): 9.777e-05
            weight_bytes: 0.0002137
            (width>1) * ceil(channels/32) * (input_channels>1) * ceil(kernel/4): 0.4009
            coded_weight_bytes * (input_channels>32): 0.0002868
            outputs * (width<64) * (input_channels<64): 9.376e-05
            coded_weight_bytes * (rows<1024): 0.001598
          - {"1": 1.272, macs: 5.905e-06}
      int16x8:  # 104 benchmarks, median error 6.4%
        fitted:
          - ceil(input_channels/8) * ceil(kernel/4): 0.3664
            estimate_us: 0.1339
            channels * rows: 6.626e-05
            ceil(channels/8) * rows * ceil(input_channels/8) * kernel: 0.0009562
            ceil(channels/16) * ceil(planes/4): 0.09147
          - macs: 3.279e-06
            ceil(channels/16) * rows * ceil(kernel/16): 0.005195
            outputs * ceil(input_channels/16) * ceil(kernel/16): 0.0002135
            outputs * ceil(kernel/4): 9.325e-05
            inputs * ceil(channels/32) * ceil(kernel/16): 0.0005979
          - outputs * ceil(kernel/16): 0.0001437
            coded_weight_bytes: 0.002168
            ceil(channels/8) * ceil(kernel/16): 0.1861
          - {"1": 0.1840, macs: 1.183e-05}
  TILE:
    cost:
      int8:  # 34 benchmarks, median error 21.0%
        fitted:
          - ceil(planes/64): 0.6026
            ceil(channels/8) * rows: 0.008487
            ceil(width/2) * ceil(channels/2): 0.004617
          - ceil(channels/4) * rows: 0.002171
            (width>16) * rows: 0.005959
            outputs * (channels>64) * (run<128): 0.0001708
          - {"1": 0.1090, bytes: 0.0005021}
      uint8:  # 17 benchmarks, median error 2.9%
        fitted:
          - "1": 0.4505
            bytes: 0.0007191
            ceil(width/4) * ceil(channels/16) * (rows<64): 0.05894
          - {"1": 0.1540, bytes: 0.0005038}
      int16x8:  # 17 benchmarks, median error 32.2%
        fitted:
          - ceil(channels/8) * ceil(planes/2): 0.07220
            ceil(channels/8) * rows: 0.01520
            width * ceil(channels/16): 0.03970
          - {"1": 0.008478, bytes: 0.0004217}
          - {"1": 0.1110, bytes: 0.0005002}
  EXPAND_DIMS:
    cost:
      int8:  # 34 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      uint8:  # 17 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      int16x8:  # 17 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
  LOG:
    cost:
      int8:  # 34 benchmarks, median error 15.4%
        fitted:
          - estimate_us: 0.9013
            ceil(channels/8) * ceil(rows/4): 0.01314
            ceil(channels/8) * ceil(planes/2): 0.007617
            width * ceil(channels/8) * ceil(planes/8): 0.009393
            ceil(planes/4): 0.02260
          - ceil(channels/16) * (channels>16) * rows: 0.005855
            ceil(channels/8) * (rows>1024): 2.804
            macs: 0.0004802
            (channels>8) * (channels<32) * rows: 0.003077
          - {"1": 0.2255, macs: 0.0007548}
      int16x8:  # 17 benchmarks, median error 3.3%
        fitted:
          - "1": 4.552
            bytes: 0.0004013
            ceil(width/8) * ceil(channels/32) * ceil(planes/2): 0.1996
          - {"1": 1.111, macs: 0.001515}
  SUM:
    cost:
      int8:  # 34 benchmarks, median error 16.2%
        fitted:
          - "1": 0.2238
            outputs * ceil(depth/4): 0.0005743
            ceil(channels/8) * ceil(depth/64): 0.07432
            channels * depth: 0.0009379
          - (rows>1): 0.9684
            macs * (channels<32): 0.0002756
            macs * (channels>1): 0.0009937
            macs * (channels>32) * (rows=1): 0.001000
          - {"1": 0.06950, macs: 0.0001904}
      uint8:  # 17 benchmarks, median error 113.0%
        fitted:
          - "1": 0.3542
            macs: 0.0001768
            channels: 0.003531
          - {channels: 0.002019, channels * ceil(rows/4) * depth: 0.001134}
          - {"1": 0.05550, macs: 0.0001913}
      int16x8:  # 17 benchmarks, median error 17.2%
        fitted:
          - macs: 0.0006769
            ceil(channels/8) * ceil(depth/64): 0.1407
            ceil(planes/64) * ceil(depth/64): 0.09276
          - {"1": 0.05500, macs: 0.0003765}
  RSQRT:
    cost:
      int8:  # 34 benchmarks, median error 23.5%
        fitted:
          - "1": 0.7929
            macs: 0.001083
            ceil(width/4) * ceil(channels/64): 0.2106
          - {macs: 0.0009877}
          - {"1": 0.2405, macs: 0.0007664}
      int16x8:  # 17 benchmarks, median error 15.3%
        fitted:
          - "1": 4.893
            macs: 0.002010
            width * ceil(channels/16) * ceil(planes/64): 0.03113
          - {"1": 1.236, macs: 0.001514}
  REDUCE_MAX:
    cost:
      int8:  # 34 benchmarks, median error 6.5%
        fitted:
          - weight_bytes: 0.03553
            bytes: 0.0005090
            rows * ceil(depth/4): 0.01429
            ceil(channels/8) * ceil(depth/16): 0.06038
          - {"1": 0.05200, macs: 0.0004120}
      uint8:  # 16 benchmarks, median error 139.9%
        fitted:
          - {"1": 0.4970, macs: 0.0009860}
          - {"1": 0.09950, macs: 0.0003805}
      int16x8:  # 17 benchmarks, median error 30.6%
        fitted:
          - ceil(channels/64) * (input_channels>32): 1.417
            macs * (rows<32): 0.001603
            macs * (channels=1): 0.008026
          - "1": 0.01552
            macs: 0.001037
            ceil(channels/8) * rows * ceil(depth/8): 0.002907
          - {"1": 0.05300, macs: 0.001000}
  PACK:
    cost:
      int8:  # 34 benchmarks, median error 6.5%
        fitted:
          - operands * rows: 0.001776
            ceil(channels/4) * rows: 0.008267
            operands * ceil(width/64): 0.1485
            operands * ceil(channels/4): 0.01047
          - {"1": 0.08600, bytes: 0.0003929}
      uint8:  # 17 benchmarks, median error 30.7%
        fitted:
          - ceil(channels/32) * ceil(planes/32): 0.5235
            bytes: 0.0007536
            ceil(channels/64) * (rows>16): 4.398
          - {"1": 0.1090, bytes: 0.0003993}
      int16x8:  # 17 benchmarks, median error 23.7%
        fitted:
          - {ceil(channels/32) * rows * (rows<32): 0.1825, operands * ceil(channels/8) * rows: 0.01180}
          - {"1": 0.1120, bytes: 0.0003971}
  UNPACK:
    cost:
      int8:  # 32 benchmarks, median error 17.8%
        fitted:
          - bytes * (run<8): 0.0008133
            ceil(channels/32) * (run=2): 0.2578
            bytes * (run<4): 0.001075
            bytes * (run<128): 0.0002280
          - {"1": 0.001000}
      uint8:  # 17 benchmarks, median error 51.7%
        fitted:
          - {ceil(channels/16) * (input_channels<4): 0.1447, ceil(channels/8) * rows * (input_channels<4): 0.06510}
          - {"1": 0.001000}
      int16x8:  # 17 benchmarks, median error 58.4%
        fitted:
          - {ceil(channels/8) * (run=2): 0.1422, bytes * (run=2): 0.001995}
          - {"1": 0.001000}
  REDUCE_MIN:
    cost:
      int8:  # 34 benchmarks, median error 37.6%
        fitted:
          - (width<16): 0.4403
            macs * (rows=1): 0.004007
            macs * (channels=1): 0.005619
          - {"1": 0.08950, macs: 0.001982}
      uint8:  # 17 benchmarks, median error 29.9%
        fitted:
          - "1": 0.4051
            macs: 0.003465
            rows * ceil(input_channels/4): 0.009158
          - {"1": 0.06500, macs: 0.002625}
      int16x8:  # 17 benchmarks, median error 21.1%
        fitted:
          - {"1": 0.2557, macs: 0.006816}
          - {"1": 0.07600, macs: 0.002284}
  RESIZE_NEAREST_NEIGHBOR:
    cost:
      int8:  # 29 benchmarks, median error 74.0%
        fitted:
          - ceil(width/8) * ceil(channels/16): 0.02702
            outputs * kernel: 7.223e-05
            ceil(channels/32) * planes: 0.06810
            outputs * ceil(kernel/16): 0.0003941
          - width * ceil(channels/64): 0.004521
            outputs: 0.0003117
            ceil(channels/32) * rows * kernel_width: 0.001036
          - {(width>8) * ceil(channels/16): 0.3987, rows * (kernel=1): 0.1944}
          - {"1": 0.04450, bytes: 0.0002553}
      uint8:  # 17 benchmarks, median error 73.8%
        fitted:
          - {ceil(kernel/9): 0.7798, ceil(channels/4) * rows: 0.003389}
          - {"1": 0.1670, bytes: 0.0003036}
      int16x8:  # 14 benchmarks, median error 59.9%
        fitted:
          - {"1": 1.479, bytes: 0.0008202}
          - {"1": 0.2925, bytes: 0.0002600}
  LEAKY_RELU:
    cost:
      int8:  # 33 benchmarks, median error 12.6%
        fitted:
          - ceil(width/64): 0.8210
            macs: 0.0009887
            width * ceil(channels/8): 0.007281
            ceil(channels/16) * planes: 0.02881
            ceil(width/64) * ceil(channels/16) * planes: 0.01995
          - {"1": 0.2040, macs: 0.0007513}
      uint8:  # 17 benchmarks, median error 31.0%
        fitted:
          - {"1": 1.165, macs: 0.001125}
          - {"1": 0.2055, macs: 0.0007617}
      int16x8:  # 17 benchmarks, median error 12.2%
        fitted:
          - {macs: 0.003516, (channels>32) * rows: 0.01300}
          - {"1": 0.03900, macs: 0.002625}
  SQUARED_DIFFERENCE:
    cost:
      int8:  # 34 benchmarks, median error 11.4%
        fitted:
          - {"1": 0.6748, macs: 0.01349}
          - {macs: 0.01270}
          - (operands=1): 0.1078
            (channels<32): 0.5372
            ceil(width/32) * ceil(channels/8): 0.005215
          - {"1": 0.2595, macs: 0.008681}
  MIRROR_PAD:
    cost:
      int8:  # 23 benchmarks, median error 12.3%
        fitted:
          - ceil(planes/64): 0.7993
            ceil(channels/2) * rows: 0.002787
            outputs * (rows<128): 0.0008920
          - {"1": 0.2660, bytes: 0.0004540}
      uint8:  # 10 benchmarks, median error 15.4%
        fitted:
          - {"1": 1.564, bytes: 0.0006806}
          - {"1": 0.3805, bytes: 0.0003957}
      int16x8:  # 13 benchmarks, median error 486.4%
        fitted:
          - {"1": 1.507, bytes: 0.0006621}
          - {"1": 0.4270, bytes: 0.0003932}
  ABS:
    cost:
      int8:  # 34 benchmarks, median error 0.0%
        fitted:
          - macs: 0.0005017
            macs * (width<64) * (channels>16): 0.0002484
            macs * (width>32) * (channels>16): 0.0002486
          - {"1": 0.002000, macs: 0.0003750}
      int16x8:  # 17 benchmarks, median error 0.0%
        fitted:
          - {"1": 1.964e-08, macs: 0.001000}
          - {"1": 0.004000, macs: 0.0007500}
  SPLIT_V:
    cost:
      int8:  # 9 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      uint8:  # 7 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      int16x8:  # 9 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
  ELU:
    cost:
      int8:  # 33 benchmarks, median error 40.5%
        fitted:
          - {"1": 1.155, macs: 0.001128}
          - {"1": 0.2145, macs: 0.0007528}
  QUANTIZE:
    cost:
      int8:  # 64 benchmarks, median error 10.3%
        fitted:
          - ceil(channels/64) * ceil(planes/8): 0.1871
            macs: 0.001025
            width * ceil(channels/8): 0.008442
          - {"1": 0.05500, macs: 0.0007504}
      uint8:  # 21 benchmarks, median error 6.2%
        fitted:
          - {"1": 0.3726, macs: 0.001081}
          - {"1": 0.07900, macs: 0.0007520}
      int16x8:  # 24 benchmarks, median error 10.2%
        fitted:
          - ceil(width/4): 0.1282
            macs: 0.001829
            ceil(width/2) * ceil(channels/16): 0.05884
            ceil(channels/8) * planes: 0.02505
          - {"1": 0.05750, macs: 0.001504}
  HARD_SWISH:
    cost:
      int8:  # 37 benchmarks, median error 19.6%
        fitted:
          - "1": 0.8737
            bytes: 0.0004722
            ceil(width/2) * ceil(channels/8): 0.01628
            ceil(width/32) * ceil(channels/8) * planes: 0.01107
          - {macs: 0.0008068}
          - {"1": 0.2155, macs: 0.0007519}
      uint8:  # 16 benchmarks, median error 80.2%
        fitted:
          - ceil(planes/32): 1.336
            ceil(channels/16) * ceil(rows/2): 0.03238
            macs * (channels>256): 0.0002518
          - {"1": 0.2560, macs: 0.0007575}
  BATCH_MATMUL:
    cost:
      int8:  # 558 benchmarks, median error 4.3%
        fitted:
          - ceil(channels/8) * ceil(planes/32): 1.436
            outputs * ceil(input_channels/2): 0.002119
            channels * ceil(planes/4) * ceil(input_channels/16): 0.03493
            weight_bytes * ceil(planes/2): 0.004896
            width * channels * ceil(planes/64) * ceil(input_channels/16): 0.004700
            outputs * ceil(input_channels/64): 0.001869
            operands * channels * planes * depth: 0.0002366
            weight_bytes * ceil(planes/16): 0.002352
          - {"1": 0.5200, macs: 0.0007998}
  GELU:
    cost:
      int8:  # 33 benchmarks, median error 8.8%
        fitted:
          - (width<64): 1.075
            macs * (run>256): 0.001024
            ceil(width/2) * ceil(channels/8) * (run>256): 0.01364
            macs * (width=1): 0.001081
            ceil(channels/8) * (rows>16): 0.1011
          - {macs: 0.0008053, ceil(channels/16) * rows: 0.0008718}
          - {"1": 0.2505, macs: 0.0007559}
      uint8:  # 17 benchmarks, median error 14.3%
        fitted:
          - ceil(channels/64): 0.7396
            ceil(channels/8) * rows: 0.008185
            ceil(width/2): 0.1253
          - macs: 0.0007425
            macs * (rows>16): 0.0003348
            beyond(bytes-16384): 8.843e-05
          - {"1": 0.2030, macs: 0.0009417}
  RELU_0_TO_1:
    cost:
      int8:  # 34 benchmarks, median error 12.5%
        fitted:
          - {"1": 0.4293, macs: 0.001202}
          - {"1": 0.07900, macs: 0.0007502}
      uint8:  # 17 benchmarks, median error 28.4%
        fitted:
          - planes: 0.1180
            ceil(channels/8) * rows: 0.007844
            ceil(width/4) * ceil(channels/16) * ceil(planes/32): 0.06676
          - {ceil(channels/16) * rows: 0.01321, beyond(bytes-16384): 7.068e-05}
          - {"1": 0.04550, macs: 0.0007581}
