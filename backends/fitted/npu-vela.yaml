# Fitted by `tac-driver bench`. An op costs the largest of its sums, in microseconds.
# Errors are those on benchmarks that were held out.
format: 1
name: NPU
extends: NPU
provenance: estimated

fit:
  machine: Vela's estimates
  benchmarks: 31998
  median_error_percent: 4.6
  within_10_percent: 68.3
  scale_of_other_ops: 1.458

fusions:
  - {first: [PAD], then: [CONV_2D], free: first, precisions: [int8]}
  - {first: [PAD], then: [DEPTHWISE_CONV_2D], free: first, precisions: [int8]}

ops:
  ADD:
    cost:
      int8:  # 928 benchmarks, median error 0.5%
        fitted:
          - macs * (channels<8): 0.001313
            weight_bytes * (width<256) * rows: 0.0006005
            ceil(channels/16) * (channels>4) * rows: 0.02383
            weight_bytes * (channels>16) * rows * (rows>128): 0.002498
            weight_bytes * (channels>16) * rows * (rows>1024): 0.007764
          - {"1": 0.006000, macs: 0.001125}
      uint8:  # 488 benchmarks, median error 0.0%
        fitted:
          - macs * (channels<8): 0.001529
            (channels<16) * (channels%8=0) * rows: 0.02401
            ceil(channels/16) * (channels>8) * rows: 0.02400
            (channels<8) * (run>1): 0.01692
          - (channels%8=0) * rows * (run<8): 0.003012
            macs * (operands=1): 0.0004947
            macs * (operands=2): 0.0007679
            macs * (operands=2) * (rows>1024): 8.419e-05
            operands * (channels>4) * (channels%16>0) * rows: 0.002756
            (channels<16) * rows * (run<8): 0.004405
            macs * (channels>16) * (rows>1024): 0.0001118
            (channels<16) * (run<8) * runs: 0.0004851
          - weight_bytes * (channels>8) * rows: 0.001990
            weight_bytes * (width>32) * (channels>32) * rows: 0.002185
            weight_bytes * (channels>8) * ceil(rows/64) * (rows>1024): 0.06725
            weight_bytes * ceil(rows/7) * (rows>256) * (run<1024): 0.02685
          - {"1": 0.006000, macs: 0.001125}
      int16x8:  # 479 benchmarks, median error 0.3%
        fitted:
          - macs * (channels%16=0): 0.001500
            macs * (channels%16>0): 0.001504
            (channels%8=0) * (channels%16>0) * rows: 0.01195
            (channels>8) * (channels%8>0) * rows: 0.01012
            (width<8) * (channels<8): 0.02461
          - macs * (channels<8): 0.001010
            macs * (operands=2): 0.0005027
            operands * (channels>8) * (channels%16>0) * rows: 0.001333
            operands * (channels<16) * (channels%8=0) * rows: 0.01395
            ceil(channels/16) * (channels>8) * rows: 0.01593
            operands * (channels%16>0) * rows * (run<4): 0.001200
            ceil(width/64) * ceil(channels/4) * (channels<8): 0.02027
          - (operands=1) * planes * (run<1024): 0.06110
            (operands=1) * ceil(channels/64) * (channels<32): 0.04229
            weight_bytes * (channels>64) * ceil(rows/2) * (rows>3): 0.001009
            weight_bytes * ceil(rows/2) * (rows>1) * (run<32): 0.007503
            weight_bytes * ceil(rows/2) * (rows>256) * (run<1024): 0.007885
            weight_bytes * ceil(rows/2) * (rows>256) * (run<64): 0.0006426
            weight_bytes * (channels<16) * ceil(rows/2) * (run<256): 0.007573
            weight_bytes * ceil(rows/2) * (rows<3) * (input_channels>32): 0.001913
            weight_bytes * (channels>32) * ceil(rows/2) * (rows>64): 0.004198
            weight_bytes * (channels%8=0) * ceil(rows/2) * (run<64): 0.006456
            weight_bytes * (channels%16>0) * ceil(rows/2) * (run<64): 0.003173
            weight_bytes * (channels>32) * ceil(rows/2) * (rows>1): 0.002903
            weight_bytes * width * (rows>256) * ceil(planes/64) * (run<1024): 0.004686
          - {"1": 0.006000, macs: 0.001125}
  AVERAGE_POOL_2D:
    cost:
      int8:  # 313 benchmarks, median error 4.5%
        fitted:
          - (channels<1024): 0.1362
            macs * (rows>1): 0.0002589
            (width=1) * ceil(channels/8) * depth: 0.006868
            (channels%8>0) * rows * depth: 0.001709
            ceil(channels/8) * (kernel<3): 0.02603
            ceil(channels/32) * (rows>16) * depth: 0.1622
            ceil(channels/8) * (channels<256) * depth: 0.001307
            macs * (rows<16): 0.0002456
            ceil(channels/8) * (channels<256) * ceil(depth/4) * (kernel<256): 0.005575
            macs * (rows>1) * (rows<256): 6.264e-05
          - ceil(channels/16) * (channels>4) * rows * depth * (kernel>64): 0.002978
            ceil(channels/16) * (channels>1) * rows: 0.009388
            ceil(channels/16) * rows * (kernel>3) * (stride=2): 0.006260
            ceil(channels/16) * rows * depth * (kernel>9): 0.004211
            (channels>3) * rows * kernel_width * (stride=2): 0.001761
            ceil(channels/8) * (rows>1024) * depth: 0.2866
            ceil(channels/16) * (channels>3) * rows * (stride=2): 0.004988
          - {"1": 0.04300, macs: 0.0001887}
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
      int16x8:  # 173 benchmarks, median error 11.5%
        fitted:
          - ceil(width/64) * ceil(channels/8) * depth: 0.001398
            ceil(channels/8) * ceil(rows/4) * depth: 0.0004012
            ceil(width/4): 0.1278
            ceil(width/2) * ceil(channels/8) * ceil(planes/2) * depth: 0.01560
            ceil(channels/8) * ceil(planes/4): 0.05267
            planes * depth: 0.004628
          - ceil(channels/16) * (kernel>64): 1.635
            bytes: 0.0002505
            bytes * (channels<16): 0.0002665
            (channels>16) * rows * depth: 0.003591
            (rows>128) * ceil(planes/32): 2.537
            bytes * (kernel>256): 0.0001728
            bytes * (rows>32): 4.476e-05
          - {"1": 0.05300, macs: 0.0003754}
  CONCATENATION:
    cost:
      int8:  # 364 benchmarks, median error 6.3%
        fitted:
          - (channels>1) * (channels%16>0) * rows: 0.004037
            bytes * (channels>1): 0.0004872
            operands * ceil(channels/64): 0.01864
            width * ceil(channels/16) * (rows>4): 0.007004
            bytes * (rows<128) * (added_channels<256): 8.721e-05
            (channels>16) * rows * (input_channels%8>0): 0.007922
            operands * (operands<4) * ceil(planes/2) * (run<256): 0.03320
            operands * ceil(planes/2) * ceil(input_channels/8) * (input_channels>8): 0.003878
            operands * ceil(input_channels/8) * (input_channels<256): 0.008119
            (width>4) * (width<256) * ceil(channels/32) * rows: 0.002213
            bytes * (input_channels>8) * (added_channels<1024): 4.732e-05
            ceil(channels/16) * (channels%8=0) * rows * (rows>4): 0.001136
            (operands=4): 0.3226
            operands * width * (width>4) * ceil(channels/16) * (channels>4): 0.001069
            operands * ceil(input_channels/32): 0.03052
          - bytes * (channels>4): 0.0002793
            (channels<64) * rows * (input_channels%8>0): 0.003446
            bytes * (input_channels>8) * (added_channels%16>0): 0.0001572
            bytes * (channels>3) * (input_channels<8): 0.0006724
            (width>4) * rows * (input_channels>16): 0.004042
            bytes * (rows>1024) * (run>16): 8.470e-05
            (operands<4) * ceil(channels/16) * rows * (added_channels<1024): 0.001497
            beyond(bytes-32768): 1.402e-05
          - {"1": 0.04350, bytes: 0.0004232}
      uint8:  # 188 benchmarks, median error 8.2%
        fitted:
          - operands: 0.09314
            bytes: 0.0005515
            operands * ceil(width/64) * ceil(input_channels/8): 0.005210
            width * ceil(channels/16): 0.01113
            operands * rows: 0.001841
            ceil(width/4) * ceil(planes/2) * input_channels: 0.0006257
            operands * channels * ceil(planes/2): 0.0003232
          - bytes * (channels>3): 0.0003356
            ceil(channels/16) * rows * (input_channels<256): 0.002623
            ceil(channels/8) * rows * (added_channels%8>0): 0.002486
          - {"1": 0.04350, bytes: 0.0004220}
      int16x8:  # 184 benchmarks, median error 8.4%
        fitted:
          - operands: 0.09887
            bytes: 0.0003690
            operands * ceil(channels/16) * rows: 0.001440
            operands * ceil(channels/8) * planes: 0.003945
            operands * rows: 0.002628
            operands * ceil(width/2) * ceil(channels/8): 0.003166
            operands * ceil(input_channels/16): 0.02237
            ceil(width/2) * ceil(channels/8) * ceil(planes/32): 0.01166
          - {bytes: 0.0003217, bytes * (input_channels<16): 0.0002689}
          - {"1": 0.05600, bytes: 0.0003285}
  CONV_2D:
    cost:
      int8:  # 2,947 benchmarks, median error 5.8%
        fitted:
          - (width<128): 0.6456
            ceil(channels/8) * rows * (input_channels<32): 0.001590
            outputs * (input_channels%8>0) * kernel: 4.056e-05
            ceil(width/64) * ceil(channels/8) * (input_channels>1) * depth: 0.002473
            ceil(channels/8) * rows * (rows>32) * depth: 4.535e-05
            macs * (dilation=4): 1.725e-05
            ceil(channels/8) * rows * (input_channels=1) * depth: 0.0001298
            macs * (width=1): 6.634e-06
            (channels<4) * rows * (input_channels<4) * kernel: 0.0002343
            (rows>128): 1.782
            channels * rows * (input_channels<64) * (kernel=1): 0.0001998
            (channels>32) * kernel: 0.1710
            ceil(channels/8) * rows * (rows>64) * depth: 1.846e-05
          - ceil(channels/16) * rows * depth * (kernel>4) * (stride>1): 4.037e-05
            ceil(channels/64) * rows * depth * (stride=3): 0.0001547
            (width>16) * ceil(channels/8) * rows * depth: 4.418e-06
            input_bytes * (channels<16) * (kernel<16): 2.173e-05
            ceil(channels/16) * rows * ceil(input_channels/8) * (input_channels>1) * (stride>1): 0.0009753
            ceil(channels/16) * rows * (input_channels<8) * depth * (stride>1): 5.788e-05
            macs * (channels>64) * (rows>128): 7.209e-07
            bytes * (width<16) * (rows>64): 2.006e-05
            outputs * (channels<8): 0.0006127
            ceil(channels/64) * (channels>128) * rows * ceil(input_channels/16) * (kernel<3): 0.001244
            ceil(channels/64) * rows * (input_channels>1) * (input_channels%16>0): 0.002046
            (width=1) * ceil(channels/16) * rows * depth * (kernel<25): 3.833e-06
            ceil(channels/16) * rows * (input_channels<128) * depth * (dilation=4): 7.729e-05
            ceil(channels/16) * rows * (rows>32) * ceil(input_channels/16) * kernel_height: 0.0003194
            ceil(channels/64) * rows * depth * (kernel=4): 1.116e-05
            rows * (kernel<16) * (stride=2): 0.004408
            rows * ceil(input_channels/4) * (input_channels>3) * (input_channels<8) * kernel_height: 0.0005591
            coded_weight_bytes * (width=1) * (rows>32): 0.0006180
            ceil(channels/16) * (channels>4) * rows * (kernel<32): 0.002100
            ceil(channels/64) * rows * ceil(input_channels/16) * (stride<3): 0.0009759
            coded_weight_bytes * rows * (rows>64): 2.884e-06
            input_bytes * (input_channels>1) * (kernel<32): 0.0001485
            coded_weight_bytes * (channels>32) * (rows>64): 0.0003975
            outputs * (width>1): 0.0001195
          - macs * (channels<64) * (input_channels<4): 2.573e-06
            ceil(channels/8) * (input_channels<64): 0.1061
            outputs * (channels>32) * (input_channels<256): 4.791e-05
            macs * (channels>128) * (kernel>1): 9.324e-07
            coded_weight_bytes * (rows<128): 0.0009045
            coded_weight_bytes * (rows<256): 0.0004968
            coded_weight_bytes * ceil(width/64) * (channels%8=0) * (input_channels<32): 0.0002298
            outputs * (channels>16) * (input_channels<128): 7.319e-05
            ceil(channels/8) * depth * (dilation=4): 0.004331
            coded_weight_bytes * (rows<64) * (input_channels>8): 0.0001178
            outputs * (rows>128) * (stride>1): 7.890e-05
            outputs * (rows>256) * (kernel<4): 7.454e-05
            coded_weight_bytes * (rows<1024) * (stride=1): 0.0004359
            coded_weight_bytes * (rows<64) * (stride>1): 0.0003619
            ceil(channels/8) * (channels>256) * (rows>128) * depth: 0.002803
            coded_weight_bytes * ceil(width/64) * (input_channels<4): 0.0005949
            outputs * (channels>32) * (kernel=1): 9.819e-05
            ceil(channels/16) * (rows<32) * (dilation<3): 0.1381
            coded_weight_bytes * (channels%8>0) * ceil(rows/64) * (rows<64): 0.0002386
            outputs * (channels>32) * (stride>1): 9.300e-05
            macs * (input_channels<8) * (kernel<8): 4.871e-06
            beyond(input_bytes-32768) * ceil(channels/8) * (rows>1024): 4.911e-06
            coded_weight_bytes * (width<64) * (rows<128): 0.0002225
            coded_weight_bytes * (channels>32) * (input_channels<256): 8.921e-05
            coded_weight_bytes * (channels>32) * (rows>128): 0.0001657
            coded_weight_bytes * (rows>128) * (kernel>3): 0.0003784
          - {"1": 0.07750, macs: 5.884e-06}
      uint8:  # 1,475 benchmarks, median error 6.8%
        fitted:
          - (rows>32): 0.6592
            ceil(channels/8) * rows * (input_channels<32): 0.0009386
            outputs * (input_channels<8) * kernel: 2.719e-05
            ceil(channels/8) * (input_channels<1024) * depth: 0.001127
            macs * (dilation=4): 3.055e-06
            ceil(channels/8) * rows * (rows>4) * depth: 6.116e-05
            (channels%8>0) * rows * (input_channels<4) * kernel: 0.0001316
            (width=3) * ceil(channels/8) * rows * depth: 2.450e-05
            ceil(channels/8) * ceil(rows/64) * (input_channels=1) * ceil(depth/2): 0.02305
            ceil(channels/8) * rows * (input_channels<64) * (kernel<3): 0.0004644
            (width>4) * (rows>64): 0.9882
            (width<16) * ceil(channels/16) * (input_channels<64) * depth: 0.001685
            outputs * (width=1) * ceil(input_channels/16) * kernel: 5.071e-05
            outputs * (input_channels>16) * (input_channels%16>0) * kernel: 0.0001046
            (width>32) * channels * depth * (kernel>1): 0.0004415
            ceil(channels/16) * (rows<8) * depth: 0.001914
            (width<32) * rows * depth * (kernel<64): 1.273e-05
            (rows>256) * (input_channels<8) * ceil(kernel/8): 1.014
            ceil(channels/8) * (channels<256): 0.1034
            coded_weight_bytes * (width=1) * (rows>32): 0.001043
            ceil(channels/8) * (channels<1024) * ceil(rows/64) * (input_channels<4) * ceil(depth/2): 0.003902
            ceil(width/8) * ceil(channels/8) * depth * (kernel>8): 0.0003571
            outputs * (kernel=1): 5.157e-05
            channels * rows * (input_channels<16) * (kernel<3): 0.0001182
            ceil(channels/8) * rows * (input_channels<64) * (input_channels%16=0): 0.001141
            ceil(channels/8) * rows * (input_channels<16) * ceil(kernel/64): 0.0007226
            outputs * ceil(input_channels/16) * kernel * (dilation=4): 0.0001299
            macs * (width<32) * (dilation=4): 1.002e-05
          - ceil(channels/64) * rows * ceil(input_channels/16) * (input_channels>1): 0.003571
            ceil(channels/16) * rows * (rows>1): 0.002251
            ceil(channels/16) * rows * depth * (kernel>1) * (stride>1): 3.756e-05
            ceil(channels/64) * rows * ceil(input_channels/16) * (stride>1): 0.007129
            ceil(channels/8) * (channels>32) * (rows>64) * depth: 0.002176
            ceil(channels/32) * rows * depth * (dilation=4): 7.688e-05
            macs * (width=1) * (rows>32): 7.031e-06
            ceil(channels/16) * (channels>3) * rows: 0.002227
            macs * (channels<4) * (rows>64): 1.348e-05
            macs * (width>1) * (rows>64): 3.032e-06
            (width<32) * ceil(channels/64) * rows * ceil(input_channels/16) * (input_channels>1): 0.0004102
            rows * ceil(input_channels/16) * (input_channels>3) * (stride>1): 0.003299
            rows * ceil(input_channels/16) * (input_channels>3) * (input_channels<8): 0.003529
          - outputs * (channels>32): 0.0001655
            ceil(channels/8) * (channels>8) * depth: 0.002812
            ceil(channels/4) * (input_channels<64): 0.07726
            outputs * (input_channels<256): 9.867e-05
            ceil(channels/8) * (rows<256) * depth: 0.003998
            outputs * (stride>1): 8.988e-05
            (channels>8) * kernel: 0.03540
            ceil(channels/2) * depth * (dilation=4): 0.001186
            ceil(channels/2) * (rows<128) * depth: 0.001197
            macs * (channels>256): 1.968e-06
            ceil(channels/2) * (rows<32) * depth: 0.0004056
            outputs * kernel * (kernel>25): 1.012e-05
          - {"1": 0.05750, macs: 5.894e-06}
      int16x8:  # 1,461 benchmarks, median error 5.8%
        fitted:
          - (width>1) * (width<256) * ceil(channels/16) * depth: 0.003790
            outputs * (input_channels<16) * (input_channels%8>0) * kernel: 5.198e-05
            outputs * (input_channels<32): 0.0002383
            ceil(channels/8) * rows * (rows>4) * depth: 0.0001067
            (input_channels<256) * ceil(kernel/8): 0.2206
            rows * (rows>32) * depth: 1.416e-05
            ceil(channels/8) * rows * depth * (dilation=4): 0.0002385
            ceil(channels/16) * rows * (input_channels=1) * depth: 0.0005909
            ceil(channels/16) * rows * (input_channels<4) * depth: 0.0001176
            (width=1) * ceil(channels/8) * ceil(planes/16) * depth: 0.002217
            outputs * (input_channels<16) * (kernel=1): 0.0003836
            (rows>128) * (kernel<25): 2.087
            (width<64) * ceil(channels/8) * rows * depth: 7.776e-06
            macs * (width=3): 5.463e-06
            ceil(channels/4) * (channels>8) * ceil(planes/32) * (input_channels%8>0) * kernel: 0.01206
            outputs * kernel * (dilation=4): 0.0001463
            ceil(channels/8) * rows * (input_channels>32) * (input_channels%16>0) * depth: 6.904e-06
            outputs * (input_channels>16) * kernel * (kernel>1): 3.260e-05
            outputs * (input_channels%16=0) * (kernel=1): 0.0002671
            (channels%8>0) * rows * kernel: 0.0001763
            ceil(channels/8) * (rows<8) * depth: 0.002264
            ceil(channels/8) * (channels>8) * (channels<256) * depth: 0.001157
            outputs * (input_channels>16) * (input_channels%16>0) * kernel: 0.0001613
            width * (width>32) * ceil(channels/8) * depth * (kernel>1): 7.316e-05
            rows * (rows<128): 0.01153
            (width>64) * ceil(channels/8) * (input_channels<1024) * depth: 0.005165
          - ceil(channels/32) * rows * depth * (stride>1): 0.0001018
            macs * (rows>32): 4.967e-07
            rows * depth * (kernel<3): 0.0001099
            outputs * kernel * (stride>1): 2.728e-05
            ceil(channels/8) * rows * (input_channels=3) * depth: 4.707e-05
            ceil(channels/16) * rows * depth * (kernel=4): 4.669e-05
            ceil(channels/16) * (channels>4) * rows: 0.005403
            ceil(channels/32) * rows * (rows>32) * ceil(input_channels/16): 0.002158
            ceil(channels/8) * rows * (rows>64) * depth: 2.606e-05
            outputs * kernel * (kernel<25): 3.172e-05
            ceil(channels/32) * rows * ceil(input_channels/16) * (stride>1): 0.006283
            macs * (width<64): 7.076e-07
            outputs * kernel * (dilation=4): 9.107e-05
            (width=1) * ceil(channels/64) * rows * depth: 0.0002038
            macs * (channels>64): 1.055e-06
            rows * input_channels * (input_channels<16): 0.0001467
            rows * input_channels * (stride>1): 0.0005582
            (width>16) * depth: 0.001242
            ceil(channels/32) * rows * ceil(input_channels/16) * (input_channels>3): 0.003200
            outputs * (channels=3): 0.0004958
            (width<128) * ceil(channels/32) * rows * ceil(input_channels/16): 0.0007683
            ceil(channels/32) * rows * (input_channels=3): 0.004379
            ceil(channels/16) * rows * (input_channels>3): 0.002146
          - outputs * (channels>16) * (input_channels<256): 0.0001425
            ceil(channels/16) * (rows<32): 0.2486
            outputs * (width>16) * (kernel<8): 9.122e-05
            ceil(channels/64) * (channels>32) * rows * (kernel<4): 0.009131
            ceil(channels/16) * (input_channels<8) * kernel_width: 0.07303
            outputs * (input_channels<128) * (stride>1): 0.0001428
            ceil(channels/8) * (input_channels%8>0) * depth: 0.001079
            (channels%8>0) * (rows<32) * depth: 0.002017
            (channels>8) * (dilation=4) * estimate_us: 0.2129
            coded_weight_bytes * (channels>128) * (rows>128): 0.0007404
            coded_weight_bytes * (width<256) * (rows<1024): 0.0006759
            coded_weight_bytes * (channels>3) * (rows<128): 0.001014
            coded_weight_bytes * (rows>128) * (kernel>9): 0.001046
            coded_weight_bytes * (channels>4) * (rows<256): 0.0002961
            outputs * (channels>8) * (input_channels<128): 7.879e-05
            coded_weight_bytes * (width<256) * (rows<64): 0.0001840
          - {"1": 0.1040, macs: 1.175e-05}
  DEPTHWISE_CONV_2D:
    cost:
      int8:  # 1,432 benchmarks, median error 4.8%
        fitted:
          - ceil(channels/64) * (channels<1024): 0.2604
            ceil(channels/8) * rows * depth * (dilation=4): 0.001143
            (width>4) * ceil(channels/8) * rows * (dilation<3): 0.001835
            ceil(channels/8) * rows * depth * (kernel>3): 0.0003633
            ceil(width/16) * ceil(channels/8) * depth * (kernel>8): 0.008603
            (width>4) * (width<32) * rows: 0.001595
            ceil(channels/8) * (channels>8) * (rows<16) * depth: 0.004569
            macs * (width=1) * (rows>16): 6.563e-05
            outputs * (kernel<4): 0.0002577
            ceil(channels/8) * (channels<256) * (rows<64) * depth: 0.004413
            (width>3) * (width<64) * rows: 0.001249
            ceil(width/16) * ceil(channels/16) * depth * (dilation=4): 0.04332
            (channels>16) * (channels%8=0): 0.1492
            (channels>1) * (rows>64): 0.8322
            (width<3) * ceil(channels/8) * (rows<16) * depth: 0.005429
            ceil(channels/8) * rows * (rows>64) * depth * (kernel>16): 0.0001034
            macs * (width<8) * (rows>128): 9.941e-06
            ceil(channels/8) * rows * (kernel=9) * (dilation<3): 0.0008031
            (width>3) * rows * ceil(kernel/9): 0.0002611
            (width=3) * ceil(channels/32) * rows: 0.01639
            rows * (rows<1024) * (stride=2): 0.005054
            (width>4) * (channels>8) * ceil(kernel/9): 0.1857
            (width<16) * (channels>16) * planes: 0.02360
            (width=4) * ceil(channels/8): 0.08199
          - macs * (kernel<3): 4.858e-05
            (channels%16>0) * rows: 0.001933
            outputs * (channels>1) * (channels<8): 0.0003987
            macs * (dilation=4): 3.892e-05
            ceil(channels/16) * rows * depth * (stride=3): 0.0004364
            outputs * (rows>128) * (dilation=2): 0.0001611
            macs * (rows>64) * (stride=2): 7.808e-06
            (width>1) * ceil(channels/16) * (channels>3) * rows: 0.002287
            (width<128) * ceil(channels/8) * (rows>1024) * depth: 0.07197
            (width<32) * ceil(channels/16) * rows * (rows<1024) * depth: 3.535e-05
            ceil(channels/16) * (channels>4) * rows * kernel_width * (dilation<3): 0.0001882
            ceil(channels/16) * (channels>4) * rows * kernel_height: 0.0006382
            (width>16) * ceil(channels/8) * rows * (rows>64) * kernel_width: 0.0001873
            (rows>128) * depth * (stride=2): 0.04781
            (width=1) * ceil(channels/16) * rows * kernel_height: 0.001019
            inputs * (channels>1): 0.0002386
            (channels%16>0) * rows * (stride>1): 0.004390
            outputs * (rows>64) * (stride=2): 0.0001814
            (width>16) * (width<32) * ceil(channels/16) * rows * depth: 7.364e-05
            (width>16) * ceil(channels/16) * rows * depth * (dilation=4): 0.0003297
            inputs * (channels>1) * (channels<8): 0.0005094
          - ceil(channels/8) * (channels>4) * (rows<32) * depth: 0.008494
            outputs * (rows>64): 4.889e-05
            outputs * (width=1) * (stride=1): 0.0002389
            ceil(channels/8) * (rows<64) * depth * (dilation<3): 0.006132
            macs * (channels>8) * (stride=1): 1.876e-06
            ceil(width/64) * ceil(channels/8) * (channels>4): 0.1285
            outputs * (width<3) * (rows>64): 0.0001744
            ceil(channels/8) * (rows<32) * (stride<3): 0.04401
            outputs * (rows>64) * (stride>1): 4.105e-05
            ceil(channels/16) * (channels%8=0) * depth * (kernel<32): 0.003525
            bytes * (channels>8) * (rows>256): 1.878e-05
            outputs * (rows>128) * (dilation>1): 4.387e-05
            ceil(channels/8) * planes: 0.0006670
          - {"1": 0.06000, macs: 4.711e-05}
      uint8:  # 721 benchmarks, median error 5.7%
        fitted:
          - ceil(channels/64) * (channels>8): 0.2139
            ceil(channels/8) * rows * depth * (dilation=4): 0.001554
            ceil(channels/8) * rows * depth * (dilation<3): 0.0004370
            ceil(channels/8) * rows * (rows>64): 0.0009265
            ceil(width/16) * ceil(channels/16) * (channels>16) * depth: 0.01275
            (rows>128): 2.247
            (width<8) * estimate_us: 0.06981
            outputs * (kernel<4): 0.0002713
            outputs * (kernel=9): 5.756e-05
            (channels>16) * ceil(planes/16) * kernel_width: 0.05416
            rows * (rows<128): 0.01047
            ceil(channels/16) * (rows<16) * depth: 0.01485
            input_bytes * (width=4): 0.0001839
            ceil(width/32) * ceil(planes/16) * depth: 0.006817
            (kernel>3) * estimate_us: 0.1300
            (rows>64) * ceil(planes/16) * depth: 0.009782
          - ceil(channels/16) * rows * depth * (stride=3): 0.0007781
            (channels>16) * rows * depth: 0.0001232
            inputs * (dilation<3): 0.0002176
            outputs * (dilation=2): 0.0001089
            inputs * (channels<16): 0.0001797
            macs * (dilation=4): 7.325e-05
            inputs * (channels<8): 0.0002733
            ceil(channels/16) * (channels>4) * rows: 0.003253
            inputs * (rows>128): 4.893e-05
            (width>16) * ceil(channels/16) * ceil(planes/2) * kernel_height: 0.02702
            ceil(channels/16) * (channels<256) * rows * kernel_width: 0.0001946
            input_bytes * (kernel>25): 0.0001077
            outputs * (channels<8): 0.0007094
            ceil(channels/16) * rows * kernel_height * (stride=2): 0.0007670
            ceil(channels/16) * (channels>1) * rows * kernel_height: 0.0004609
          - outputs * (rows>256): 7.993e-05
            ceil(channels/8) * (rows<32) * depth: 0.01064
            (channels>8) * estimate_us: 0.04676
            outputs * (width<3) * ceil(depth/64): 0.0002320
            ceil(width/8) * (width>64) * ceil(channels/16): 0.02029
            macs * (width<8): 3.925e-06
            channels: 0.01988
            ceil(channels/32) * (rows<32) * ceil(kernel/64): 0.07594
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
      int8:  # 1,527 benchmarks, median error 3.3%
        fitted:
          - ceil(channels/8) * ceil(input_channels/16): 0.02827
            ceil(channels/8) * rows * (rows>32) * depth: 2.881e-05
            outputs * (input_channels<64): 0.0001630
            ceil(rows/16) * (input_channels<1024): 0.1391
            outputs * (input_channels<16): 6.345e-05
            (channels>16): 0.8173
            outputs * ceil(input_channels/64): 0.0001959
            ceil(channels/8) * (rows>64) * ceil(input_channels/32): 0.05473
            beyond(output_bytes-32768) * ceil(input_channels/32): 2.489e-05
            ceil(channels/32) * (rows<32) * ceil(input_channels/64): 0.06264
            beyond(input_bytes-262144): 7.283e-05
            ceil(channels/64) * rows * input_channels: 3.174e-05
          - ceil(channels/64) * rows * (input_channels>8) * depth: 0.0001318
            outputs * (channels>16): 0.0001598
            outputs * (rows>3): 0.0003105
            ceil(channels/8) * (channels<16) * rows * ceil(input_channels/16): 0.0005279
            macs * (rows>32) * (rows<256): 4.053e-07
            beyond(output_bytes-262144) * (input_channels>64) * depth: 1.499e-06
            ceil(channels/16) * (channels>32) * (rows>128): 0.1929
            coded_weight_bytes * (channels>256) * ceil(rows/16) * (rows>64): 5.415e-06
            ceil(channels/8) * rows * (rows>32) * depth: 1.244e-05
            (channels<32) * rows * depth: 3.419e-05
            (channels<64) * rows * ceil(input_channels/16): 0.0006689
            coded_weight_bytes * (width>1) * ceil(rows/16) * (rows>64): 8.539e-05
            coded_weight_bytes * (channels>128) * (rows>64): 0.0001249
            ceil(channels/32) * rows * (input_channels<16) * depth: 0.0001050
          - ceil(channels/8) * (rows<256): 0.1346
            beyond(output_bytes-65536) * (rows<256) * ceil(input_channels/32): 2.813e-05
            ceil(channels/8) * (channels>3) * (input_channels%16>0): 0.06521
            ceil(channels/8) * (channels%16=0) * (rows>128): 0.06816
            beyond(weight_bytes-262144) * (rows>128): 0.0002116
            outputs * (channels>32) * (rows>64): 0.0002009
            outputs * (rows>256) * (input_channels<256): 0.0001349
            coded_weight_bytes * (channels>256) * (rows>128): 0.0004718
            coded_weight_bytes * (width<128) * (rows<128): 0.0008591
            coded_weight_bytes * (width<64) * (rows<64): 0.001318
            coded_weight_bytes * (channels>256) * (rows>64): 0.0004478
            (channels%8>0) * (rows<64) * ceil(input_channels/32): 0.04094
            coded_weight_bytes * (channels>128) * (rows>64): 0.0005486
            ceil(channels/8) * (input_channels<32) * (input_channels%16=0) * depth: 0.004038
            coded_weight_bytes * (rows<16) * (input_channels<64): 0.0001435
            coded_weight_bytes * (channels>1024) * (rows>64): 0.0002296
          - {"1": 0.05400, macs: 5.917e-06}
      uint8:  # 761 benchmarks, median error 2.9%
        fitted:
          - ceil(channels/16) * (rows<32) * depth: 0.001482
            ceil(channels/8) * rows * (rows>32) * (input_channels>64) * depth: 5.391e-05
            ceil(channels/8) * ceil(rows/32): 0.03970
            (channels>8) * (rows>16): 1.073
            ceil(channels/32) * (channels<1024): 0.1744
            ceil(channels/16) * rows * (input_channels<128): 0.005747
            (channels<256) * rows * depth: 3.061e-05
            ceil(channels/8) * (input_channels>64) * depth: 0.001420
            ceil(channels/16) * (rows>64) * (input_channels>32): 0.4287
            ceil(channels/16) * (rows>64) * (input_channels>128): 0.9543
            beyond(input_bytes-65536) * ceil(channels/8): 1.086e-05
          - ceil(channels/64) * rows * (rows>64) * depth: 0.0001636
            macs * (input_channels>32): 2.127e-06
            outputs * (rows>3): 0.0005377
            rows * (rows<64) * depth: 0.0002229
            ceil(channels/32) * rows * (rows>64) * depth: 9.468e-05
            macs * (channels>256): 9.719e-07
          - ceil(channels/8) * (rows<256): 0.1007
            ceil(rows/7) * (rows<64) * depth: 0.0005662
            ceil(channels/8) * (input_channels<32): 0.05274
            macs * (channels>256): 4.438e-06
            outputs * (rows>64): 0.0002067
            ceil(channels/8) * (input_channels>32): 0.08533
            outputs * (channels>64): 0.0001295
            beyond(weight_bytes-262144) * rows: 2.508e-06
            coded_weight_bytes * (rows<128): 0.0008495
            coded_weight_bytes * (rows<64): 0.0008498
            coded_weight_bytes * (rows<256): 0.0002908
            coded_weight_bytes * (rows<16): 0.0001583
            ceil(channels/8) * (rows<32): 0.04819
          - {"1": 0.05350, macs: 6.084e-06}
      int16x8:  # 764 benchmarks, median error 3.6%
        fitted:
          - outputs * (input_channels<32): 0.0002734
            ceil(channels/8) * (rows<8) * depth: 0.0006373
            ceil(channels/8) * (rows<16) * depth: 0.0008095
            ceil(channels/64) * ceil(rows/32) * (input_channels>4): 0.1897
            ceil(channels/8) * (channels<256) * depth: 0.0008274
            ceil(channels/8) * (input_channels>16) * depth: 0.002057
            ceil(channels/32) * rows * (rows>64) * depth: 6.836e-05
            ceil(channels/16) * rows * (input_channels<16): 0.002264
            rows * (rows<128): 0.01507
            (channels>32) * ceil(rows/32): 0.2472
            ceil(channels/8) * rows * (input_channels>3) * depth: 0.0001144
            ceil(channels/16) * (rows<3) * depth: 0.0009695
            outputs * (input_channels<64): 0.0001368
            ceil(channels/64) * ceil(rows/32) * (input_channels<8): 0.3012
            (channels>16): 0.2577
          - ceil(channels/32) * rows * (rows>32) * depth: 0.0002470
            macs * (rows>16): 3.894e-06
            outputs * (channels>4): 0.0004704
            rows * (rows<32) * depth: 0.0002297
            outputs * (input_channels%16>0): 8.298e-05
            ceil(channels/64) * rows * (rows<128) * depth: 1.092e-05
            (channels<16) * ceil(rows/2) * depth: 0.0001634
            macs * (rows>64): 4.449e-06
            ceil(channels/32) * rows * (input_channels>3): 0.002708
            (channels<32) * rows * ceil(input_channels/16): 0.002201
            ceil(channels/8) * rows * (rows<128) * depth: 1.679e-05
            macs * (channels%8=0): 1.613e-06
          - ceil(channels/2) * ceil(rows/64) * (input_channels<1024): 0.03283
            (channels>1) * (rows<32) * depth: 0.002411
            outputs * (channels>256) * (rows>64): 0.0001089
            macs * (channels>1024) * (rows>64): 2.468e-06
            coded_weight_bytes * (channels>256) * (rows>64): 0.0004232
            coded_weight_bytes * (channels>8) * (rows<128): 0.0003155
            coded_weight_bytes * (width<64) * (channels>1): 0.001786
            coded_weight_bytes * (channels>64) * (rows>64): 0.0003892
            ceil(channels/8) * ceil(rows/64) * (input_channels<128) * (input_channels%16>0): 0.05331
            coded_weight_bytes * (channels>128) * (rows>64): 0.0006676
            ceil(channels/2) * ceil(rows/64) * (input_channels>8) * (input_channels<128): 0.005980
            coded_weight_bytes * (channels>128) * (rows<128): 6.737e-05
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
      uint8:  # 31 benchmarks, median error 10.8%
        fitted:
          - (channels<256): 0.8294
            bytes: 0.0004952
            ceil(width/4) * ceil(channels/8): 0.03061
            (run>256): 0.6287
          - {macs: 0.0007641}
          - {"1": 0.2145, macs: 0.0007547}
      int16x8:  # 30 benchmarks, median error 7.5%
        fitted:
          - ceil(rows/64): 0.09270
            ceil(width/2) * ceil(channels/8) * ceil(planes/2): 0.06476
            ceil(channels/32): 0.06494
          - {macs: 0.001037, (channels%8=0) * rows: 0.01145}
          - {"1": 0.05300, macs: 0.001505}
  MAX_POOL_2D:
    cost:
      int8:  # 303 benchmarks, median error 7.5%
        fitted:
          - ceil(channels/8) * rows * (rows<256): 0.0006372
            outputs * (channels<8) * kernel_height: 0.0002678
            (channels<128): 0.1184
            (width<8) * ceil(channels/8) * rows: 0.003007
            ceil(channels/16) * (kernel=9): 0.05015
            ceil(channels/64) * (rows>256) * depth: 0.2949
            macs * (width=1): 0.0001444
            ceil(channels/8) * (channels<256) * depth: 0.002140
            ceil(channels/8) * rows * (rows<4): 0.009591
            macs * (kernel>9): 0.0007072
            ceil(width/2) * ceil(channels/8) * (rows>4) * depth: 0.002118
            (width<16) * rows: 0.008369
            macs * (channels<256): 2.286e-05
            (width>16) * depth: 0.03683
            ceil(width/2) * (width>16) * ceil(channels/8) * depth: 0.002022
            ceil(channels/8) * rows * (rows<16) * depth: 0.001406
            ceil(channels/64) * (rows>128): 0.7168
            ceil(channels/8) * rows * (rows>8) * depth: 0.0007774
            ceil(width/64) * (width<8) * ceil(channels/8): 0.01713
            ceil(channels/8) * rows * (rows>4) * depth: 0.001039
          - macs * (rows>1): 4.526e-06
            ceil(channels/16) * rows * (stride=2): 0.01187
            ceil(channels/32) * rows * (kernel=4): 0.002542
            ceil(channels/16) * depth * (kernel>9): 0.005997
            macs * (rows>128): 5.723e-05
            macs * (rows<1024): 3.450e-05
            ceil(channels/16) * (channels>3) * rows: 0.005238
          - {"1": 0.04300, macs: 0.0001880}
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
      int8:  # 937 benchmarks, median error 0.5%
        fitted:
          - macs * (channels>1): 8.061e-06
            ceil(channels/16) * (channels>8) * rows: 0.01188
            macs * (channels<8): 0.0007609
            (channels<4): 0.01169
            macs * (channels<16) * (channels%8=0): 0.001493
          - macs * (operands=1): 0.0004832
            operands * (channels<16) * rows * (rows<128): 0.0001945
            macs * (operands=2): 0.0007467
            macs * (operands=2) * (rows>1024): 8.262e-05
            operands * (channels<16) * (channels%8=0) * rows: 0.001426
            operands * (channels>16) * (channels%16>0) * rows: 0.003140
            (channels>3) * rows * (run<8): 0.002897
            operands * (channels>16) * rows * (rows>256): 0.002197
            macs * (channels>32) * (rows>1024): 8.857e-05
            (channels<16) * rows * (run<8): 0.005446
            (channels<16) * (channels%8=0) * runs: 0.0004445
            (channels<16) * (run>8) * runs: 0.008194
            (channels<16) * (channels%8=0) * rows: 0.002573
          - (operands=1) * rows * (run<16): 0.03053
            (operands=1) * ceil(planes/2) * (run<16): 0.1980
            weight_bytes * (channels>16) * ceil(rows/8) * (rows>1024): 0.05043
            weight_bytes * (channels>16) * rows * (rows>256): 0.0002189
            weight_bytes * (channels>32) * ceil(rows/8) * (rows>256): 0.05375
            weight_bytes * (width<256) * (channels>8) * rows: 0.002033
            weight_bytes * (channels%8>0) * rows * (run<128): 0.0005353
            weight_bytes * (channels%8>0) * rows * (run<64): 0.004544
          - {"1": 0.003000, macs: 0.0005625}
      uint8:  # 479 benchmarks, median error 1.1%
        fitted:
          - macs * (channels<4): 0.0007410
            (channels<4): 0.01340
            ceil(channels/16) * (channels>4) * rows: 0.01196
          - (operands=2) * rows * (run<16): 0.002652
            macs * (channels<4): 0.0005067
            macs * (operands=2): 0.0002636
            beyond(output_bytes-262144) * (operands=2): 0.0002890
            ceil(channels/16) * (channels>4) * rows: 0.007831
            ceil(channels/64) * (channels%8>0) * rows * (run<16): 0.004395
            (operands=2) * (channels>16) * rows: 0.001430
            (channels>16) * rows * (rows>1024): 0.005675
          - weight_bytes * width * (rows<128): 0.002109
            weight_bytes * (channels>16) * ceil(rows/64) * (rows>128): 0.3254
            weight_bytes * (channels>16) * ceil(rows/64) * (rows>1024): 0.5212
            weight_bytes * ceil(rows/64) * (rows>128) * (run<1024): 0.1634
            weight_bytes * (width<256) * (channels<32): 0.01916
          - {"1": 0.003000, macs: 0.0005625}
      int16x8:  # 489 benchmarks, median error 0.4%
        fitted:
          - macs * (channels>4): 2.562e-05
            ceil(channels/16) * (channels>4) * rows: 0.001324
            (channels<16) * (channels%8=0) * rows: 0.01003
            (rows>1024): 0.6125
            operands * (operands=1) * (channels%16>0) * rows: 6.878e-05
            (channels<16) * rows * (rows<8): 0.004378
            ceil(channels/16) * (channels>1) * rows: 0.0001388
            ceil(channels/16) * (channels>8) * rows: 0.01011
            macs * (channels<8): 0.0003352
            weight_bytes * ceil(width/16) * (width<32) * (channels<16): 0.003256
            (width>64) * (channels%16>0) * rows: 0.0002564
            macs * (width<128) * (channels<8): 0.0001733
            channels * (channels<8) * (rows>1): 0.005393
            macs * (width>8) * (channels<8): 0.0001446
            operands * (width<32) * (channels%16>0) * rows: 6.743e-05
            (width<8) * (channels<8): 0.007396
          - ceil(channels/16) * (channels>4) * rows: 0.001783
            macs * (operands=2): 0.0003609
            operands * (channels>16) * (channels%16>0) * rows: 0.001307
            operands * (channels<16) * (channels%8=0) * rows: 0.01320
            operands * (channels<16) * rows * (rows<8): 0.01055
            ceil(channels/64) * (rows>1024): 1.449
            operands * (channels%8>0) * rows * (run<16): 0.001200
            ceil(channels/16) * (channels>8) * rows: 0.01340
            macs * (channels<8): 0.0008379
            ceil(channels/16) * (channels>1) * rows: 0.0006025
            macs * (channels<8) * (run<128): 0.0005293
            ceil(channels/8) * (channels<16) * rows * (run>128): 0.0002344
            (operands=2) * ceil(channels/16) * (channels>8) * rows: 0.002373
          - (operands=1) * (run<256): 0.07328
            weight_bytes * rows * (run<16): 0.006865
            weight_bytes * rows * (rows>256) * (run<1024): 0.005559
            weight_bytes * rows * (rows<256) * (run<64): 6.012e-05
            weight_bytes * (channels>3) * rows * (rows<256): 0.002014
            weight_bytes * rows * (rows<256) * (run<32): 0.003104
            weight_bytes * (channels%16>0) * rows * (run<128): 0.0009624
            (operands=1) * (width>4): 0.06854
            weight_bytes * (channels%8=0) * rows * (run<16): 0.01633
            weight_bytes * (width>8) * rows * (run<128): 0.002509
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
      uint8:  # 29 benchmarks, median error 23.7%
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
      int16x8:  # 30 benchmarks, median error 10.0%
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
      uint8:  # 31 benchmarks, median error 18.4%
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
      uint8:  # 30 benchmarks, median error 33.3%
        fitted:
          - ceil(width/16): 0.1190
            ceil(channels/2) * rows: 0.001956
            ceil(channels/16) * ceil(planes/4): 0.05862
            width * ceil(channels/16): 0.01626
          - macs: 0.0005314
            ceil(channels/32) * (channels>16) * rows: 0.008304
            ceil(channels/32) * (channels>16) * (rows>1024): 19.44
          - {"1": 0.04550, macs: 0.0007516}
      int16x8:  # 31 benchmarks, median error 3.1%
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
      uint8:  # 31 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      int16x8:  # 31 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
  RESIZE_BILINEAR:
    cost:
      int8:  # 794 benchmarks, median error 10.4%
        fitted:
          - (channels<256) * kernel_width: 0.1346
            macs * (kernel<16): 0.0009289
            outputs * kernel * (kernel>4): 0.0002601
            (width<64) * ceil(channels/64) * rows: 0.001609
            outputs * kernel * (kernel<4): 0.0003961
            (rows>128) * kernel: 0.1512
            ceil(channels/8) * rows * (rows>16): 0.0007440
            kernel * (run>64): 0.1192
            macs * (run<16): 0.001334
            outputs * (channels<3) * kernel: 0.0001966
            width * ceil(depth/2) * (kernel>4): 0.01512
            outputs * (width<32) * kernel: 2.285e-05
            (width=1) * ceil(channels/8): 0.02129
            (channels%8>0) * rows * kernel_height * kernel_width: 0.001138
            kernel * (run>256): 0.1128
            ceil(width/2) * ceil(channels/8) * kernel_width: 0.002690
          - {(width<64) * ceil(channels/8) * rows: 0.0009543, ceil(channels/16) * (channels>1) * rows: 0.006317}
          - outputs * (run>8) * (run<16): 0.008343
            macs * (rows>256) * (kernel=1): 0.004943
            macs * (rows>1024) * (kernel=1): 0.002986
            macs * (rows>1) * (kernel=1): 0.001960
            (rows>1) * ceil(kernel/8) * (kernel=1): 0.2792
            outputs * (width<16) * (run<16): 0.003704
            macs * (channels%8>0) * (kernel=1): 0.001881
            macs * (kernel=1) * (run<8): 0.08589
          - {"1": 0.04300, macs: 0.0007512}
      uint8:  # 392 benchmarks, median error 12.0%
        fitted:
          - (width<128) * kernel: 0.1136
            ceil(channels/8) * rows * (kernel>16): 0.09639
            macs * (kernel<3): 0.0004282
            (rows>64) * kernel_width: 0.2936
            macs * (width=1): 0.002038
            ceil(channels/8) * (channels>1) * rows: 0.008395
            ceil(channels/8) * rows * (kernel>4): 0.02666
            macs * (run<16): 0.001226
            outputs * (width<32) * kernel: 2.985e-05
            ceil(channels/16) * rows * (kernel=2): 0.008672
            (width=1) * ceil(channels/32): 0.03933
            (width>16): 1.166
            (width>128) * kernel_width: 0.9638
          - macs * (rows<128): 0.0001230
            ceil(channels/8) * (rows>64): 0.3199
            ceil(channels/16) * (channels>1) * rows: 0.006083
          - ceil(channels/8) * rows * (kernel<8) * (run<16): 0.01614
            beyond(bytes-16384) * (kernel=1): 0.003029
            (rows>1) * (kernel=1): 0.4505
            macs * (rows>1) * (kernel=1): 0.001869
          - {"1": 0.04300, macs: 0.0007526}
      int16x8:  # 389 benchmarks, median error 7.5%
        fitted:
          - ceil(channels/64) * (rows=1): 0.2218
            ceil(channels/8) * rows * (kernel<16): 0.01260
            (width>8) * ceil(channels/8) * rows: 0.003975
            macs * (width=1): 0.003760
            (width>32): 2.363
            kernel * (run>16): 0.09917
            macs * (kernel>16): 0.02577
            ceil(channels/8) * rows * (kernel>4): 0.06639
            rows * (rows<1024): 0.009986
            ceil(channels/16) * (kernel>1): 0.3207
          - macs * (run>16): 0.0003724
            ceil(channels/32) * (channels>4) * rows: 0.01035
            ceil(channels/16) * rows * (rows<128) * ceil(kernel/4): 0.003496
            ceil(channels/8) * rows * kernel_width: 0.0007816
          - ceil(channels/64) * rows * (rows>1) * (kernel=1): 0.2355
            outputs * kernel: 9.657e-06
            channels * rows * (rows>128) * (kernel=1): 0.009653
          - {"1": 0.03800, macs: 0.001502}
  SOFTMAX:
    cost:
      int8:  # 330 benchmarks, median error 3.4%
        fitted:
          - (channels>4) * (rows>128): 12.38
            macs * (channels>1) * (run>64): 0.007679
            (width>3) * ceil(channels/16) * (channels<128) * rows: 0.02949
            ceil(channels/32) * (channels>8) * rows * (rows>1): 0.1249
            ceil(channels/8) * (channels>128): 0.06332
            (width>1) * (channels%16>0) * ceil(planes/64): 0.7720
            ceil(width/8) * ceil(channels/32) * (channels>128) * (rows>64): 1.264
            (channels>16) * rows * (rows>256): 0.08139
            macs * (run>32): 0.01111
            (channels<16) * (channels%8=0) * rows: 0.2524
            (width<256): 1.474
            ceil(channels/16) * (channels<128) * rows * (rows>256): 0.06126
            (rows>4) * (rows<32) * planes: 0.6403
            (width>1) * ceil(planes/8) * (run<256): 2.761
            ceil(channels/16) * (channels<128) * (channels%16=0) * rows: 0.02362
            (width>64) * (channels>64) * ceil(planes/16): 51.06
            ceil(width/8) * ceil(channels/32) * (channels%16=0) * (rows>64): 0.4396
            ceil(channels/16) * (run>1024): 0.03407
            ceil(width/8) * (width>64) * (channels>32) * ceil(planes/16): 1.111
            ceil(channels/32) * (channels>3) * rows * (run<1024): 0.04281
            rows * (rows<32) * (run<256): 0.4157
            rows * (rows<16) * (run>256): 0.6272
            ceil(channels/16) * (channels<32) * (run>1024): 4.779
          - {"1": 0.4435, macs: 0.01714}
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
      uint8:  # 31 benchmarks, median error 11.5%
        fitted:
          - ceil(planes/8): 0.07776
            ceil(channels/8) * ceil(rows/4): 0.03264
            macs * (rows<128): 0.0009941
            ceil(rows/64) * (rows<1024): 0.6986
          - {"1": 0.2145, macs: 0.0007755}
      int16x8:  # 31 benchmarks, median error 7.7%
        fitted:
          - "1": 0.08828
            macs: 0.002109
            ceil(channels/8) * ceil(planes/16): 0.1186
          - {"1": 0.05300, macs: 0.001501}
  PAD:
    cost:
      int8:  # 1,009 benchmarks, median error 11.0%
        fitted:
          - (channels<1024): 0.2227
            outputs * (channels>3): 0.001706
            ceil(channels/64) * (added_channels=0): 1.740
            (width<32) * ceil(channels/16) * (channels<64) * rows: 0.008002
            rows * (added_channels>1) * (added_channels%8>0): 0.06236
            rows * (added_channels>4) * (added_channels%8>0): 0.09648
            ceil(channels/8) * (channels>8) * rows * (input_channels<256): 0.002856
            ceil(channels/8) * (input_channels<256) * (added_channels=0): 0.1925
            ceil(channels/16) * (channels<64) * rows * (input_channels%16>0): 0.01170
            added_channels: 0.005072
          - {"1": 0.06900, bytes: 0.0005680}
      uint8:  # 506 benchmarks, median error 14.4%
        fitted:
          - (channels>1): 0.2250
            bytes * (input_channels>32): 0.0003151
            ceil(channels/64) * (added_channels=0): 1.722
            bytes * (input_channels<16): 0.0005755
            outputs * (rows>32) * (input_channels<64): 0.001005
            (added_channels%8=0): 0.1315
            (channels>32) * ceil(planes/64) * (added_channels=0): 2.846
            (channels>64) * rows * (added_channels%8=0): 0.03424
            (channels<64) * (run>1024): 29.64
            ceil(channels/64) * rows * (rows<1024) * (added_channels<8): 0.005901
            ceil(channels/64) * rows * (rows<1024) * (run>1024): 0.02472
            (channels<16) * ceil(planes/16) * (run>16): 2.461
            ceil(channels/8) * rows * (input_channels>1): 0.006072
            outputs * (rows<32) * (input_channels<64): 0.001899
            rows * (input_channels>16): 0.02345
            (width>32) * rows * added_channels * (run>64): 0.01060
            rows * added_channels * (added_channels>1) * (added_channels%8>0): 0.009078
            rows * added_channels * (added_channels<8) * (added_channels%8>0): 0.01957
            rows * added_channels * (added_channels>16) * (run>64): 0.002203
          - {"1": 0.07050, bytes: 0.0005710}
      int16x8:  # 506 benchmarks, median error 12.7%
        fitted:
          - rows * (added_channels>1): 0.06344
            outputs * (run>4): 0.001473
            ceil(channels/64) * (added_channels=0): 3.215
            (channels>4) * rows: 0.02143
            rows * (added_channels>4): 0.1451
            (width<128): 0.2257
            ceil(channels/8) * rows * (added_channels%8=0): 0.002344
            width * ceil(channels/64) * (added_channels=0): 0.3500
            rows * (rows<256): 0.01641
            added_channels: 0.008426
          - {"1": 0.07750, bytes: 0.0002865}
  TRANSPOSE:
    cost:
      int8:  # 373 benchmarks, median error 12.4%
        fitted:
          - (channels>1) * (run<4): 0.05386
            (channels>8) * (channels<16) * rows: 0.008354
            (channels>1) * rows * (rows>256): 0.002342
            ceil(channels/32) * (channels>16) * rows * (rows>256): 0.01441
            input_bytes * (channels>1) * (rows>256): 0.0004216
            input_bytes * (channels>1) * (run<4): 4.222e-06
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
      int8:  # 224 benchmarks, median error 7.8%
        fitted:
          - (rows<128) * ceil(input_channels/64): 0.2620
            macs * (width<8): 0.0001506
            macs * (rows=1): 0.001783
            rows * ceil(input_channels/4): 0.004186
            macs * (channels<4) * (rows=1): 0.007971
            macs * (channels<256) * (rows<8): 0.0003267
            ceil(channels/32) * (channels>3) * rows: 0.05189
            (channels%8>0) * ceil(input_channels/4) * (input_channels>8): 0.02121
            macs * (rows<4) * (input_channels<1024): 0.0003798
            ceil(channels/64) * (input_channels>16): 0.1622
          - (width<8) * ceil(channels/32) * rows: 0.02381
            macs * (input_channels>1): 0.0003573
            rows * ceil(input_channels/4): 0.003889
            macs * (rows=1): 8.600e-05
            macs * (input_channels<16): 0.0003021
          - (width<16) * (rows<64): 0.08278
            ceil(channels/8) * (channels>3): 0.1429
            (channels=1) * (rows>1): 0.1525
            ceil(channels/64) * (channels>1): 0.2040
            (channels>1) * (channels<16): 0.2836
            (width>1) * (width<16): 0.2186
          - {"1": 0.06250, macs: 0.0002502}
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
      int8:  # 362 benchmarks, median error 0.6%
        fitted:
          - (channels%16>0) * rows: 0.001561
            ceil(channels/8) * (channels>1) * rows: 0.002492
            ceil(channels/16) * (channels>4) * rows: 0.01924
            (operands=1) * ceil(channels/16) * rows * (run<64): 0.01513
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
      uint8:  # 29 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      int16x8:  # 30 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
  STRIDED_SLICE:
    cost:
      int8:  # 376 benchmarks, median error 0.0%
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
      int16x8:  # 31 benchmarks, median error 6.8%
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
      int8:  # 34 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      uint8:  # 16 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      int16x8:  # 15 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
  PRELU:
    cost:
      int8:  # 363 benchmarks, median error 9.0%
        fitted:
          - ceil(channels/16) * (channels>1) * rows: 0.05671
            macs * (channels%8>0) * (rows>64): 0.001072
            beyond(output_bytes-131072) * (channels>16): 0.01191
            (channels>16) * (rows>1024): 1162.0
            macs * (channels%8>0) * (run<16): 0.01501
            macs * (width<3) * (run<16): 0.02750
            macs * (channels%8>0) * (run<64): 0.004187
            macs * (rows>64) * (run>16): 0.0009980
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
      uint8:  # 31 benchmarks, median error 61.7%
        fitted:
          - {macs: 0.0007529, ceil(rows/4): 3.276e-05}
          - {"1": 0.005000, macs: 0.0003750}
      int16x8:  # 31 benchmarks, median error 37.1%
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
      uint8:  # 22 benchmarks, median error 6.1%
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
      uint8:  # 30 benchmarks, median error 4.3%
        fitted:
          - macs * (channels<16): 0.0005154
            macs * (channels<16) * (channels%8=0): 0.0004846
            ceil(channels/16) * (channels>8) * rows: 0.008000
            (channels%16>0) * (run<64): 0.0004610
          - {macs: 0.0008006}
          - {weight_bytes * ceil(width/16): 0.01013}
          - {"1": 0.003000, macs: 0.0003750}
      int16x8:  # 30 benchmarks, median error 5.7%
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
      uint8:  # 31 benchmarks, median error 29.0%
        fitted:
          - (run<128): 0.5356
            outputs * (input_channels>8): 0.001741
            (rows>16): 5.181
          - {"1": 0.1644, bytes: 0.0005508}
          - {"1": 0.1015, bytes: 0.0005996}
      int16x8:  # 31 benchmarks, median error 65.3%
        fitted:
          - (width<8) * ceil(channels/32) * rows: 0.1212
            ceil(channels/32) * rows: 0.03044
            (channels>8) * rows: 0.2233
          - {"1": 0.2450, bytes: 0.0003193}
  SLICE:
    cost:
      int8:  # 370 benchmarks, median error 0.0%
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
      int8:  # 382 benchmarks, median error 4.6%
        fitted:
          - (width>4) * ceil(kernel/8): 0.7186
            macs * (stride=1): 7.431e-06
            ceil(channels/8) * rows * depth * (stride=2): 0.0002473
            outputs * (input_channels%8>0) * ceil(kernel/8): 0.0001993
            ceil(width/32) * (width<256) * ceil(channels/16) * ceil(planes/32) * depth: 0.004019
            ceil(channels/8) * rows * (input_channels%16>0): 0.0003289
            outputs * (kernel=9): 0.0001535
            rows * ceil(input_channels/64) * (input_channels>16) * (input_channels%16>0) * kernel: 0.0003119
            (width<128) * rows * (input_channels<4) * kernel: 0.0002217
            (rows>128) * (input_channels%16=0) * kernel: 0.4262
            macs * (width>32) * (stride=1): 6.666e-07
            ceil(channels/8) * rows * (input_channels>16) * (input_channels%16>0) * ceil(kernel/4): 0.001788
            ceil(channels/8) * rows * (input_channels<8): 0.001452
          - ceil(channels/16) * (channels>3) * rows * (rows>128) * ceil(input_channels/16): 0.0004283
            ceil(channels/16) * rows * (input_channels<256): 0.002721
            macs * (width<3): 7.063e-06
            rows * (input_channels>1) * (input_channels<8) * depth: 6.459e-05
            ceil(channels/32) * (channels<16) * rows * depth * (kernel<16): 1.646e-05
            (width>64) * ceil(channels/32) * depth: 0.01046
            outputs * (rows>256) * (input_channels>1) * ceil(kernel/4): 1.047e-05
            macs * (width>1) * (rows>64): 2.341e-06
            ceil(channels/16) * rows * ceil(input_channels/16) * (input_channels>1) * (stride=1): 0.001896
            outputs * (rows>1024): 1.652e-05
            (width>64) * ceil(channels/8) * depth * (stride=2): 0.01135
            (width>16) * ceil(channels/16) * (rows>256) * ceil(planes/2) * ceil(input_channels/16): 0.05651
            macs * (width<8) * (stride=2): 5.664e-06
            macs * (width>16) * (stride=2): 1.713e-06
            macs * (rows>128) * (rows<256): 1.206e-06
            rows * (input_channels<128) * (kernel=4): 0.0006926
            ceil(channels/16) * (channels>3) * rows * (rows>128) * kernel_height: 0.0003351
            macs * (kernel=4) * (stride=2): 1.381e-06
          - outputs * (width>32): 6.612e-05
            ceil(channels/8) * ceil(planes/32) * ceil(input_channels/16) * (input_channels<32): 0.1376
            (rows<128) * depth: 0.006374
            ceil(channels/64) * (channels>256) * rows: 0.003891
            coded_weight_bytes * (rows<256): 0.0001960
            beyond(weight_bytes-65536): 4.608e-05
            coded_weight_bytes * (channels>8): 0.0008206
            coded_weight_bytes * (rows<1024): 0.0007012
            ceil(width/64) * ceil(channels/8) * (input_channels%16>0): 0.1314
            coded_weight_bytes * (stride=2): 0.0001683
            coded_weight_bytes * (channels>32): 0.0003260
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
      uint8:  # 31 benchmarks, median error 1.9%
        fitted:
          - ceil(input_channels/64): 0.5261
            ceil(channels/16) * rows: 0.01610
            ceil(channels/16) * (rows>3): 0.3598
          - {"1": 0.08900, bytes: 0.0005038}
      int16x8:  # 31 benchmarks, median error 2.9%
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
      uint8:  # 31 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      int16x8:  # 30 benchmarks, median error 0.0%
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
      int16x8:  # 30 benchmarks, median error 7.7%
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
      uint8:  # 31 benchmarks, median error 26.9%
        fitted:
          - macs * (channels<32): 0.0002790
            bytes * (width=1): 0.001036
            ceil(width/16) * ceil(channels/64) * ceil(planes/8): 0.1427
          - {"1": 0.05550, macs: 0.0001913}
      int16x8:  # 31 benchmarks, median error 20.5%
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
      int16x8:  # 31 benchmarks, median error 8.6%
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
      uint8:  # 29 benchmarks, median error 9.6%
        fitted:
          - weight_bytes: 0.06714
            macs: 0.0004724
            rows * ceil(input_channels/4): 0.01414
            ceil(channels/2) * depth: 0.001257
          - {"1": 0.07700, macs: 0.0003805}
      int16x8:  # 30 benchmarks, median error 13.4%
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
      uint8:  # 31 benchmarks, median error 14.4%
        fitted:
          - ceil(channels/64): 0.5292
            (width<8) * ceil(channels/32) * rows: 0.009441
            ceil(channels/8) * rows * (rows>3): 0.01569
            ceil(channels/64) * (rows>256): 2.395
          - {"1": 0.1090, bytes: 0.0003993}
      int16x8:  # 31 benchmarks, median error 33.1%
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
      uint8:  # 31 benchmarks, median error 9.6%
        fitted:
          - ceil(channels/16) * ceil(rows/6) * (run=2): 0.07221
            ceil(channels/16) * rows * (added_channels%16>0): 0.08579
            bytes * (rows>4) * (run<1024): 0.0003817
            ceil(channels/8) * (added_channels>8): 0.06031
          - {"1": 0.001000}
      int16x8:  # 30 benchmarks, median error 292.9%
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
      uint8:  # 31 benchmarks, median error 35.3%
        fitted:
          - ceil(channels/64) * ceil(depth/32): 0.3809
            macs: 0.002467
            runs: 0.003076
          - {"1": 0.06500, macs: 0.001928}
      int16x8:  # 31 benchmarks, median error 43.8%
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
      uint8:  # 28 benchmarks, median error 44.3%
        fitted:
          - ceil(channels/32) * ceil(planes/64): 0.1872
            outputs * ceil(kernel/16): 0.0006243
            ceil(channels/32) * rows * ceil(kernel/2): 0.002377
          - {"1": 0.04450, bytes: 0.0003036}
      int16x8:  # 26 benchmarks, median error 14.5%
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
      uint8:  # 31 benchmarks, median error 8.8%
        fitted:
          - (rows<1024): 0.8570
            macs * (rows>1): 0.001049
            ceil(width/4) * (width>64) * ceil(channels/2): 0.008092
            ceil(width/4) * (width<64) * ceil(channels/8): 0.04355
          - {"1": 0.2055, macs: 0.0007617}
      int16x8:  # 31 benchmarks, median error 1.7%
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
      int8:  # 35 benchmarks, median error 9.9%
        fitted:
          - ceil(planes/64): 0.4552
            ceil(channels/8) * rows: 0.007724
            ceil(channels/8) * ceil(planes/4): 0.1096
            ceil(width/2) * ceil(channels/32): 0.1828
          - {"1": 0.2660, bytes: 0.0004336}
      uint8:  # 16 benchmarks, median error 32.3%
        fitted:
          - ceil(width/4): 0.3496
            ceil(channels/16) * rows: 0.01465
            ceil(width/2) * ceil(channels/16) * ceil(planes/64): 0.1780
          - {"1": 0.3805, bytes: 0.0003957}
      int16x8:  # 18 benchmarks, median error 20.6%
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
      int16x8:  # 30 benchmarks, median error 0.6%
        fitted:
          - {macs: 0.001004}
          - {"1": 0.004000, macs: 0.0007500}
  SPLIT_V:
    cost:
      int8:  # 25 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      uint8:  # 15 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.001000}
      int16x8:  # 14 benchmarks, median error 0.0%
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
      int8:  # 561 benchmarks, median error 4.6%
        fitted:
          - ceil(channels/8) * (channels>32): 0.003991
            macs * (run>64): 0.0001249
            macs * (input_bits=16): 0.0009470
            (run>1024): 1.071
            macs * (width<8): 0.0001922
            (input_bits=16) * ceil(channels/8) * planes: 0.009473
            (input_bits=16) * ceil(width/2) * ceil(channels/8): 0.01707
            ceil(width/2) * ceil(channels/8) * (run>64): 0.007575
            ceil(channels/8) * (channels<256): 0.007970
            macs * (run<1024): 0.0005048
            macs * (channels%8>0): 9.386e-05
            macs * (width=1): 0.0009452
            (width<8): 0.04383
            ceil(channels/16) * (rows>1024) * ceil(planes/64): 0.6892
            (width=3) * ceil(channels/64) * ceil(rows/6): 0.1593
            macs * (width>3): 0.0002876
            (channels>16): 0.05521
            ceil(width/2) * ceil(channels/8) * (channels%16=0): 0.001327
            macs * (rows>4): 0.0005462
            ceil(width/2) * ceil(channels/8) * (channels>1): 0.007100
            macs * (channels<128): 3.671e-05
            (width<32): 0.1142
            (input_bits=16) * ceil(width/16): 0.01845
          - macs * (input_bits=8): 0.0004303
            macs * (input_bits=16): 0.0008249
            macs * (input_bits=8) * (channels>16): 0.0002273
            macs * (channels<64) * (channels%8>0): 0.0001370
            beyond(output_bytes-32768) * (width<64): 0.0001855
            macs * (width>4) * (channels<256): 0.0001161
            macs * (width<32): 0.0001484
            macs * (width>32) * (channels>16): 0.0001700
          - {"1": 0.04300, macs: 0.0007504}
      uint8:  # 279 benchmarks, median error 7.5%
        fitted:
          - (width<64): 0.1236
            ceil(channels/8) * (rows>32): 0.04473
            macs * (input_bits=16): 0.0009307
            ceil(width/2) * ceil(channels/8) * (channels>8): 0.004063
            (input_bits=16) * ceil(width/2) * ceil(channels/8) * ceil(planes/16): 0.01946
            (run>256): 0.1659
            (rows>64): 0.2385
            macs * (width=1): 0.0003503
            (rows>4): 0.1087
            ceil(channels/8) * (channels<256) * ceil(planes/32): 0.01577
            ceil(channels/8) * (channels<1024) * rows: 0.001773
            ceil(channels/8) * (channels>4) * rows: 0.004162
            ceil(channels/8) * (channels>3) * rows: 0.001677
            (input_bits=16) * ceil(channels/64) * ceil(rows/64): 0.03950
            ceil(channels/8) * (rows<128) * ceil(planes/2): 0.006880
            ceil(width/2) * ceil(channels/8) * (channels>1) * ceil(planes/16): 0.01167
            (run>1024): 0.6557
          - macs * (input_bits=8): 0.0006225
            macs * (input_bits=16): 0.0009110
            ceil(channels/64) * (channels>16) * rows: 0.01049
          - {"1": 0.04550, macs: 0.0007503}
      int16x8:  # 295 benchmarks, median error 10.1%
        fitted:
          - ceil(channels/64) * rows * (rows<3): 0.03807
            macs * (rows>1): 0.0004821
            macs * (input_bits=16): 0.0009152
            (run>1024): 1.289
            ceil(width/2) * ceil(channels/8) * (rows<1024): 0.01398
            (input_bits=16) * ceil(width/2) * ceil(channels/8): 0.02115
            macs * (run<1024): 0.0007796
            ceil(channels/16) * (channels<128): 0.03993
            macs * (width=1): 0.0008820
            macs * (channels<16): 0.0007307
            ceil(channels/8) * (channels>8) * rows: 0.004558
            ceil(width/2) * (width<8): 0.08066
          - {"1": 0.04650, macs: 0.0007513}
  HARD_SWISH:
    cost:
      int8:  # 65 benchmarks, median error 19.2%
        fitted:
          - (channels<256): 0.9597
            macs * (run>64): 0.001087
            macs * (rows<256): 0.0007573
          - {"1": 0.2155, macs: 0.0007519}
      uint8:  # 30 benchmarks, median error 10.1%
        fitted:
          - ceil(planes/64): 0.9237
            macs: 0.001137
            ceil(channels/16) * ceil(planes/64): 0.03872
            width * ceil(channels/32) * ceil(planes/64): 0.01863
          - {"1": 0.2390, macs: 0.0007575}
  BATCH_MATMUL:
    cost:
      int8:  # 1,020 benchmarks, median error 3.9%
        fitted:
          - weight_bytes * ceil(planes/2): 0.004569
            outputs * input_channels: 0.001042
            ceil(channels/2): 0.3391
            channels * planes * ceil(input_channels/16): 0.007868
            ceil(channels/2) * ceil(planes/2) * depth: 0.001013
            weight_bytes * operands: 0.002281
            ceil(width/4) * channels * ceil(planes/4) * ceil(input_channels/32): 0.03368
            ceil(width/8) * ceil(channels/2) * ceil(planes/64) * depth: 0.002192
            planes * ceil(input_channels/8): 0.009973
          - {"1": 0.07950, macs: 0.0007998}
  GELU:
    cost:
      int8:  # 59 benchmarks, median error 4.9%
        fitted:
          - ceil(planes/16): 0.8738
            bytes: 0.0005149
            ceil(width/2) * ceil(channels/8): 0.01720
            channels * ceil(planes/2): 0.001121
          - {"1": 0.2145, macs: 0.0007552}
      uint8:  # 30 benchmarks, median error 25.6%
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
      uint8:  # 31 benchmarks, median error 14.5%
        fitted:
          - "1": 0.1844
            macs: 0.001022
            ceil(width/4) * ceil(channels/16) * ceil(planes/64): 0.05972
          - macs * (channels>16): 0.0001893
            macs * (width>16) * (rows>64): 0.0002977
            channels * rows: 0.0006229
          - {"1": 0.04550, macs: 0.0007581}
