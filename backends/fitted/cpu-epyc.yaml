# Fitted by `tac-driver bench`. An op costs the largest of its sums, in microseconds.
# Errors are those on benchmarks that were held out.
format: 1
name: CPU
extends: CPU
provenance: measured

fit:
  machine: AMD EPYC (znver5)
  threads: 1
  benchmarks: 29776
  median_error_percent: 3.5
  within_10_percent: 74.6
  scale_of_other_ops: 0.07938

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
      f32:  # 504 benchmarks, median error 7.1%
        fitted:
          - beyond(output_bytes-4194304): 1.213e-05
            (channels<64) * rows * (run<32): 0.0005056
            beyond(bytes-262144) * (rows>1): 3.784e-06
            rows * (rows>32) * (run<256): 0.0005599
            (operands=2) * (channels>1): 0.03227
            beyond(output_bytes-8388608) * (operands=2): 2.279e-05
            (channels%16>0) * rows * (run<256): 0.0005900
            beyond(input_bytes-4194304) * (channels%8=0): 3.685e-06
            beyond(bytes-16384) * (channels>1): 3.206e-06
            macs * (channels>64) * (channels%8>0): 6.097e-06
            ceil(channels/64) * rows * (rows<1024) * (run<256): 0.0003949
            (width>128) * ceil(channels/16) * ceil(rows/7): 7.275e-05
            macs * (rows>1) * (rows<256): 3.319e-06
            beyond(bytes-16384) * (run>1): 1.125e-06
          - {"1": 0.001000}
      int8:  # 499 benchmarks, median error 1.5%
        fitted:
          - macs * (operands=2) * (run>1024): 1.215e-05
            macs * (channels>1): 1.597e-05
            (channels>1) * rows * (run<256): 0.0006658
            (channels%16>0) * rows * (run<128): 0.0005479
            macs * (rows>3): 4.927e-05
            (channels<32) * rows * (run<32): 0.0007473
            (operands=2) * (channels>3): 0.02759
            macs * (run>16) * (run<1024): 1.253e-05
            (channels<64) * rows * (run<64): 0.0004819
          - {"1": 0.001000}
      uint8:  # 254 benchmarks, median error 1.7%
        fitted:
          - macs: 6.489e-05
            (channels>3) * rows * (run<128): 0.0008550
            macs * (operands=2) * (run>1024): 1.235e-05
            (channels%16>0) * rows * (run<256): 0.0006142
            macs * (run>3) * (run<1024): 1.406e-05
            (channels<64) * rows * (run<32): 0.0003658
            (operands=2): 0.01729
            (channels<32) * rows * (run<32): 0.0004970
          - {"1": 0.001000}
      int16x8:  # 248 benchmarks, median error 2.3%
        fitted:
          - macs * (operands=1): 0.005963
            macs * (operands=2): 0.001303
            macs * (operands=2) * (run<128): 0.003396
            macs * (operands=2) * (run<1024): 0.001312
          - {"1": 0.01252, macs: 0.0009586}
  AVERAGE_POOL_2D:
    cost:
      f32:  # 168 benchmarks, median error 9.8%
        fitted:
          - macs * (kernel>1): 1.596e-05
            rows * (rows>32): 0.002544
            beyond(bytes-4194304): 1.084e-05
            ceil(channels/32) * depth * (kernel>128): 0.0004971
            ceil(channels/16) * (kernel<4): 0.004563
            ceil(channels/64) * (channels%16>0) * rows * (rows>32): 0.001498
            outputs * (width<128): 4.170e-05
            ceil(channels/16) * (channels%8>0) * rows: 0.0007160
          - {"1": 0.001000}
      int8:  # 167 benchmarks, median error 3.3%
        fitted:
          - channels * rows * depth: 2.155e-05
            ceil(channels/8) * rows * (kernel<1024): 0.01754
            rows * depth * (kernel>8): 0.0007056
            outputs * (channels>32): 0.0003872
            beyond(bytes-131072): 9.676e-06
            ceil(channels/64) * rows: 0.002948
            ceil(channels/64) * (channels>3) * rows * depth: 0.001423
          - {"1": 0.001000}
      uint8:  # 86 benchmarks, median error 9.0%
        fitted:
          - outputs * ceil(kernel/9): 0.0001830
            ceil(channels/32) * rows * ceil(kernel/64): 0.02432
            outputs * ceil(kernel/64): 0.0004480
            kernel: 0.001617
          - {"1": 0.001000}
      int16x8:  # 84 benchmarks, median error 2.5%
        fitted:
          - {macs: 0.0004525, outputs * (kernel<25): 0.005925}
          - {"1": 0.001000}
  CONCATENATION:
    cost:
      f32:  # 188 benchmarks, median error 8.3%
        fitted:
          - bytes * (added_channels>256): 1.276e-06
            bytes * (run>16): 3.298e-06
            rows * (added_channels>1): 0.002444
            bytes * (rows>1024) * (run>64): 1.800e-06
            (operands=4) * (channels<256): 0.2350
            bytes * (channels>128) * (rows>64): 1.258e-06
            (operands=3) * (rows<1024): 0.1215
            beyond(bytes-2097152) * (channels>256): 2.599e-06
            ceil(channels/32) * rows * (run<1024): 0.0001464
            ceil(channels/64) * (channels>256) * rows: 0.0004395
            bytes * (width>4) * (input_channels>16): 8.074e-07
            beyond(bytes-2097152) * (rows>1024): 4.138e-06
            (rows>1) * (run<32): 0.04589
            operands * rows * (input_channels%16>0) * (added_channels>1): 0.0003162
          - {"1": 0.005022, bytes: 2.293e-06}
      int8:  # 190 benchmarks, median error 4.3%
        fitted:
          - (operands=3): 0.1068
            bytes * (run>128): 4.010e-06
            rows * (added_channels>1): 0.0001831
            beyond(bytes-4194304): 3.701e-06
            bytes * (added_channels>256): 1.812e-06
            (operands=4): 0.1958
            (added_channels<256): 0.03042
            (operands=4) * ceil(width/8): 0.009220
            beyond(bytes-262144): 2.601e-06
            operands * rows * (added_channels>1): 0.001531
          - {"1": 0.005022, bytes: 2.216e-06}
      uint8:  # 96 benchmarks, median error 10.7%
        fitted:
          - (operands=3) * (width<32): 0.07191
            bytes * (run>64): 3.294e-06
            operands * rows * (added_channels>1): 0.001572
            ceil(channels/8) * (rows<1024) * (run<64): 0.01019
            bytes * (rows>1024) * (input_channels%8=0): 2.934e-06
            bytes * (rows>128) * (rows<1024): 6.617e-07
            bytes * (input_channels>256): 1.890e-06
            operands * (channels>16) * rows: 2.868e-05
            operands * (width<32): 0.01612
            bytes * (rows>128) * (added_channels%16=0): 5.716e-07
          - {"1": 0.005022, bytes: 2.755e-06}
      int16x8:  # 95 benchmarks, median error 4.6%
        fitted:
          - operands: 0.06100
            bytes * (run>64): 2.837e-06
            operands * rows * (run<128): 0.0003653
            beyond(bytes-524288): 3.769e-06
            operands * rows * (added_channels>1): 0.001736
            ceil(channels/64) * rows * (added_channels%16>0): 0.0002714
            (operands=4): 0.09558
            bytes * (run>256): 1.326e-06
            rows * ceil(input_channels/64) * (added_channels>1): 0.0004044
            operands * ceil(planes/64) * (run<128): 0.01065
            operands * (operands=3) * ceil(planes/64): 0.02121
          - {"1": 0.03252, bytes: 2.980e-06}
  CONV_2D:
    cost:
      f32:  # 1,508 benchmarks, median error 1.7%
        fitted:
          - ceil(channels/32) * rows * (input_channels>4) * depth: 8.931e-06
            ceil(channels/32) * ceil(rows/7) * depth: 0.0009288
            (channels>16) * (channels<32) * ceil(rows/7) * depth: 0.0003670
            ceil(channels/64) * rows * kernel: 9.198e-05
            ceil(channels/32) * (channels>16) * ceil(rows/7) * (rows>1) * depth: 0.0005997
            (channels=1) * rows * kernel * (kernel<32): 0.0004067
            beyond(bytes-524288) * (channels>1): 1.125e-06
            (channels<32) * ceil(rows/8) * (input_channels<16) * depth: 0.0001145
            ceil(channels/16) * rows * (input_channels<8) * (kernel<25): 0.0001923
            (channels>16) * (channels<32) * ceil(rows/7) * ceil(input_channels/32) * kernel: 0.0007481
            ceil(channels/64) * rows * (input_channels<32) * (kernel<16): 0.0002848
            ceil(channels/64) * rows * (input_channels>4) * (stride>1): 0.0007103
            ceil(channels/64) * (channels>1) * rows * kernel * (kernel<9): 6.449e-05
            ceil(channels/16) * (channels<32) * ceil(rows/7) * depth * (kernel>3): 5.365e-05
            beyond(bytes-8388608) * (input_channels>64): 1.275e-05
            beyond(bytes-8388608) * (input_channels<256): 4.296e-06
          - {"1": 0.001000}
      hybrid:  # 598 benchmarks, median error 5.3%
        fitted:
          - rows * ceil(input_channels/64) * (kernel=1): 0.005344
            ceil(channels/64) * ceil(kernel/32) * (kernel>1): 0.06473
            ceil(channels/32) * rows * (input_channels<128) * ceil(kernel/16): 0.0008996
            ceil(channels/64) * rows * (input_channels>128) * depth: 3.842e-06
            outputs * (input_channels%8>0) * ceil(kernel/2): 9.567e-06
            ceil(channels/64) * (channels>16) * depth: 0.0001362
            ceil(channels/16) * rows * (input_channels>3) * depth: 2.115e-05
            ceil(channels/16) * rows * (input_channels>16) * depth: 3.816e-06
            beyond(bytes-524288): 3.335e-06
            rows * (kernel=1): 0.008415
            ceil(channels/16) * rows * kernel * (kernel>1): 0.0001050
            ceil(channels/64) * rows * depth * (kernel<9): 1.199e-05
            ceil(channels/16) * depth * (kernel>16): 8.762e-05
            ceil(channels/16) * rows * depth * (kernel=9): 3.218e-06
            ceil(channels/16) * rows * (input_channels<4) * kernel: 0.0001106
            (channels<64) * rows * ceil(input_channels/8): 0.0001749
            ceil(channels/64) * rows * (input_channels>32): 0.001693
            inputs * ceil(channels/16) * (kernel>9): 7.188e-06
            inputs * (channels<32) * ceil(kernel/64): 1.377e-05
            inputs * (width=4) * ceil(channels/16): 3.374e-06
            inputs * ceil(kernel/64) * (stride>1): 2.803e-05
            (width=2) * depth: 0.0001799
          - {"1": 0.01002, macs: 1.336e-06}
      int8:  # 1,508 benchmarks, median error 2.3%
        fitted:
          - ceil(channels/16) * (rows<32) * depth: 6.791e-05
            ceil(channels/16) * rows * (input_channels>16) * depth: 6.408e-06
            (channels<4) * rows * kernel: 4.461e-05
            outputs * (rows>1) * ceil(input_channels/8) * kernel: 3.903e-06
            outputs * (input_channels<16) * kernel: 6.348e-06
            (channels<8) * rows * ceil(input_channels/32) * kernel: 4.504e-05
            ceil(channels/16) * rows * (rows>8): 0.0009258
            outputs * (input_channels<32) * kernel: 5.650e-06
            outputs * (channels=1): 0.001238
            ceil(channels/64) * rows * (kernel>1): 0.0001709
            ceil(channels/16) * (rows>8) * depth: 4.200e-05
            outputs * (input_channels>8): 8.103e-06
            (channels%16>0) * rows * ceil(input_channels/32) * kernel: 0.0001274
            ceil(channels/16) * rows * (input_channels>8) * depth: 1.391e-05
            ceil(channels/16) * (channels>256) * depth: 3.135e-05
            ceil(channels/16) * (rows>1) * kernel_width: 0.004191
            rows * (rows>256): 0.0001892
          - {"1": 0.001000}
      uint8:  # 757 benchmarks, median error 1.7%
        fitted:
          - ceil(channels/16) * rows * depth: 7.652e-05
            ceil(channels/16) * rows * (input_channels%8>0) * kernel: 0.0004025
            ceil(channels/16) * (rows>1) * depth: 0.0004216
            ceil(channels/16) * rows * kernel: 0.0001275
            ceil(channels/16) * rows * depth * (kernel>1): 1.026e-05
            macs * (input_channels=1): 1.128e-05
            ceil(channels/16) * (rows<4) * depth: 6.682e-05
            ceil(channels/16) * (channels>1) * rows: 0.001676
            ceil(channels/16) * rows * (input_channels<4) * kernel: 0.0001443
            beyond(input_bytes-262144) * ceil(channels/16): 1.615e-06
            outputs * (width=4) * ceil(input_channels/64) * kernel: 1.352e-05
            rows * kernel * (stride=2): 5.135e-05
            macs * (input_channels<3): 3.366e-06
            ceil(channels/64) * (channels>256): 0.01533
            ceil(channels/16) * rows * (rows>4) * depth: 2.119e-05
            channels * (input_channels<4): 0.0003441
          - {"1": 0.001000, macs: 1.645e-08}
      int16x8:  # 756 benchmarks, median error 3.3%
        fitted:
          - outputs * (kernel<64): 0.005145
            outputs * (rows>128) * kernel: 0.0006268
            macs * (dilation=1): 7.873e-05
            macs * (kernel<25): 4.472e-05
            outputs * (width>3) * kernel: 0.0003151
            macs * (rows>32): 5.276e-05
            macs * (input_channels<4): 7.276e-05
            ceil(channels/8) * rows * (rows<128): 0.003258
            ceil(channels/4) * rows * (rows<128) * ceil(input_channels/16): 0.006408
            macs * (rows>128): 9.693e-05
            ceil(channels/4) * rows * (rows<32) * ceil(input_channels/16): 0.003346
          - {"1": 0.08277, macs: 1.401e-05}
  DEPTHWISE_CONV_2D:
    cost:
      f32:  # 732 benchmarks, median error 7.5%
        fitted:
          - macs * (channels%16=0) * (kernel>3): 8.387e-06
            macs * (kernel>25): 0.0002108
            rows * (rows>32) * depth * (kernel<32): 0.0002545
            beyond(input_bytes-4194304) * (kernel<25): 9.218e-06
            ceil(channels/16) * (channels%16>0) * rows * depth * (kernel<32): 0.0002382
            ceil(channels/16) * rows * (kernel>9) * (kernel<32): 0.003664
            ceil(channels/16) * rows * (rows>3) * (kernel<25): 0.001096
            ceil(channels/16) * (channels>256) * rows * (kernel>9): 0.005364
            (width>1) * ceil(channels/4) * rows * (stride>1): 0.0001668
            macs * (rows>256): 2.606e-06
            (width>4) * ceil(channels/8) * rows * (dilation>1): 0.0001716
            outputs * (channels%8>0) * (rows>128) * ceil(depth/16): 4.937e-05
            macs * (kernel>25) * (stride=2): 2.368e-05
            ceil(channels/16) * rows * (kernel>9) * (kernel<16): 0.003657
            ceil(channels/8) * (channels<32) * rows * (kernel>9): 0.001305
            beyond(weight_bytes-16384) * rows * (kernel=9): 5.518e-06
            beyond(weight_bytes-16384) * rows * (rows>32): 2.333e-06
            ceil(channels/32) * rows * (rows>32) * (kernel<9): 0.0003935
            weight_bytes * (rows<128) * (kernel>25): 0.0001326
            (channels<8) * rows * depth * (kernel<32): 3.480e-05
            macs * (channels>3) * (kernel>25): 2.915e-05
          - {"1": 0.001000}
      hybrid:  # 159 benchmarks, median error 7.5%
        fitted:
          - macs * (rows>8): 1.477e-05
            ceil(channels/64) * rows * (dilation<3): 0.02457
            inputs * (kernel<16): 0.0002148
            macs * (rows>256): 1.468e-05
            inputs * (kernel>16): 0.0004327
            ceil(channels/16) * rows * (rows>64) * depth: 0.0004167
            ceil(width/64) * (width<64): 0.1178
            ceil(width/16) * (rows>1024) * depth: 0.5597
            inputs * (width<64): 0.0002358
            rows * depth * (stride=1): 0.0005772
          - {"1": 0.07277, macs: 1.563e-05}
      int8:  # 745 benchmarks, median error 1.2%
        fitted:
          - ceil(channels/64) * rows * (rows>32) * (kernel<32): 0.0006219
            macs * (kernel>25): 0.0002451
            weight_bytes * (kernel>25): 0.0006349
            (channels<64) * rows * (rows>64): 0.0002931
            outputs * (channels>16) * (kernel>9): 0.0001651
            rows * depth * (kernel>9) * (kernel<32): 0.0002176
            ceil(channels/16) * rows * (kernel>3): 0.001542
            (channels<32) * rows * depth * (kernel<32): 6.408e-05
            ceil(channels/16) * rows * (kernel<32): 0.001571
            macs * (channels>1) * (kernel>32): 2.636e-05
            beyond(bytes-262144) * (kernel>32): 0.0006779
            weight_bytes * ceil(width/64) * (width>3) * planes * (kernel>25): 7.788e-05
            beyond(bytes-65536) * (kernel>32): 4.008e-05
            beyond(bytes-262144) * (channels>32): 2.059e-06
            (width<3) * rows * (kernel>8): 0.002116
            ceil(channels/8) * rows * (kernel>9) * (kernel<32): 0.0008483
            (channels<16) * rows * (rows>128): 0.0002157
            bytes * (channels%16=0) * (kernel>25): 8.273e-05
            bytes * (channels>64) * (kernel>25): 0.0001307
          - {"1": 0.001000}
      uint8:  # 373 benchmarks, median error 1.2%
        fitted:
          - ceil(channels/16) * rows * (kernel<32): 0.002862
            macs * (kernel>25): 0.001014
            ceil(channels/64) * rows * (rows>32): 0.0006948
            rows * (rows>64): 0.0003825
            rows * (kernel>9): 0.002509
            ceil(channels/8) * (channels>32) * rows: 0.0001075
            bytes * (kernel>25): 0.0004302
            beyond(input_bytes-524288): 2.348e-06
            (width<4) * rows: 0.001285
            ceil(channels/16) * rows * (kernel>9): 0.005310
            (channels<32) * rows: 0.0005062
            (width>3) * ceil(channels/16) * rows: 0.0004751
            (width<4) * ceil(channels/64) * rows: 0.001925
          - {"1": 0.001000}
      int16x8:  # 373 benchmarks, median error 5.7%
        fitted:
          - macs * (rows>1): 0.0001365
            macs * (width>16) * (rows>256): 0.0001204
            outputs * (width>1) * kernel_height: 0.0005086
            macs * (channels<16) * (rows>128): 3.995e-05
            macs * (width<16) * (dilation=1): 0.0001096
            outputs * (kernel<32): 0.004307
            macs * (width<128) * (kernel>32): 3.632e-05
            macs * (channels<64) * (channels%8=0): 2.451e-05
            macs * (width<128) * (rows>128): 8.818e-05
            macs * (width>128) * (rows>1024): 4.623e-05
            macs * (width<32) * (dilation<3): 0.0001528
            macs * (width>32) * (rows>1024): 0.0001673
            macs * (width<64) * (rows>64): 9.708e-05
            macs * (width>64) * (rows>1024): 8.049e-05
          - {"1": 0.03752, macs: 0.0001337}
  DEPTH_TO_SPACE:
    cost:
      f32:  # 25 benchmarks, median error unknown
        fitted:
          - ceil(channels/16) * rows * (rows>64): 0.0004998
            ceil(channels/32) * (channels>3) * rows: 0.0001494
            ceil(channels/8) * rows * (rows>8) * (input_channels%16>0): 0.0001762
            ceil(channels/16) * (channels%8>0) * rows * (rows>64): 7.535e-05
          - {"1": 0.001000}
      int8:  # 23 benchmarks, median error unknown
        fitted:
          - {channels * rows: 1.588e-05, rows: 0.0001114}
          - {"1": 0.001000}
      uint8:  # 12 benchmarks, median error unknown
        fitted:
          - {bytes: 2.074e-05}
          - {"1": 0.001000}
  DEQUANTIZE:
    cost:
      int8:  # 173 benchmarks, median error 13.8%
        fitted:
          - macs * (run>1024): 1.840e-05
            beyond(bytes-524288) * (channels>3): 5.327e-06
            beyond(output_bytes-262144) * (channels<128): 3.512e-07
          - {"1": 0.001000}
      uint8:  # 93 benchmarks, median error 11.2%
        fitted:
          - beyond(output_bytes-131072) * (channels>3): 1.278e-06
            beyond(output_bytes-131072) * (channels<128): 4.559e-06
            macs * (rows>32) * (run>1024): 1.695e-05
          - {"1": 0.001000}
      int16x8:  # 90 benchmarks, median error 2.5%
        fitted:
          - macs * (run>256): 4.320e-05
            macs * (run>1024): 4.426e-05
            (width>16) * (rows>1024): 0.1037
          - {"1": 0.001000}
  FLOOR:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - macs * (rows>1024): 3.001e-05
            beyond(bytes-524288): 4.709e-06
            beyond(bytes-32768) * (rows<1024): 5.743e-06
          - {"1": 0.001000}
  FULLY_CONNECTED:
    cost:
      f32:  # 760 benchmarks, median error 5.4%
        fitted:
          - beyond(bytes-8388608): 1.448e-05
            ceil(channels/32) * (rows<32) * depth: 0.0003642
            ceil(channels/32) * rows * ceil(input_channels/4): 0.0006036
            ceil(channels/64) * (channels>16) * rows * input_channels: 0.0001082
            macs * (rows=2): 5.820e-06
            ceil(channels/32) * (input_channels>64) * depth: 0.0002843
            ceil(channels/64) * rows * (input_channels<32): 0.0004140
            outputs * (channels%16>0): 5.360e-06
            ceil(channels/32) * rows * (rows<4) * ceil(input_channels/8): 0.0007418
            (channels>256) * depth: 0.002040
            ceil(channels/32) * rows * (input_channels>1024) * depth: 1.142e-05
            ceil(channels/32) * rows * (rows>8) * depth: 3.283e-05
          - {"1": 0.001000}
      hybrid:  # 356 benchmarks, median error 3.4%
        fitted:
          - rows * (rows>1): 0.01310
            (weight_bits>4) * ceil(channels/64) * rows * depth: 0.0001140
            rows * (input_channels>32) * depth: 5.056e-05
            (weight_bits>4) * outputs: 3.227e-05
            macs * (weight_bits=4): 3.304e-06
            ceil(channels/8) * (input_channels<256) * depth: 1.373e-05
            beyond(bytes-262144) * (rows<32): 4.545e-07
            (weight_bits>4) * ceil(channels/64) * rows * (rows<3) * depth: 0.0001345
            bytes * (weight_bits=4): 1.783e-06
            rows * (input_channels>128) * depth: 4.949e-05
            beyond(bytes-524288) * (weight_bits>4): 4.103e-06
            rows * (input_channels>32) * (input_channels%16>0): 0.005167
            (channels>128) * (rows>1): 0.1059
            beyond(bytes-262144) * (channels<256): 1.819e-06
          - {"1": 0.007522, macs: 1.460e-06}
      int8:  # 775 benchmarks, median error 2.2%
        fitted:
          - (rows>8) * depth: 2.338e-05
            outputs * (input_channels>16): 5.600e-06
            rows * (rows>3) * depth: 8.240e-06
            beyond(weight_bytes-524288) * ceil(rows/64): 4.710e-06
            macs * (rows=3): 2.026e-08
            ceil(channels/8) * (channels>256): 0.0002353
            ceil(channels/8) * (rows>1): 0.002944
            ceil(channels/16) * rows * (rows>8): 0.0006866
            ceil(channels/8) * (channels<1024) * depth: 5.391e-06
            (channels>1024): 0.07380
            beyond(input_bytes-262144): 1.036e-05
            ceil(channels/8) * (input_channels%16=0) * depth: 3.644e-07
            outputs * (input_channels%8>0): 6.734e-06
            ceil(channels/64) * rows * (rows>64): 0.0003999
            ceil(channels/16) * (rows>8) * depth: 2.647e-06
            ceil(channels/16) * (channels>16) * rows: 0.0002117
            ceil(channels/16) * rows * (rows>16) * depth: 1.654e-06
            macs * (rows>32): 3.236e-08
            ceil(channels/32) * rows * (rows>64) * depth: 2.461e-07
            ceil(channels/16) * ceil(rows/7) * (rows>1) * depth: 0.0001191
            ceil(channels/16) * ceil(rows/7) * (input_channels>8) * depth: 5.878e-05
          - {"1": 0.001000}
      uint8:  # 387 benchmarks, median error 2.0%
        fitted:
          - ceil(channels/16) * rows: 0.001800
            ceil(channels/16) * (rows>1) * depth: 0.0005604
            ceil(channels/64) * rows * (rows>64) * depth: 1.420e-05
            ceil(channels/16) * (rows<32) * depth: 0.0001497
            ceil(channels/16) * rows * (rows>8) * depth: 7.787e-05
            outputs * (rows<4): 9.106e-05
            outputs * (input_channels%8>0): 2.174e-05
            ceil(channels/8) * ceil(input_channels/32) * (input_channels<64): 0.001280
            ceil(channels/16) * (channels>1024): 0.001826
            ceil(channels/16) * rows * (rows>32) * depth: 1.502e-05
            beyond(input_bytes-262144): 1.053e-05
          - {"1": 0.001000}
      int16x8:  # 387 benchmarks, median error 2.1%
        fitted:
          - ceil(channels/8) * rows * (input_channels<256) * depth: 5.648e-05
            macs: 0.0002163
            outputs * (input_channels<1024): 0.001839
          - {"1": 0.01002, macs: 0.0001568}
  L2_NORMALIZATION:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - macs * (run>128): 0.0002466
            ceil(channels/64) * rows: 0.001248
            macs * (channels>128) * (run>256): 0.0002862
            beyond(bytes-16384) * (channels<128): 3.643e-06
            (channels%8>0) * (rows>1): 0.09958
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - macs * (channels<128): 0.0001821
            macs: 0.002254
            rows * (rows>1): 0.04550
          - {"1": 0.01002, macs: 0.001695}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - ceil(channels/4) * rows: 0.003257
            (channels<64) * rows: 0.04774
            (channels>64) * rows: 0.04654
          - {"1": 0.01502, macs: 0.0006177}
  LOGISTIC:
    cost:
      f32:  # 35 benchmarks, median error unknown
        fitted:
          - {macs: 5.531e-05, ceil(channels/4) * rows: 0.0001147}
          - {"1": 0.001000}
      int8:  # 35 benchmarks, median error unknown
        fitted:
          - {macs * (rows>128): 8.362e-06, macs * (width>128): 6.116e-06}
          - {"1": 0.001000}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {beyond(bytes-32768): 6.316e-06, macs * (channels>128): 3.363e-06}
          - {"1": 0.001000}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - {macs: 0.001434}
          - {"1": 0.001000}
  MAX_POOL_2D:
    cost:
      f32:  # 150 benchmarks, median error 4.3%
        fitted:
          - macs * (channels>3): 3.621e-05
            ceil(channels/32) * (channels<128) * rows * depth: 0.0001984
            beyond(input_bytes-262144): 3.304e-06
            ceil(channels/8) * rows * (kernel<8): 0.001490
          - {"1": 0.001000}
      int8:  # 151 benchmarks, median error 4.5%
        fitted:
          - rows * (rows>16): 0.0009850
            ceil(width/16) * ceil(channels/64) * ceil(planes/2) * depth: 0.0006322
            (channels>32) * rows: 0.0003446
            ceil(channels/16) * rows * (rows>64): 0.0001063
            (rows>256) * ceil(planes/16) * depth: 0.01300
            ceil(channels/16) * (channels%16>0) * rows: 0.0001122
            beyond(input_bytes-65536): 1.270e-06
            ceil(channels/64) * (channels<128) * rows * depth: 1.785e-05
            ceil(channels/16) * rows * (rows>1): 0.0009463
            (width>3) * ceil(channels/16) * rows: 0.0001897
          - {"1": 0.001000}
      uint8:  # 78 benchmarks, median error 5.1%
        fitted:
          - (rows>1) * ceil(planes/4) * depth: 0.001207
            ceil(channels/32) * rows * (rows>4): 0.001666
            (channels>16) * ceil(rows/6) * (rows>1) * depth: 0.001015
            outputs * (width>32) * (rows>128): 3.935e-06
            (rows>64) * planes * depth: 0.0005048
            ceil(channels/8) * (channels>32): 0.0006455
            ceil(channels/16) * (channels>3) * rows * (rows>16): 0.0002333
            (width>3) * ceil(channels/64) * rows: 0.0007442
            ceil(channels/16) * (channels>3) * (rows>16) * ceil(planes/4): 0.001541
            beyond(input_bytes-65536) * (channels>32): 2.461e-06
          - {"1": 0.001000}
      int16x8:  # 76 benchmarks, median error 5.7%
        fitted:
          - {macs * (rows>3): 0.0004242, outputs: 0.005404}
          - {"1": 0.007522, macs: 0.0003134}
  MUL:
    cost:
      f32:  # 495 benchmarks, median error 7.2%
        fitted:
          - macs * (rows>4): 2.244e-05
            (channels<32) * rows * (run<32): 0.0007649
            macs * (rows>1024): 5.642e-06
            beyond(output_bytes-8388608): 2.483e-05
            macs * (rows>64): 3.690e-06
            beyond(output_bytes-2097152) * (run>1): 5.980e-06
            macs * (operands=2) * (run>1024): 2.543e-05
            (width<32) * ceil(channels/32) * rows * (run<1024): 0.0002122
            macs * (channels>16) * (rows>128): 7.639e-06
            (width>32) * ceil(channels/32) * (channels>1) * rows: 0.0001869
            (operands=2) * (channels>1): 0.01665
            beyond(input_bytes-8388608) * (operands=2): 7.040e-06
            (width>4) * ceil(channels/64) * rows * (run<256): 0.0003837
            (channels%16>0) * rows * (run<128): 0.0004351
            beyond(bytes-524288) * (channels>8): 2.275e-06
            beyond(bytes-524288) * (rows<1024): 1.836e-06
            macs * (channels>256) * (rows<256): 6.684e-06
          - {"1": 0.001000}
      int8:  # 492 benchmarks, median error 1.3%
        fitted:
          - macs * (operands=1) * (channels>3): 8.499e-05
            operands * (channels%8>0) * rows * (run<64): 0.0004768
            (operands=2): 0.02299
            (channels<16) * rows * (run<16): 0.0008019
            macs * (operands=2): 0.0001309
            macs * (rows>4) * (run>8): 2.198e-05
            macs * (operands=1) * (run<1024): 1.114e-05
            macs * (operands=1) * (width>1): 3.195e-05
            macs * (channels>32) * (run<256): 7.383e-06
            operands * (width<64) * rows * (run<16): 0.0001483
            macs * (width>16) * (run<1024): 3.074e-06
            (channels>1) * rows * (run<64): 0.0002076
            (channels>1) * rows * (run<128): 0.0008883
          - {"1": 0.001000}
      uint8:  # 250 benchmarks, median error 2.0%
        fitted:
          - macs * (channels>3): 0.0001220
            rows * (rows>32) * (run<128): 0.001066
            (channels%16>0) * rows * (run<32): 0.001151
            (operands=2): 0.02316
            ceil(channels/8) * rows * (rows>8) * (run>8): 0.0001405
            macs * (rows>8) * (run<1024): 6.206e-06
            macs * (operands=2): 1.220e-05
            macs * (operands=1) * (run<1024): 1.188e-05
          - {"1": 0.001000}
      int16x8:  # 251 benchmarks, median error 1.3%
        fitted:
          - (channels>3): 0.07066
            macs * (run<4): 0.002391
            ceil(channels/8) * rows * (run<256): 0.0005417
            macs * (run>3): 0.002519
            ceil(channels/16) * rows * (run<1024): 0.001361
            rows * (run<64): 0.0007812
            ceil(channels/8) * rows * (run>32): 0.0002018
            macs * (operands=2): 3.780e-05
            operands * (run<16): 0.02219
          - {"1": 0.002522, macs: 0.001881}
  RELU:
    cost:
      f32:  # 34 benchmarks, median error unknown
        fitted:
          - {macs * (rows>256): 2.932e-05, ceil(channels/16) * (channels>32) * rows: 0.0005032}
          - {"1": 0.001000}
      int8:  # 33 benchmarks, median error unknown
        fitted:
          - channels * rows: 0.002333
            (rows>256): 14.26
            (width>32) * ceil(channels/8): 0.2766
            beyond(bytes-16384): 0.001723
            beyond(bytes-32768): 0.0001577
          - {"1": 0.001000}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {bytes: 0.001224, (channels>16) * rows: 0.09122}
          - {"1": 0.001000}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - macs * (channels<128): 0.002461
            macs * (channels>128): 0.003669
            macs * (channels>16) * (rows>16): 0.002532
          - {"1": 0.001000}
  RELU_N1_TO_1:
    cost:
      f32:  # 30 benchmarks, median error unknown
        fitted:
          - {beyond(bytes-32768): 6.903e-06, ceil(channels/64) * (channels>128) * rows: 0.0003286}
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - macs * (run<128): 0.001970
            macs * (run>64): 0.002438
            beyond(bytes-65536): 6.581e-06
            channels * (channels%8=0) * rows: 1.275e-05
          - {"1": 0.005022, macs: 0.0009417}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {macs: 0.002294, ceil(channels/8) * rows: 0.0006174}
          - {"1": 0.03252, macs: 0.001717}
  RELU6:
    cost:
      f32:  # 34 benchmarks, median error unknown
        fitted:
          - {macs * (rows>16): 2.966e-05, macs * (width>64): 3.061e-05}
          - {"1": 0.001000}
      int8:  # 34 benchmarks, median error unknown
        fitted:
          - macs * (rows>1): 0.002405
            beyond(bytes-16384) * (rows>1): 0.001906
            beyond(bytes-16384) * (channels%16=0): 0.0003448
          - {"1": 0.001000}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {macs: 0.002382, beyond(bytes-16384): 0.001947}
          - {"1": 0.02502, macs: 0.001532}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - macs: 0.002450
            beyond(bytes-16384): 0.0009780
            beyond(bytes-16384) * (rows<256): 0.0001484
          - {"1": 0.007522, macs: 0.001188}
  RESHAPE:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {"1": 0.1201, bytes: 7.796e-07}
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - {"1": 0.1090, bytes: 5.068e-07}
          - {"1": 0.008750, bytes: 1.586e-07}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {"1": 0.1126, bytes: 2.266e-07}
          - {"1": 0.01525, bytes: 8.815e-08}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - {"1": 0.1177, bytes: 4.900e-07}
          - {"1": 0.01875, bytes: 1.604e-07}
  RESIZE_BILINEAR:
    cost:
      f32:  # 500 benchmarks, median error 2.2%
        fitted:
          - macs * (channels>4): 0.0001107
            (width>128) * ceil(channels/64) * rows: 6.669e-05
            ceil(channels/64) * rows * (rows>1024): 8.056e-05
            outputs * (channels<8) * kernel_height: 2.235e-05
            ceil(channels/8) * rows * (rows>3): 0.0004139
            beyond(bytes-8388608): 4.991e-06
            ceil(channels/64) * rows * (rows>64): 0.0003843
            (channels<8) * rows: 0.0001750
          - {"1": 0.001000}
      int8:  # 497 benchmarks, median error 0.9%
        fitted:
          - rows * (rows>64): 0.0003551
            (channels>1) * rows * (rows>256): 0.0001317
            ceil(channels/8) * rows * (rows>1): 0.001178
            outputs * (channels>256) * (rows=1): 0.0001004
            ceil(channels/8) * (channels>4) * rows * (rows>16): 9.474e-05
            (channels%8>0) * rows * (rows>32): 0.0004481
            (channels<4) * rows * (rows>256): 0.0001934
            outputs * (channels>256) * (rows<16): 6.438e-06
            outputs * (channels>4) * (rows>4): 3.918e-05
            outputs * (channels>256) * (rows<8): 3.082e-05
          - {"1": 0.001000}
      uint8:  # 254 benchmarks, median error 1.2%
        fitted:
          - rows * (rows>64): 0.0003219
            (channels%8>0) * rows * ceil(kernel/32): 6.187e-05
            ceil(channels/8) * rows * (rows>1): 0.001024
            ceil(channels/8) * (channels>4) * rows: 0.0001655
            macs * (rows>32): 1.766e-05
            ceil(channels/8) * rows * (rows>8): 0.0002503
            beyond(bytes-1048576): 2.300e-06
            ceil(channels/8) * (run>256): 0.001009
            rows * (rows>256): 0.0001521
            (channels%8>0) * rows: 0.0002941
            (width>256) * rows * ceil(kernel/32): 5.300e-05
          - {"1": 0.001000}
      int16x8:  # 255 benchmarks, median error 0.6%
        fitted:
          - (channels>1) * rows: 0.0006159
            macs * (channels%16>0): 0.001604
            (channels<256) * rows: 0.002405
            (channels>4): 0.01139
            (rows>1) * ceil(planes/4) * ceil(kernel/32): 0.009257
            outputs * (channels%16=0): 0.001620
            ceil(channels/16) * (channels<1024) * rows: 0.0002649
            ceil(channels/8) * (channels>3) * rows: 0.0001799
            (channels>128) * rows * depth: 0.003568
            ceil(channels/8) * rows * (run>64): 4.328e-05
            rows * (rows<256): 0.0001886
          - {"1": 0.002522, macs: 0.001232}
  SOFTMAX:
    cost:
      f32:  # 177 benchmarks, median error 4.4%
        fitted:
          - ceil(channels/32) * rows * (rows>4): 0.0006505
            ceil(channels/64) * rows * (run>256): 0.001688
            ceil(channels/64) * (channels%16>0) * rows: 0.001696
            (channels<64) * rows: 0.003362
            ceil(channels/2) * rows * (rows>64): 1.875e-05
            ceil(channels/8) * rows * (run>1024): 0.0005262
            macs * (rows>1024): 1.445e-05
            macs * (channels<128): 2.681e-05
            macs * (channels<32): 4.667e-05
            ceil(channels/64) * rows * (rows>16): 0.0003940
            ceil(channels/16) * (channels<256) * rows: 0.0002543
            rows * (rows>8): 0.004815
            ceil(channels/2) * rows * (run>1024): 2.124e-05
          - {"1": 0.001000}
      int8:  # 181 benchmarks, median error 1.0%
        fitted:
          - (channels>8) * rows: 0.003519
            macs * (channels<16): 0.0003998
            (channels>16) * rows: 0.003975
            (width>32) * ceil(channels/64) * rows: 0.0003028
            macs * (run>32): 0.0006226
            macs * (run>128): 0.0001543
            macs * (run>16): 0.0005310
            beyond(bytes-524288): 1.287e-05
            macs * (channels<32): 4.611e-05
            macs * (run>64): 0.0002979
          - {"1": 0.001000}
      uint8:  # 89 benchmarks, median error 7.7%
        fitted:
          - {macs: 0.0008914, ceil(channels/8) * rows: 0.0006328}
          - {"1": 0.001000}
      int16x8:  # 91 benchmarks, median error 0.5%
        fitted:
          - macs * (channels>4): 0.004134
            (width>1) * rows: 0.01149
            (channels>8) * (channels%16>0) * rows: 0.004901
          - {"1": 0.002522, macs: 0.0009459}
  SPACE_TO_DEPTH:
    cost:
      f32:  # 6 benchmarks, median error unknown
        fitted:
          - {bytes: 7.773e-06}
          - {"1": 0.001000}
      int8:  # 14 benchmarks, median error unknown
        fitted:
          - {bytes: 7.485e-06}
          - {"1": 0.001000}
  TANH:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - (width>4) * ceil(channels/8): 0.001630
            macs * (run>1024): 7.566e-05
            macs * (rows>256): 9.851e-07
            macs * (rows>64): 1.206e-05
            macs * (rows>1024): 1.905e-06
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - {macs: 7.120e-06}
          - {"1": 0.001000}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {macs: 6.996e-06, rows: 3.377e-06}
          - {"1": 0.001000}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - macs: 0.001412
            macs * (width>32): 2.293e-05
            macs * (channels%8=0): 1.762e-05
          - {"1": 0.001000}
  PAD:
    cost:
      f32:  # 521 benchmarks, median error 4.4%
        fitted:
          - bytes * (rows>8): 3.946e-06
            rows * (rows>16): 0.003574
            beyond(input_bytes-8388608) * (channels>64): 1.785e-05
            (width>3) * (channels<64) * rows: 0.0007716
            beyond(output_bytes-262144) * (channels>256): 7.258e-07
            (channels<64) * rows * (added_channels%16>0): 0.0002142
            rows * (rows>1024) * (run>64): 0.0004685
            ceil(channels/32) * (channels<256) * rows * (input_channels%16>0): 0.0001176
            beyond(output_bytes-262144) * (input_channels>128): 1.784e-06
            rows * (rows>4) * (added_channels>1): 0.001200
            (width<32) * rows * (rows>64): 0.0006811
            (channels<128) * rows * (rows>128): 0.0008213
            beyond(input_bytes-2097152) * (channels>256): 6.339e-06
            input_bytes * (channels<32) * (added_channels<3): 1.149e-05
            ceil(channels/32) * rows * (rows<1024) * (input_channels%8>0): 0.0001714
            beyond(input_bytes-2097152) * (width>64): 3.913e-06
            (width<64) * ceil(channels/32) * rows * (added_channels<3): 0.0002042
            beyond(output_bytes-524288) * (added_channels>3): 2.038e-06
            (width>64) * ceil(channels/8) * (channels>64): 0.01040
            beyond(input_bytes-8388608) * (run>128): 1.252e-05
            (channels<256) * rows * (rows>1024): 0.0008119
            rows * (input_channels<128) * (added_channels>8): 0.0003958
            beyond(bytes-524288) * (channels>256): 8.806e-07
            beyond(output_bytes-262144) * (run>128): 1.372e-06
            rows * (input_channels<128) * (added_channels=1): 0.0007614
          - {"1": 0.001000}
      int8:  # 519 benchmarks, median error 2.7%
        fitted:
          - bytes * (rows>8): 2.749e-06
            (channels<1024) * rows * (rows>16): 0.001471
            rows * (rows>64) * (added_channels<128): 0.0006251
            rows * (rows>1024) * (added_channels=0): 0.001080
            rows * (rows>32) * (input_channels<128): 0.0009521
            rows * (rows>8) * (added_channels%16>0): 0.003783
            rows * (rows>128) * (added_channels=0): 0.0007275
            (width>3) * rows * (added_channels%16=0): 0.001420
            rows * (rows>16) * ceil(input_channels/64) * (input_channels<256): 0.0002927
            rows * (added_channels>1) * (added_channels%16=0): 0.002252
            (width<32) * rows * (added_channels=0): 0.0006792
            ceil(channels/64) * rows * (rows>32): 0.0002137
            beyond(bytes-1048576): 1.794e-06
            rows * (rows>256) * (input_channels<128): 0.0003042
            (width<64) * rows * (run>1024): 0.0004245
            (channels>256) * rows * ceil(input_channels/64) * (input_channels%16>0): 8.641e-05
          - {"1": 0.001000}
      uint8:  # 259 benchmarks, median error 5.3%
        fitted:
          - rows * (rows>16): 0.002709
            rows * (added_channels>1): 0.0005036
            rows * ceil(input_channels/32) * (input_channels%16>0): 3.902e-05
            (width>8) * rows: 0.0005424
            rows * (input_channels<128): 0.001398
            input_bytes * (channels<256): 6.099e-06
            rows * (rows>1024): 0.0004301
            bytes * (rows>8): 4.060e-06
            rows * (rows>32): 0.001823
            input_bytes * (rows>128): 2.115e-06
            input_bytes * (channels<16): 4.562e-05
          - {"1": 0.001000}
      int16x8:  # 257 benchmarks, median error 3.5%
        fitted:
          - rows * (run<64): 0.0009861
            bytes * (channels>3): 6.261e-06
            bytes * (channels>16) * (added_channels=0): 1.769e-06
            (rows<1024): 0.1124
            beyond(input_bytes-16384) * (added_channels=0): 7.384e-07
            rows * (added_channels<32): 0.0006919
            ceil(rows/6) * (run<16): 0.003439
            bytes * (width<32) * (added_channels=0): 1.016e-06
            input_bytes * (rows>1024): 4.189e-06
            (channels<256) * rows * (added_channels>1): 0.001456
            bytes * (width<32) * (channels<32): 7.610e-06
            input_bytes * (added_channels=0): 0.0001232
            rows * (input_channels>128): 0.001612
          - {"1": 0.02752, bytes: 4.086e-06}
  GATHER:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - {ceil(channels/32) * rows * (run>16): 0.001563, input_bytes * (run<128): 0.0001766}
          - {"1": 0.001000, bytes: 2.632e-07}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - ceil(channels/64) * rows: 7.609e-05
            runs: 0.007459
            weight_bytes * ceil(width/2): 0.0005217
          - {"1": 0.001000}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - "1": 0.06947
            rows * ceil(input_channels/32): 0.0002357
            runs: 0.01015
          - {"1": 0.002522, bytes: 2.858e-06}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - {ceil(channels/8) * rows: 0.001483, ceil(rows/2) * ceil(input_channels/8): 0.006817}
          - {"1": 0.001000, bytes: 2.925e-08}
  TRANSPOSE:
    cost:
      f32:  # 190 benchmarks, median error 13.2%
        fitted:
          - bytes * (rows>32): 3.847e-06
            ceil(channels/16) * (channels>1) * rows * (rows>8): 0.0003572
            bytes * (input_channels>8) * (added_channels%16>0): 2.932e-06
            ceil(channels/16) * (channels>3) * rows * (rows>1024): 0.0002565
          - {"1": 0.001000}
      int8:  # 193 benchmarks, median error 17.5%
        fitted:
          - ceil(channels/32) * (channels>4) * (channels%8>0) * rows: 0.0002045
            bytes * (channels>4) * (run<32): 1.109e-05
            (channels>3) * (channels%8>0) * rows: 8.019e-05
            rows * (rows>64) * (run>8): 0.0006854
            bytes * (input_channels>256): 3.012e-06
            (width<256) * ceil(channels/64) * rows * (added_channels%16>0): 0.0003438
            ceil(channels/64) * rows * (input_channels<32) * (added_channels>16): 0.0009651
            (width>32) * (channels>1) * rows: 0.0003938
            ceil(channels/32) * (channels>8) * (rows>128) * ceil(planes/64): 0.001614
            ceil(channels/32) * (channels%16=0) * rows * (rows>128): 0.0002327
            ceil(width/64) * ceil(channels/32) * (channels>8) * (rows>128): 0.02111
          - {"1": 0.001000}
      uint8:  # 96 benchmarks, median error 17.0%
        fitted:
          - bytes: 7.117e-06
            runs: 2.660e-05
            rows * ceil(input_channels/16): 5.691e-06
          - {"1": 0.001000}
      int16x8:  # 97 benchmarks, median error 4.8%
        fitted:
          - bytes * (rows>1): 4.750e-05
            (channels<128) * rows: 0.002207
            (width=1) * rows: 0.001596
            (width<8) * (channels<16) * rows: 0.0006123
            (channels>16) * rows: 0.0003517
          - {"1": 0.001000}
  MEAN:
    cost:
      f32:  # 184 benchmarks, median error 8.6%
        fitted:
          - macs * (channels%16>0) * (rows>32): 7.764e-06
            macs * (channels>8): 6.604e-06
            beyond(bytes-262144) * (width<128): 8.833e-07
            macs * (channels<64) * (rows>1): 3.511e-06
            beyond(input_bytes-32768) * (run>64): 3.204e-06
            beyond(input_bytes-262144) * (channels<128): 2.762e-06
            (channels>1) * (channels%16>0) * ceil(planes/2) * ceil(depth/8): 0.002578
            (channels>1) * planes * ceil(input_channels/64) * ceil(depth/8): 0.003689
            rows * (rows>16): 0.001463
            macs * (channels>32): 3.616e-06
            ceil(channels/16) * rows * (input_channels%16>0): 0.0004113
            (rows>256) * ceil(input_channels/64): 0.1496
            macs * (channels%16>0) * (input_channels>128): 3.826e-06
            macs * (rows>32) * (input_channels%16>0): 1.337e-06
            (rows>4) * (run>8): 0.09869
          - {"1": 0.001000}
      int8:  # 183 benchmarks, median error 6.0%
        fitted:
          - macs * (width>3): 5.514e-06
            rows * (rows>16): 0.003182
            macs * (channels>1): 9.572e-06
            ceil(channels/32) * (channels>1) * rows: 0.03879
            macs * (input_channels<64): 1.379e-06
            ceil(channels/64) * (channels>128): 0.01413
          - {"1": 0.001000}
      uint8:  # 93 benchmarks, median error 4.9%
        fitted:
          - macs * (run>32): 1.454e-05
            ceil(channels/8) * ceil(rows/4): 0.01045
            outputs * (rows>3): 0.0008730
            macs * (input_channels<64): 1.122e-05
            (width=1) * ceil(channels/32) * rows: 0.005299
            macs * (rows<1024): 5.799e-06
            (width<64) * rows: 0.0002916
            planes * (input_channels<64) * ceil(depth/2): 0.0003032
          - {"1": 0.001000}
      int16x8:  # 94 benchmarks, median error 2.1%
        fitted:
          - macs * (input_channels<64): 0.0002320
            macs: 0.003367
            outputs * (run>1): 0.002362
            macs * (channels%8>0) * (input_channels<256): 0.0001332
            macs * (rows=1): 9.061e-05
            macs * (input_channels<64) * (input_channels%16=0): 0.0001347
            macs * (input_channels<256) * (run>16): 0.0001471
            (channels%8=0): 0.02709
            (width<64) * (input_channels<128): 0.04147
            macs * (width>1) * (input_channels<32): 0.0001629
            macs * (channels<3) * (input_channels<32): 0.0001500
          - {"1": 0.01252, macs: 0.002496}
  SUB:
    cost:
      f32:  # 193 benchmarks, median error 11.9%
        fitted:
          - macs * (width>1) * (channels<1024): 8.018e-06
            (channels<64) * rows * (run<32): 0.001574
            macs * (channels>8) * (rows>256): 1.481e-05
            macs * (rows>128): 1.135e-05
            macs * (operands=2) * (run>128): 2.026e-05
            ceil(channels/8) * (channels>16) * rows: 0.0001587
            macs * (width>64) * (rows>1024): 2.774e-05
            macs * (width>1) * (channels>256): 1.567e-05
            macs * (channels>32) * (rows>1024): 7.910e-06
          - {"1": 0.001000}
      int8:  # 192 benchmarks, median error 1.7%
        fitted:
          - ceil(channels/16) * rows * (run<32): 0.0004619
            rows * (run<256): 0.001071
            input_bytes * (run>64): 1.311e-05
            macs * (run<1024): 1.193e-05
            macs * (run>32): 3.987e-05
            macs * (run>16): 1.085e-05
            (operands=2): 0.01898
            ceil(channels/64) * rows * (run<64): 0.001349
            beyond(output_bytes-1048576): 3.250e-06
            (run>16) * runs: 0.0003950
          - {"1": 0.001000}
      uint8:  # 96 benchmarks, median error 4.5%
        fitted:
          - macs * (rows>1): 6.584e-05
            (channels<128) * rows * (run<256): 0.002223
            macs * (operands=2) * (run>128): 1.178e-05
          - {"1": 0.001000}
      int16x8:  # 96 benchmarks, median error 2.4%
        fitted:
          - operands * (channels%16=0): 0.03226
            macs: 0.003225
            (operands=1) * ceil(channels/32) * rows: 0.002053
            operands * ceil(channels/32) * (run<256): 0.02960
          - {"1": 0.002522, macs: 0.002254}
  DIV:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - {macs * (rows>1): 5.576e-05, ceil(rows/16) * (run<64): 0.02257}
          - {"1": 0.001000}
  SQUEEZE:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - ceil(planes/64): 0.1533
            (rows>256): 0.8448
            ceil(channels/64) * (channels%8=0) * rows: 6.255e-05
            ceil(channels/8) * (rows>8): 0.003976
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - "1": 0.1455
            ceil(channels/16) * (channels<256) * rows: 1.111e-05
            bytes * (rows<128): 1.732e-06
            ceil(channels/4) * (channels<32): 0.001822
            (channels%8=0) * (rows>64): 0.01750
          - {"1": 0.001000}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {"1": 0.1462, (run>1024): 0.03502}
          - {"1": 0.03250, bytes: 9.812e-07}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - {"1": 0.1101}
          - {"1": 0.001000}
  UNIDIRECTIONAL_SEQUENCE_LSTM:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - ceil(channels/4) * rows: 0.01960
            ceil(channels/4) * rows * depth: 0.0001583
            ceil(channels/64) * rows: 0.3648
          - {"1": 0.3330, macs: 3.312e-05}
  STRIDED_SLICE:
    cost:
      f32:  # 192 benchmarks, median error 17.1%
        fitted:
          - bytes * (rows>64): 2.708e-07
            beyond(input_bytes-262144): 5.570e-07
            beyond(bytes-65536): 1.759e-06
            rows * (run<64): 0.001101
            bytes * (channels%16=0): 8.220e-07
            beyond(bytes-262144): 2.323e-06
            ceil(channels/8) * rows * (run<1024): 0.0001152
            ceil(channels/16) * rows * (input_channels>4): 0.0002891
          - {"1": 0.001000}
      int8:  # 192 benchmarks, median error 15.2%
        fitted:
          - bytes * (run>128): 3.575e-06
            rows * (run<32): 0.0009780
            rows * (run<128): 0.0009787
            beyond(bytes-131072): 5.424e-06
            ceil(channels/64) * rows * (run<256): 6.888e-05
            rows * (input_channels>256): 0.001326
          - {"1": 0.001000}
      uint8:  # 97 benchmarks, median error 14.8%
        fitted:
          - bytes: 3.474e-06
            runs: 0.001805
            planes: 0.004664
          - {"1": 0.001000}
      int16x8:  # 97 benchmarks, median error 2.4%
        fitted:
          - ceil(channels/16) * rows * (run<1024): 0.0001641
            bytes * (run>64): 4.707e-06
            rows * (run<64): 0.003710
            bytes * (run<256): 3.998e-06
            bytes * (width<64) * (rows>128): 3.297e-06
            (rows<128): 0.08815
          - {"1": 0.02002, bytes: 3.175e-06}
  EXP:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - {macs: 9.332e-05}
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - {macs * (run>1024): 0.0001840}
          - {"1": 0.001000}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - {macs: 0.0007956}
          - {"1": 0.001000}
  SPLIT:
    cost:
      f32:  # 14 benchmarks, median error unknown
        fitted:
          - {ceil(channels/8) * rows: 5.281e-05, rows * ceil(input_channels/16): 0.001041}
          - {"1": 0.005022, bytes: 2.751e-06}
      int8:  # 18 benchmarks, median error unknown
        fitted:
          - {"1": 0.03733, bytes: 8.135e-06}
          - {"1": 0.005022, bytes: 2.792e-06}
      uint8:  # 8 benchmarks, median error unknown
        fitted:
          - {"1": 0.06017, bytes: 5.674e-06}
          - {"1": 0.005022, bytes: 3.300e-06}
      int16x8:  # 8 benchmarks, median error unknown
        fitted:
          - {"1": 0.2705, bytes: 4.882e-06}
          - {"1": 0.02502, bytes: 5.521e-06}
  LOG_SOFTMAX:
    cost:
      f32:  # 30 benchmarks, median error unknown
        fitted:
          - {macs: 0.0009489, rows: 0.005847}
          - {"1": 0.001000, macs: 4.212e-06}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - {macs * (rows>1): 0.0007083, ceil(channels/16) * (channels<128) * rows: 0.003292}
          - {"1": 0.001000}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - channels * rows: 0.0006742
            macs * (channels<256): 5.435e-05
            ceil(channels/16) * (channels<128) * rows * (rows>32): 0.003246
          - {"1": 0.02252, macs: 0.0004622}
  CAST:
    cost:
      f32:  # 30 benchmarks, median error unknown
        fitted:
          - macs * (rows>1): 1.284e-07
            macs * (run>1024): 0.0001846
            macs * (width>1): 3.181e-05
            beyond(bytes-262144): 4.334e-07
          - {"1": 0.001000}
  PRELU:
    cost:
      f32:  # 194 benchmarks, median error 8.0%
        fitted:
          - macs * (channels>16): 1.614e-05
            ceil(channels/64) * rows * (rows>64): 0.001342
            ceil(channels/16) * rows * (rows>1024): 0.0003060
            ceil(channels/64) * (channels>256) * rows: 0.0007078
            ceil(channels/32) * rows * (rows>16): 0.0003415
            macs * (channels%8>0): 7.507e-06
          - {"1": 0.001000}
      int8:  # 191 benchmarks, median error 3.4%
        fitted:
          - macs * (channels>1): 0.002497
            (channels<1024) * rows: 0.006238
            beyond(bytes-16384): 0.001405
            beyond(bytes-16384) * (channels<64): 0.0002350
            (width<128) * ceil(channels/8) * rows: 0.0009290
          - {"1": 0.01002, macs: 0.001995}
      uint8:  # 96 benchmarks, median error 7.1%
        fitted:
          - ceil(channels/2) * rows: 0.005897
            (rows>1024): 19.30
            macs * (rows>3): 5.424e-06
            beyond(bytes-16384) * (channels<64): 0.001398
            beyond(bytes-16384) * (channels>64): 0.001258
            (channels<64) * runs: 0.003662
          - {"1": 0.007522, macs: 0.002076}
  MAXIMUM:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - bytes * (run>1024): 4.355e-06
            ceil(channels/64) * rows * (run<256): 0.002125
            beyond(input_bytes-262144) * (run>1024): 7.035e-06
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - "1": 0.08150
            macs * (rows>1): 1.548e-05
            ceil(channels/64) * rows * (run<128): 0.001678
          - {"1": 0.01002, macs: 1.098e-05}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {"1": 0.05939, macs: 2.263e-05}
          - {"1": 0.01002, macs: 1.500e-05}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - {ceil(channels/32) * rows: 0.001599, macs * (run<64): 0.001206}
          - {"1": 0.01002, macs: 2.985e-05}
  ARG_MAX:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {macs * (input_channels<64): 0.0002916, macs * (input_channels>64): 0.0004373}
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - macs: 5.582e-05
            width * ceil(channels/8): 0.01786
            outputs * ceil(depth/64): 0.001152
          - {"1": 0.001000, macs: 1.053e-06}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - outputs * (input_channels%16=0): 0.005827
            macs * (input_channels%16=0): 5.256e-05
            macs * (input_channels<64): 0.0003502
          - {"1": 0.001000, macs: 3.369e-05}
  MINIMUM:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - {macs * (rows>1): 5.196e-05, ceil(channels/32) * ceil(rows/7) * (rows>1024): 0.009791}
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - operands: 0.04853
            macs * (channels>16): 1.533e-05
            rows * (run<64): 0.001640
            macs * (width<32): 4.520e-06
          - {"1": 0.007522, macs: 1.107e-05}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {"1": 0.08497, macs: 1.784e-05}
          - {"1": 0.01002, macs: 1.387e-05}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {macs: 0.0007516}
          - {"1": 0.01002, macs: 4.325e-05}
  LESS:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - operands * (run<1024): 0.03847
            ceil(channels/16) * rows: 0.001103
            (channels<128) * rows: 0.001631
            ceil(channels/64) * rows * (run>1): 0.0007579
          - {"1": 0.01252, macs: 5.019e-05}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - operands * ceil(width/32) * ceil(planes/64): 0.06261
            bytes: 0.0003423
            operands * ceil(channels/64) * rows: 0.001229
            input_bytes: 0.0001907
            weight_bytes * planes: 0.001637
          - {"1": 0.02252, macs: 0.0006011}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {ceil(planes/64): 0.1136, ceil(channels/4) * rows: 0.005706}
          - {"1": 0.02252, macs: 0.0006090}
  NEG:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - {macs * (rows>16): 2.897e-05, beyond(bytes-262144): 5.300e-06}
          - {"1": 0.001000}
  PADV2:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - ceil(planes/8) * (run<1024): 0.1303
            ceil(channels/16) * rows * (rows>3): 0.0008982
            ceil(channels/64) * rows * (rows>1024): 0.001385
            (width>64) * ceil(channels/16) * ceil(planes/8) * (run<1024): 0.1229
            ceil(width/32) * ceil(channels/16) * (rows>3) * (added_channels<16): 0.006946
          - {"1": 0.03252, bytes: 5.813e-06}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - (width<32): 0.1318
            outputs: 2.535e-05
            input_bytes * (added_channels%16=0): 0.0002067
            ceil(channels/16) * rows * (input_channels<64): 0.001066
          - {"1": 0.03002, bytes: 5.795e-06}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - ceil(width/64): 0.1384
            input_bytes: 1.796e-05
            runs: 0.001638
          - {"1": 0.03252, bytes: 3.796e-06}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - ceil(width/32): 0.1218
            bytes: 1.760e-05
            rows * ceil(input_channels/64): 0.001590
          - {"1": 0.03502, bytes: 1.134e-05}
  GREATER:
    cost:
      f32:  # 30 benchmarks, median error unknown
        fitted:
          - {"1": 0.07319, macs: 8.012e-05}
          - {"1": 0.007522, macs: 5.567e-05}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - operands: 0.06405
            weight_bytes * rows: 0.0008016
            operands * ceil(channels/4) * rows: 0.002970
          - {"1": 0.01752, macs: 0.0005937}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - ceil(channels/64) * ceil(planes/4): 0.01079
            input_bytes: 0.0002845
            operands * ceil(channels/8) * rows: 0.004054
          - {"1": 0.03502, macs: 0.0006025}
  GREATER_EQUAL:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - operands: 0.03795
            macs * (channels>16): 7.694e-05
            (channels<256) * rows: 0.001252
            operands * (width>3): 0.03305
          - {"1": 0.01002, macs: 5.634e-05}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - ceil(planes/16): 0.1613
            channels * rows: 0.0004745
            weight_bytes * rows: 0.0008644
            operands * channels * rows: 0.0002839
          - {"1": 0.02252, macs: 0.0006034}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {"1": 0.03963, estimate_us: 0.3479}
          - {"1": 0.07252, macs: 0.0006026}
  LESS_EQUAL:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - "1": 0.08372
            macs * (run<256): 7.019e-05
            rows * (run<1024): 0.002163
            macs * (run>256): 8.277e-05
          - {"1": 0.01002, macs: 6.063e-05}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - {"1": 0.1040, macs: 0.001399}
          - {"1": 0.02502, macs: 0.0006045}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - "1": 0.09704
            macs: 0.001469
            ceil(channels/64) * rows: 0.0004481
          - {"1": 0.02752, macs: 0.0007199}
  SELECT:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {"1": 0.07711, macs: 0.0002282}
          - {"1": 0.01752, macs: 0.0001699}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - {"1": 0.09618, macs: 0.0002711}
          - {"1": 0.02002, macs: 0.0001682}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {"1": 0.08433, macs: 0.0002894}
          - {"1": 0.02252, macs: 0.0002000}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - "1": 0.09164
            macs: 0.0002332
            macs * (channels%8>0): 3.001e-05
          - {"1": 0.02252, macs: 0.0001633}
  SLICE:
    cost:
      f32:  # 193 benchmarks, median error 13.4%
        fitted:
          - bytes * (channels%8>0) * (rows>16): 3.156e-06
            rows * (rows>64) * (run<32): 0.0008806
            ceil(channels/32) * rows * (rows>256) * (input_channels>16): 0.0001838
            ceil(channels/32) * rows * (rows>128) * (input_channels>64): 0.0004391
            bytes * (rows>1024) * (input_channels%8=0): 2.671e-06
            rows * (rows>64) * (run<16): 0.0007144
            bytes * (channels>32) * (rows>16): 9.240e-07
            bytes * (rows>3) * (input_channels%8=0): 2.714e-06
            bytes * (width<16) * (rows>64): 2.007e-06
            ceil(channels/8) * rows * (rows>256) * (run<256): 0.0001658
          - {"1": 0.001000}
      int8:  # 191 benchmarks, median error 13.5%
        fitted:
          - bytes * (rows>128): 1.127e-06
            rows * (run<32): 0.001290
            bytes * (run<64): 1.333e-05
            beyond(bytes-131072): 5.616e-06
            bytes * (run<256): 4.071e-06
            rows * (run<8): 0.0004096
            bytes * (width<64): 1.233e-06
            bytes * (run<1024): 1.661e-06
            rows * (run<16): 0.0002819
            (width>64) * ceil(channels/8) * rows: 9.257e-06
            rows * (input_channels>128): 9.340e-05
            bytes * (channels<64): 1.055e-06
            (channels>128) * rows: 0.0003193
          - {"1": 0.001000}
      uint8:  # 95 benchmarks, median error 14.0%
        fitted:
          - rows * (run<16): 0.0005749
            bytes * (input_channels>64): 2.796e-06
            bytes * (rows>128): 2.641e-06
            ceil(channels/8) * rows * (run<64): 2.764e-05
            ceil(channels/16) * rows * (run<32): 0.0002516
            rows * (rows>256) * ceil(input_channels/32): 9.715e-06
            (rows>128) * runs: 0.0001964
            (rows>32) * runs: 0.0009955
          - {"1": 0.001000}
      int16x8:  # 97 benchmarks, median error 2.3%
        fitted:
          - ceil(channels/64) * rows * (rows>3): 0.001272
            (width<128) * ceil(channels/32) * (channels%16>0) * rows: 0.0002315
            ceil(channels/32) * (channels%8=0) * rows * (rows>32): 9.437e-05
            (rows>32) * (run<32): 0.03613
            ceil(channels/32) * (channels<128) * rows * (rows>256): 0.0003579
            (rows<1024) * (run<1024): 0.07213
            (width<64) * ceil(channels/64) * ceil(planes/32): 0.005170
            ceil(channels/64) * (rows>128): 0.08289
            rows * (rows<128) * (input_channels<256): 0.0008181
          - {"1": 0.01752, bytes: 3.926e-06}
  SIN:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - macs * (run>1024): 8.539e-05
            macs * (rows>16): 2.428e-05
            beyond(bytes-262144): 1.070e-06
          - {"1": 0.001000}
  TRANSPOSE_CONV:
    cost:
      f32:  # 194 benchmarks, median error 8.8%
        fitted:
          - ceil(channels/8) * (channels<32) * rows * depth: 1.666e-05
            (channels>8) * estimate_us: 0.01178
            ceil(channels/32) * rows * depth * (stride=2): 0.0004090
            ceil(channels/32) * rows * (input_channels>64) * depth * (stride=2): 0.0001784
            (channels%16>0) * rows * ceil(kernel/9): 0.001714
            ceil(channels/32) * ceil(planes/16) * depth: 0.001115
            (channels>16) * (channels%16>0) * rows: 0.005140
            ceil(channels/32) * rows * (rows>4) * depth: 0.0001323
            beyond(weight_bytes-2097152) * rows: 5.530e-07
          - {"1": 0.001000, macs: 2.340e-07}
      int8:  # 194 benchmarks, median error 6.2%
        fitted:
          - ceil(channels/16) * rows * depth * (stride=2): 4.927e-05
            ceil(channels/16) * (channels<128) * rows * depth: 3.917e-06
            ceil(channels/32) * rows * (stride=1): 0.0007555
            ceil(channels/32) * (channels>64) * rows: 0.0006558
            outputs * (input_channels%8>0) * kernel: 4.100e-06
            ceil(channels/64) * (channels>32) * depth: 0.0002453
            ceil(channels/16) * rows * depth * (stride=1): 2.241e-05
            rows * (stride=2): 0.006045
            ceil(channels/16) * rows * kernel_height: 0.0003753
            ceil(channels/64) * rows * (input_channels<4) * ceil(kernel/9): 0.0008667
            beyond(weight_bytes-65536) * rows: 3.622e-07
            outputs * (input_channels%8>0) * ceil(depth/64): 7.034e-06
            beyond(weight_bytes-131072) * rows: 2.300e-07
          - {"1": 0.02752, macs: 1.337e-06}
      uint8:  # 97 benchmarks, median error 9.9%
        fitted:
          - ceil(channels/32) * rows * depth: 9.281e-05
            ceil(channels/16) * rows * ceil(kernel/16): 0.006747
            ceil(channels/8) * ceil(planes/4) * depth: 5.176e-05
            outputs * ceil(input_channels/16) * kernel: 2.322e-05
          - {"1": 0.03002, macs: 5.086e-06}
      int16x8:  # 97 benchmarks, median error 17.2%
        fitted:
          - macs: 0.0002106
            ceil(channels/64) * rows * ceil(kernel/16): 0.003131
            inputs * ceil(channels/64) * ceil(kernel/8): 0.01367
            outputs * ceil(kernel/16): 0.003871
          - {"1": 0.3055, macs: 1.631e-05}
  TILE:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - bytes: 3.488e-06
            rows * ceil(input_channels/64): 0.001359
            rows * added_channels: 6.175e-05
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - (rows>4) * (run<64): 0.3758
            ceil(channels/64) * rows * (rows>8) * (rows<1024): 9.270e-05
            ceil(channels/32) * rows * (rows>4) * (input_channels<128): 0.0008169
            (width>8) * (channels>64) * rows: 0.002140
            ceil(channels/64) * (channels>256) * rows * (rows>8): 0.0002313
          - {"1": 0.001000}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - ceil(channels/64) * rows: 0.0003418
            runs: 0.001679
            rows: 0.001308
          - {"1": 0.001000}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - runs: 0.002312
            rows * added_channels: 4.903e-06
            ceil(channels/64) * rows: 0.001594
          - {"1": 0.001000}
  EXPAND_DIMS:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - (width<64): 0.1563
            ceil(channels/64) * (channels>32) * rows: 0.0003301
            bytes * (channels%8=0) * (channels%16>0): 1.818e-06
            (channels>8) * (channels%8=0) * rows: 0.0007050
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - {"1": 0.1580, bytes: 8.359e-07}
          - {"1": 0.005000, bytes: 6.658e-09}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {"1": 0.1571, bytes: 7.156e-07}
          - {"1": 0.03500, bytes: 3.353e-07}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - {"1": 0.1146}
          - {"1": 0.005250, bytes: 1.569e-07}
  EQUAL:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - operands: 0.03726
            macs: 7.850e-05
            rows * (run<64): 0.001797
          - {"1": 0.005022, macs: 4.888e-05}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - (rows<128): 0.1311
            macs * (run>1): 0.0007968
            macs * (width>3): 0.0007079
            ceil(channels/32) * rows * (run<32): 0.005163
          - {"1": 0.01502, macs: 0.0005978}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - "1": 0.06935
            macs: 0.001465
            operands * rows: 0.001658
          - {"1": 0.01752, macs: 0.0006052}
  NOT_EQUAL:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - operands: 0.03299
            macs * (run>1024): 8.878e-06
            (channels>32) * rows: 0.001917
            (operands=1) * ceil(channels/64) * rows: 0.002809
            macs * (operands=2): 7.290e-05
          - {"1": 0.002522, macs: 4.962e-05}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - macs * (channels<16): 0.001494
            macs * (channels>8): 0.0009911
            weight_bytes * rows: 0.0004718
            rows * (run<128): 0.004690
            (operands=2): 0.1274
          - {"1": 0.01252, macs: 0.0005962}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {estimate_us: 0.3197, beyond(bytes-32768): 0.0002777}
          - {"1": 0.03777, macs: 0.0006012}
  LOG:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - {macs * (run>128): 7.251e-05, beyond(bytes-16384): 3.421e-06}
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - macs * (run>256): 0.0001163
            macs * (run>1024): 6.267e-05
            macs * (rows>4): 6.981e-06
          - {"1": 0.001000}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - {macs: 0.0007905, ceil(width/8) * ceil(channels/8): 0.0007961}
          - {"1": 0.001000}
  SUM:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - macs * (input_channels%8>0): 4.289e-06
            outputs * (rows>1) * (input_channels%16>0): 0.001795
            beyond(input_bytes-524288): 7.329e-06
            outputs * (rows>1) * ceil(depth/32): 0.0004794
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - weight_bytes * rows: 0.0004690
            channels * rows: 0.001449
            ceil(channels/64) * ceil(rows/2) * depth: 1.541e-06
            ceil(channels/4) * planes * depth: 4.109e-05
          - {"1": 0.001000}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {macs: 9.220e-06, channels * rows: 0.001882}
          - {"1": 0.001000}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - {ceil(channels/32) * rows * depth: 4.833e-05, macs * (channels>1): 0.0003514}
          - {"1": 0.002522, macs: 3.103e-05}
  SQRT:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {macs * (run>1024): 5.279e-05, beyond(bytes-524288): 2.218e-06}
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - macs * (run<256): 0.0008797
            macs * (run>256): 0.001122
            macs * (run>1024): 0.0001202
            macs * (run>128): 0.0005334
          - {"1": 0.001000}
      int16x8:  # 15 benchmarks, median error unknown
        fitted:
          - {bytes: 0.0003526, macs * (width>3): 0.0003636}
          - {"1": 0.001000}
  RSQRT:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - {macs * (run>1024): 3.731e-05, beyond(bytes-524288): 3.569e-06}
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - macs * (run<256): 0.04965
            macs * (run>256): 0.04994
            beyond(bytes-16384) * (width<64): 0.0001333
            macs * (rows>1024): 0.0002423
          - {"1": 0.1978, macs: 0.03692}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - macs: 0.001009
            (width>32) * ceil(channels/8) * (channels<64): 0.01503
            (channels<256) * (channels%16=0): 0.01509
          - {"1": 0.02752, macs: 0.0006451}
  POW:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - {"1": 0.07086, macs: 0.002795}
          - {"1": 0.02752, macs: 0.002058}
  ARG_MIN:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - macs * (input_channels<128): 9.976e-05
            macs * (input_channels>64): 0.0002248
            macs * (channels>1): 0.0001370
            macs * (input_channels>32): 3.365e-05
            (input_channels>256) * estimate_us: 0.01524
          - {"1": 0.001000, macs: 4.212e-06}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - {macs: 0.0002409}
          - {"1": 0.001000}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {outputs * depth: 0.0002457, rows * added_channels: 0.0004002}
          - {"1": 0.001000}
  REDUCE_MAX:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {macs: 3.787e-05}
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - ceil(channels/8) * depth: 9.162e-05
            ceil(channels/64) * rows: 0.002519
            outputs * ceil(depth/64): 0.0001848
          - {"1": 0.001000}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {"1": 0.03498, macs: 1.771e-05}
          - {"1": 0.001000}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - {"1": 0.02894, macs: 6.615e-05}
          - {"1": 0.005022, macs: 2.753e-05}
  PACK:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - operands * (rows<1024): 0.05348
            bytes * (run>32): 3.911e-06
            operands * (width<32) * ceil(channels/64) * (rows>32): 0.0009000
            (width<8) * rows * (rows>32): 0.001596
            beyond(bytes-262144) * (run>32): 3.533e-06
          - {"1": 0.02002, bytes: 3.073e-06}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - operands: 0.05015
            bytes * (run>256): 6.330e-06
            (width<8) * rows: 0.001425
          - {"1": 0.01752, bytes: 3.436e-06}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - operands: 0.05481
            ceil(channels/32) * rows: 0.0002585
            runs: 0.002333
          - {"1": 0.02002, bytes: 3.036e-06}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - operands: 0.04567
            bytes: 3.314e-06
            ceil(channels/32) * ceil(planes/2) * (run>256): 0.006893
          - {"1": 0.02002, bytes: 2.996e-06}
  UNPACK:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - (input_channels<64): 0.1405
            bytes * (added_channels%8=0): 5.610e-06
            bytes * (input_channels<8): 0.0001725
          - {"1": 0.01502, bytes: 3.045e-06}
      int8:  # 30 benchmarks, median error unknown
        fitted:
          - ceil(channels/16) * (channels<64): 0.07564
            bytes * (input_channels>8): 5.327e-06
            bytes * (added_channels>1): 0.0006854
            ceil(channels/8) * rows * (run<32): 0.003266
          - {"1": 0.01502, bytes: 3.324e-06}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - "1": 0.1327
            bytes: 3.724e-06
            ceil(rows/6) * added_channels: 0.01040
          - {"1": 0.01502, bytes: 3.252e-06}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - "1": 0.1563
            ceil(channels/64) * (rows>4): 0.1302
            bytes * (input_channels<8): 0.0003675
          - {"1": 0.01752, bytes: 6.927e-06}
  REDUCE_MIN:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - macs * (input_channels%16>0): 5.863e-06
            rows * (input_channels<32): 0.001986
            macs * (rows>4): 3.174e-05
            macs * (channels>128): 2.536e-05
            ceil(channels/16) * rows * (input_channels%8=0): 0.0003611
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - macs: 5.094e-06
            weight_bytes * rows: 0.0005894
            channels * ceil(depth/2): 2.243e-05
          - {"1": 0.001000}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {macs * (width>1): 1.250e-05, macs * (input_channels<32): 0.0001925}
          - {"1": 0.001000}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - {macs: 3.741e-05, macs * (input_channels<64): 0.0001768}
          - {"1": 0.007522, macs: 1.212e-05}
  SQUARE:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - macs * (rows>64): 2.866e-05
            macs * (channels>128): 2.461e-05
            macs * (channels%16=0): 8.378e-06
            macs * (width>64): 1.032e-05
          - {"1": 0.001000}
  RESIZE_NEAREST_NEIGHBOR:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - ceil(channels/32) * rows * (rows>1) * ceil(kernel/32): 0.0006376
            rows * (rows>1): 0.007034
            ceil(channels/8) * (channels<32) * rows: 0.001323
            (channels%8>0) * rows: 0.001279
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - {outputs * (channels<32) * kernel: 1.154e-05, rows * (run>32): 0.002634}
          - {"1": 0.001000}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {(rows>16) * kernel: 0.03294, rows * (rows>256): 0.009966}
          - {"1": 0.001000}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - {ceil(channels/64) * rows: 0.008988}
          - {"1": 0.001000}
  LEAKY_RELU:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - beyond(bytes-16384): 3.950e-06
            beyond(bytes-524288): 4.161e-06
            beyond(bytes-131072): 1.860e-06
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - {macs * (width>16) * (run>1024): 3.107e-05}
          - {"1": 0.001000}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {macs * (rows>64): 2.734e-05, beyond(bytes-32768): 2.265e-06}
          - {"1": 0.001000}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - macs: 0.002395
            macs * (rows>128): 0.001493
            macs * (width>32): 0.001270
          - {"1": 0.02002, macs: 0.001502}
  SQUARED_DIFFERENCE:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - bytes: 3.791e-06
            beyond(input_bytes-131072): 7.693e-06
            rows * (run<256): 0.001909
            macs * (width<32) * (channels>128): 8.900e-06
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - {"1": 0.03744, macs: 0.005578}
          - {"1": 0.01252, macs: 0.004107}
  MIRROR_PAD:
    cost:
      f32:  # 14 benchmarks, median error unknown
        fitted:
          - {outputs * (channels%16=0): 0.005354, outputs * (channels%16>0): 0.005384}
          - {"1": 2.168, bytes: 0.0005037}
      int8:  # 22 benchmarks, median error unknown
        fitted:
          - bytes: 0.002881
            ceil(channels/8) * ceil(planes/16): 0.2562
            ceil(width/4) * ceil(channels/8): 0.06391
          - {"1": 0.2028, bytes: 0.002083}
      uint8:  # 9 benchmarks, median error unknown
        fitted:
          - {"1": 0.3696, bytes: 0.002870}
          - {"1": 0.2705, bytes: 0.002058}
      int16x8:  # 12 benchmarks, median error unknown
        fitted:
          - {"1": 0.5094, bytes: 0.001469}
          - {"1": 0.3380, bytes: 0.001020}
  ABS:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - {ceil(channels/8) * rows * (rows>256): 0.0002444, macs * (channels>16) * (rows>4): 2.898e-05}
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - {macs: 0.004132}
          - {"1": 0.007522, macs: 0.001410}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - {macs: 0.004300}
          - {"1": 0.007522, macs: 0.001410}
  SPLIT_V:
    cost:
      f32:  # 20 benchmarks, median error unknown
        fitted:
          - {"1": 0.09496, bytes: 6.958e-06}
          - {"1": 0.02752, bytes: 3.514e-06}
      int8:  # 8 benchmarks, median error unknown
        fitted:
          - {"1": 0.1482, bytes: 4.768e-06}
          - {"1": 0.02752, bytes: 3.380e-06}
      uint8:  # 7 benchmarks, median error unknown
        fitted:
          - {"1": 0.1464, bytes: 4.540e-06}
          - {"1": 0.03002, bytes: 3.537e-06}
      int16x8:  # 8 benchmarks, median error unknown
        fitted:
          - {"1": 0.3164, bytes: 1.191e-05}
          - {"1": 0.08777, bytes: 5.901e-06}
  CEIL:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - macs * (run>1024): 2.407e-05
            beyond(bytes-131072) * (channels<256): 3.987e-06
            beyond(bytes-131072) * (channels%16=0): 1.440e-06
          - {"1": 0.001000}
  REVERSE_V2:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {bytes: 5.648e-06}
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - {bytes: 7.457e-06}
          - {"1": 0.001000}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - bytes * (rows<256): 6.277e-06
            (channels%16>0) * rows: 0.001160
            ceil(width/32) * (width>16): 0.02353
          - {"1": 0.001000}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - {bytes: 5.097e-06}
          - {"1": 0.001000}
  COS:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - macs * (run>256): 5.956e-05
            macs * (run>1024): 6.465e-05
            macs * (channels>256): 2.487e-06
            (width>64) * ceil(channels/64) * rows: 9.879e-05
          - {"1": 0.001000}
  ELU:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - {macs: 0.0001046}
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - {macs * (channels>32): 5.463e-06, ceil(channels/8) * rows * (rows>1024): 7.198e-05}
          - {"1": 0.001000}
  QUANTIZE:
    cost:
      int8:  # 480 benchmarks, median error 4.7%
        fitted:
          - macs * (run>1024): 2.091e-05
            macs * (input_bits<32) * (retyped=1): 0.0005488
            macs * (input_bits=16): 0.001749
            beyond(output_bytes-131072) * (input_bits=32): 1.910e-05
            macs * (rows>256): 3.681e-06
          - {"1": 0.001000}
      uint8:  # 205 benchmarks, median error 9.9%
        fitted:
          - macs * (rows>32): 1.847e-05
            macs * (input_bits=8) * (retyped=1): 0.0006021
            beyond(output_bytes-65536) * (input_bits=32): 2.613e-05
            macs * (input_bits=8) * (rows>64): 9.209e-06
            macs * (channels>64) * (retyped=1): 3.318e-06
          - {"1": 0.001000}
      int16x8:  # 197 benchmarks, median error 0.9%
        fitted:
          - macs * (run>256): 5.368e-05
            macs * (run>1024): 4.495e-05
            macs * (input_bits<32) * (run>16): 0.001565
            macs * (retyped=0) * (run>128): 3.473e-05
            macs * (rows>256): 3.406e-06
            macs * (channels>128) * (channels%8=0): 2.188e-06
            macs * (width>4) * (run>256): 1.400e-06
            macs * (input_bits<32) * (run>32): 0.0006155
          - {"1": 0.001000}
  ROUND:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - macs * (run>1024): 3.136e-05
            beyond(bytes-1048576) * (channels>8): 6.949e-06
            macs * (channels%16>0) * (rows>64): 1.363e-05
          - {"1": 0.001000}
  HARD_SWISH:
    cost:
      f32:  # 34 benchmarks, median error unknown
        fitted:
          - beyond(bytes-16384): 4.190e-06
            ceil(channels/8) * (rows>128): 0.006983
            (channels>32) * rows: 0.0002323
            beyond(bytes-262144): 3.651e-06
          - {"1": 0.001000}
      int8:  # 35 benchmarks, median error unknown
        fitted:
          - {macs: 0.002807}
          - {"1": 0.005022, macs: 0.001004}
      uint8:  # 15 benchmarks, median error unknown
        fitted:
          - {macs: 0.002811, (channels>128) * (channels%16>0) * rows: 0.01144}
          - {"1": 0.08752, macs: 0.002051}
  SELECT_V2:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - {"1": 0.07257, macs: 0.0002506}
          - {"1": 0.007522, macs: 0.0001503}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - (rows<64): 0.08517
            macs: 0.0002483
            rows * (run<32): 0.002112
            macs * (run>1024): 3.849e-05
          - {"1": 0.02002, macs: 0.0001709}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - "1": 0.05035
            macs: 0.0002416
            planes: 0.03462
          - {"1": 0.02002, macs: 0.0001530}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - ceil(rows/32): 0.09234
            macs: 0.0001980
            width * ceil(channels/64): 0.002569
          - {"1": 0.01002, macs: 0.0001681}
  BATCH_MATMUL:
    cost:
      f32:  # 518 benchmarks, median error 5.6%
        fitted:
          - (width>1) * ceil(channels/32) * rows * depth: 0.0001325
            (operands=2) * channels * planes * ceil(input_channels/4): 0.0003208
            operands * (channels<32) * planes * depth: 0.0004753
            (width>1) * ceil(channels/32) * rows: 0.0005341
            ceil(channels/64) * ceil(planes/2) * ceil(input_channels/16) * (transposed=2): 0.02887
            beyond(input_bytes-4194304) * ceil(channels/64): 6.881e-06
            ceil(planes/2) * (transposed>1): 0.08488
            operands * ceil(channels/32) * (channels%16>0) * ceil(rows/32): 0.002880
            operands * channels * (channels%8>0) * planes * depth: 1.004e-05
            channels * ceil(planes/2) * (input_channels>128) * depth: 8.704e-06
            operands * (channels<16) * planes * depth: 0.0003763
            (width>8) * ceil(channels/32) * rows * depth: 9.060e-05
            operands * ceil(channels/64) * (channels>32) * planes * depth: 0.001048
            operands * (channels<64) * planes * depth: 0.0003015
            operands * (channels>256) * planes * depth: 0.001595
          - {"1": 0.001000}
      hybrid:  # 44 benchmarks, median error 4.5%
        fitted:
          - ceil(channels/32) * planes * ceil(input_channels/64): 0.006485
            macs * (channels>32): 1.580e-06
            rows * (rows>8) * ceil(input_channels/64): 0.01303
            (width>1) * (width<64) * ceil(planes/4): 0.2605
            beyond(output_bytes-262144) * (rows>8) * ceil(input_channels/64): 7.154e-06
            (channels<256) * rows * (rows>16): 0.004056
          - {"1": 0.01002, macs: 1.489e-06}
      int8:  # 518 benchmarks, median error 1.9%
        fitted:
          - ceil(channels/16) * rows: 0.001091
            ceil(channels/16) * planes * depth * (transposed=2): 0.0004192
            (operands=2) * channels * planes * ceil(input_channels/8) * (transposed=0): 0.004226
            ceil(width/64) * planes: 0.01406
            ceil(channels/16) * rows * depth: 1.197e-05
            beyond(weight_bytes-16384) * planes: 3.394e-06
            operands * (width>1) * ceil(channels/16) * (rows>8) * planes: 0.003836
            (operands=2) * (input_channels<128): 0.1048
            macs * (width<16) * (rows>3): 5.668e-07
            operands * (operands=2) * channels * planes * (input_channels%8>0): 0.001473
            ceil(channels/16) * rows * (rows>3) * (input_channels>8) * depth: 1.638e-05
          - {"1": 0.001000}
      int16x8:  # 259 benchmarks, median error 2.3%
        fitted:
          - ceil(channels/8) * rows * (input_channels%8>0) * depth: 0.002011
            outputs * (operands=2) * ceil(input_channels/64): 0.0001713
            input_bytes * (transposed=0): 8.483e-05
            (operands=2): 0.1771
            macs * (input_channels>16): 1.856e-05
            macs * (input_channels%8=0): 0.0003591
            width * ceil(channels/8) * (rows>1024): 0.007416
            input_bytes * channels * (transposed=0): 5.573e-08
            outputs * (rows>1) * ceil(input_channels/32): 0.0004858
            (transposed=0): 0.08440
            operands * ceil(channels/32) * (channels%16=0) * depth: 0.0002472
            input_bytes * channels * (rows>256): 2.682e-07
            outputs * (channels>16) * ceil(input_channels/64): 0.0002699
            operands * channels * planes * (transposed=0): 0.0009457
            outputs * ceil(input_channels/16) * (input_channels%8>0): 0.001181
          - {"1": 0.05752, macs: 0.0002804}
  BROADCAST_TO:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - outputs: 0.006455
            width: 0.05155
            bytes: 4.134e-05
          - {"1": 0.005022, bytes: 0.0004709}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - {ceil(width/2): 0.09807, channels * rows: 0.006835}
          - {"1": 0.06752, bytes: 0.003158}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {bytes: 0.004807, ceil(rows/64): 0.1008}
          - {"1": 0.06502, bytes: 0.003048}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - ceil(width/8): 0.6206
            bytes * (width<8): 0.0002905
            outputs: 0.006636
          - {"1": 0.7060, bytes: 0.001616}
  GELU:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - macs * (run>1024): 6.331e-05
            beyond(bytes-32768): 1.758e-06
            macs * (run>256): 4.443e-05
          - {"1": 0.001000}
      int8:  # 31 benchmarks, median error unknown
        fitted:
          - macs * (run>256): 0.0001551
            macs * (run>1024): 2.772e-05
            beyond(bytes-16384): 2.398e-06
          - {"1": 0.001000}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {macs * (rows>16): 0.0001845}
          - {"1": 0.001000}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - {macs: 0.0008226}
          - {"1": 0.06002, macs: 0.0005627}
  DYNAMIC_UPDATE_SLICE:
    cost:
      f32:  # 31 benchmarks, median error unknown
        fitted:
          - ceil(planes/64): 0.05607
            bytes: 4.712e-06
            ceil(channels/64) * rows: 0.001596
          - {"1": 0.01002, bytes: 3.664e-06}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - ceil(channels/32) * rows * (run<64): 0.001049
            bytes * (run>32): 6.466e-06
            bytes * (channels<32): 2.073e-05
            (width<64): 0.06927
            ceil(channels/8) * (channels%8>0) * rows: 2.689e-05
          - {"1": 0.01002, bytes: 3.547e-06}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {"1": 0.05865, bytes: 1.246e-05}
          - {"1": 0.01002, bytes: 5.594e-06}
      int16x8:  # 16 benchmarks, median error unknown
        fitted:
          - {"1": 0.06964, bytes: 6.110e-06}
          - {"1": 0.01002, bytes: 2.990e-06}
  RELU_0_TO_1:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - {macs: 7.938e-05}
          - {"1": 0.001000}
      int8:  # 32 benchmarks, median error unknown
        fitted:
          - macs * (rows>128): 0.003566
            macs * (channels>8): 0.002286
            rows * (rows<128): 0.009479
          - {"1": 0.01252, macs: 0.001174}
      uint8:  # 16 benchmarks, median error unknown
        fitted:
          - {macs: 0.003802}
          - {"1": 0.002522, macs: 0.0009459}
  SIGN:
    cost:
      f32:  # 32 benchmarks, median error unknown
        fitted:
          - macs * (rows>16): 7.932e-05
            (channels>16) * (rows>8): 0.02009
            beyond(bytes-16384): 5.914e-06
            (rows>256): 0.04471
            (channels>16) * (rows>16): 0.03232
          - {"1": 0.001000}
