# Fitted by `tac-driver bench`. An op costs the largest of its sums, in microseconds.
# Errors are those on benchmarks that were held out.
format: 1
name: NPU
extends: NPU
provenance: estimated

fit:
  machine: Vela's estimates
  benchmarks: 31999
  median_error_percent: 4.3
  within_10_percent: 68.0
  scale_of_other_ops: 1.473

fusions:
  - {first: [PAD], then: [CONV_2D], free: first, precisions: [int8]}
  - {first: [PAD], then: [DEPTHWISE_CONV_2D], free: first, precisions: [int8]}

ops:
  ADD:
    cost:
      int8:  # 941 benchmarks, median error 0.0%
        fitted:
          - ceil(channels/16) * (channels>8) * rows: 0.02400
            macs * (channels<8): 0.001523
            (channels<8): 0.02007
            (channels<16) * (channels%8=0) * rows: 0.02400
          - macs * (operands=1): 0.0003925
            macs * (operands=2): 0.0006856
            macs * (width>16) * (rows>1024): 2.995e-05
            operands * (channels>16) * (channels%8>0) * rows: 0.004540
            operands * (channels%8=0) * (channels%16>0) * rows: 0.003114
            operands * (channels<16) * rows * (run<8): 0.002933
            operands * (channels>16) * rows * (rows>256): 0.001971
            beyond(output_bytes-131072) * (operands=2): 0.0001281
            operands * (width<64) * rows * (run<16): 0.0005165
            macs * (channels>32) * (rows>1024): 8.425e-05
            macs * (operands=1) * (rows<1024): 9.943e-05
            macs * (operands=1) * (channels<32): 4.470e-05
            macs * (operands=2) * (width<256): 5.398e-05
            operands * (channels%8=0) * rows * (run=1): 0.001811
            operands * (channels>8) * (channels<16) * rows: 0.001796
          - weight_bytes * (channels>8) * rows: 0.002002
            weight_bytes * rows * (rows>128) * (run<1024): 0.002407
            weight_bytes * (channels>16) * rows * (rows>1024): 0.01033
          - {"1": 0.006000, macs: 0.001125}
      uint8:  # 489 benchmarks, median error 0.3%
        fitted:
          - ceil(channels/16) * (channels>4) * rows: 0.01880
            ceil(channels/16) * (channels>1) * rows: 0.003521
            weight_bytes * (channels<1024) * rows: 0.0006520
            weight_bytes * (channels>16) * rows * (rows>128): 0.004575
            weight_bytes * (channels>64) * rows * (rows>1024): 0.009720
            operands * ceil(channels/16) * rows: 0.0008049
          - {"1": 0.006000, macs: 0.001125}
      int16x8:  # 480 benchmarks, median error 0.0%
        fitted:
          - ceil(channels/16) * (channels>8) * rows: 0.02400
            macs * (channels<8): 0.001517
            macs * (channels<16) * (channels%8=0): 0.003000
            (width<8) * (channels<8): 0.02454
          - (width<8) * channels * (channels<8): 0.005548
            macs * (operands=2) * (rows>1): 7.577e-05
            operands * (operands=2) * (channels%16>0) * rows: 0.0002109
            operands * (channels<16) * (channels%8=0) * rows: 0.01464
            ceil(channels/16) * (channels>8) * rows: 0.009184
            (channels<8) * (rows>3): 0.01521
            (channels<8) * (rows>1): 0.03141
            macs * (channels<8) * (rows>16): 0.0008851
            operands * ceil(channels/16) * (channels>8) * rows: 0.005986
            operands * ceil(channels/16) * (channels>3) * rows: 0.0008136
            ceil(width/2) * (run>3) * (run<16): 0.002889
            ceil(width/4) * (channels<4) * ceil(planes/2) * (run<8): 0.01655
            operands * (width>16) * (channels%16>0) * rows: 2.549e-05
            operands * (width>32) * rows: 3.359e-05
            (operands=1) * ceil(channels/32) * (channels>1) * rows: 1.631e-05
            (operands=2) * (channels>64): 0.007596
            ceil(width/16) * ceil(channels/2) * (channels<8) * ceil(planes/4) * (run>1): 0.001772
          - macs * (operands=1) * (run<64): 0.001461
            (operands=1): 0.05947
            weight_bytes * (channels>16) * rows * (rows>256): 0.004598
            weight_bytes * (channels>3) * rows * (run<1024): 0.001979
            weight_bytes * (channels>3) * (channels%8>0) * rows: 0.0004388
            weight_bytes * (channels%8=0) * rows * (run<32): 0.005465
            weight_bytes * (width>16) * (channels>16) * ceil(rows/7): 0.009454
            weight_bytes * (channels>3) * (rows>64) * ceil(planes/8): 0.03903
            (operands=1) * (channels<16): 0.04946
            weight_bytes * (channels<16) * rows * (run<32): 0.01646
          - {"1": 0.006000, macs: 0.001125}
  AVERAGE_POOL_2D:
    cost:
      int8:  # 321 benchmarks, median error 7.3%
        fitted:
          - (channels<1024): 0.1301
            ceil(channels/8) * (channels<256) * depth: 0.001903
            (width<32) * ceil(channels/8) * depth: 0.007242
            ceil(channels/32) * (rows>16) * depth: 0.09034
            ceil(channels/8) * (kernel<3): 0.02606
            ceil(channels/8) * rows * (rows>1) * depth: 0.002036
            (rows>1) * depth: 0.01655
            (width>64) * ceil(channels/64) * depth: 0.2632
            ceil(channels/16) * kernel * (kernel<256): 0.001412
            ceil(width/64) * (width>16) * ceil(channels/8) * depth: 0.02817
            macs * (width<4): 0.0001455
            ceil(channels/8) * (channels<256) * ceil(kernel/64): 0.005634
            ceil(channels/64) * (rows>16) * depth: 0.07127
          - ceil(channels/16) * rows * depth * (kernel>9): 0.005021
            outputs * kernel_height: 0.0003071
            ceil(channels/64) * rows * (stride=2): 0.006319
            ceil(channels/32) * (channels%8>0) * rows * depth: 0.0004700
            outputs * kernel_height * (kernel>256): 0.004829
            ceil(channels/16) * rows * (stride=2): 0.009561
          - {"1": 0.04300, macs: 0.0001877}
      uint8:  # 167 benchmarks, median error 8.6%
        fitted:
          - ceil(planes/64): 0.1563
            ceil(channels/8) * rows * depth: 0.001879
            ceil(channels/8) * ceil(depth/2): 0.008192
            width * ceil(channels/8) * ceil(depth/2): 0.003883
            ceil(channels/8) * planes * ceil(kernel/9): 0.01515
            width * ceil(planes/8) * ceil(depth/8): 0.007434
          - (width<64) * rows: 0.003274
            ceil(channels/16) * (channels>1) * rows: 0.005475
            input_bytes * (width<32): 4.971e-05
            ceil(channels/64) * (rows>1024): 15.40
            input_bytes * (width>4): 5.188e-05
            (rows>64): 1.246
            input_bytes * (kernel<1024): 0.0001003
            input_bytes * (channels<16): 0.0002318
            input_bytes * (channels>16): 8.949e-05
            ceil(channels/8) * rows * (kernel>64): 0.4767
            ceil(channels/32) * ceil(depth/32) * (kernel>256): 0.1486
          - {"1": 0.04350, macs: 0.0001877}
      int16x8:  # 174 benchmarks, median error 13.2%
        fitted:
          - ceil(channels/32) * (rows<32): 0.1967
            macs * (rows>1): 0.0005408
            (width=1) * ceil(channels/8) * depth: 0.01649
            ceil(channels/32) * rows * (stride=2): 0.01454
            ceil(channels/64) * rows * (rows<256) * depth: 0.004549
            (channels>16) * rows * (rows<256) * depth: 0.01120
          - {"1": 0.05300, macs: 0.0003754}
  CONCATENATION:
    cost:
      int8:  # 367 benchmarks, median error 3.6%
        fitted:
          - operands: 0.09212
            bytes * (rows>1): 0.0002821
            ceil(width/8) * ceil(channels/16) * (added_channels=0): 0.01319
            ceil(channels/16) * (channels>3) * rows: 0.008725
            operands * (channels>8) * ceil(planes/32) * (run>64): 0.08171
            bytes * (operands=2) * (rows>8): 6.590e-05
            operands * ceil(width/4) * ceil(channels/16): 0.01290
            operands * (channels>8) * (rows>128) * ceil(planes/32): 0.4911
            bytes * (rows<128) * (added_channels<256): 0.0001049
            (operands=4) * ceil(channels/16) * (added_channels=0): 0.07082
            bytes * (width<8) * (rows<128): 6.659e-05
            (channels%8>0) * rows * (input_channels>16): 0.003923
            bytes * (operands=3): 2.935e-05
            (operands=3) * (run>16): 0.2686
          - bytes * (channels>4): 0.0001183
            bytes * (input_channels<8): 0.0007411
            beyond(bytes-1048576): 6.972e-05
            ceil(channels/8) * rows * (input_channels%16>0): 0.0007932
            bytes * (run>16): 5.781e-05
            ceil(channels/32) * rows * (added_channels>8): 0.003947
            bytes * (operands<4): 5.488e-05
            ceil(channels/8) * rows * (rows>1024): 0.001292
            operands * (width<64) * rows: 0.001024
            ceil(channels/64) * rows * (input_channels>16): 0.005874
            ceil(channels/16) * rows * (added_channels%16>0): 0.002184
            ceil(channels/16) * rows * (run>128): 0.0009887
          - {"1": 0.04350, bytes: 0.0004221}
      uint8:  # 189 benchmarks, median error 11.0%
        fitted:
          - ceil(channels/16) * rows * (added_channels%8=0): 0.003538
            bytes * (input_channels>1): 0.0004742
            ceil(width/4) * ceil(channels/64) * (input_channels>16): 0.06063
            operands * (channels>16): 0.04607
            operands * ceil(channels/16) * (rows>16): 0.05918
            operands: 0.09265
            inputs * (channels<16): 0.0008428
            operands * (rows>256): 0.9366
            ceil(channels/64) * rows * (added_channels%8>0): 0.01254
            bytes * (width=1): 0.0003088
            rows * (rows<128): 0.004211
            bytes * (operands=2): 2.813e-05
            width * ceil(channels/8): 0.003077
          - bytes * (operands<4): 4.691e-05
            bytes * (added_channels%16>0): 0.0001472
            (width>16) * ceil(channels/16) * rows: 0.002392
            operands * (width<32) * rows: 0.001490
            bytes * (input_channels>16): 0.0001472
            bytes * (width<256): 6.599e-05
            operands * (channels>3) * rows: 0.001400
            bytes * (rows>1024): 6.707e-05
            bytes * (channels>64): 6.457e-05
          - {"1": 0.04350, bytes: 0.0004220}
      int16x8:  # 185 benchmarks, median error 7.2%
        fitted:
          - operands * rows: 0.002946
            bytes: 0.0003680
            operands * ceil(channels/32) * planes: 0.0005160
            operands: 0.1104
            operands * width * ceil(input_channels/8): 0.005613
            operands * ceil(channels/16) * rows: 0.0008426
            operands * planes * ceil(input_channels/8): 0.007981
            operands * width * added_channels: 0.0002359
            operands * ceil(channels/8): 0.005399
            width * ceil(planes/2) * added_channels: 0.0004299
          - bytes: 0.0002645
            bytes * (channels<32): 2.463e-05
            bytes * (operands<4) * (rows>64): 1.727e-05
            bytes * (width<64) * (run>128): 1.934e-05
            bytes * (input_channels%16>0) * (added_channels<128): 1.700e-05
            bytes * (channels%8=0) * (input_channels<16): 0.0002940
            (width<128) * ceil(channels/32) * rows: 0.001173
            (width<128) * rows * (added_channels>1): 0.002401
            rows * (rows<128) * (added_channels>1): 0.009539
            ceil(channels/16) * (channels>16) * rows: 0.0009811
          - {"1": 0.05600, bytes: 0.0003285}
  CONV_2D:
    cost:
      int8:  # 2,954 benchmarks, median error 5.1%
        fitted:
          - (width<128): 0.2789
            outputs * (input_channels<32) * (kernel<16): 0.0001210
            outputs * (input_channels%8>0) * kernel: 3.387e-05
            (width<256) * ceil(channels/8) * depth: 0.001815
            ceil(channels/8) * rows * (rows>1) * depth: 4.448e-05
            macs * (dilation=4): 1.315e-05
            outputs * (input_channels<64) * (kernel<3): 0.0001315
            (channels<4) * rows * kernel * (kernel>8): 0.0002470
            macs * (width=1) * (rows>16): 5.788e-06
            (rows>128): 1.906
            (width>64) * ceil(channels/64) * (rows<1024) * depth: 0.02228
            ceil(channels/16) * ceil(rows/64) * (input_channels=1) * depth: 0.009719
            (channels>16) * kernel: 0.1055
            ceil(channels/8) * rows * (input_channels<16): 0.001449
            (width<4) * ceil(channels/16) * ceil(rows/32) * depth: 0.0008397
            outputs * (input_channels>8) * kernel * (kernel>4): 2.752e-05
            ceil(channels/32) * ceil(rows/64) * ceil(input_channels/32) * kernel * (dilation=4): 0.06101
            outputs * (rows>64) * ceil(input_channels/32) * (input_channels>64) * kernel: 4.256e-05
            ceil(channels/64) * rows * (rows<128): 0.007798
            outputs * (rows>256) * ceil(input_channels/64) * (input_channels%8=0): 2.594e-05
            ceil(channels/32) * rows * ceil(input_channels/32) * (input_channels>32) * kernel: 0.0004488
            ceil(channels/16) * ceil(rows/16) * (input_channels>16) * (input_channels%16>0) * kernel: 0.01284
            outputs * (input_channels<64) * (input_channels%16=0): 6.354e-05
            outputs * (rows>64) * ceil(input_channels/64) * kernel * (kernel>16): 1.319e-05
            ceil(channels/16) * (channels>8) * rows * (input_channels>16) * kernel: 0.0004976
            outputs * (input_channels>8) * kernel_width * (kernel=9): 7.314e-05
            (rows>256) * kernel: 0.1151
            outputs * (input_channels<128) * (input_channels%16=0): 6.565e-05
          - ceil(channels/16) * rows * depth * (stride>1): 4.317e-05
            macs * (rows>64): 2.645e-06
            ceil(channels/16) * rows * (rows>1): 0.004181
            ceil(channels/64) * rows * ceil(input_channels/16) * (input_channels>1): 0.003785
            macs * (channels>32) * (rows>64): 7.957e-07
            ceil(channels/64) * rows * ceil(input_channels/16) * (input_channels>1) * (stride>1): 0.005384
            ceil(channels/8) * (rows>64) * depth * (kernel<16): 0.001840
            rows * ceil(input_channels/16) * (kernel<16) * (stride>1): 0.004671
            macs * (rows>128) * (input_channels<8): 2.783e-06
            macs * (rows>128) * (dilation=4): 5.502e-06
            macs * (stride=3): 4.660e-06
          - outputs * (rows>1024) * ceil(input_channels/64) * (kernel<9): 2.727e-05
            ceil(channels/8) * (input_channels<64): 0.1550
            outputs * (channels>32) * (input_channels<128): 0.0001380
            ceil(channels/8) * (rows<256) * depth * (dilation=4): 0.004664
            outputs * (channels>16) * (kernel<4): 4.893e-05
            outputs * (rows>256) * (stride>1): 0.0001672
            beyond(output_bytes-65536) * (input_channels<256) * depth: 6.414e-07
            ceil(channels/2) * (rows<64) * (input_channels>32) * kernel_width: 0.03463
            coded_weight_bytes * (rows<1024): 0.0006205
            coded_weight_bytes * (rows<128): 0.0006798
            (channels%8>0) * (rows<64) * depth: 0.001238
            coded_weight_bytes * (rows<256) * (input_channels>1): 0.0004964
            outputs * (rows>256) * (kernel<3): 7.971e-05
            beyond(output_bytes-65536) * (rows<256) * depth: 3.648e-06
            coded_weight_bytes * (rows<64) * (stride>1): 0.0003306
            coded_weight_bytes * ceil(width/64) * (input_channels<32): 0.0002940
            ceil(channels/2) * (input_channels%8>0) * kernel * (kernel>3): 0.002371
            coded_weight_bytes * (stride=1): 0.0003481
          - {"1": 0.07750, macs: 5.884e-06}
      uint8:  # 1,479 benchmarks, median error 8.4%
        fitted:
          - ceil(channels/32) * rows * ceil(kernel/32) * (dilation<3): 0.003717
            beyond(input_bytes-524288) * ceil(channels/32) * ceil(kernel/16): 3.770e-05
            rows * ceil(input_channels/16) * (stride>1): 0.009008
            outputs * (input_channels<16) * ceil(kernel/16): 0.0001173
            ceil(channels/8) * ceil(input_channels/32) * (input_channels<64) * ceil(kernel/64): 0.08238
            outputs * (rows>256) * ceil(input_channels/8) * kernel: 1.218e-05
            rows * (rows<1024): 0.002942
            outputs * ceil(input_channels/16) * kernel * (kernel>16): 6.734e-06
            outputs * (width=1) * ceil(input_channels/8) * kernel: 3.716e-05
            (channels%8>0) * rows * depth: 3.794e-05
            (channels<32) * rows * ceil(input_channels/16): 0.001481
            outputs * ceil(input_channels/8) * kernel * (kernel>4): 1.260e-05
            ceil(channels/16) * (rows>1024) * depth: 0.01419
            outputs * ceil(input_channels/8) * kernel * (dilation=4): 0.0001339
            outputs * ceil(input_channels/8) * (input_channels%16>0) * kernel: 4.593e-06
            ceil(channels/64) * rows * depth * (kernel=1): 8.981e-05
            width * ceil(channels/32) * ceil(input_channels/8) * kernel * (kernel>1): 0.0008386
            ceil(planes/8) * ceil(input_channels/4) * kernel * (dilation>1): 0.01293
            outputs * (input_channels<32): 6.845e-05
            (channels>16) * kernel: 0.05226
            outputs * (channels>16) * ceil(kernel/16): 0.0001582
            ceil(channels/8) * (rows<16) * ceil(kernel/16): 0.1086
            coded_weight_bytes * (rows<128): 0.0003741
            coded_weight_bytes * (rows<64): 0.0004006
            coded_weight_bytes * (channels>1): 0.0009532
            coded_weight_bytes * (rows<32): 0.0002738
            outputs * ceil(input_channels/16) * (input_channels>8) * kernel: 5.498e-05
            coded_weight_bytes * (width<16): 0.0001247
          - {"1": 0.05750, macs: 5.894e-06}
      int16x8:  # 1,464 benchmarks, median error 5.8%
        fitted:
          - (width<256) * ceil(channels/16) * (input_channels%8=0) * depth: 0.002994
            outputs * (input_channels%8>0) * kernel * (kernel>3): 3.522e-05
            rows * (rows>32) * ceil(input_channels/16) * kernel * (kernel>1): 0.0001251
            ceil(channels/8) * rows * (rows>1) * depth: 9.657e-05
            (width<128) * (rows>32): 0.9032
            macs * (width=1): 7.393e-06
            outputs * (width<128) * ceil(input_channels/64) * (kernel<8): 5.833e-05
            outputs * (input_channels<32) * (kernel<3): 0.0002221
            (width>8) * ceil(channels/8) * rows * (input_channels<3) * kernel: 0.0001956
            ceil(channels/4) * ceil(planes/32) * (input_channels%8>0) * kernel: 0.01513
            (width<8) * ceil(channels/8) * (rows<16) * depth: 0.001335
            ceil(width/16) * (width<256) * ceil(channels/8) * (input_channels%16>0) * depth: 0.001384
            (width<64) * (input_channels<256): 0.4548
            ceil(width/16) * ceil(channels/8) * (channels<256) * (input_channels>8) * depth: 0.0007172
            outputs * (input_channels<16) * (kernel<4): 0.0001648
            (dilation=4) * estimate_us: 0.4444
            (width>1) * (rows>64) * estimate_us: 0.09536
            (rows>16) * (dilation=4) * estimate_us: 1.194
            (channels<4) * rows * (input_channels<4) * kernel: 0.0002037
            macs * (width=3) * (rows>32): 3.929e-06
            (width=1) * ceil(channels/32) * rows * depth: 0.0002239
            outputs * (input_channels>16) * (input_channels%16>0) * kernel: 0.0001618
            ceil(channels/8) * (channels>8) * (input_channels%16=0) * depth: 0.0009500
            outputs * (input_channels%16=0) * (kernel=1): 0.0002142
            outputs * (input_channels<16) * (dilation<3): 0.0001564
            (width>4) * (input_channels<4) * estimate_us: 0.1732
            (rows>64) * (kernel>3) * estimate_us: 0.09651
            (input_channels<32) * (dilation=4) * estimate_us: 0.5684
          - ceil(channels/64) * rows * ceil(input_channels/8) * (dilation<3): 0.003418
            ceil(channels/16) * (channels<1024) * rows * (rows>64) * depth: 1.850e-05
            ceil(channels/16) * (channels>1) * rows * (input_channels<4): 0.003368
            ceil(channels/64) * rows * ceil(input_channels/2) * (stride>1): 0.001129
            macs * (channels>32) * (rows>64): 1.757e-06
            outputs * ceil(input_channels/16) * (input_channels>1) * kernel * (stride>1): 3.443e-05
            ceil(channels/8) * rows * (rows>32) * (input_channels=3): 0.002736
            macs * (rows>32) * (kernel<9): 2.968e-06
            (width<64) * ceil(channels/8) * rows * (rows>32) * depth: 1.071e-05
            ceil(channels/32) * rows * (rows>32) * depth * (stride>1): 8.714e-05
            ceil(channels/32) * rows * ceil(depth/16) * (dilation=4): 0.002662
            macs * (rows>64) * (kernel<25): 2.509e-06
            ceil(channels/16) * (rows>32) * depth * (kernel=1): 0.003786
            ceil(channels/16) * (channels%8=0) * rows: 0.002227
            rows * (input_channels>3) * (input_channels%16>0): 0.002060
            ceil(channels/64) * rows * (input_channels%8=0) * (stride>1): 0.01214
            inputs * (input_channels=3) * (kernel>25): 0.001584
            (width=1) * ceil(channels/16) * (rows>16) * depth: 0.006745
            ceil(channels/16) * rows * (input_channels>3): 0.005959
            ceil(channels/64) * rows * ceil(input_channels/8) * (input_channels%16>0) * (stride>1): 0.004031
            outputs * (input_channels<64) * (input_channels%16>0) * kernel_height: 9.235e-05
          - outputs * (channels>16): 0.0001344
            ceil(channels/16) * (rows<32): 0.2748
            outputs * (channels<32) * kernel: 7.291e-06
            coded_weight_bytes * (rows<128): 0.0004699
            ceil(channels/32) * (channels>32) * rows: 0.002920
            coded_weight_bytes * (rows<1024): 0.0007453
            ceil(channels/32) * depth * (dilation=4): 0.01179
            coded_weight_bytes * (kernel>1): 0.0001838
            outputs * (kernel<4): 0.0001614
            outputs * (stride>1): 0.0001396
            ceil(channels/16) * (input_channels%8>0) * ceil(kernel/2): 0.03899
            coded_weight_bytes * (rows<256): 0.0004166
            coded_weight_bytes * (rows<64): 0.0003076
            coded_weight_bytes * (stride=1): 0.0001357
            ceil(channels/32) * (channels>64) * rows: 0.002628
            beyond(weight_bytes-131072) * rows: 2.009e-06
          - {"1": 0.1040, macs: 1.175e-05}
  DEPTHWISE_CONV_2D:
    cost:
      int8:  # 1,443 benchmarks, median error 3.9%
        fitted:
          - ceil(channels/32) * (kernel<25): 0.1611
            ceil(width/16) * ceil(channels/8) * (channels>16) * depth: 0.002129
            ceil(channels/8) * rows * (rows>64): 0.0009505
            macs * (dilation=4): 6.353e-05
            ceil(channels/8) * rows * (rows>8) * depth: 0.0001488
            (width<32) * rows: 0.002132
            ceil(channels/8) * (rows<8) * depth: 0.008992
            macs * (width=1): 3.005e-05
            outputs * (kernel<4): 7.673e-05
            ceil(channels/16) * (channels<128) * rows * depth: 2.253e-05
            ceil(channels/8) * (channels<256): 0.06169
            ceil(channels/8) * rows * (stride=1): 0.001246
            (dilation=4) * estimate_us: 0.9203
            (rows>8) * estimate_us: 0.2129
            (width<64) * rows: 0.001202
            (width=3) * estimate_us: 0.1104
            (rows>128) * kernel_width: 0.2641
            ceil(channels/16) * rows * depth * (stride>1): 7.321e-05
            ceil(channels/8) * rows * (kernel=9): 0.001347
            (kernel>16) * estimate_us: 0.2666
            ceil(width/16) * ceil(channels/8) * (kernel>8): 0.05725
            (channels%16=0) * depth: 0.01532
            outputs * (width<8): 6.145e-05
            (kernel>9) * estimate_us: 0.1472
          - ceil(channels/16) * (channels>1) * rows: 0.001845
            ceil(channels/8) * rows * (rows>64) * depth: 6.089e-05
            macs * (dilation=4): 5.579e-05
            ceil(channels/16) * rows * depth * (stride=3): 0.0004226
            (channels>16) * rows * depth: 0.0001485
            ceil(channels/16) * rows * kernel_width * (stride=2): 0.0009461
            outputs * (kernel>9): 6.980e-05
            outputs * (channels<8): 0.0005888
            ceil(channels/16) * rows * kernel_width * (dilation=2): 0.0004979
            ceil(channels/16) * (channels>4) * rows: 0.002904
            input_bytes * (width<32): 4.295e-05
            input_bytes * (width>16): 8.052e-05
            input_bytes * (channels<16): 0.0002140
            input_bytes * (channels>1): 0.0001722
            input_bytes * (channels<8): 0.0004342
            input_bytes * (channels%8>0): 2.949e-05
          - ceil(channels/8) * (rows<32) * depth: 0.006940
            outputs * (rows>64): 4.103e-05
            ceil(channels/8) * (rows<64) * depth: 0.006210
            outputs * (stride>1): 4.790e-05
            ceil(width/64) * ceil(channels/8) * (channels>4): 0.1068
            ceil(channels/16) * (rows<32): 0.1261
            outputs * (channels>8): 5.479e-05
            macs * (rows>256): 1.650e-06
            outputs * (dilation>1): 3.667e-05
            outputs * (width=1): 0.0002941
            ceil(channels/8) * (channels%8=0) * depth: 0.001915
            outputs * (width<4): 0.0001222
            (width=2) * ceil(channels/8) * kernel_height: 0.004801
          - {"1": 0.06000, macs: 4.711e-05}
      uint8:  # 717 benchmarks, median error 4.3%
        fitted:
          - ceil(channels/64) * (rows<128) * (kernel<25): 0.2086
            ceil(channels/8) * rows * depth * (dilation=4): 0.001119
            ceil(channels/8) * rows * (rows>8) * depth: 0.0004886
            ceil(channels/8) * rows * (dilation<3): 0.001593
            ceil(width/8) * ceil(channels/8) * depth: 0.003923
            (width<128) * (rows>128): 2.147
            ceil(channels/8) * (rows<16) * depth: 0.01431
            ceil(width/32) * ceil(channels/8) * (channels<256) * depth: 0.006228
            (width<8) * ceil(channels/64) * rows * (dilation<3): 0.005418
            ceil(width/8) * ceil(channels/2) * depth * (dilation=4): 0.007178
            (width=4) * ceil(channels/8) * (rows<32) * depth: 0.008021
            outputs * (width>1) * (kernel<4): 0.0001593
            macs * (width=1): 5.233e-05
            (rows>32): 0.3090
          - outputs * (channels<8): 0.001055
            macs * (channels<256): 1.968e-06
            outputs * (rows<128): 3.500e-05
            macs * (dilation=4): 4.743e-05
            ceil(channels/16) * (channels>3) * rows: 0.003293
            (width=1) * ceil(channels/8) * rows * ceil(depth/16): 0.0008666
            ceil(channels/16) * rows * kernel_height * (stride=2): 0.001211
            (channels>16) * rows * kernel_width: 0.0003983
            (width>16) * ceil(channels/16) * rows * kernel_width: 0.0001730
            ceil(channels/16) * (channels>1) * rows * kernel_height: 0.0005114
            input_bytes * (dilation=1): 7.077e-05
            input_bytes * (channels%16>0): 2.752e-05
            input_bytes * (rows>128): 5.642e-05
            input_bytes * (channels<16): 0.0001546
            macs * (stride=3): 0.0001222
            channels * rows * kernel_height * (kernel>9): 7.792e-06
            input_bytes * (stride<3): 8.423e-05
            ceil(channels/16) * rows * depth * (dilation=4): 0.0001823
            (width>16) * channels * ceil(planes/4) * kernel_width: 0.002644
            input_bytes * (rows>1024): 2.676e-05
            input_bytes * (width<32): 2.548e-05
            channels * ceil(rows/32) * kernel_height * (dilation=2): 0.001945
          - outputs * (rows>256): 5.597e-05
            channels: 0.002491
            outputs * (width<3): 0.0002588
            macs * (channels>8): 1.340e-06
            outputs * (stride>1): 4.872e-05
            ceil(width/4) * (width>64) * ceil(channels/8): 0.005710
            outputs * (width<8): 6.006e-05
            ceil(channels/32) * (rows<16): 0.1372
            outputs * (channels>8): 4.522e-05
            ceil(channels/8) * depth * (dilation>1): 0.001832
            (width>4) * channels * depth: 0.0002140
            (width<8) * channels: 0.003934
            ceil(channels/4) * (rows<32) * depth: 0.005632
            channels * (kernel<32): 0.01068
            channels * depth * (stride=1): 0.0002790
          - {"1": 0.08000, macs: 4.752e-05}
      int16x8:  # 730 benchmarks, median error 4.8%
        fitted:
          - ceil(depth/4): 0.02713
            ceil(channels/8) * (channels<64) * rows * depth: 4.049e-05
            ceil(channels/8) * rows * ceil(depth/4) * (dilation<3): 0.003009
            ceil(width/8) * ceil(channels/16) * (channels>4) * depth: 0.01774
            ceil(width/16) * ceil(channels/8) * depth * (dilation>1): 0.02813
            macs * (width=1): 0.0001268
            weight_bytes * (rows<8): 0.0006775
            (width=3) * ceil(channels/32) * rows: 0.01745
            outputs * (kernel<4): 0.0001976
            (rows>64): 1.225
            (channels>16): 0.8123
            ceil(channels/8) * rows * (rows>16) * ceil(depth/4): 0.0007988
            ceil(channels/8) * rows * depth * (dilation=4): 0.002926
            (width<32) * rows * ceil(depth/32): 0.002644
            ceil(channels/64) * rows * (rows<128) * ceil(depth/64): 0.003077
            outputs * (dilation=1): 5.156e-05
            kernel_height * (dilation=1): 0.09418
          - ceil(channels/16) * (channels>4) * rows: 0.008149
            rows * (rows>128) * (stride>1): 0.004229
            macs * (dilation=4): 0.0001664
            ceil(channels/16) * (channels%8=0) * rows: 0.001276
            outputs * (channels>1) * (channels<4): 0.0007665
            (width>16) * ceil(channels/16) * rows * (dilation=2): 0.005519
            macs * (rows>32) * (stride>1): 3.110e-05
            ceil(width/32) * (width<128) * ceil(channels/8) * (rows>256) * depth: 0.03865
            input_bytes * (width>4) * (rows>64): 3.872e-05
            input_bytes * (width>4) * (kernel>9): 0.0001064
            input_bytes * (channels>4) * (kernel>3): 5.782e-05
            input_bytes * (channels<16) * (dilation=1): 0.0001180
            input_bytes * (channels>1) * (dilation<3): 0.0001796
            input_bytes * (channels<128) * (channels%16>0): 7.224e-05
            (width>8) * ceil(channels/16) * rows * (rows>128) * kernel_height: 0.0006040
          - outputs * (width=1): 0.0003427
            ceil(channels/2): 0.04436
            channels * (channels>64) * (rows<32) * depth: 0.0009282
            outputs * (rows>32) * ceil(depth/8) * (stride>1): 5.657e-05
            ceil(channels/16) * (channels>8) * (rows<16) * depth: 0.01511
            outputs * (channels>8) * (rows>64): 0.0001060
            outputs * (channels<1024) * (rows>256): 6.757e-05
            (width=4) * ceil(channels/8) * depth: 0.006131
          - {"1": 0.1360, macs: 9.408e-05}
  FULLY_CONNECTED:
    cost:
      int8:  # 1,526 benchmarks, median error 2.3%
        fitted:
          - ceil(channels/32) * rows * (input_channels<64): 0.004001
            ceil(channels/8) * ceil(input_channels/32): 0.06489
            ceil(channels/16) * rows * (rows>32) * ceil(input_channels/32): 0.001365
            ceil(channels/16) * (channels<256): 0.1352
            (channels%8>0) * rows * depth: 3.987e-05
            ceil(channels/32) * (rows>64): 0.1247
            channels * rows * (rows>16) * ceil(input_channels/32): 7.136e-05
            ceil(channels/8) * (channels<128) * depth: 0.0004119
            channels * rows * (rows>64) * ceil(input_channels/32): 9.018e-05
            rows * ceil(input_channels/8) * (input_channels<256): 0.0003275
            macs * (rows<128): 1.380e-06
            ceil(channels/32) * (channels>3) * rows: 0.002855
            (channels>8) * ceil(rows/6): 0.03520
          - ceil(channels/64) * rows * depth: 0.0001308
            outputs * (input_channels<1024): 0.0003999
            (channels%8>0) * rows * ceil(input_channels/64): 0.001298
            macs * (rows<256): 8.883e-07
            ceil(channels/8) * rows * (rows>64): 0.0007111
            (channels<16) * rows * depth: 4.109e-05
            ceil(channels/64) * (channels>128) * rows: 0.001954
            coded_weight_bytes * rows * (rows>64): 6.134e-06
            (channels<32) * rows * depth: 5.500e-05
            ceil(channels/8) * rows * (rows>32) * depth: 1.156e-05
            beyond(input_bytes-524288) * ceil(channels/64): 2.131e-05
          - ceil(channels/8) * (channels>3) * (input_channels<1024): 0.1178
            outputs * (channels>32) * (rows>64): 0.0002019
            ceil(channels/8) * (channels>3) * (input_channels<64): 0.02638
            outputs * (channels>16) * (input_channels<4): 0.0001041
            channels * (channels>1024) * (rows>128) * ceil(input_channels/8): 0.003094
            coded_weight_bytes * (rows<128) * (input_channels>3): 0.0007401
            coded_weight_bytes * (width<64) * (rows<64): 0.001184
            outputs * (rows>256): 9.255e-05
            ceil(channels/4) * (rows<256) * (input_channels%16>0): 0.02868
            (channels%8>0) * (rows<64) * ceil(input_channels/32): 0.04523
            ceil(channels/8) * (input_channels<32) * (input_channels%16=0): 0.06180
            coded_weight_bytes * (rows<256) * (input_channels>32): 8.301e-05
            coded_weight_bytes * (input_channels>4) * (input_channels<128): 0.0001197
            beyond(output_bytes-262144) * (input_channels>16) * depth: 1.129e-06
            coded_weight_bytes * (channels<64) * (rows<64): 0.0001187
            coded_weight_bytes * (channels>64) * (rows<256): 0.0001677
            coded_weight_bytes * (channels<128) * (rows<64): 9.591e-05
            coded_weight_bytes * (channels>128) * (rows>64): 0.0004039
            coded_weight_bytes * (channels>256) * (rows>64): 0.0006188
            coded_weight_bytes * (channels>256) * (rows>128): 0.0002775
          - {"1": 0.05400, macs: 5.917e-06}
      uint8:  # 759 benchmarks, median error 2.5%
        fitted:
          - ceil(channels/16) * ceil(input_channels/32): 0.07785
            ceil(rows/7): 0.04066
            ceil(channels/8) * rows * ceil(input_channels/64): 0.003679
            ceil(channels/8) * (rows<8) * depth: 0.0007506
            ceil(channels/8) * rows * (rows>64) * depth: 1.343e-05
            ceil(channels/8) * (channels<1024): 0.03997
            (channels>8) * ceil(input_channels/32): 0.04125
            (channels>8) * (rows>16): 0.8021
          - ceil(channels/8) * rows * (rows>64) * depth: 1.969e-05
            outputs * (rows>3): 0.0004261
            ceil(channels/64) * rows * (rows>64) * depth: 0.0002418
            rows * (rows<64) * depth: 0.0002312
            macs * (channels>32): 1.347e-06
            macs * (rows<256): 8.738e-07
            ceil(channels/16) * rows * ceil(input_channels/64) * (input_channels%8>0): 0.001378
            ceil(channels/16) * rows * (input_channels>4): 0.001061
          - outputs * (channels>64) * (input_channels<1024): 0.0001553
            coded_weight_bytes * (input_channels>64): 0.0001484
            ceil(channels/32) * (rows<32) * (input_channels>8): 0.2429
            coded_weight_bytes * (rows<64) * (input_channels>32): 0.0003313
            ceil(channels/8) * (channels>8) * (input_channels<1024): 0.08600
            ceil(channels/8) * (channels>3) * ceil(rows/64) * (input_channels<256): 0.09285
            coded_weight_bytes * (rows<128) * (input_channels>4): 0.001011
            coded_weight_bytes * (channels>256) * (rows>128): 0.001309
            ceil(channels/16) * (rows<32) * (input_channels%16>0): 0.06758
            coded_weight_bytes * (channels>128) * (rows>128): 0.0003631
            coded_weight_bytes * (channels%8>0) * (rows<64): 0.0008203
            coded_weight_bytes * (channels%8=0) * (rows<128): 0.0006899
          - {"1": 0.05350, macs: 6.084e-06}
      int16x8:  # 765 benchmarks, median error 2.7%
        fitted:
          - ceil(channels/8) * rows * ceil(input_channels/64): 0.003441
            ceil(channels/8) * ceil(input_channels/16): 0.004620
            ceil(channels/4) * ceil(rows/64) * ceil(input_channels/16): 0.02237
            ceil(channels/2) * rows: 0.0002680
            ceil(input_channels/64): 0.09815
            ceil(rows/16): 0.1418
            ceil(rows/16) * input_channels: 0.0008554
            ceil(channels/8) * ceil(rows/32) * ceil(input_channels/16): 0.01330
            ceil(channels/8) * ceil(rows/32) * ceil(input_channels/64): 0.003340
          - macs * (rows>32): 8.205e-06
            ceil(channels/32) * rows * ceil(input_channels/64): 0.006256
            (channels<32) * rows * ceil(input_channels/8) * (input_channels>32): 0.001259
            macs * (rows>64) * (input_channels>16): 3.996e-06
            ceil(channels/8) * rows * (rows>16) * (input_channels>3): 0.001464
            (width<128) * ceil(channels/16) * rows * (input_channels>16) * depth: 3.639e-05
            (channels<16) * rows * (input_channels%8=0) * depth: 0.0001454
            (channels%16=0) * rows * (input_channels>16) * depth: 6.805e-05
            ceil(channels/16) * rows * (input_channels<1024): 0.005174
            rows * (rows<32) * (input_channels>32) * depth: 6.106e-05
            ceil(channels/8) * (rows>64) * (rows<256): 0.06297
            ceil(channels/16) * rows * (rows>16) * (input_channels>32) * depth: 3.465e-05
          - outputs * (input_channels>4) * (input_channels<256): 0.0001877
            outputs * (channels<128) * (rows>128): 5.683e-05
            (channels%8=0) * ceil(rows/16) * (rows<32): 0.09935
            channels * ceil(input_channels/16) * (input_channels<256) * (input_channels%16>0): 0.0006458
            ceil(channels/16) * (channels>8) * (input_channels%16>0): 0.06457
            coded_weight_bytes * (channels>256) * (rows>64): 0.0004931
            coded_weight_bytes * (channels>3) * (rows<128): 0.0003663
            ceil(channels/8) * ceil(rows/7) * (rows<16) * ceil(input_channels/32) * (input_channels<64): 0.01725
            coded_weight_bytes * (channels>1) * (rows<64): 0.001798
            ceil(channels/8) * (channels>1) * (input_channels<1024): 0.08570
            coded_weight_bytes * (channels<64) * (channels%8>0): 0.0001394
            (channels%8>0) * (rows<16) * ceil(input_channels/8): 0.01113
            coded_weight_bytes * (channels>64) * (rows>64): 0.0003709
            ceil(channels/16) * (channels>1024) * rows * (rows>64) * ceil(input_channels/16): 0.0006151
            outputs * (channels>256) * (rows>128): 0.0001102
            ceil(channels/8) * (channels>1) * (rows<8): 0.04305
            outputs * (channels>32) * (input_channels<256): 0.0001172
            ceil(channels/16) * (channels>1024) * rows * ceil(input_channels/16) * (input_channels<32): 0.001127
            ceil(channels/4) * (rows>128) * (input_channels%8>0): 0.08055
            coded_weight_bytes * (channels>128) * (rows>64): 0.0007148
          - {"1": 0.07300, macs: 1.209e-05}
  LOGISTIC:
    cost:
      int8:  # 65 benchmarks, median error 7.9%
        fitted:
          - ceil(planes/64): 0.8805
            ceil(channels/2) * rows: 0.002033
            ceil(channels/8): 0.01875
            width * ceil(channels/8): 0.007680
          - {"1": 0.2055, macs: 0.0007543}
      uint8:  # 31 benchmarks, median error unknown
        fitted:
          - (channels<256): 0.8294
            bytes: 0.0004952
            ceil(width/4) * ceil(channels/8): 0.03061
            (run>256): 0.6287
          - {macs: 0.0007641}
          - {"1": 0.2145, macs: 0.0007547}
      int16x8:  # 30 benchmarks, median error unknown
        fitted:
          - ceil(rows/64): 0.09270
            ceil(width/2) * ceil(channels/8) * ceil(planes/2): 0.06476
            ceil(channels/32): 0.06494
          - {macs: 0.001037, (channels%8=0) * rows: 0.01145}
          - {"1": 0.05300, macs: 0.001505}
  MAX_POOL_2D:
    cost:
      int8:  # 307 benchmarks, median error 9.3%
        fitted:
          - ceil(channels/64) * rows * (stride=2): 0.003105
            macs * (rows>4): 0.0001714
            ceil(channels/16) * rows * (stride=2): 0.007284
            ceil(channels/16) * rows * (rows<1024): 0.002311
            (width<16): 0.1357
            (width<16) * ceil(channels/16) * rows * depth: 0.0004631
            beyond(input_bytes-65536): 2.403e-05
            ceil(channels/8) * (channels<256) * depth: 0.001930
            macs * (width<4): 0.0001441
            (channels%8>0) * rows * depth: 0.0005867
            (width<128) * rows: 0.001483
            ceil(channels/8) * (channels%8=0): 0.01266
            macs * (kernel>9): 0.0002908
            ceil(width/2) * ceil(channels/8) * (rows<1024) * depth: 0.003132
            ceil(channels/8) * rows * depth * (stride=1): 0.0005642
            ceil(channels/8) * (stride=2): 0.006026
            ceil(width/2) * ceil(channels/8) * depth * (kernel>4): 0.001306
            (rows>128): 0.8293
            (rows>1024): 6.691
          - {"1": 0.04300, macs: 0.0001876}
      uint8:  # 145 benchmarks, median error 19.3%
        fitted:
          - ceil(planes/32): 0.08563
            ceil(channels/8) * rows * depth: 0.002021
            ceil(channels/8) * ceil(planes/16) * depth: 0.006631
            width * ceil(channels/16) * ceil(depth/32): 0.006317
            planes: 0.05404
            width * ceil(channels/16) * kernel: 0.002045
          - ceil(channels/16) * (channels>3) * rows: 0.004505
            (width<32) * rows: 0.006466
            (width>16) * ceil(channels/8): 0.1581
            input_bytes * (rows>128): 9.248e-05
            ceil(channels/8) * (channels<64) * depth: 0.002368
            (rows>1024): 21.90
            ceil(channels/16) * rows * depth * (stride=2): 0.0004154
            input_bytes * (width<16): 0.0001285
            input_bytes * (width>4): 7.276e-05
            input_bytes * (kernel>4): 3.714e-05
            outputs * (rows>1024): 4.434e-05
            input_bytes * (channels<16): 0.0001833
            input_bytes * (channels>16): 8.358e-05
          - {"1": 0.04300, macs: 0.0001891}
      int16x8:  # 150 benchmarks, median error 9.1%
        fitted:
          - ceil(channels/64) * (channels<256): 0.1981
            macs * (rows>3): 0.0005418
            ceil(width/2) * ceil(channels/8) * (channels>8) * depth: 0.006830
            rows * (stride=2): 0.01916
            ceil(channels/16) * rows * (rows<4) * depth: 0.02070
            ceil(channels/16) * (rows>4): 0.1986
          - {"1": 0.05400, macs: 0.0003791}
  MUL:
    cost:
      int8:  # 951 benchmarks, median error 1.3%
        fitted:
          - macs * (channels<8): 0.0007069
            macs * (channels%8=0): 1.708e-08
            (channels<8): 0.009973
            (channels>8) * (channels%8>0) * rows: 9.949e-07
            input_bytes * (channels<8): 3.504e-05
            ceil(channels/16) * (channels>8) * rows: 0.01200
            (channels<16) * (channels%8=0) * rows: 0.01201
          - macs * (channels<16) * (run>3): 0.0003274
            macs * (operands=2): 0.0001790
            macs * (operands=2) * (rows>1024): 0.0002149
            (channels<32) * rows * (run=1): 0.002373
            operands * (channels%8=0) * (channels%16>0) * rows: 0.0005893
            operands * (channels>16) * (channels%16>0) * rows: 0.0007906
            (channels<16) * rows * (run<8): 0.008075
            (operands=2) * ceil(channels/8) * (channels>4) * rows: 0.0006897
            (operands=2) * ceil(channels/64) * (channels<16) * planes: 0.004842
            ceil(channels/16) * (channels>8) * rows: 0.007824
            macs * (channels<16) * (rows<1024): 0.0001532
            macs * (channels<16) * (channels%8=0): 0.0005677
            operands * (channels>16) * rows * (rows>256): 0.001074
            (operands=2) * ceil(channels/64) * (channels<4) * planes: 0.001296
          - weight_bytes * (channels>16) * rows * (rows>1024): 0.01060
            weight_bytes * (channels>8) * rows: 0.002013
            weight_bytes * (channels>64) * (rows>256) * planes: 0.1702
            weight_bytes * (width>64) * (channels>64) * rows: 0.002517
            weight_bytes * planes * (run<16): 0.02099
            weight_bytes * planes * (run<64): 0.001850
            (operands=1) * ceil(rows/4) * (run<16): 0.1192
          - {"1": 0.003000, macs: 0.0005625}
      uint8:  # 483 benchmarks, median error 0.2%
        fitted:
          - ceil(channels/16) * (channels>4) * rows: 5.575e-05
            (channels%16>0) * rows: 4.270e-05
            ceil(channels/16) * (channels>8) * rows: 0.01186
            macs * (channels<8): 0.0007414
            ceil(channels/8) * (channels>8) * rows: 3.936e-05
            (channels<16) * (channels%8=0) * rows: 0.01190
            (channels<8) * (rows<32): 0.008801
          - macs * (operands=2): 0.0001087
            macs * (operands=2) * (rows>1024): 0.0001817
            ceil(channels/16) * (channels>8) * rows: 0.007009
            input_bytes * (channels<32) * (channels%16>0): 2.278e-05
            operands * (channels<32) * rows * (run<8): 0.002579
            beyond(output_bytes-131072) * (operands=2): 8.073e-05
            (channels<16) * ceil(rows/2) * (run<8): 0.01120
            macs * (channels<8): 0.0004465
            ceil(channels/32) * (channels>16) * rows: 0.001736
            operands * (width<256) * (channels>4) * rows: 0.0003560
            (channels<16) * (channels%8=0) * ceil(rows/2): 0.01747
            (operands=2) * ceil(channels/32) * (channels>16) * rows: 0.004585
            input_bytes * (channels<32) * (rows<1024): 7.119e-05
          - weight_bytes * ceil(planes/2) * (run<32): 0.01291
            weight_bytes * (channels>16) * rows: 0.002524
            weight_bytes * rows * (rows>128): 0.003842
            weight_bytes * ceil(planes/2) * (run<16): 0.04535
            weight_bytes * (channels%8>0) * rows: 0.001167
          - {"1": 0.003000, macs: 0.0005625}
      int16x8:  # 490 benchmarks, median error 0.4%
        fitted:
          - ceil(channels/16) * (channels>1) * rows: 0.0003184
            macs: 0.0006346
            ceil(channels/16) * (channels>4) * rows: 0.001472
            (channels%8=0) * (channels%16>0) * rows: 0.004980
            (channels>8) * (channels%8>0) * rows: 0.002514
            (channels%8>0) * rows * (rows<8): 0.004378
            ceil(channels/64) * (rows>1024): 0.9706
            operands * (channels>16) * (channels%8>0) * rows: 0.001727
            (channels<8): 0.01114
            (width>64) * (channels%16>0) * rows: 0.0001178
          - ceil(channels/16) * (channels>8) * rows: 0.008804
            (operands=2) * ceil(channels/32) * (channels>1) * rows: 0.001326
            operands * ceil(channels/16) * (channels>4) * rows: 0.001182
            operands * ceil(channels/16) * rows * (rows>1): 0.0002582
            operands * (channels<16) * (channels%8=0) * rows: 0.01405
            operands * ceil(channels/16) * (channels>8) * rows: 0.005760
            macs * (channels<8): 0.001001
            (channels<8) * (rows<64): 0.02509
          - (operands=1) * (run>1): 0.07686
            weight_bytes * rows * (rows>3) * (run<32): 0.003448
            weight_bytes * rows * (rows>256) * (run<1024): 0.002050
            weight_bytes * rows * (run<16): 0.007651
            weight_bytes * (channels>16) * rows * (run<64): 0.001791
            weight_bytes * (channels>32) * rows * (rows>256): 0.004389
            weight_bytes * (channels%8=0) * rows * (run<16): 0.01680
            weight_bytes * (channels>1) * rows * (rows<256): 0.001917
            weight_bytes * ceil(width/2) * (run<32): 0.001196
            weight_bytes * (width>16) * rows * (run<1024): 0.0003070
            weight_bytes * (width>8) * rows * (run<128): 0.002174
          - {"1": 0.004000, macs: 0.0007500}
  RELU:
    cost:
      int8:  # 60 benchmarks, median error 8.2%
        fitted:
          - ceil(width/64): 0.1513
            macs: 0.0009476
            ceil(width/2) * ceil(channels/8) * ceil(planes/32): 0.01586
            ceil(width/64) * ceil(channels/8) * planes: 0.01305
            ceil(width/2) * ceil(planes/64): 0.02074
          - {macs: 0.0005450, ceil(channels/16) * (channels>16) * rows: 0.006326}
          - {"1": 0.04300, macs: 0.0007504}
      uint8:  # 29 benchmarks, median error unknown
        fitted:
          - ceil(width/64): 0.1694
            channels * rows: 0.0009709
            ceil(width/64) * ceil(channels/16): 0.06476
            ceil(channels/64) * rows: 0.002798
          - ceil(channels/32) * (channels%8=0) * rows: 0.007001
            beyond(bytes-131072): 7.931e-05
            ceil(channels/64) * (channels%8>0) * rows: 0.01524
            macs * (channels>16): 0.0005720
          - {"1": 0.04300, macs: 0.0007503}
      int16x8:  # 30 benchmarks, median error unknown
        fitted:
          - ceil(channels/64) * ceil(planes/32): 0.4304
            macs * (rows>4): 0.002064
            macs * (width>128): 0.001622
            macs * (rows<128): 0.001739
          - {"1": 0.05300, macs: 0.001504}
  RELU_N1_TO_1:
    cost:
      int8:  # 63 benchmarks, median error 33.7%
        fitted:
          - {"1": 0.3212, macs: 0.001162}
          - {macs: 0.0006225, ceil(channels/64) * (channels>16) * rows: 0.01168}
          - {"1": 0.05450, macs: 0.0007516}
      uint8:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(channels/64) * planes: 0.01983
            macs: 0.001021
            ceil(channels/8) * ceil(planes/4): 0.01836
            width * ceil(channels/8): 0.008598
          - {"1": 0.04750, macs: 0.0007540}
  RELU6:
    cost:
      int8:  # 62 benchmarks, median error 5.8%
        fitted:
          - ceil(width/8) * (rows<1024): 0.1053
            macs * (rows>3): 0.0009908
            ceil(width/8) * ceil(channels/8) * (rows<1024): 0.05022
            (rows>8) * (run>1024): 0.4642
            macs * (width<8) * (rows>3): 0.0003772
            ceil(width/8) * (rows>256): 0.3208
            rows * (rows<128): 0.01131
          - {"1": 0.04300, macs: 0.0007504}
      uint8:  # 30 benchmarks, median error unknown
        fitted:
          - ceil(width/16): 0.1190
            ceil(channels/2) * rows: 0.001956
            ceil(channels/16) * ceil(planes/4): 0.05862
            width * ceil(channels/16): 0.01626
          - macs: 0.0005314
            ceil(channels/32) * (channels>16) * rows: 0.008304
            ceil(channels/32) * (channels>16) * (rows>1024): 19.44
          - {"1": 0.04550, macs: 0.0007516}
      int16x8:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(channels/64) * (run<1024): 0.3582
            macs * (run>64): 0.002101
            ceil(width/2) * ceil(channels/8) * (rows<1024): 0.03086
            ceil(channels/32) * (run>1024): 0.7485
          - {"1": 0.09650, macs: 0.001501}
  RESHAPE:
    cost:
      int8:  # 61 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      uint8:  # 31 benchmarks, median error unknown
        fitted:
          - {"1": 0.001000}
      int16x8:  # 31 benchmarks, median error unknown
        fitted:
          - {"1": 0.001000}
  RESIZE_BILINEAR:
    cost:
      int8:  # 792 benchmarks, median error 5.9%
        fitted:
          - outputs * (kernel=1): 0.0008832
            ceil(channels/8) * rows * (kernel>16): 0.09221
            ceil(channels/8) * rows * kernel_width * (kernel=2): 0.002941
            ceil(channels/8) * rows * (rows>4) * kernel_width: 0.002380
            kernel * (run>64): 0.08900
            outputs * kernel_height * (run<256): 9.765e-05
            ceil(kernel/2) * (kernel>1): 0.1316
            outputs * (width=1) * kernel: 0.0006660
            macs * (run<16): 0.001479
            ceil(channels/8) * rows * kernel_width * (kernel<64): 0.001580
            ceil(width/64) * ceil(channels/8) * (rows>32) * kernel_width: 0.04684
            ceil(channels/8) * rows * (kernel>8): 0.01791
            macs * (rows<4): 0.0009979
            (rows>256) * ceil(kernel/2): 0.3351
            (rows=1): 0.1438
            ceil(width/64) * ceil(channels/8) * (rows<256) * kernel_width: 0.01131
            (run>16): 0.03564
            (width>16) * kernel_width: 0.1244
            ceil(width/64) * (width>8) * ceil(channels/8) * ceil(planes/2) * kernel_width: 0.02036
          - ceil(channels/32) * rows * ceil(depth/2): 0.002181
            outputs * ceil(depth/2): 0.0003184
            rows * kernel_width: 0.0004571
            outputs * ceil(kernel/4): 5.101e-07
            ceil(channels/16) * rows * ceil(depth/2): 0.0007794
            ceil(channels/32) * ceil(planes/2) * kernel_width: 0.003833
          - outputs * (rows>3) * (run<16): 0.003225
            beyond(output_bytes-131072) * (kernel=1): 0.01537
            outputs * (rows>3) * (kernel=1): 0.002106
          - {"1": 0.04300, macs: 0.0007505}
      uint8:  # 388 benchmarks, median error 7.5%
        fitted:
          - outputs * (width<32) * kernel: 2.225e-05
            macs * (kernel<16): 0.0009314
            ceil(channels/8) * rows * (kernel>8): 0.01364
            outputs * kernel * (kernel<3): 0.0005390
            (rows>64) * kernel_width: 0.6695
            (channels%8>0) * rows * kernel_width: 0.002779
            kernel * (run>16): 0.1601
            rows * (run<16): 0.01033
            (width=1) * ceil(channels/64) * kernel_height: 0.1719
            outputs * kernel * (kernel<64): 2.791e-05
            outputs * kernel_width * (kernel>4): 0.0005381
            ceil(channels/8) * rows * (kernel>16): 0.08269
          - macs * (width<32): 0.0001214
            macs: 0.0001205
            ceil(channels/16) * (channels>1) * rows: 0.004789
          - rows * (kernel<8) * (run<16): 0.01487
            (channels<8) * (kernel=1) * runs: 0.2452
            beyond(output_bytes-32768) * (kernel=1): 0.005079
            (channels%8>0) * (kernel=1) * runs: 0.2096
            macs * (rows>1) * (kernel=1): 0.002006
          - {"1": 0.04300, macs: 0.0007509}
      int16x8:  # 390 benchmarks, median error 3.7%
        fitted:
          - ceil(channels/16) * (kernel>1): 0.3661
            ceil(channels/8) * rows * (kernel<16): 0.01199
            ceil(channels/8) * rows * (rows>64): 0.004603
            (width>32): 2.375
            outputs * (width=1) * kernel: 0.001001
            outputs * (kernel>16): 0.01680
            ceil(channels/8) * rows * (kernel>4): 0.06583
            rows * (rows<1024): 0.007992
            ceil(channels/16) * rows * (kernel>16): 0.1337
            kernel * (run>16): 0.1055
            (width=1) * ceil(channels/32): 0.2062
            rows * (kernel<4): 0.02104
          - "1": 0.009365
            macs: 0.0009792
            rows * kernel_width: 0.001699
          - macs * (width>16) * (width<64): 0.0001489
            ceil(channels/64) * rows * (rows>1) * (kernel=1): 0.2333
            macs * (rows>128) * (kernel=1): 0.009356
            macs * (channels<16) * (kernel=1): 0.002334
          - {"1": 0.03800, macs: 0.001502}
  SOFTMAX:
    cost:
      int8:  # 333 benchmarks, median error 2.8%
        fitted:
          - (channels<1024) * rows * (rows<16): 0.3993
            macs * (run>8): 0.01940
            (channels<128) * rows: 0.07463
            (width>3) * (rows>128): 7.311
            ceil(channels/32) * (channels<32) * rows * (rows<8): 0.1354
            ceil(width/64) * (width>64) * ceil(channels/8) * (channels>64): 1.674
            ceil(channels/64) * (rows>3) * (run>8): 0.8736
            (width>16) * (channels>16) * rows: 0.1027
            (channels<16) * rows * (rows<32): 0.3782
            macs * (channels>32) * (channels<128): 0.0004559
            (width>64) * ceil(channels/8) * (channels>8): 0.4479
            beyond(bytes-524288) * (channels<128): 0.0004801
            ceil(channels/64) * rows * (rows<4): 0.4581
            (width<8) * rows * (run<256): 0.4165
            (channels%16=0) * rows * (rows<16): 0.2359
            macs * (channels<128) * (rows>256): 0.003370
            (rows>3) * (run>128): 1.823
            (channels<16) * (channels%8=0) * rows: 0.2339
            ceil(channels/32) * (channels>8) * rows * (run>16): 0.08235
            beyond(bytes-65536) * (channels<128): 0.001116
            (width<64) * ceil(channels/32) * (channels>8) * rows: 0.03018
            macs * (channels%8>0) * (rows>256): 0.0007840
            ceil(width/4) * (width>64) * ceil(channels/8) * (channels>8): 0.1006
            beyond(bytes-2097152): 0.0002693
          - {"1": 0.4435, macs: 0.01710}
      uint8:  # 170 benchmarks, median error 2.9%
        fitted:
          - rows * (rows<16): 0.7508
            macs * (channels>4): 0.01988
            (width>64) * ceil(channels/32): 18.84
            rows * (rows<8) * (run<128): 0.3087
            channels * (channels<128) * rows * (rows>256): 0.005916
            ceil(channels/16) * (channels>3) * rows * (run>128): 0.05210
            (rows>1): 2.346
            (width<8) * ceil(channels/64): 0.4736
            (channels%16>0) * rows: 0.1153
            (width>4) * (channels%8=0) * rows: 0.1055
          - {"1": 0.4435, macs: 0.01716}
      int16x8:  # 170 benchmarks, median error 11.6%
        fitted:
          - ceil(channels/64) * (rows<32): 1.108
            macs * (width<64): 0.02765
            ceil(channels/16) * (channels<128) * (channels%16>0) * rows: 0.05232
            (channels>3) * rows: 0.1537
            macs * (width>64): 0.03130
          - {"1": 0.4500, macs: 0.02067}
  TANH:
    cost:
      int8:  # 61 benchmarks, median error 26.0%
        fitted:
          - (width<128): 0.9717
            macs * (run>256): 0.0009819
            macs * (rows<64): 0.0002142
            (width<32) * ceil(channels/8): 0.01165
            ceil(width/64) * (run>256): 0.9586
            macs * (channels%8>0): 0.0001644
            width * ceil(channels/32) * (channels>32): 0.02089
            macs * (channels%16=0): 0.0001130
          - {"1": 0.2265, macs: 0.0007529}
      uint8:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(planes/8): 0.07776
            ceil(channels/8) * ceil(rows/4): 0.03264
            macs * (rows<128): 0.0009941
            ceil(rows/64) * (rows<1024): 0.6986
          - {"1": 0.2145, macs: 0.0007755}
      int16x8:  # 31 benchmarks, median error unknown
        fitted:
          - "1": 0.08828
            macs: 0.002109
            ceil(channels/8) * ceil(planes/16): 0.1186
          - {"1": 0.05300, macs: 0.001501}
  PAD:
    cost:
      int8:  # 1,012 benchmarks, median error 13.2%
        fitted:
          - added_channels: 0.006368
            outputs * (channels>3): 0.001670
            ceil(channels/64) * (added_channels=0): 1.413
            ceil(channels/16) * (channels>32) * rows * (input_channels<256): 0.001143
            rows * added_channels * (added_channels>1) * (added_channels<8): 0.01378
            rows * (added_channels>4) * (added_channels%8>0): 0.1319
            (channels>3) * planes: 0.1843
            ceil(channels/16) * (channels<128) * rows * (input_channels%16>0): 0.008057
            ceil(channels/16) * (channels<128) * (run>1024): 4.115
            ceil(channels/16) * (channels<256) * (added_channels=0): 0.3493
            (width>16) * ceil(channels/16) * (added_channels=0): 1.306
            (width>16) * ceil(channels/16) * (input_channels<8): 1.348
            (channels<128) * rows * (added_channels%8>0): 0.02646
            ceil(channels/16) * (channels<64) * (run>1024): 8.666
            (rows>32) * (rows<256) * added_channels: 0.1413
            ceil(channels/16) * (channels<1024) * (added_channels=0): 0.1246
          - {"1": 0.07000, bytes: 0.0005680}
      uint8:  # 508 benchmarks, median error 10.3%
        fitted:
          - (channels>1) * ceil(planes/2): 0.2666
            outputs * (channels>8): 0.001569
            ceil(channels/64) * (added_channels=0): 1.661
            rows * (added_channels>4) * (added_channels%8>0): 0.1156
            (channels>16) * rows * (rows>1): 0.007376
            outputs * (channels<16): 0.002985
            (width>16) * (run>1024): 28.43
            ceil(width/16) * (channels>16) * (added_channels=0): 2.764
            outputs * (run<256): 0.0003167
            bytes * (input_channels%8=0) * (added_channels>64): 0.0006732
            width * (added_channels>16): 0.1736
            (channels<16) * (run>32): 2.239
            rows * (added_channels>1) * (added_channels%8>0): 0.05241
            ceil(channels/2) * (channels>16) * (channels<32) * rows: 0.001764
          - {"1": 0.07050, bytes: 0.0005702}
      int16x8:  # 507 benchmarks, median error 13.5%
        fitted:
          - ceil(channels/64) * (added_channels=0): 3.071
            ceil(channels/8) * (channels<256) * (rows>256): 2.179
            rows * (added_channels>1): 0.06094
            (width<256) * rows * ceil(input_channels/64): 0.008461
            rows * (added_channels>4): 0.1072
            width * (channels>4) * (added_channels=0): 0.4884
            (channels>3): 0.3056
            rows * (added_channels>1) * (added_channels%8=0): 0.08102
            ceil(channels/16) * (channels>4) * rows: 0.02282
            width * (channels>32) * (added_channels=0): 0.6771
            added_channels * (added_channels>32): 0.008267
            (width>16) * added_channels * (added_channels>16): 0.2573
            (channels>16) * ceil(planes/4) * (added_channels=0): 1.770
            width * (channels>256) * (added_channels=0): 2.100
          - {"1": 0.07750, bytes: 0.0002865}
  TRANSPOSE:
    cost:
      int8:  # 373 benchmarks, median error 27.9%
        fitted:
          - beyond(bytes-262144): 7.436e-09
            rows * (added_channels>64) * (added_channels%16>0): 0.09826
            (channels%8=0) * ceil(planes/8) * (run=1): 0.004679
            (channels>8) * rows * (run=1): 0.005048
            (channels>16) * rows * (run=1): 0.01214
            (channels>3) * rows * (run=1): 0.003338
          - (channels<256) * rows * (added_channels>8): 0.002396
            rows * (added_channels>64): 0.1369
            rows * (added_channels>8) * (added_channels%8=0): 0.08475
            beyond(bytes-16384) * (rows>256): 3.449e-09
            (channels>1) * (rows>256): 4.034
          - {"1": 0.001000}
      uint8:  # 187 benchmarks, median error 27.9%
        fitted:
          - (width>3) * (channels>1) * rows: 0.001580
            (channels>64) * (rows>3) * ceil(planes/64): 0.3625
            (width>4) * (channels>4) * rows: 0.001165
            (width>1) * (channels>32) * rows * ceil(input_channels/4): 0.0006890
            rows * (input_channels>3) * added_channels: 0.0008721
            (width>8) * (channels>3) * rows * ceil(input_channels/4): 6.666e-06
            (channels>16) * rows * (rows>64) * ceil(input_channels/4): 1.899e-05
            (width>1) * channels * rows * (run>32): 0.0002622
            (width>1) * (channels>1) * ceil(planes/2): 0.04205
            (width>128) * (channels>4) * rows: 0.001260
            (width>32) * (channels>1) * ceil(planes/2): 0.1885
            (width>32) * (channels>16) * ceil(planes/2): 1.535
          - (width>1) * (channels>1) * rows: 0.002721
            (width>1) * ceil(channels/32) * (channels>64) * rows: 0.003335
            (channels>64) * (rows>3) * ceil(planes/64): 0.4443
            (channels>16) * rows * (rows>64): 0.0001923
            rows * (input_channels>1) * added_channels: 0.001019
            (channels>4) * rows * (input_channels>32): 0.002837
            channels * (channels>128) * rows * (rows>3): 0.0004821
            (channels>1) * (rows>128) * ceil(planes/4): 0.1538
            (width>32) * (channels>3) * rows: 0.002688
            (width>1) * ceil(channels/32) * (channels%16=0) * rows: 0.004204
            (width>32) * (channels>32) * rows: 0.03052
          - {"1": 0.001000}
      int16x8:  # 189 benchmarks, median error 8.8%
        fitted:
          - (channels%16>0) * rows * (input_channels<16) * added_channels: 0.001170
            (width>1) * (width<8) * ceil(channels/8) * ceil(rows/7): 0.02174
            channels * (channels>3) * rows * (rows>1024): 0.0006945
            (width>1) * ceil(channels/16) * ceil(rows/6) * (run>16): 0.02218
            ceil(channels/64) * (channels>1) * rows * (run<8): 0.0003359
          - (width>1) * (width<8) * ceil(channels/16) * rows: 0.008334
            channels * (channels>1) * rows * (rows>1024): 0.001451
            ceil(channels/64) * (channels>1) * rows * (run<8): 0.0002794
            (width>1) * ceil(channels/8) * rows * (run>16): 0.004971
          - {"1": 0.001000}
  MEAN:
    cost:
      int8:  # 222 benchmarks, median error 6.3%
        fitted:
          - ceil(channels/32) * (input_channels>1): 0.2117
            macs * (width<128): 0.0001238
            macs * (rows=1): 0.002032
            macs * (run<4): 0.001073
            macs * (channels<3) * (rows=1): 0.006723
            macs * (rows<4) * (run<256): 0.0003802
            (width<8) * ceil(channels/8) * rows: 0.02018
            macs * (channels<128) * (rows<32): 8.039e-05
            macs * (channels=1) * (rows<3): 0.009945
            macs * (channels%8>0) * (rows<8): 0.0003028
            weight_bytes * ceil(rows/64): 0.02151
            outputs * (input_channels>1) * (input_channels<256): 0.001774
          - outputs * (rows<128): 0.001344
            macs * (run>1): 0.0003257
            macs * (channels<4): 0.001169
            macs * (width<4) * (channels<16): 0.0001261
            outputs * (rows>32): 0.0009751
            (channels>256) * rows * ceil(input_channels/16): 0.008702
            (channels%8=0) * rows * (rows>8) * ceil(input_channels/16): 0.01658
            rows * (rows<16): 0.02965
            ceil(channels/32) * (channels%16>0) * rows * (input_channels>16): 0.003634
            macs * (channels<16) * (input_channels%8=0): 9.118e-05
            macs * (input_channels<64) * (input_channels%16>0): 0.0001113
            macs * (rows<4): 8.599e-05
          - (width<16) * ceil(channels/8): 0.07753
            ceil(channels/64) * (channels>1): 0.06599
            ceil(channels/8) * (input_channels>1): 0.07760
            (rows>3) * (rows<16): 0.06698
            weight_bytes * (channels>1) * (channels<16): 0.03274
            outputs * (rows>32): 0.0004979
            (channels>1) * (rows=1): 0.2041
            (rows>1) * (rows<16): 0.2878
          - {"1": 0.06250, macs: 0.0002460}
      uint8:  # 127 benchmarks, median error 6.5%
        fitted:
          - (channels>3) * (channels<64): 0.1643
            macs * (channels>1): 8.561e-05
            (channels>8) * rows: 0.04603
            macs * (channels=1): 0.0009802
            (channels%8>0) * ceil(depth/2): 0.02361
            ceil(channels/32) * (channels>8) * (input_channels<1024): 0.03387
            ceil(channels/8) * (rows>1) * (input_channels<64): 0.006220
            macs * (rows<4) * (input_channels<256): 0.0003586
            (channels>16) * rows: 0.05253
            ceil(channels/8) * (channels>16) * (channels%8=0): 0.04206
            ceil(channels/32) * (channels>1) * rows: 0.05607
            ceil(width/64) * (channels%8>0): 0.1445
            (input_channels<32) * ceil(depth/2): 0.001274
            (width<4) * ceil(channels/4) * ceil(depth/2): 0.01131
            ceil(channels/4) * (rows=1) * ceil(depth/2): 0.005765
            (channels=1) * ceil(rows/16): 0.05761
          - ceil(channels/32) * (channels>3) * rows: 0.06456
            macs * (channels>3): 0.0003590
            macs * (channels<3): 0.001324
            (channels>3) * ceil(depth/2): 0.01021
          - ceil(channels/8) * (channels%8>0): 0.04212
            ceil(channels/64) * (channels%8=0): 0.3672
            ceil(channels/16) * (channels>3): 0.2472
            ceil(channels/8) * (channels<16): 0.04431
          - {"1": 0.06250, macs: 0.0002519}
      int16x8:  # 131 benchmarks, median error 7.6%
        fitted:
          - ceil(width/16) * ceil(channels/8) * depth: 0.01644
            rows * ceil(input_channels/8): 0.002515
            outputs * ceil(depth/8): 0.001967
            ceil(width/8) * planes * depth: 0.001236
            weight_bytes * ceil(width/16) * planes: 0.006596
            ceil(width/8) * ceil(channels/2): 0.01639
            ceil(width/16): 0.1416
            ceil(width/16) * ceil(depth/8): 0.02361
          - outputs * (run>16): 0.001868
            macs * (rows>3): 0.0007298
            macs * (channels<16): 0.0005923
            macs * (rows<4): 0.0009232
            rows * (rows<16): 0.02786
          - ceil(channels/32) * (channels<8) * (input_channels>1): 0.03933
            (width<16) * (rows>1): 0.4777
            ceil(channels/16) * (run>1): 0.07380
            (rows=1) * (run>1): 0.4395
            ceil(channels/8) * (rows=1) * (run>128): 0.02922
            ceil(channels/8) * (run>64): 0.02054
            (channels%8=0): 0.1479
            ceil(channels/8) * (run>32): 0.06753
            ceil(channels/8) * ceil(planes/4) * (run>32): 0.009138
            ceil(width/64) * ceil(channels/32) * (channels<8): 0.05278
          - {"1": 0.06250, macs: 0.0004886}
  SUB:
    cost:
      int8:  # 365 benchmarks, median error 0.1%
        fitted:
          - operands * (channels%16>0) * rows: 0.0001839
            ceil(channels/16) * (channels>1) * rows: 0.001587
            ceil(channels/16) * (channels>4) * rows: 0.004805
            ceil(channels/16) * (channels>3) * rows: 0.003777
            (width>8): 0.02123
            ceil(channels/8) * rows * (run>1): 0.0003733
            ceil(channels/16) * (channels>8) * rows: 0.01213
            (channels<16) * (channels%8=0) * rows: 0.01222
            (run<8) * estimate_us: 0.01458
            ceil(channels/16) * rows * (run>1): 0.0009364
            macs * (run<4): 9.712e-05
          - ceil(channels/16) * (channels>4) * rows: 0.003133
            macs * (operands=2): 0.0001913
            macs * (operands=2) * (rows>256): 0.0001357
            (channels<16) * rows * (run<8): 0.01172
            (channels<16) * rows: 0.0004871
            operands * (channels>16) * (channels<32) * rows: 0.002151
            macs * (operands=2) * (rows>1024): 0.0001082
            operands * (width<3) * (channels<32) * rows: 0.002422
            ceil(channels/16) * (channels>8) * rows: 0.003941
            (channels<16) * (channels%8=0) * rows: 0.003708
            operands * ceil(channels/8) * (channels>1) * (channels<16) * rows: 0.0009131
            operands * ceil(channels/32) * (channels>16) * rows: 0.001871
          - weight_bytes * ceil(rows/2) * (rows>1) * (run<1024): 0.002499
            weight_bytes * (channels>16) * ceil(rows/2) * (rows>256): 0.02288
            weight_bytes * (channels>4) * ceil(rows/2): 0.001933
          - {"1": 0.006000, macs: 0.001125}
      uint8:  # 188 benchmarks, median error 0.7%
        fitted:
          - (channels%16>0) * rows * (rows<128): 0.001751
            macs * (channels%16=0): 0.001500
            macs * (channels%8>0): 1.118e-05
            macs * (channels%16>0): 0.001502
            (channels%8=0) * (channels%16>0) * rows: 0.01141
            (channels>8) * (channels%8>0) * rows: 0.007302
          - operands * (rows>8): 0.01575
            macs * (operands=2): 5.842e-05
            bytes * (rows>1024): 1.814e-05
            rows * (run<16): 0.003652
            ceil(channels/16) * (channels>32) * rows: 0.001240
            operands * (rows>16): 0.03507
            macs * (run>16): 0.0001505
            operands * ceil(channels/16) * (channels>16) * rows: 0.002819
            operands * ceil(channels/8) * (channels<16): 0.005134
            beyond(bytes-524288): 6.531e-05
            bytes * (channels<32): 0.0001151
            bytes * (width<32): 2.768e-05
            bytes * (width>16): 3.181e-05
            operands * ceil(channels/32) * (channels%8=0) * rows: 0.0006568
            operands * ceil(channels/32) * rows * (run<64): 0.002107
            operands * (run>1024): 0.01570
            bytes * (channels<128): 1.011e-05
          - {weight_bytes * rows: 0.002068}
          - {"1": 0.006000, macs: 0.001125}
      int16x8:  # 189 benchmarks, median error 1.5%
        fitted:
          - weight_bytes * (width<128) * (channels>3) * rows: 0.001357
            macs * (channels>4): 0.0002378
            operands * (channels>16) * (channels%16>0) * rows: 0.0006797
            weight_bytes * (channels>8) * rows * (rows>128): 0.003945
            operands * ceil(channels/16) * rows: 0.0009406
            weight_bytes * (channels<64) * (rows>32): 0.1774
            ceil(width/8) * (channels%8>0): 0.01446
            operands * (channels<16) * (channels%8=0) * rows: 0.01247
            ceil(channels/16) * (channels>8) * rows: 0.01426
            ceil(channels/16) * (channels>3) * rows: 0.004031
            weight_bytes * rows * (rows>3) * (run<128): 0.001153
          - {"1": 0.006000, macs: 0.001125}
  SQUEEZE:
    cost:
      int8:  # 58 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      uint8:  # 29 benchmarks, median error unknown
        fitted:
          - {"1": 0.001000}
      int16x8:  # 30 benchmarks, median error unknown
        fitted:
          - {"1": 0.001000}
  STRIDED_SLICE:
    cost:
      int8:  # 379 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      uint8:  # 189 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      int16x8:  # 190 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
  EXP:
    cost:
      int8:  # 60 benchmarks, median error 7.6%
        fitted:
          - ceil(planes/64): 0.8979
            ceil(channels/8) * rows: 0.008187
            ceil(width/64) * ceil(channels/16): 0.03454
            width * ceil(channels/8): 0.007950
          - ceil(channels/8) * rows * (rows>128): 0.002639
            ceil(channels/16) * (channels>8) * rows: 0.006742
            macs * (channels%16>0) * (rows<256): 0.0002868
            ceil(channels/16) * (channels>256) * rows * (rows>8): 0.005443
            (width<32) * (channels>64) * rows: 0.05237
            ceil(channels/8) * (channels<128) * (rows>32): 0.1722
          - {"1": 0.2055, macs: 0.0007527}
      int16x8:  # 31 benchmarks, median error unknown
        fitted:
          - "1": 4.618
            ceil(channels/4) * rows: 0.008136
            width * ceil(channels/8): 0.01727
            ceil(width/64) * ceil(channels/16): 0.06347
          - macs: 0.001025
            macs * (channels<16): 0.001037
            ceil(channels/8) * (channels%8=0) * (rows>64): 0.3869
          - {"1": 1.113, macs: 0.001514}
  SPLIT:
    cost:
      int8:  # 34 benchmarks, median error unknown
        fitted:
          - {"1": 0.001000}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {"1": 0.001000}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.001000}
  PRELU:
    cost:
      int8:  # 366 benchmarks, median error 2.1%
        fitted:
          - ceil(channels/16) * (channels>4) * rows: 0.05533
            rows * (run>3): 0.001998
            macs * (channels>16) * (rows>128): 0.001935
            (channels>1) * (channels%8>0) * rows: 0.07637
            macs * (channels>16) * (rows>1024): 0.01227
            (run>4) * (run<16): 0.1660
            (channels>3) * (channels%8>0) * rows: 0.07220
            (channels<64) * rows * (rows<4): 0.06667
          - {"1": 0.008000, macs: 0.001500}
  MAXIMUM:
    cost:
      int8:  # 63 benchmarks, median error 9.1%
        fitted:
          - macs: 0.0004948
            (width>64) * rows: 0.002431
            (width<64) * (channels%16>0) * rows: 0.003824
          - macs * (operands=2): 0.0003095
            macs * (run>16): 0.0003948
            beyond(input_bytes-32768): 9.331e-05
            (channels%8=0) * rows: 0.004047
            macs * (channels%16>0): 5.871e-05
            ceil(channels/32) * rows * (run=1): 0.01049
            operands * (width>64) * rows: 0.002629
          - {ceil(width/64): 0.002663}
          - {"1": 0.003000, macs: 0.0003750}
      uint8:  # 31 benchmarks, median error unknown
        fitted:
          - {macs: 0.0007529, ceil(rows/4): 3.276e-05}
          - {"1": 0.005000, macs: 0.0003750}
      int16x8:  # 31 benchmarks, median error unknown
        fitted:
          - macs: 0.0003070
            macs * (channels<16): 0.002395
            macs * (operands=2): 0.001214
            (operands=1) * ceil(channels/64) * rows: 0.04492
          - {"1": 0.01200, macs: 0.0007500}
  ARG_MAX:
    cost:
      int8:  # 41 benchmarks, median error 5.9%
        fitted:
          - ceil(channels/64) * rows: 0.1564
            macs: 0.009034
            ceil(channels/16) * ceil(depth/16): 0.4398
          - {"1": 0.1365, macs: 0.006739}
      uint8:  # 22 benchmarks, median error unknown
        fitted:
          - width: 0.2880
            outputs * ceil(depth/4): 0.03565
            ceil(input_channels/2): 0.06203
          - {"1": 0.1100, macs: 0.006730}
  MINIMUM:
    cost:
      int8:  # 62 benchmarks, median error 23.0%
        fitted:
          - {"1": 0.004464, macs: 0.0005330}
          - {"1": 0.003255, macs: 0.0007744}
          - {macs: 1.041e-05}
          - {"1": 0.002000, macs: 0.0003750}
      uint8:  # 30 benchmarks, median error unknown
        fitted:
          - macs * (channels<16): 0.0005154
            macs * (channels<16) * (channels%8=0): 0.0004846
            ceil(channels/16) * (channels>8) * rows: 0.008000
            (channels%16>0) * (run<64): 0.0004610
          - {macs: 0.0008006}
          - {weight_bytes * ceil(width/16): 0.01013}
          - {"1": 0.003000, macs: 0.0003750}
      int16x8:  # 30 benchmarks, median error unknown
        fitted:
          - macs: 0.0005011
            operands * ceil(channels/16) * rows: 0.004854
            operands * planes: 0.007309
            operands * ceil(channels/8) * rows: 0.001556
          - {"1": 0.001105, macs: 7.485e-06}
          - {"1": 0.004000, macs: 0.0007500}
  PADV2:
    cost:
      int8:  # 63 benchmarks, median error 16.1%
        fitted:
          - ceil(channels/64) * (channels<256): 0.4704
            outputs * (run>8): 0.001896
            ceil(channels/64) * (added_channels=0): 2.170
          - {bytes: 0.0004464, ceil(channels/16) * rows * (rows>1024): 0.004564}
          - outputs * (rows>128): 0.0008599
            (width>16) * rows * ceil(input_channels/64) * (added_channels%8>0): 0.1144
            outputs * (width>16) * (input_channels<32): 0.0005371
            outputs * (input_channels<32) * (added_channels%8>0): 0.006006
            (channels>32) * rows * (added_channels>16): 0.5533
            channels * rows * (rows<128) * (added_channels<8): 0.001647
            ceil(channels/64) * rows * (rows<128) * (added_channels<8): 0.03425
          - {"1": 0.09800, bytes: 0.0006067}
      uint8:  # 31 benchmarks, median error unknown
        fitted:
          - (run<128): 0.5356
            outputs * (input_channels>8): 0.001741
            (rows>16): 5.181
          - {"1": 0.1644, bytes: 0.0005508}
          - {"1": 0.1015, bytes: 0.0005996}
      int16x8:  # 31 benchmarks, median error unknown
        fitted:
          - (width<8) * ceil(channels/32) * rows: 0.1212
            ceil(channels/32) * rows: 0.03044
            (channels>8) * rows: 0.2233
          - {"1": 0.2450, bytes: 0.0003193}
  SLICE:
    cost:
      int8:  # 372 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      uint8:  # 187 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      int16x8:  # 186 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
  TRANSPOSE_CONV:
    cost:
      int8:  # 383 benchmarks, median error 4.8%
        fitted:
          - ceil(channels/8) * rows * (input_channels<8) * ceil(kernel/9): 0.002917
            macs * (stride=1): 8.033e-06
            ceil(channels/8) * rows * depth * (stride=2): 0.0002542
            (width>4): 1.439
            ceil(width/32) * ceil(channels/8) * (rows<256) * depth: 0.001938
            outputs * (kernel=9): 0.0001901
            ceil(width/16) * (width<8) * ceil(channels/8) * depth * (stride=2): 0.005311
            ceil(channels/64) * rows * (input_channels<128) * depth * (kernel=9): 2.460e-05
            ceil(channels/8) * rows * (input_channels>8) * (input_channels%16>0) * ceil(kernel/4): 0.001953
            (channels<64) * (rows>128) * depth: 0.006115
            ceil(channels/8) * rows * (input_channels=1) * ceil(kernel/9): 0.0009516
          - macs * (rows>64): 3.290e-06
            ceil(channels/16) * rows * (rows>4): 0.004636
            ceil(channels/8) * rows * input_channels: 2.990e-05
            ceil(channels/32) * (rows>256) * input_channels: 0.05575
            macs * (input_channels<8): 4.696e-06
            (width>64) * ceil(channels/32) * depth: 0.009035
            ceil(channels/32) * rows * depth * (kernel<16): 1.790e-05
          - (width<128) * ceil(channels/8) * depth: 0.0008691
            beyond(output_bytes-32768): 6.938e-05
            ceil(channels/8) * depth * (stride=2): 0.04016
            ceil(channels/8) * (channels%8=0): 0.2717
            outputs * (input_channels<8): 4.522e-05
            outputs * (width<8) * ceil(kernel/9): 9.575e-05
            ceil(channels/32) * (rows<256) * depth: 0.007955
            channels * depth * (kernel=9): 0.0001866
            channels * (channels>16) * depth: 0.0009603
            macs * (channels>256): 1.408e-06
            ceil(channels/8) * (rows<128) * depth: 0.001582
          - {"1": 0.5200, macs: 5.905e-06}
      uint8:  # 190 benchmarks, median error 7.7%
        fitted:
          - ceil(input_channels/64) * ceil(kernel/9): 0.5956
            rows * ceil(input_channels/8) * kernel: 5.268e-05
            outputs * ceil(input_channels/8) * ceil(kernel/2): 2.704e-05
            ceil(channels/8) * rows * ceil(kernel/16): 0.0006797
            ceil(channels/16) * ceil(depth/32): 0.1127
            ceil(channels/8) * rows * ceil(input_channels/16) * ceil(kernel/8): 0.0007002
            ceil(channels/8) * rows * ceil(input_channels/8) * kernel: 0.0003224
            ceil(channels/64) * ceil(kernel/9): 0.4782
          - ceil(channels/16) * rows * ceil(input_channels/2): 0.0001176
            macs * (rows>128): 4.361e-06
            ceil(channels/16) * rows * ceil(kernel/16): 0.004697
          - coded_weight_bytes: 0.002166
            ceil(channels/8) * kernel_height: 0.07529
            channels * rows: 8.145e-05
          - {"1": 0.9920, macs: 5.905e-06}
      int16x8:  # 191 benchmarks, median error 4.5%
        fitted:
          - ceil(channels/8) * rows * (input_channels>8) * depth: 0.0001270
            ceil(channels/64) * (rows<32) * depth: 0.01846
            (input_channels>16) * depth: 0.01470
            (width<8) * ceil(channels/8) * ceil(input_channels/4) * ceil(kernel/8) * (stride=2): 0.06046
            ceil(channels/8) * rows * (input_channels%16>0): 0.002337
            ceil(channels/64) * (channels<256) * (kernel>4): 2.795
            ceil(channels/8) * rows * (input_channels>8) * depth * (stride=2): 0.0003725
            ceil(channels/8) * rows * (input_channels%16>0) * kernel: 0.0008621
          - ceil(channels/32) * rows * depth * (kernel=4): 0.0001184
            macs * (width>8): 3.455e-06
            ceil(channels/16) * rows * (rows>128): 0.0007156
            macs * (stride=2): 3.153e-07
            ceil(channels/16) * rows * (input_channels=3) * depth: 0.0001503
            ceil(channels/8) * rows * depth * (kernel<16): 1.535e-05
            ceil(channels/16) * (rows>1024) * ceil(planes/8) * depth: 0.01218
            rows * (input_channels%8=0): 0.001602
            channels * (rows>128) * input_channels: 0.003294
            ceil(channels/8) * (channels%8>0) * rows * depth: 1.379e-05
            outputs * (stride=2): 0.0001550
            outputs * (width>16) * ceil(input_channels/16) * kernel_height: 2.097e-05
            ceil(channels/16) * rows * (input_channels%16>0): 0.001732
            ceil(channels/16) * rows * (stride=1): 0.003518
            ceil(channels/16) * (channels>4) * rows: 0.003990
            outputs * (input_channels>8) * kernel: 1.150e-05
            outputs * (width>16) * input_channels * kernel_height: 2.180e-06
          - ceil(channels/8) * (channels>16) * depth: 0.01102
            outputs * (input_channels<128): 0.0001533
            ceil(channels/8) * (rows<1024) * depth * (stride=2): 0.01631
            (width<16) * ceil(channels/32) * rows: 0.01013
            ceil(channels/8) * (channels%8=0) * depth * (stride=2): 0.02623
            ceil(channels/8) * (channels>64) * (rows<32) * depth: 0.001826
          - {"1": 0.1840, macs: 1.178e-05}
  TILE:
    cost:
      int8:  # 62 benchmarks, median error 30.4%
        fitted:
          - "1": 0.4709
            rows * ceil(input_channels/64): 0.004755
            input_channels: 0.004774
            rows * added_channels: 0.0002366
            ceil(channels/4) * rows: 0.003966
            width * input_channels: 0.001298
          - {"1": 0.09000, bytes: 0.0005014}
      uint8:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(input_channels/64): 0.5261
            ceil(channels/16) * rows: 0.01610
            ceil(channels/16) * (rows>3): 0.3598
          - {"1": 0.08900, bytes: 0.0005038}
      int16x8:  # 31 benchmarks, median error unknown
        fitted:
          - rows * (rows<32): 0.2211
            outputs: 0.002008
            ceil(width/4) * ceil(channels/8): 0.07904
          - {"1": 0.1110, bytes: 0.0005002}
  EXPAND_DIMS:
    cost:
      int8:  # 61 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      uint8:  # 31 benchmarks, median error unknown
        fitted:
          - {"1": 0.001000}
      int16x8:  # 30 benchmarks, median error unknown
        fitted:
          - {"1": 0.001000}
  LOG:
    cost:
      int8:  # 63 benchmarks, median error 10.3%
        fitted:
          - "1": 0.8374
            macs: 0.0009959
            ceil(channels/64) * rows: 0.002099
            width * ceil(channels/8): 0.007827
            ceil(channels/8) * ceil(planes/4): 0.01830
          - {"1": 0.2140, macs: 0.0007548}
      int16x8:  # 30 benchmarks, median error unknown
        fitted:
          - "1": 4.658
            macs: 0.001261
            ceil(width/4) * ceil(channels/16) * ceil(planes/2): 0.09737
          - {"1": 1.110, macs: 0.001515}
  SUM:
    cost:
      int8:  # 63 benchmarks, median error 9.1%
        fitted:
          - (width<32) * ceil(channels/32): 0.2702
            macs * (channels<64): 0.0001263
            macs * (width=1): 0.0005167
            macs * (rows<8): 0.0003427
            outputs * (channels<32): 0.001959
            (run>3): 0.1663
            (channels<32) * ceil(input_channels/32) * ceil(depth/64): 0.001674
          - outputs * (width<64): 0.003155
            macs * (run=1): 0.0002430
            macs * (channels>1): 0.001045
            ceil(channels/16) * rows * (input_channels>8): 0.002745
            macs * (width>4) * (rows<256): 8.586e-05
          - {"1": 0.05350, macs: 0.0001904}
      uint8:  # 31 benchmarks, median error unknown
        fitted:
          - macs * (channels<32): 0.0002790
            bytes * (width=1): 0.001036
            ceil(width/16) * ceil(channels/64) * ceil(planes/8): 0.1427
          - {"1": 0.05550, macs: 0.0001913}
      int16x8:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(channels/64) * (rows<128): 0.2581
            macs * (input_channels>16): 0.0002754
            macs * (rows<32): 0.0008070
            ceil(channels/64) * (channels%16=0): 0.6601
          - (width<64) * ceil(channels/8) * rows: 0.01843
            macs * (rows>4): 0.0005366
            macs * (channels>1): 0.001516
          - {"1": 0.05500, macs: 0.0003765}
  RSQRT:
    cost:
      int8:  # 63 benchmarks, median error 10.7%
        fitted:
          - ceil(width/64): 0.9305
            macs * (width>1): 0.0009805
            ceil(width/4) * ceil(channels/8) * (rows<1024): 0.02986
            ceil(planes/64) * (run>1024): 0.9915
            ceil(channels/32) * (channels>4) * (channels%8>0) * rows: 0.003151
            ceil(channels/8) * planes: 0.001604
          - macs * (run>256): 0.0002452
            ceil(channels/16) * (channels>4) * (channels<128) * rows: 0.001059
            (width>32) * ceil(channels/16) * (channels>8) * rows: 0.003514
            macs * (width<16) * (channels>32): 0.0003787
            (width>16) * ceil(channels/8) * (channels%16>0) * rows: 0.0003234
            (width<128) * ceil(channels/16) * (channels>4) * rows: 0.003381
            (width>3) * (channels>16) * rows: 0.01038
            macs * (channels%8>0): 0.0002321
          - {"1": 0.2405, macs: 0.0007540}
      int16x8:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(planes/64): 4.654
            ceil(channels/8) * ceil(rows/8): 0.1258
            ceil(width/2) * ceil(channels/8) * ceil(planes/64): 0.03309
          - {"1": 1.110, macs: 0.001508}
  REDUCE_MAX:
    cost:
      int8:  # 63 benchmarks, median error 21.9%
        fitted:
          - ceil(channels/64) * ceil(rows/64): 0.1269
            macs * (width<8) * (rows>4): 0.0003565
            macs * (channels=1): 0.003988
            macs * (rows<3): 0.001094
            (width<3) * ceil(channels/8) * ceil(rows/6): 0.06965
            macs * (channels%16>0) * (rows<256): 0.0002148
          - {"1": 0.04350, macs: 0.0003863}
      uint8:  # 29 benchmarks, median error unknown
        fitted:
          - weight_bytes: 0.06714
            macs: 0.0004724
            rows * ceil(input_channels/4): 0.01414
            ceil(channels/2) * depth: 0.001257
          - {"1": 0.07700, macs: 0.0003805}
      int16x8:  # 30 benchmarks, median error unknown
        fitted:
          - {macs: 0.001559, ceil(rows/4) * ceil(input_channels/8): 0.1843}
          - {"1": 0.05300, macs: 0.001000}
  PACK:
    cost:
      int8:  # 63 benchmarks, median error 41.0%
        fitted:
          - operands: 0.1520
            bytes: 0.001017
            operands * rows: 0.003216
            ceil(channels/8): 0.04262
          - {"1": 0.08600, bytes: 0.0003905}
      uint8:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(channels/64): 0.5292
            (width<8) * ceil(channels/32) * rows: 0.009441
            ceil(channels/8) * rows * (rows>3): 0.01569
            ceil(channels/64) * (rows>256): 2.395
          - {"1": 0.1090, bytes: 0.0003993}
      int16x8:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(channels/8) * ceil(rows/16): 0.1923
            bytes: 0.0003708
            operands * rows: 0.01059
          - {"1": 0.1120, bytes: 0.0003814}
  UNPACK:
    cost:
      int8:  # 61 benchmarks, median error 33.9%
        fitted:
          - {"1": 0.0009853, rows * added_channels: 0.009373}
          - {"1": 0.001000}
      uint8:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(channels/16) * ceil(rows/6) * (run=2): 0.07221
            ceil(channels/16) * rows * (added_channels%16>0): 0.08579
            bytes * (rows>4) * (run<1024): 0.0003817
            ceil(channels/8) * (added_channels>8): 0.06031
          - {"1": 0.001000}
      int16x8:  # 30 benchmarks, median error unknown
        fitted:
          - ceil(channels/8) * (run<4): 0.01616
            ceil(channels/8) * rows * (run<8): 0.1245
            bytes * (input_channels<32): 2.960e-05
          - {"1": 0.001000}
  REDUCE_MIN:
    cost:
      int8:  # 62 benchmarks, median error 5.2%
        fitted:
          - weight_bytes * (width<64): 0.07693
            macs * (channels>4): 0.001672
            macs * (width>1): 0.004897
            weight_bytes * (input_channels>64): 0.1718
            macs * (rows<16): 0.0003553
            macs * (channels<64): 0.0007174
            macs * (rows=1): 0.0007794
            weight_bytes * (input_channels>16): 0.03194
          - {"1": 0.08950, macs: 0.001526}
      uint8:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(channels/64) * ceil(depth/32): 0.3809
            macs: 0.002467
            runs: 0.003076
          - {"1": 0.06500, macs: 0.001928}
      int16x8:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(width/16) * ceil(channels/16): 0.2242
            macs: 0.002876
            macs * (channels=1): 0.006965
            macs * (rows=1): 0.003235
          - {"1": 0.07150, macs: 0.001936}
  RESIZE_NEAREST_NEIGHBOR:
    cost:
      int8:  # 55 benchmarks, median error 53.0%
        fitted:
          - ceil(channels/32): 0.1252
            outputs * ceil(kernel/64): 0.0008601
            ceil(channels/64) * rows * kernel_width: 0.001217
          - outputs * (kernel=1): 0.0001815
            outputs * ceil(kernel/64): 0.0001336
            (width>8) * ceil(channels/16) * rows: 0.001257
            outputs * kernel * (run<256): 2.588e-05
            ceil(channels/32) * rows * (run>64): 0.003244
            outputs * (width<256): 9.502e-05
            outputs * kernel * (run>1024): 2.398e-06
          - {ceil(channels/8) * (rows>128): 0.5977, ceil(channels/32) * rows * (rows>1) * kernel_height * (kernel=1): 0.07772}
          - {"1": 0.04450, bytes: 0.0002553}
      uint8:  # 28 benchmarks, median error unknown
        fitted:
          - ceil(channels/32) * ceil(planes/64): 0.1872
            outputs * ceil(kernel/16): 0.0006243
            ceil(channels/32) * rows * ceil(kernel/2): 0.002377
          - {"1": 0.04450, bytes: 0.0003036}
      int16x8:  # 26 benchmarks, median error unknown
        fitted:
          - ceil(channels/16) * (channels<128) * rows: 0.02099
            bytes * (channels>8): 0.0003300
            (width<16) * ceil(channels/64) * rows: 0.1868
            kernel * (run>64): 0.7234
          - {"1": 0.05400, bytes: 0.0002600}
  LEAKY_RELU:
    cost:
      int8:  # 59 benchmarks, median error 3.0%
        fitted:
          - "1": 0.8918
            macs: 0.0009825
            width * ceil(channels/64) * ceil(planes/64): 0.003894
            ceil(channels/8) * planes: 0.01119
            width * ceil(channels/8) * ceil(planes/32): 0.007392
            ceil(channels/8) * ceil(rows/32): 0.007003
          - {macs: 0.0006708, ceil(channels/64) * (channels>16) * rows: 0.006499}
          - {"1": 0.2040, macs: 0.0007513}
      uint8:  # 31 benchmarks, median error unknown
        fitted:
          - (rows<1024): 0.8570
            macs * (rows>1): 0.001049
            ceil(width/4) * (width>64) * ceil(channels/2): 0.008092
            ceil(width/4) * (width<64) * ceil(channels/8): 0.04355
          - {"1": 0.2055, macs: 0.0007617}
      int16x8:  # 31 benchmarks, median error unknown
        fitted:
          - {"1": 0.006224, macs: 0.003571}
          - {"1": 0.03900, macs: 0.002625}
  SQUARED_DIFFERENCE:
    cost:
      int8:  # 63 benchmarks, median error 17.5%
        fitted:
          - {"1": 0.8107, macs: 0.01252}
          - {macs: 0.01207}
          - {(run>1): 0.2177, (run<128): 0.3330}
          - {"1": 0.2595, macs: 0.008375}
  MIRROR_PAD:
    cost:
      int8:  # 35 benchmarks, median error unknown
        fitted:
          - ceil(planes/64): 0.4552
            ceil(channels/8) * rows: 0.007724
            ceil(channels/8) * ceil(planes/4): 0.1096
            ceil(width/2) * ceil(channels/32): 0.1828
          - {"1": 0.2660, bytes: 0.0004336}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - ceil(width/4): 0.3496
            ceil(channels/16) * rows: 0.01465
            ceil(width/2) * ceil(channels/16) * ceil(planes/64): 0.1780
          - {"1": 0.3805, bytes: 0.0003957}
      int16x8:  # 18 benchmarks, median error unknown
        fitted:
          - ceil(width/32) * ceil(channels/64): 1.484
            outputs: 0.0006220
            ceil(channels/8) * ceil(rows/8): 0.1123
          - {"1": 0.4270, bytes: 0.0003932}
  ABS:
    cost:
      int8:  # 62 benchmarks, median error 4.3%
        fitted:
          - macs: 0.0004276
            macs * (rows>1): 3.901e-05
            (width<4) * (rows<32): 0.0003992
            macs * (rows>8): 1.135e-05
            ceil(channels/32) * (channels<128) * (rows<16): 0.001382
            macs * (run>64): 2.199e-05
          - {macs: 0.0005043, macs * (channels>16): 0.0002753}
          - {"1": 0.002000, macs: 0.0003750}
      int16x8:  # 30 benchmarks, median error unknown
        fitted:
          - {macs: 0.001004}
          - {"1": 0.004000, macs: 0.0007500}
  SPLIT_V:
    cost:
      int8:  # 25 benchmarks, median error unknown
        fitted:
          - {"1": 0.001000}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.001000}
      int16x8:  # 14 benchmarks, median error unknown
        fitted:
          - {"1": 0.001000}
  ELU:
    cost:
      int8:  # 60 benchmarks, median error 14.4%
        fitted:
          - ceil(width/32): 0.8134
            channels * rows: 0.001065
            ceil(width/8) * ceil(channels/64): 0.2213
          - ceil(channels/8) * (channels>16) * rows: 0.002110
            macs * (rows<256): 0.0002678
            macs * (width>16): 0.0003101
            (width<32) * ceil(channels/8) * rows: 0.0008061
            (width>3) * ceil(channels/8) * rows: 0.0007932
            ceil(channels/8) * rows * (rows>64): 0.0006249
            (width<8) * ceil(channels/64) * rows: 0.004147
            ceil(channels/64) * (rows>1024): 1.071
          - {"1": 0.2065, macs: 0.0007513}
  QUANTIZE:
    cost:
      int8:  # 566 benchmarks, median error 4.0%
        fitted:
          - macs * (input_bits=16): 0.0009001
            (run>1024): 1.276
            ceil(width/2) * ceil(channels/8) * (run>64): 0.002502
            (input_bits=16) * ceil(width/2) * ceil(channels/8): 0.01626
            (width<8) * ceil(channels/8) * planes: 0.001594
            (input_bits=16) * ceil(channels/8) * ceil(planes/2): 0.01720
            ceil(channels/16) * (channels<256): 0.02309
            (width>32) * ceil(channels/8) * rows: 0.0008692
            macs * (run<1024): 0.0006645
            ceil(channels/16) * rows * (run<64): 0.005153
            (width>4) * ceil(channels/2) * planes: 0.0007173
            (width<8): 0.1283
            (width=3) * ceil(channels/64) * ceil(rows/4): 0.04813
            macs * (width>3): 0.0001602
            inputs * (retyped=1): 3.210e-05
            ceil(width/2) * ceil(channels/8) * (channels>1) * ceil(planes/2): 0.004121
            ceil(width/2) * ceil(channels/8) * (channels>3) * ceil(planes/2): 0.01768
            (width<64) * ceil(channels/8) * rows: 0.0008524
            ceil(width/2) * ceil(channels/8) * (channels>16) * ceil(planes/2): 0.002349
            ceil(width/32) * (width>3): 0.05230
          - {"1": 0.04300, macs: 0.0007503}
      uint8:  # 187 benchmarks, median error 13.8%
        fitted:
          - (channels<1024): 0.2520
            macs * (run>64): 0.001024
            ceil(width/2) * ceil(channels/8) * (channels>4): 0.01846
            macs * (width<16) * (channels<256): 0.0003347
            macs * (width=1) * (run>64): 0.0009040
          - {"1": 0.04550, macs: 0.0007503}
      int16x8:  # 296 benchmarks, median error 9.0%
        fitted:
          - macs * (rows>16): 0.0003051
            macs * (input_bits=16): 0.0009132
            width * ceil(channels/8) * (rows<1024): 0.002933
            (run>1024): 1.255
            (input_bits=16) * width * ceil(channels/8): 0.009269
            macs * (run<1024): 0.0006694
            ceil(channels/4) * (channels<128): 0.008531
            ceil(channels/8) * (channels<256) * rows: 0.0001889
            macs * (width=1): 0.0009366
            macs * (channels<16): 0.0006534
            ceil(channels/8) * (channels>8) * rows: 0.003986
            (input_bits=16) * ceil(channels/16): 0.03611
            rows * (rows<64): 0.002240
            ceil(channels/64) * rows * (rows<3): 0.009536
            ceil(width/16) * (channels>128): 0.1963
            ceil(width/4) * (width<8): 0.1198
            ceil(width/2) * (width<16) * channels: 0.001056
            width * channels * (channels<1024): 0.0005034
            ceil(channels/4) * (rows>8): 0.02863
            macs * (rows>64): 0.0002118
          - {"1": 0.04650, macs: 0.0007513}
  HARD_SWISH:
    cost:
      int8:  # 65 benchmarks, median error 19.2%
        fitted:
          - (channels<256): 0.9597
            macs * (run>64): 0.001087
            macs * (rows<256): 0.0007573
          - {"1": 0.2155, macs: 0.0007519}
      uint8:  # 30 benchmarks, median error unknown
        fitted:
          - ceil(planes/64): 0.9237
            macs: 0.001137
            ceil(channels/16) * ceil(planes/64): 0.03872
            width * ceil(channels/32) * ceil(planes/64): 0.01863
          - {"1": 0.2390, macs: 0.0007575}
  BATCH_MATMUL:
    cost:
      int8:  # 1,022 benchmarks, median error 4.2%
        fitted:
          - ceil(channels/2): 0.3570
            macs * (rows>1): 0.001055
            ceil(width/16) * channels * ceil(planes/4) * ceil(input_channels/16): 0.03439
            (operands=1) * ceil(channels/16) * ceil(planes/2) * depth: 0.06852
            ceil(width/32) * (width>8) * channels * planes: 0.03722
            ceil(width/2) * channels * ceil(input_channels/2): 0.0009113
            ceil(channels/8) * planes * (input_channels>128) * depth: 0.001786
            macs * (input_channels<8): 0.0002532
            ceil(channels/16) * (channels>4) * ceil(planes/2) * ceil(input_channels/8): 0.08233
            (operands=1) * ceil(channels/2) * ceil(rows/64) * depth: 0.004517
            outputs * (rows<64): 0.003380
            macs * (rows=1): 0.0007891
          - {"1": 0.5180, macs: 0.0007983}
  GELU:
    cost:
      int8:  # 59 benchmarks, median error 4.9%
        fitted:
          - ceil(planes/16): 0.8738
            bytes: 0.0005149
            ceil(width/2) * ceil(channels/8): 0.01720
            channels * ceil(planes/2): 0.001121
          - {"1": 0.2145, macs: 0.0007552}
      uint8:  # 30 benchmarks, median error unknown
        fitted:
          - "1": 0.8377
            ceil(channels/8) * rows: 0.008002
            ceil(channels/4): 0.009278
            width * ceil(channels/8): 0.009291
          - {macs: 0.0009090}
          - {"1": 0.2030, macs: 0.0007504}
  RELU_0_TO_1:
    cost:
      int8:  # 62 benchmarks, median error 11.8%
        fitted:
          - estimate_us: 0.2221
            macs: 0.0008259
            ceil(width/2) * ceil(channels/8): 0.01810
            ceil(width/16) * ceil(channels/16) * planes: 0.01488
          - macs: 0.0005741
            ceil(channels/16) * (channels>16) * rows: 0.004163
            ceil(channels/8) * (rows>1024): 4.762
          - {"1": 0.05400, macs: 0.0007502}
      uint8:  # 31 benchmarks, median error unknown
        fitted:
          - "1": 0.1844
            macs: 0.001022
            ceil(width/4) * ceil(channels/16) * ceil(planes/64): 0.05972
          - macs * (channels>16): 0.0001893
            macs * (width>16) * (rows>64): 0.0002977
            channels * rows: 0.0006229
          - {"1": 0.04550, macs: 0.0007581}
