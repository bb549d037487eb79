# Fitted by `tac-driver bench`. An op costs the largest of its sums, in microseconds.
# Errors are those on benchmarks that were held out.
format: 1
name: CPU
extends: CPU
provenance: measured

fit:
  machine: AMD EPYC (znver3)
  threads: 1
  benchmarks: 16919
  median_error_percent: 3.5
  within_10_percent: 74.5
  scale_of_other_ops: 0.2081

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
      f32:  # 291 benchmarks, median error 4.5%
        fitted:
          - beyond(input_bytes-131072): 1.875e-05
            (operands=2): 0.04453
            macs * (run>4): 8.041e-05
            ceil(channels/64) * rows * (run<32): 0.001151
            ceil(channels/16) * rows * (run<8): 0.0005647
            macs * (width>4): 1.311e-05
            (operands=2) * ceil(channels/8) * rows: 8.883e-05
            ceil(channels/64) * rows * (run<64): 0.0009041
          - {"1": 0.001000}
      int8:  # 286 benchmarks, median error 2.7%
        fitted:
          - macs * (run>8): 8.317e-05
            rows * (run<1024): 0.0004710
            ceil(channels/16) * rows * (run<128): 0.0005639
            macs * (operands=2): 2.289e-05
            weight_bytes * rows * (run<1024): 4.332e-05
            (operands=2): 0.03401
            rows * (run<32): 0.002366
            operands * ceil(channels/8) * (channels>1) * rows: 9.578e-05
            ceil(channels/64) * rows * (run<16): 0.001226
            weight_bytes * (channels%8>0) * rows: 1.249e-05
            operands * (width<128) * ceil(channels/16) * rows: 1.186e-05
          - {"1": 0.001000}
      uint8:  # 145 benchmarks, median error 2.6%
        fitted:
          - macs * (run>32): 5.883e-05
            operands * ceil(channels/8) * rows: 0.0002304
            (channels%8>0) * rows * (run<128): 0.001105
            ceil(channels/64) * ceil(rows/6) * (rows>128) * (run<1024): 0.002369
            rows * (run=1): 0.002980
            (operands=2): 0.02826
            ceil(planes/64) * (run=1): 0.04468
            beyond(output_bytes-32768) * (width>1): 7.548e-06
            (operands=2) * ceil(channels/8) * (rows>4): 0.002305
            macs * (rows>8) * (run<256): 2.736e-05
            (run>1) * (run<128) * runs: 0.001878
            (operands=2) * (run>128): 0.02155
            (width<128) * (run>1) * runs: 0.002231
            macs * (rows>64) * (run>1): 6.004e-06
            (width>64) * ceil(channels/64) * ceil(rows/6) * (run<1024): 0.001855
          - {"1": 0.001000}
      int16x8:  # 142 benchmarks, median error 2.8%
        fitted:
          - macs * (run>128): 0.002057
            macs * (run<256): 0.003142
            ceil(channels/8) * (channels<128): 0.001410
            macs * (operands=1) * (run>1024): 0.007192
            macs * (rows>1) * (run<1024): 0.006350
            (width<3) * ceil(planes/64): 0.1433
          - {"1": 0.008562, macs: 0.001468}
  AVERAGE_POOL_2D:
    cost:
      f32:  # 95 benchmarks, median error 3.2%
        fitted:
          - macs * (width>1): 3.028e-06
            ceil(channels/64) * rows * (kernel<8): 0.003554
            beyond(input_bytes-262144) * (rows<1024): 3.153e-06
            rows * depth * (kernel>4): 0.0004955
            ceil(channels/64) * (channels>16) * rows * (kernel<8): 0.0007286
            beyond(input_bytes-262144) * (kernel>4): 5.145e-06
            ceil(channels/32) * rows * (rows>64): 0.001549
            input_bytes * (kernel>1): 6.907e-06
            macs * (channels%16>0): 3.752e-06
            ceil(channels/8) * rows * (kernel<16): 0.001083
            beyond(input_bytes-65536) * (kernel>4): 5.895e-06
          - {"1": 0.001000}
      int8:  # 95 benchmarks, median error 5.0%
        fitted:
          - ceil(channels/32) * (channels>3) * rows * depth: 0.001793
            ceil(channels/8) * (channels>32) * (kernel<256): 0.01520
            outputs * (rows>3): 0.002229
            ceil(channels/8) * (channels>1) * rows * (rows>1): 0.005511
            ceil(channels/64) * rows * depth * (kernel>4): 0.001050
            macs * (channels>128): 1.092e-05
            rows * (rows>16): 0.01447
            ceil(channels/16) * (channels>64) * ceil(rows/16): 0.01733
            outputs * (channels>16): 0.0005758
            outputs * (width>3) * (channels>8): 0.0001592
            ceil(channels/16) * (channels%16=0) * depth: 0.0002430
          - {"1": 0.001000}
      uint8:  # 47 benchmarks, median error 14.0%
        fitted:
          - ceil(channels/32) * rows * depth: 0.002166
            channels * rows: 0.001842
            ceil(channels/64) * planes * depth: 0.0007692
          - {"1": 0.001000}
      int16x8:  # 45 benchmarks, median error 2.2%
        fitted:
          - macs * (rows>4): 0.0004491
            outputs * (kernel<25): 0.008317
            macs * (rows>32): 0.0003984
            macs * (rows<8): 0.0007266
          - {"1": 0.001000}
  CONCATENATION:
    cost:
      f32:  # 105 benchmarks, median error 5.8%
        fitted:
          - operands * ceil(planes/64): 0.03057
            bytes * (run>16): 1.044e-05
            (rows>3) * runs: 0.002646
            beyond(bytes-524288) * (channels>256): 2.606e-06
            beyond(bytes-262144) * (input_channels>3): 1.212e-05
            (operands=3): 0.1265
          - {"1": 0.01106, bytes: 8.193e-06}
      int8:  # 108 benchmarks, median error 6.6%
        fitted:
          - rows * (added_channels>64): 0.006681
            bytes * (run>128): 8.833e-06
            rows * (run<64): 0.005486
            beyond(bytes-131072): 1.233e-05
            operands * (rows>1): 0.07157
            ceil(channels/64) * ceil(planes/4): 0.0001348
          - {"1": 0.008812, bytes: 8.213e-06}
      uint8:  # 53 benchmarks, median error 8.8%
        fitted:
          - (operands=4) * ceil(width/32): 0.4109
            bytes * (added_channels%16=0): 4.544e-06
            rows * (run<64): 0.009565
            (operands=3): 0.2340
            bytes * (input_channels%16=0): 6.735e-06
            bytes * (rows>128): 8.865e-06
          - {"1": 0.008812, bytes: 8.064e-06}
      int16x8:  # 53 benchmarks, median error 6.1%
        fitted:
          - operands * (channels<1024): 0.06275
            bytes * (run>32): 1.329e-05
            rows * (added_channels%16>0): 0.009195
            bytes * (rows>256) * (added_channels%16=0): 6.794e-06
            ceil(channels/8) * (rows<256) * (input_channels<16): 0.2544
          - {"1": 0.03381, bytes: 8.799e-06}
  CONV_2D:
    cost:
      f32:  # 852 benchmarks, median error 2.2%
        fitted:
          - ceil(channels/16) * rows * (dilation=1): 0.0003224
            macs * (channels%16>0): 6.196e-07
            (width>32) * ceil(channels/32) * rows: 0.0004424
            ceil(channels/32) * (channels>16) * depth: 0.0005610
            ceil(channels/16) * rows * (input_channels=1) * depth: 0.0002540
            ceil(channels/16) * rows * (input_channels>1) * depth: 0.0001228
            (channels<4) * rows: 0.001324
            ceil(channels/8) * (channels>8) * rows * depth: 3.614e-05
            ceil(channels/64) * rows * (rows<3) * depth: 0.0009243
            (width=4) * ceil(channels/8) * depth: 0.0003771
            ceil(channels/8) * (input_channels>64) * depth: 0.0001065
            ceil(channels/64) * rows * (input_channels=1): 0.002184
            (channels<16) * rows * kernel: 0.0001629
            ceil(channels/8) * rows * (input_channels<3) * depth: 1.980e-05
            outputs * (input_channels>1): 5.392e-05
            rows * (stride>1): 0.001024
            ceil(channels/64) * (channels>3) * rows * depth: 4.046e-06
            ceil(channels/16) * (channels>8) * rows * depth: 0.0001239
            (channels<16) * rows * depth: 6.490e-05
            ceil(channels/8) * ceil(input_channels/32) * (stride=1): 0.004687
          - {"1": 0.001000}
      hybrid:  # 329 benchmarks, median error 1.9%
        fitted:
          - input_bytes * ceil(kernel/64): 4.053e-05
            ceil(channels/8) * rows * ceil(kernel/9): 0.001928
            outputs * ceil(kernel/2): 9.720e-05
            input_bytes * ceil(channels/16) * ceil(kernel/8): 8.074e-08
            ceil(channels/8) * rows * ceil(kernel/64): 0.001493
            ceil(channels/16) * ceil(planes/64) * depth: 8.937e-05
            ceil(channels/8) * rows * ceil(input_channels/8) * kernel: 0.001089
            rows * ceil(kernel/64): 0.004484
          - {"1": 0.02881, macs: 1.299e-05}
      int8:  # 858 benchmarks, median error 1.3%
        fitted:
          - ceil(channels/8) * rows * (input_channels>8) * depth: 6.452e-05
            ceil(channels/8) * rows * (input_channels>16) * depth: 3.328e-05
            ceil(channels/8) * rows * ceil(kernel/2): 0.002526
            rows * (rows>64): 0.001035
            ceil(channels/8) * rows * (kernel<3): 0.0008231
            (width>3) * ceil(channels/8) * rows * (kernel=4): 0.001294
            macs * (input_channels>128) * (input_channels%8=0): 2.212e-07
            ceil(channels/8) * rows * (input_channels>8) * (input_channels%8>0) * kernel_width: 0.0006267
            ceil(channels/8) * rows * (input_channels>32) * depth: 1.475e-05
            weight_bytes * (channels>32) * (rows=4): 1.804e-05
            (width>32) * ceil(channels/8) * rows * (input_channels%8>0) * kernel_width: 0.0001349
            outputs * input_channels * (input_channels<64) * (input_channels%16=0): 4.319e-06
            ceil(channels/8) * rows * (input_channels<32) * ceil(kernel/2) * (kernel>9): 0.0004185
            ceil(channels/16) * (rows<128) * (input_channels<4) * ceil(kernel/2): 0.006134
            beyond(weight_bytes-524288) * (rows>1): 3.089e-05
            (width=2) * channels * (rows<8) * depth: 1.702e-05
            ceil(channels/16) * rows * (kernel>1): 0.002453
            (width>3) * ceil(channels/8) * (rows>4) * depth: 0.0001043
            ceil(channels/8) * rows * ceil(input_channels/8) * (input_channels<16) * ceil(kernel/2): 0.0005684
            (width>3) * (width<8) * ceil(channels/8) * depth: 0.0001209
            ceil(channels/8) * (channels>1) * rows * (input_channels<32) * ceil(kernel/2): 0.0006745
            ceil(channels/8) * ceil(depth/8) * (kernel<3): 0.0001241
            ceil(channels/8) * rows * (input_channels>16) * (input_channels%8>0) * depth: 3.915e-05
            (width<3) * ceil(channels/4) * (rows>4) * depth: 0.0001100
            (width=2) * ceil(channels/8) * rows * (rows<64) * ceil(kernel/2): 0.001385
            ceil(channels/8) * rows * (input_channels%8>0) * depth * (kernel=9): 9.457e-06
            ceil(channels/8) * rows * (input_channels>8) * (input_channels%8=0) * depth: 3.519e-05
            ceil(channels/8) * rows * (input_channels<16) * ceil(kernel/2) * (kernel>25): 0.0001269
          - {"1": 0.001000}
      uint8:  # 429 benchmarks, median error 3.1%
        fitted:
          - outputs * (input_channels%8>0) * kernel: 0.0001578
            macs * (input_channels>4): 1.900e-05
            ceil(channels/16) * (channels<1024) * rows: 0.005439
            ceil(channels/8) * rows * depth * (kernel=1): 0.0001172
            outputs * kernel * (kernel>1): 0.0001134
            (channels%8>0) * rows * depth: 9.922e-05
            (width>1) * ceil(channels/8) * depth: 0.0002527
            rows * (kernel>32): 0.03037
          - {"1": 0.001000}
      int16x8:  # 429 benchmarks, median error 3.6%
        fitted:
          - outputs * (width<256): 0.01125
            outputs * (rows>64) * kernel: 0.001777
            macs * (kernel<25): 0.0001118
            macs * (dilation=1): 6.299e-05
            macs * (rows>32): 0.0001699
            ceil(channels/16) * depth * (kernel<8): 0.009451
            macs * (rows>3): 9.817e-05
            ceil(channels/8) * (rows>8): 1.211
            macs * (rows>256): 5.632e-05
          - {"1": 0.1466, macs: 4.771e-05}
  DEPTHWISE_CONV_2D:
    cost:
      f32:  # 416 benchmarks, median error 5.0%
        fitted:
          - ceil(channels/8) * rows * depth * (kernel<16): 0.0002727
            macs * (kernel>25): 0.0004776
            outputs * (channels>16): 8.850e-05
            ceil(channels/32) * (channels%8>0) * ceil(rows/2) * (kernel<32): 0.007378
            ceil(width/32) * ceil(channels/8) * (kernel>32): 0.2826
            beyond(input_bytes-131072) * (kernel>25): 0.0002074
            beyond(input_bytes-131072) * (stride>1): 6.284e-06
            beyond(weight_bytes-16384) * (width<16) * rows: 8.086e-06
            beyond(weight_bytes-16384) * rows * (rows>256): 8.378e-06
            macs * (channels%16=0) * (kernel>25): 2.958e-05
            ceil(channels/8) * rows * (kernel>9) * (kernel<32): 0.007782
            ceil(channels/8) * rows * (rows>3) * depth * (kernel<25): 4.414e-05
            beyond(weight_bytes-16384) * width * (rows>256): 0.0001075
            beyond(input_bytes-131072) * (channels>128): 8.045e-06
            rows * (rows>32) * (kernel<32): 0.001157
            ceil(channels/8) * rows * (rows>8) * (kernel>9): 0.002359
            (channels<64) * rows * (kernel=25): 0.009327
            (channels<128) * rows * depth * (kernel<32): 0.0003111
          - {"1": 0.001000}
      hybrid:  # 93 benchmarks, median error 8.4%
        fitted:
          - outputs * ceil(depth/16): 0.001066
            input_bytes: 0.0001497
            rows * kernel_height: 0.02241
          - {"1": 0.1238, macs: 2.376e-05}
      int8:  # 422 benchmarks, median error 1.6%
        fitted:
          - rows * depth * (kernel<32): 0.0002829
            macs * (kernel>25): 0.0009297
            ceil(channels/8) * rows * (rows>3) * (kernel<16): 0.0008332
            ceil(channels/16) * rows * (kernel<8): 0.001535
            ceil(channels/8) * rows * depth * (kernel<32): 0.0001743
            (width<3) * rows: 0.005818
            (channels%8>0) * rows * kernel_width * (kernel<32): 0.0005338
            ceil(channels/16) * rows * (rows>16): 0.0005143
            outputs * (rows>4) * (kernel>9): 0.0001637
            outputs * (kernel>3) * (kernel<25): 0.0002468
            ceil(channels/8) * rows * (kernel>9) * (kernel<32): 0.005852
            macs * (rows>1) * (kernel>25): 0.001345
            (channels>32) * (kernel>25): 6.061
            bytes * (channels>128) * (kernel>25): 0.0006186
          - {"1": 0.001000}
      uint8:  # 211 benchmarks, median error 1.0%
        fitted:
          - ceil(channels/8) * rows * (kernel<32): 0.005574
            macs * (kernel>25): 0.002339
            rows * depth * (kernel<32): 0.0002443
            (channels%8>0) * rows: 0.0007353
            (channels>8) * (channels%16>0) * rows: 0.0008236
            (channels>8) * rows * kernel_width * (kernel>9): 0.0003622
            beyond(bytes-131072): 5.301e-06
            ceil(channels/8) * rows * (kernel>9) * (kernel<32): 0.008333
          - {"1": 0.001000}
      int16x8:  # 212 benchmarks, median error 2.2%
        fitted:
          - macs * (rows<128): 0.0003300
            outputs * (rows>1): 0.007437
            macs * (rows>128): 0.0005965
            macs * (rows>16): 0.0001612
            ceil(channels/64) * ceil(depth/16) * (kernel=9): 0.4853
            macs * (dilation<3): 0.0002082
            outputs * (channels<32) * kernel_height: 0.0002514
            beyond(bytes-262144): 0.0001436
            outputs * (rows>8) * kernel_height: 0.0008019
            outputs * (rows>1024) * kernel_height: 0.0002314
          - {"1": 0.05131, macs: 0.0002512}
  DEPTH_TO_SPACE:
    cost:
      f32:  # 11 benchmarks, median error 18.9%
        fitted:
          - {ceil(channels/32) * rows: 0.0008332, beyond(bytes-131072): 1.300e-05}
          - {"1": 0.001000}
      int8:  # 11 benchmarks, median error 10.7%
        fitted:
          - {beyond(bytes-131072): 2.497e-05, bytes * (channels<16): 6.287e-05}
          - {"1": 0.001000}
      uint8:  # 6 benchmarks, median error 17.0%
        fitted:
          - {bytes: 4.148e-05}
          - {"1": 0.01356, bytes: 3.404e-06}
  DEQUANTIZE:
    cost:
      int8:  # 97 benchmarks, median error 4.3%
        fitted:
          - macs * (run>1024): 3.806e-05
            macs * (rows>16) * (run>1024): 9.278e-07
            beyond(bytes-131072) * (rows>1024): 5.029e-07
            beyond(bytes-32768): 6.149e-06
            beyond(bytes-262144): 5.690e-06
          - {"1": 0.001000}
      uint8:  # 52 benchmarks, median error 2.2%
        fitted:
          - macs * (run>1024): 2.565e-05
            beyond(output_bytes-131072): 9.064e-06
            beyond(bytes-16384): 7.577e-06
          - {"1": 0.001000}
      int16x8:  # 54 benchmarks, median error 13.6%
        fitted:
          - macs * (run>1024): 0.0001262
            macs * (rows>64): 3.316e-05
            (channels>64) * rows: 0.002043
          - {"1": 0.001000}
  FLOOR:
    cost:
      f32:  # 17 benchmarks, median error 10.9%
        fitted:
          - {macs * (run>1024): 5.691e-05, beyond(bytes-131072): 1.271e-05}
          - {"1": 0.001000}
  FULLY_CONNECTED:
    cost:
      f32:  # 430 benchmarks, median error 4.8%
        fitted:
          - macs * (channels%16=0): 1.791e-05
            ceil(channels/16) * (input_channels>16) * depth: 0.0007024
            outputs * (input_channels<64): 6.766e-05
            ceil(channels/64) * (channels>8) * rows * depth: 0.0001654
            ceil(channels/16) * (channels%16>0) * rows * depth: 0.0003255
            ceil(channels/16) * rows * (rows<3) * depth: 0.0002854
            ceil(channels/16) * (rows>1) * depth: 0.0001284
            beyond(input_bytes-524288) * ceil(channels/32): 1.626e-05
          - {"1": 0.001000}
      hybrid:  # 197 benchmarks, median error 3.5%
        fitted:
          - macs * (weight_bits=4): 1.476e-05
            ceil(channels/16) * (rows>4) * depth: 0.0004999
            ceil(channels/8) * rows * (rows>1) * depth: 8.230e-05
            outputs * (channels>16): 0.0003261
            (weight_bits=4) * ceil(channels/8) * ceil(rows/6) * input_channels: 0.0001216
            rows * (input_channels>16) * depth: 0.0001904
            macs * (rows<3): 7.635e-06
            ceil(channels/8) * rows * (input_channels>8) * depth: 5.241e-05
            rows * (rows>32) * ceil(input_channels/64): 0.005695
            ceil(channels/64) * ceil(rows/6): 0.01799
            width * (rows>64): 0.01601
            macs * (rows<4): 7.017e-06
            ceil(channels/16) * ceil(rows/8) * (rows>4): 0.01053
          - {"1": 0.02106, macs: 1.306e-05}
      int8:  # 439 benchmarks, median error 2.0%
        fitted:
          - beyond(input_bytes-16384) * ceil(channels/8): 8.199e-06
            outputs * (input_channels%8=0): 0.0003896
            (channels%8>0) * rows: 0.002948
            ceil(channels/8) * (rows>3) * depth: 0.0002633
            beyond(input_bytes-32768): 2.875e-05
            outputs * (input_channels%8>0): 0.0004714
            ceil(channels/8) * (channels>1024) * ceil(input_channels/64): 0.0006937
            ceil(channels/8) * (rows<3) * depth: 0.0001374
            input_bytes * ceil(channels/8) * (rows>1): 0.0001217
            ceil(channels/8) * ceil(input_channels/64) * (input_channels<256): 0.0009117
            rows * (rows>64): 0.0006586
            macs * (rows<8): 1.392e-06
            ceil(channels/8) * (channels>256) * ceil(input_channels/32): 0.0003210
            ceil(channels/8) * rows * (input_channels>8): 0.0004030
            input_bytes * ceil(channels/8) * (rows>16): 4.520e-06
            ceil(channels/16) * rows * (rows>32): 0.0008263
            ceil(channels/8) * (input_channels<128) * depth: 1.610e-05
            macs * (width<256): 2.975e-07
            beyond(input_bytes-131072) * ceil(channels/64): 2.198e-05
            input_bytes * ceil(channels/8) * (input_channels>16): 1.414e-05
          - {"1": 0.001000}
      uint8:  # 219 benchmarks, median error 2.9%
        fitted:
          - ceil(channels/32) * rows * (input_channels<32): 0.002107
            outputs * (rows>1): 0.0002185
            rows * (rows>64) * depth: 4.624e-05
            ceil(channels/32) * rows * (input_channels%8>0): 0.002547
            ceil(channels/8) * rows * (rows>16) * depth: 1.682e-05
            ceil(channels/8) * (input_channels>32) * depth: 0.0001865
            (channels>32) * rows: 0.003264
            ceil(channels/8) * (channels>64): 0.007298
            beyond(weight_bytes-32768) * ceil(rows/6): 2.472e-06
            ceil(channels/8) * ceil(rows/6) * (rows>1) * depth: 0.0006183
            ceil(channels/8) * rows * (rows>3) * depth: 0.0001309
            ceil(channels/8) * ceil(rows/8) * (rows>3) * ceil(input_channels/32): 0.005569
          - {"1": 0.001000}
      int16x8:  # 217 benchmarks, median error 1.7%
        fitted:
          - macs: 0.0003998
            outputs * (input_channels<1024): 0.003093
            outputs * (input_channels>32): 0.002150
            outputs * (input_channels>8): 0.001161
            ceil(channels/8) * rows * (input_channels%8=0): 0.003823
            outputs * (input_channels>16): 0.0005715
          - {"1": 0.006312, macs: 0.0002896}
  L2_NORMALIZATION:
    cost:
      f32:  # 18 benchmarks, median error 24.4%
        fitted:
          - macs * (channels>128): 0.0004060
            ceil(channels/8) * (channels>16) * rows: 0.005125
            ceil(channels/32) * ceil(rows/2) * (run>1024): 0.005745
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 10.5%
        fitted:
          - channels * rows: 0.003536
            (width>1) * rows: 0.04895
            rows * (rows>16): 0.01348
          - {"1": 0.01131, macs: 0.001414}
      uint8:  # 9 benchmarks, median error 2.9%
        fitted:
          - {macs: 0.001048, rows: 0.07206}
          - {"1": 0.008562, macs: 0.0005974}
  LOGISTIC:
    cost:
      f32:  # 21 benchmarks, median error 2.3%
        fitted:
          - {macs: 0.0003102, beyond(bytes-32768): 4.501e-06}
          - {"1": 0.04381, macs: 0.0001711}
      int8:  # 21 benchmarks, median error 2.1%
        fitted:
          - beyond(bytes-131072): 2.401e-06
            macs * (rows>64): 0.0001259
            macs * (width<8): 5.499e-05
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 8.5%
        fitted:
          - {macs: 0.0001286}
          - {"1": 0.001000}
      int16x8:  # 9 benchmarks, median error 13.6%
        fitted:
          - {macs: 0.002433}
          - {"1": 0.001000}
  MAX_POOL_2D:
    cost:
      f32:  # 83 benchmarks, median error 8.1%
        fitted:
          - macs * (channels>4): 4.131e-05
            ceil(channels/32) * rows * (kernel=4): 0.002451
            (channels%16=0) * depth: 0.001845
            ceil(planes/16) * depth: 0.001342
            (channels>4) * rows * depth: 0.0002594
            ceil(channels/8) * rows * (kernel=4): 0.0008255
            beyond(input_bytes-16384): 2.678e-06
            beyond(input_bytes-65536): 3.477e-06
            ceil(channels/8) * rows * (rows>8): 0.0008124
            (rows>32) * ceil(planes/16) * depth: 0.02001
          - {"1": 0.001000}
      int8:  # 89 benchmarks, median error 4.9%
        fitted:
          - (channels<256) * rows * (rows>32): 0.002324
            (width=1) * ceil(channels/64) * rows * depth: 0.001018
            (channels<32) * rows * depth: 7.876e-05
            (width>16) * ceil(channels/64) * (channels>64) * rows: 0.0004767
            (channels>8) * (rows>8) * ceil(planes/4): 0.01971
            (width>3) * (width<128) * ceil(channels/16) * rows: 0.0002046
            (width>1) * ceil(channels/16) * rows * (rows>3): 0.001716
            ceil(channels/32) * rows * (rows>128) * depth: 4.374e-05
            outputs * (channels%8>0) * (rows>1): 3.366e-05
          - {"1": 0.001000}
      uint8:  # 43 benchmarks, median error 17.2%
        fitted:
          - macs * (channels>16): 9.424e-06
            ceil(channels/64) * rows * (rows>4): 0.005169
            (width<3) * rows: 0.005290
            ceil(channels/8) * (rows>64) * ceil(planes/32) * depth: 0.006829
          - {"1": 0.001000}
      int16x8:  # 41 benchmarks, median error 8.4%
        fitted:
          - macs: 0.0006113
            outputs: 0.005856
            outputs * (rows>16): 0.002388
          - {"1": 0.05381, macs: 0.0006479}
  MUL:
    cost:
      f32:  # 286 benchmarks, median error 7.0%
        fitted:
          - ceil(channels/64) * rows * (run<32): 0.0006371
            beyond(input_bytes-131072): 9.926e-06
            beyond(output_bytes-131072): 8.797e-06
            ceil(channels/32) * rows * (run<64): 0.0008061
            rows * (run<16): 0.001318
            macs * (channels>256): 6.814e-06
            ceil(channels/32) * rows * (run<256): 0.0003661
            beyond(output_bytes-32768): 6.358e-06
            operands * (channels%8>0) * rows: 0.0001113
            input_bytes * (run>8): 1.234e-05
            macs * (channels>32): 1.610e-05
            (operands=2) * ceil(width/64): 0.03067
            input_bytes * (channels<32): 3.005e-06
          - {"1": 0.001000}
      int8:  # 280 benchmarks, median error 2.0%
        fitted:
          - macs * (run>32): 7.116e-05
            ceil(channels/8) * rows * (rows>16) * (run<256): 0.0002980
            macs * (operands=2): 0.0001664
            (operands=2) * (channels>1): 0.03919
            rows * (rows>1) * (run<64): 0.004007
            macs * (operands=1) * (rows>3): 0.0001304
            macs * (operands=1) * (run<1024): 2.281e-05
          - {"1": 0.001000}
      uint8:  # 141 benchmarks, median error 3.0%
        fitted:
          - macs * (channels>3): 0.0002065
            rows * (rows>64) * (run<128): 0.003687
            ceil(channels/64) * (channels%8>0) * rows * (run<256): 0.001383
            (operands=2) * ceil(channels/8) * rows * (run>64): 0.0001912
            macs * (width<64) * (run<1024): 6.769e-06
            (width>32) * ceil(channels/8): 0.002484
            (operands=2): 0.03204
            macs * (run>16) * (run<1024): 1.761e-05
          - {"1": 0.001000}
      int16x8:  # 144 benchmarks, median error 1.0%
        fitted:
          - (channels>3) * (rows<128): 0.06771
            macs * (channels%8>0): 0.003841
            rows * (run<128): 0.004940
            ceil(channels/16) * rows * (run>8) * (run<1024): 0.002077
            (width>16) * ceil(channels/16) * (rows>256): 0.4119
            (channels%8=0) * (run<256): 0.06580
            (operands=2) * ceil(channels/8) * (run<64): 0.01370
            ceil(channels/8) * (channels%8>0) * rows: 0.001025
            macs * (channels%8=0): 0.004037
          - {"1": 0.001062, macs: 0.002995}
  RELU:
    cost:
      f32:  # 21 benchmarks, median error 6.4%
        fitted:
          - {beyond(bytes-16384): 1.396e-05, beyond(bytes-524288): 6.813e-06}
          - {"1": 0.001000}
      int8:  # 21 benchmarks, median error 13.0%
        fitted:
          - macs * (width<16): 0.0007928
            macs * (width>8): 0.005543
            macs * (rows>32): 0.003394
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 54.0%
        fitted:
          - {macs: 0.005027}
          - {"1": 0.001000}
      int16x8:  # 9 benchmarks, median error 49.3%
        fitted:
          - {macs: 0.006232}
          - {"1": 0.001000}
  RELU_N1_TO_1:
    cost:
      f32:  # 17 benchmarks, median error 12.9%
        fitted:
          - {beyond(bytes-16384): 1.878e-05}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 50.2%
        fitted:
          - {macs * (channels>32): 0.004147, macs * (channels<32) * (channels%16>0): 0.004074}
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 0.4%
        fitted:
          - {macs: 0.004080}
          - {"1": 0.2041, macs: 0.002733}
  RELU6:
    cost:
      f32:  # 20 benchmarks, median error 12.0%
        fitted:
          - {macs: 9.312e-05}
          - {"1": 0.001000}
      int8:  # 21 benchmarks, median error 20.5%
        fitted:
          - {macs: 0.004522, beyond(bytes-32768): 0.003242}
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 9.8%
        fitted:
          - {macs: 0.008351}
          - {"1": 0.02381, macs: 0.001458}
      int16x8:  # 9 benchmarks, median error 80.3%
        fitted:
          - {macs: 0.008143}
          - {"1": 0.03881, macs: 0.001819}
  RESHAPE:
    cost:
      f32:  # 18 benchmarks, median error 1.7%
        fitted:
          - {"1": 0.2040, bytes: 1.038e-06}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 0.6%
        fitted:
          - {"1": 0.1642, estimate_us: 0.007552}
          - {"1": 0.02737, bytes: 1.640e-07}
      uint8:  # 9 benchmarks, median error 0.3%
        fitted:
          - {"1": 0.1665, bytes: 9.802e-07}
          - {"1": 0.04025, bytes: 2.405e-07}
      int16x8:  # 9 benchmarks, median error 1.1%
        fitted:
          - {"1": 0.1751, bytes: 8.711e-07}
          - {"1": 0.001000}
  RESIZE_BILINEAR:
    cost:
      f32:  # 284 benchmarks, median error 3.0%
        fitted:
          - macs * (rows>3): 0.0002707
            rows * (rows>64): 0.001159
            ceil(channels/32) * (channels%8>0) * rows: 0.0009351
            beyond(output_bytes-65536): 4.751e-06
          - {"1": 0.001000}
      int8:  # 281 benchmarks, median error 1.0%
        fitted:
          - rows * (rows>128): 0.0006209
            macs * (channels>3) * (rows>32): 2.602e-05
            ceil(channels/8) * rows * (rows>1): 0.0002970
            ceil(channels/8) * (channels>256): 0.001766
            ceil(channels/8) * rows * (rows>4): 0.001237
            ceil(channels/32) * rows * (rows>1024): 0.0001310
            (channels%8>0) * rows * (rows>16): 0.0007448
            ceil(channels/8) * rows * (rows>16): 0.0005104
            ceil(channels/16) * rows * (rows>64): 0.0002429
            (channels%8>0) * rows * (kernel<8): 0.0001243
            ceil(channels/8) * (channels>64) * (rows>1): 0.005602
          - {"1": 0.001000}
      uint8:  # 144 benchmarks, median error 1.8%
        fitted:
          - ceil(channels/16) * (run>128): 0.002941
            (channels%8>0) * rows * (rows>128): 0.0007475
            ceil(channels/32) * rows * (rows>32): 0.001090
            ceil(channels/8) * rows * (rows>1): 0.0007308
            ceil(channels/32) * rows * (rows>128): 0.0002888
            macs * (channels>16) * (rows>8): 4.552e-05
            (channels%16=0) * rows * (rows>64): 0.0004077
            (width>4) * (channels%8>0) * rows: 0.0007048
            ceil(channels/8) * rows * (rows>16): 0.0002400
            rows * (rows>1024) * (kernel<25): 0.0001880
            (width<256) * rows * (rows>256): 9.710e-05
            macs * (channels>4) * (rows>8): 8.642e-05
            ceil(channels/8) * (rows>1) * (run>128): 0.004527
            outputs * (channels>3) * (rows>256) * kernel: 1.722e-07
            rows * (rows>32) * kernel_height * (kernel<3): 0.0001560
            rows * (rows>256) * (run<1024): 3.260e-05
            ceil(channels/8) * rows * (rows>16) * (kernel<16): 1.381e-05
          - {"1": 0.001000}
      int16x8:  # 144 benchmarks, median error 0.7%
        fitted:
          - macs * (rows<8): 0.001960
            rows * (rows>16): 0.004468
            (channels%8=0) * rows: 0.0008379
            beyond(bytes-131072): 1.816e-05
            macs * (rows>1): 0.001061
            ceil(channels/8) * (channels>32): 0.01043
            macs * (rows>4): 0.002247
            macs * (kernel=9): 2.560e-05
            macs * (channels<16): 9.845e-05
            macs * (run>8): 2.032e-05
            outputs * kernel * (kernel<64): 5.102e-07
            macs * (rows>128): 3.098e-05
          - {"1": 0.001000}
  SOFTMAX:
    cost:
      f32:  # 103 benchmarks, median error 2.1%
        fitted:
          - rows * (rows>8): 0.01378
            macs * (channels>16): 0.0001256
            macs * (channels%8>0): 2.045e-05
            rows * (rows>128): 0.001619
            (width>128) * ceil(channels/64) * rows: 0.002080
            (channels%8>0) * rows: 0.004122
            macs * (channels<128): 9.344e-05
            (width<128) * ceil(channels/64) * rows: 0.003170
            macs * (channels<64): 0.0001066
            macs * (rows>1): 0.0001669
            ceil(channels/64) * rows * (rows>32): 0.001257
            (channels>128) * rows: 0.004754
            (width>64) * ceil(channels/64) * rows: 0.0007584
          - {"1": 0.001000}
      int8:  # 105 benchmarks, median error 0.9%
        fitted:
          - macs * (run>128): 0.0004875
            rows * (rows>64): 0.001542
            ceil(channels/32) * rows * (rows>1024): 0.0008232
            macs * (run>64): 0.0007560
            macs * (run>32): 0.001014
            (width>64) * ceil(channels/16) * rows: 0.0002348
            (channels>4) * rows: 0.001146
            (channels>8) * rows: 0.003612
            macs * (channels<32): 8.808e-05
            (channels>16) * rows: 0.002244
          - {"1": 0.001000}
      uint8:  # 53 benchmarks, median error 8.3%
        fitted:
          - {macs: 0.001851, ceil(channels/32) * (channels>128) * rows * (rows>16): 0.06470}
          - {"1": 0.001000}
      int16x8:  # 53 benchmarks, median error 0.7%
        fitted:
          - macs: 0.006106
            rows * (rows>1): 0.01066
            (channels%8=0) * rows: 0.003943
            ceil(channels/16) * rows * (run>256): 0.001132
            macs * (channels<128): 0.0001482
            beyond(bytes-262144): 6.218e-05
            macs * (channels<32): 0.0004281
          - {"1": 0.001000}
  SPACE_TO_DEPTH:
    cost:
      int8:  # 7 benchmarks, median error 32.0%
        fitted:
          - {bytes: 1.663e-05}
          - {"1": 0.001000}
  TANH:
    cost:
      f32:  # 18 benchmarks, median error 7.5%
        fitted:
          - macs * (run>1024): 0.0002213
            macs * (rows>256): 2.968e-05
            ceil(channels/8) * (rows>16) * ceil(planes/32): 0.01253
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 47.2%
        fitted:
          - macs * (width>16): 5.335e-05
            (width>64) * rows: 0.0005860
            macs * (channels>8): 6.904e-05
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 7.6%
        fitted:
          - {macs: 0.0001260}
          - {"1": 0.001000}
      int16x8:  # 9 benchmarks, median error 3.5%
        fitted:
          - {macs: 0.002427}
          - {"1": 0.09631, macs: 0.001505}
  PAD:
    cost:
      f32:  # 293 benchmarks, median error 3.3%
        fitted:
          - bytes * (rows>4): 1.396e-05
            rows * (rows>16): 0.004306
            beyond(bytes-262144): 4.968e-06
            rows * (input_channels<32): 0.001563
            (channels<64) * rows: 0.001456
            rows * (run<128): 0.001203
            rows * (rows>128): 0.001544
            rows * (input_channels<128): 0.001480
          - {"1": 0.001000}
      int8:  # 293 benchmarks, median error 3.3%
        fitted:
          - bytes * (rows>8): 1.148e-05
            rows * (rows>16): 0.005306
            rows * (run<256): 0.0003106
            rows * (rows>128): 0.0008552
            outputs * (channels%16>0): 1.167e-06
            rows * (input_channels<128): 0.001389
            bytes * (input_channels%8>0): 2.774e-06
            (width<256) * rows: 0.001420
            rows * (added_channels>1): 0.001130
            rows * (rows>1024): 0.0007667
            (channels%16>0) * rows: 0.0006532
            rows * (rows>64): 0.001080
            beyond(input_bytes-32768): 4.215e-06
          - {"1": 0.001000}
      uint8:  # 145 benchmarks, median error 3.4%
        fitted:
          - bytes * (rows>8): 1.203e-05
            rows * (rows>16): 0.006489
            rows * (rows>8) * (added_channels>1): 0.001741
            (channels%8>0) * rows * (run>32): 0.0006506
            (channels<128) * rows * (rows>128): 0.001626
            (channels>128) * rows * (rows>128): 0.001928
            (channels<128) * rows * (rows>8): 0.001807
            ceil(channels/16) * rows * (rows>8) * (input_channels%16>0): 8.219e-05
            (width>16) * rows * (added_channels=0): 0.0009410
            rows * (rows>1) * (run<256): 0.0005245
          - {"1": 0.001000}
      int16x8:  # 145 benchmarks, median error 4.9%
        fitted:
          - rows * (run<64): 0.003325
            bytes * (added_channels=0): 3.269e-06
            rows * (run<1024): 0.001588
            (channels>32): 0.1005
            rows * (input_channels>64): 0.001453
            ceil(channels/8) * (channels<32) * rows: 0.0002262
            bytes * (rows>64): 2.143e-06
            beyond(input_bytes-32768): 1.278e-05
            input_bytes * (added_channels=0): 0.0001980
            ceil(channels/8) * (channels>3) * rows: 0.0003128
            (channels>3) * rows: 0.0007903
            input_bytes * (run<128): 1.413e-05
            rows * (added_channels%16>0): 0.0008836
          - {"1": 0.02131, bytes: 1.090e-05}
  GATHER:
    cost:
      f32:  # 18 benchmarks, median error 46.7%
        fitted:
          - {rows * ceil(input_channels/2): 0.0003455, runs: 0.01553}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 32.1%
        fitted:
          - {rows * ceil(input_channels/8): 0.0001622, runs: 0.03034}
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 18.6%
        fitted:
          - {rows * input_channels: 2.997e-05}
          - {"1": 0.001000}
      int16x8:  # 9 benchmarks, median error 1.0%
        fitted:
          - {channels * rows: 0.003479, ceil(channels/8) * ceil(planes/64): 0.001207}
          - {"1": 0.001000}
  TRANSPOSE:
    cost:
      f32:  # 105 benchmarks, median error 15.2%
        fitted:
          - bytes * (rows>128): 4.364e-06
            bytes * (channels>16) * (added_channels%8=0): 4.639e-06
            ceil(channels/8) * (channels>1) * (channels<32) * rows: 0.0002090
            (width>64) * ceil(channels/8) * (channels>1) * rows: 0.0002080
            ceil(channels/16) * (channels>32) * rows * (run<32): 0.001282
            ceil(channels/8) * (channels>1) * (channels<8) * rows: 0.0003383
            rows * (rows>128) * (input_channels<32): 0.0006241
            bytes * (rows>128) * (input_channels>32): 2.292e-06
            beyond(bytes-65536) * (rows>128): 7.578e-06
          - {"1": 0.001000}
      int8:  # 108 benchmarks, median error 14.9%
        fitted:
          - {bytes: 1.662e-05, runs: 4.421e-05}
          - {"1": 0.001000}
      uint8:  # 54 benchmarks, median error 15.9%
        fitted:
          - bytes * (input_channels>32): 1.061e-05
            (channels>1) * rows: 0.0004023
            bytes * (run=1): 2.449e-05
            bytes * (channels<8): 2.814e-05
            bytes * (rows>1024): 3.784e-06
          - {"1": 0.001000}
      int16x8:  # 54 benchmarks, median error 6.5%
        fitted:
          - bytes * (rows>8): 7.110e-05
            bytes * (width>16): 1.884e-05
            (rows>8) * planes: 0.003609
            rows * (run<64): 0.004268
          - {"1": 0.001000}
  MEAN:
    cost:
      f32:  # 104 benchmarks, median error 20.7%
        fitted:
          - macs * (input_channels>3): 5.549e-05
            rows * ceil(input_channels/64) * (input_channels<64): 0.001238
            macs * (input_channels<32) * (input_channels%16>0): 0.0001097
            outputs * (rows>8): 0.001486
          - {"1": 0.001000}
      int8:  # 103 benchmarks, median error 2.8%
        fitted:
          - ceil(channels/8) * rows * (input_channels>128): 0.0005543
            macs * (input_channels<64): 1.804e-05
            macs * (input_channels>32) * (input_channels%16>0): 2.611e-06
            channels * rows * (rows>8) * (input_channels<32): 0.001370
            ceil(rows/6) * (rows>256) * ceil(input_channels/64) * (input_channels<256): 0.003327
            macs * (run>1): 1.455e-05
            ceil(channels/2) * rows * (rows>1): 0.003869
            macs * (channels%16>0) * (input_channels>64): 5.553e-06
            outputs * (channels>1) * (rows=1): 0.001828
            macs * (rows>64): 5.944e-06
            rows * (rows>32) * (input_channels<64): 0.0007995
            macs * (input_channels>16) * (input_channels<128): 1.186e-05
            macs * (width<64) * (input_channels%16>0): 3.999e-06
          - {"1": 0.001000}
      uint8:  # 51 benchmarks, median error 29.1%
        fitted:
          - macs * (input_channels<128): 3.519e-05
            ceil(channels/2) * rows: 0.004722
            macs * (input_channels%16>0): 1.642e-05
          - {"1": 0.001000}
      int16x8:  # 53 benchmarks, median error 3.2%
        fitted:
          - {"1": 0.08246, macs: 0.007132}
          - {"1": 0.01106, macs: 0.004417}
  SUB:
    cost:
      f32:  # 108 benchmarks, median error 16.8%
        fitted:
          - macs * (channels>4): 0.0001018
            ceil(channels/64) * rows * (rows>256) * (run<1024): 0.002231
            macs * (rows>256) * (run>1024): 8.391e-05
            macs * (channels>256) * (rows>16): 2.607e-05
            macs * (channels>32) * (run>1024): 2.817e-05
          - {"1": 0.001000}
      int8:  # 106 benchmarks, median error 2.4%
        fitted:
          - rows * (run<128): 0.003233
            macs * (operands=2) * (run>1024): 3.721e-05
            (operands=2) * ceil(planes/32): 0.03508
            macs * (run>8) * (run<1024): 4.418e-05
            macs * (rows>256): 4.031e-06
            macs * (rows>3) * (run>8): 9.109e-05
            ceil(channels/16) * rows * (run<16): 0.001596
          - {"1": 0.001000}
      uint8:  # 53 benchmarks, median error 3.8%
        fitted:
          - macs * (rows>3): 6.262e-05
            rows * (run<1024): 0.005045
            macs * (run>32): 3.599e-05
            macs * (operands=2): 3.110e-05
            (width>3) * (run>32): 0.05085
          - {"1": 0.001000}
      int16x8:  # 54 benchmarks, median error 4.3%
        fitted:
          - {macs: 0.004291, ceil(rows/64): 0.2519}
          - {"1": 0.02856, macs: 0.003122}
  DIV:
    cost:
      f32:  # 18 benchmarks, median error 9.7%
        fitted:
          - {outputs: 0.0001509, operands: 0.004997}
          - {"1": 0.001000}
  SQUEEZE:
    cost:
      f32:  # 18 benchmarks, median error 5.9%
        fitted:
          - {"1": 0.2396, bytes: 5.438e-06}
          - {"1": 0.06025, bytes: 4.552e-07}
      int8:  # 18 benchmarks, median error 0.7%
        fitted:
          - {"1": 0.2406, bytes: 2.231e-06}
          - {"1": 0.05525, bytes: 2.330e-06}
      uint8:  # 9 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.2378, bytes: 1.686e-06}
          - {"1": 0.06000, bytes: 6.862e-07}
      int16x8:  # 9 benchmarks, median error 0.4%
        fitted:
          - {"1": 0.1631}
          - {"1": 0.001000}
  UNIDIRECTIONAL_SEQUENCE_LSTM:
    cost:
      f32:  # 18 benchmarks, median error 11.3%
        fitted:
          - macs: 9.033e-05
            width * ceil(channels/8): 0.05757
            width * ceil(channels/64): 0.5959
          - {"1": 0.6048, macs: 7.579e-05}
  STRIDED_SLICE:
    cost:
      f32:  # 107 benchmarks, median error 14.2%
        fitted:
          - {bytes * (input_channels>3): 1.307e-05, beyond(input_bytes-131072): 4.676e-06}
          - {"1": 0.001000}
      int8:  # 108 benchmarks, median error 12.2%
        fitted:
          - {bytes * (run>128): 1.242e-05, rows * (rows>32) * (run<256): 0.002529}
          - {"1": 0.001000}
      uint8:  # 54 benchmarks, median error 10.7%
        fitted:
          - {bytes * (width>3): 1.177e-05, rows * (run<128): 0.003947}
          - {"1": 0.001000}
      int16x8:  # 54 benchmarks, median error 10.2%
        fitted:
          - ceil(width/64): 0.1124
            channels * rows: 4.495e-05
            rows * ceil(input_channels/16): 0.0004192
          - {"1": 0.02881, bytes: 1.033e-05}
  EXP:
    cost:
      f32:  # 18 benchmarks, median error 6.2%
        fitted:
          - {macs: 0.0002995}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 14.7%
        fitted:
          - {bytes: 0.0001480, macs * (rows>64): 6.683e-05}
          - {"1": 0.001000}
      int16x8:  # 9 benchmarks, median error 2.8%
        fitted:
          - {macs: 0.001419}
          - {"1": 0.001000}
  SPLIT:
    cost:
      f32:  # 9 benchmarks, median error 11.6%
        fitted:
          - {bytes: 1.441e-05, runs: 0.001837}
          - {"1": 0.008812, bytes: 7.962e-06}
      int8:  # 9 benchmarks, median error 52.1%
        fitted:
          - {channels * rows: 5.097e-05, rows * ceil(input_channels/32): 0.0005254}
          - {"1": 0.008812, bytes: 8.142e-06}
  LOG_SOFTMAX:
    cost:
      f32:  # 16 benchmarks, median error 26.1%
        fitted:
          - {macs: 0.001976}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 6.9%
        fitted:
          - {rows: 0.006630, ceil(channels/4) * rows: 0.005382}
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 27.7%
        fitted:
          - {macs: 0.001346, width * ceil(planes/32): 0.03025}
          - {"1": 0.3141, macs: 0.0009201}
  CAST:
    cost:
      f32:  # 16 benchmarks, median error 44.5%
        fitted:
          - {beyond(bytes-16384): 4.039e-05, (rows>4): 0.1868}
          - {"1": 0.001000}
  PRELU:
    cost:
      f32:  # 107 benchmarks, median error 7.1%
        fitted:
          - macs * (rows>1): 7.379e-05
            ceil(channels/64) * rows * (rows>64): 0.001363
            (channels<32) * (channels%16>0) * rows: 0.0009833
            beyond(bytes-524288): 6.644e-06
            ceil(channels/8) * ceil(rows/32) * (rows>16): 0.005646
          - {"1": 0.001000}
      int8:  # 107 benchmarks, median error 3.0%
        fitted:
          - macs * (rows<128): 0.004021
            ceil(channels/8) * rows * (rows>16): 0.002999
            macs * (rows>128): 0.004076
            macs * (channels<16): 0.0009982
            ceil(channels/64) * (channels>64) * rows: 0.005845
            beyond(bytes-16384): 0.001882
            (width>16) * ceil(channels/32) * rows: 0.002788
            ceil(channels/8) * (rows>64): 0.2139
            (channels>16) * rows: 0.005911
            ceil(width/8) * ceil(channels/8) * (rows>64): 0.04514
          - {"1": 0.01131, macs: 0.002121}
      uint8:  # 54 benchmarks, median error 2.9%
        fitted:
          - macs: 0.004286
            beyond(bytes-16384) * (rows>1): 0.001793
            rows * (rows>256): 0.007627
            ceil(channels/16) * rows * (rows>32) * (run<128): 0.005382
            beyond(bytes-16384) * (rows<256): 0.0007440
          - {"1": 0.01131, macs: 0.002121}
  MAXIMUM:
    cost:
      f32:  # 18 benchmarks, median error 37.9%
        fitted:
          - {bytes: 1.187e-05, ceil(channels/32) * rows * (rows>64): 0.001587}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 5.0%
        fitted:
          - "1": 0.1113
            macs * (rows>1): 3.909e-05
            rows * (run<256): 0.002922
          - {"1": 0.01356, macs: 2.735e-05}
      uint8:  # 9 benchmarks, median error 97.2%
        fitted:
          - {"1": 0.06024, macs: 3.646e-05}
          - {"1": 0.001312, macs: 2.353e-05}
      int16x8:  # 9 benchmarks, median error 73.7%
        fitted:
          - {"1": 0.08283, macs: 0.0001164}
          - {"1": 0.001312, macs: 6.686e-05}
  ARG_MAX:
    cost:
      f32:  # 17 benchmarks, median error 6.1%
        fitted:
          - {outputs * ceil(depth/4): 0.001880, outputs * ceil(depth/64): 0.0001297}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 18.7%
        fitted:
          - {outputs * ceil(depth/4): 0.0003970, channels * rows: 0.01245}
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 73.4%
        fitted:
          - {macs: 0.0001395}
          - {"1": 0.001000}
  MINIMUM:
    cost:
      f32:  # 18 benchmarks, median error 3.6%
        fitted:
          - {beyond(output_bytes-16384): 3.992e-05, (operands=2) * ceil(channels/64) * rows: 0.002088}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 7.1%
        fitted:
          - operands: 0.05374
            macs: 2.969e-05
            operands * rows: 0.001599
          - {"1": 0.008562, macs: 2.441e-05}
      uint8:  # 9 benchmarks, median error 35.4%
        fitted:
          - {width * ceil(channels/8): 0.01177, weight_bytes * rows: 0.002413}
          - {"1": 0.008562, macs: 5.034e-05}
      int16x8:  # 9 benchmarks, median error 3.1%
        fitted:
          - {ceil(channels/4) * rows: 0.007091}
          - {"1": 0.006312, macs: 9.973e-05}
  LESS:
    cost:
      f32:  # 18 benchmarks, median error 21.5%
        fitted:
          - {(channels%8>0) * rows: 0.005105, estimate_us: 0.04611}
          - {"1": 0.01106, macs: 8.172e-05}
      int8:  # 18 benchmarks, median error 19.3%
        fitted:
          - {operands * ceil(channels/8) * rows: 0.008683, weight_bytes * rows: 0.001322}
          - {"1": 0.03106, macs: 0.0008883}
      uint8:  # 9 benchmarks, median error 1.8%
        fitted:
          - {"1": 0.1143, macs: 0.002185}
          - {"1": 0.03131, macs: 0.0008901}
  NEG:
    cost:
      f32:  # 18 benchmarks, median error 14.9%
        fitted:
          - macs * (rows>64): 8.122e-05
            macs * (channels%16=0): 6.153e-05
            (channels>128) * rows: 0.004060
          - {"1": 0.001000}
  PADV2:
    cost:
      f32:  # 18 benchmarks, median error 13.5%
        fitted:
          - ceil(channels/64) * (rows<32): 0.1222
            bytes * (rows>16): 2.380e-05
            rows * (input_channels<32): 0.005179
          - {"1": 0.03131, bytes: 1.314e-05}
      int8:  # 18 benchmarks, median error 2.4%
        fitted:
          - ceil(rows/16): 0.1415
            outputs: 3.845e-05
            ceil(rows/7) * ceil(input_channels/16): 0.001372
          - {"1": 0.02631, bytes: 1.374e-05}
      uint8:  # 9 benchmarks, median error 59.9%
        fitted:
          - {"1": 0.1755, bytes: 1.879e-05}
          - {"1": 0.02856, bytes: 9.680e-06}
      int16x8:  # 9 benchmarks, median error 13.3%
        fitted:
          - {"1": 0.5413, bytes: 2.958e-05}
          - {"1": 0.05631, bytes: 2.024e-05}
  GREATER:
    cost:
      f32:  # 17 benchmarks, median error 11.0%
        fitted:
          - {operands: 0.04028, channels * rows: 0.0001550}
          - {"1": 0.001000}
      int8:  # 17 benchmarks, median error 21.7%
        fitted:
          - {"1": 0.08365, macs: 0.002073}
          - {"1": 0.02131, macs: 0.0008922}
      uint8:  # 9 benchmarks, median error 11.8%
        fitted:
          - {"1": 0.1866, macs: 0.001876}
          - {"1": 0.04131, macs: 0.0008947}
  GREATER_EQUAL:
    cost:
      f32:  # 18 benchmarks, median error 13.6%
        fitted:
          - operands: 0.04467
            macs: 0.0001339
            operands * rows: 0.002309
          - {"1": 0.01881, macs: 8.077e-05}
      int8:  # 18 benchmarks, median error 2.3%
        fitted:
          - {"1": 0.1955, macs: 0.001492}
          - {"1": 0.01606, macs: 0.0008920}
      uint8:  # 9 benchmarks, median error 3.1%
        fitted:
          - {bytes: 0.0007388}
          - {"1": 0.1591, macs: 0.0008939}
  LESS_EQUAL:
    cost:
      f32:  # 18 benchmarks, median error 29.0%
        fitted:
          - "1": 0.07904
            macs: 0.0001194
            rows * (rows>3): 0.003776
          - {"1": 0.01606, macs: 7.881e-05}
      int8:  # 18 benchmarks, median error 33.0%
        fitted:
          - {"1": 0.09879, macs: 0.002049}
          - {"1": 0.01606, macs: 0.0008885}
      uint8:  # 9 benchmarks, median error 51.1%
        fitted:
          - {"1": 0.1454, macs: 0.002175}
          - {"1": 0.02856, macs: 0.001186}
  SELECT:
    cost:
      f32:  # 18 benchmarks, median error 1.0%
        fitted:
          - "1": 0.1042
            macs: 0.0004719
            ceil(channels/32) * ceil(rows/2): 5.983e-05
          - {"1": 0.02356, macs: 0.0003512}
      int8:  # 18 benchmarks, median error 1.1%
        fitted:
          - {"1": 0.1045, macs: 0.0005174}
          - {"1": 0.02881, macs: 0.0003873}
      uint8:  # 9 benchmarks, median error 0.1%
        fitted:
          - {"1": 0.09948, macs: 0.0005169}
          - {"1": 0.02381, macs: 0.0003888}
      int16x8:  # 9 benchmarks, median error 0.7%
        fitted:
          - {"1": 0.1083, macs: 0.0005212}
          - {"1": 0.02856, macs: 0.0003898}
  SLICE:
    cost:
      f32:  # 108 benchmarks, median error 9.2%
        fitted:
          - bytes * (run>32): 1.125e-05
            rows * (run<32): 0.003539
            beyond(input_bytes-65536) * (input_channels>8): 2.845e-06
          - {"1": 0.001000}
      int8:  # 107 benchmarks, median error 7.5%
        fitted:
          - bytes * (channels>16): 1.203e-05
            rows * (run<32): 0.001327
            rows * (input_channels>4) * (run<128): 0.002614
          - {"1": 0.001000}
      uint8:  # 54 benchmarks, median error 10.0%
        fitted:
          - bytes * (run>128): 8.671e-06
            rows * (run<256): 0.003727
            rows * (input_channels>128): 0.0005827
          - {"1": 0.001000}
      int16x8:  # 54 benchmarks, median error 2.2%
        fitted:
          - ceil(channels/16) * rows: 0.0008633
            ceil(rows/6): 0.01408
            ceil(width/64) * ceil(planes/64): 0.07947
          - {"1": 0.02106, bytes: 9.492e-06}
  SIN:
    cost:
      f32:  # 18 benchmarks, median error 10.2%
        fitted:
          - {macs: 0.0003305}
          - {"1": 0.001000}
  TRANSPOSE_CONV:
    cost:
      f32:  # 108 benchmarks, median error 5.2%
        fitted:
          - macs * (channels>8): 1.586e-05
            ceil(channels/32) * rows * depth * (stride=2): 0.0003367
            outputs * (input_channels>128): 0.003605
            (width>16) * ceil(channels/64) * rows: 0.0008009
            ceil(channels/8) * (channels<32) * rows * ceil(kernel/9): 0.002496
            ceil(channels/16) * rows * depth * (stride=2): 0.0004635
            (channels%8>0) * rows * depth: 0.0001909
            (channels%16>0) * rows * depth: 0.0001704
            outputs * (input_channels>64) * ceil(kernel/4): 0.0008321
            outputs * ceil(kernel/8) * (stride=1): 0.0001593
            ceil(channels/8) * rows * (input_channels>16) * depth: 1.345e-05
            beyond(weight_bytes-131072): 1.751e-05
            beyond(weight_bytes-131072) * ceil(width/8): 4.284e-06
          - {"1": 0.1866, macs: 1.501e-05}
      int8:  # 108 benchmarks, median error 3.7%
        fitted:
          - ceil(channels/8) * rows * (input_channels>16): 0.001038
            ceil(channels/64) * (channels%16=0) * rows: 0.008000
            macs * (input_channels<16): 7.586e-06
            ceil(channels/8) * rows * (input_channels>32): 0.002210
            ceil(channels/16) * rows * depth * (stride=2): 1.963e-05
            outputs * ceil(kernel/2) * (stride=1): 0.0004337
            ceil(channels/16) * rows * kernel_width * (stride=2): 0.004907
            ceil(channels/8) * rows * (input_channels>8) * depth: 0.0001461
            outputs * (input_channels%8>0) * ceil(kernel/2): 2.942e-05
          - {"1": 0.6273, macs: 1.420e-05}
      uint8:  # 54 benchmarks, median error 9.8%
        fitted:
          - ceil(channels/32) * rows * kernel_width: 0.001036
            outputs * depth: 1.759e-05
            ceil(channels/8) * rows * kernel_width: 0.003260
            outputs * ceil(input_channels/8) * kernel: 7.937e-06
            ceil(channels/16) * ceil(rows/8) * ceil(input_channels/8) * ceil(kernel/8): 0.004169
          - {"1": 0.1441, macs: 1.459e-05}
      int16x8:  # 54 benchmarks, median error 5.2%
        fitted:
          - macs: 0.0003879
            ceil(channels/32) * rows * (rows>32) * depth: 0.007621
            outputs * (kernel<16): 0.005481
          - {"1": 4.878, macs: 0.0001237}
  TILE:
    cost:
      f32:  # 18 benchmarks, median error 22.9%
        fitted:
          - {runs: 0.002655, ceil(channels/32) * rows: 0.003466}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 8.0%
        fitted:
          - {rows * ceil(input_channels/32): 0.001496}
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 216.5%
        fitted:
          - {ceil(planes/16): 0.4474, runs: 0.004036}
          - {"1": 0.001000}
      int16x8:  # 9 benchmarks, median error 39.1%
        fitted:
          - {input_bytes: 6.343e-05, rows: 0.002916}
          - {"1": 0.001000}
  EXPAND_DIMS:
    cost:
      f32:  # 17 benchmarks, median error 1.8%
        fitted:
          - {"1": 0.1944, ceil(planes/4): 0.06873}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 0.5%
        fitted:
          - {"1": 0.2475, bytes: 6.801e-07}
          - {"1": 0.05138, bytes: 3.057e-07}
      uint8:  # 9 benchmarks, median error 0.3%
        fitted:
          - {"1": 0.2633, bytes: 7.557e-07}
          - {"1": 0.06250, bytes: 3.865e-06}
      int16x8:  # 9 benchmarks, median error 0.0%
        fitted:
          - {"1": 0.1827, bytes: 2.788e-06}
          - {"1": 0.04275, bytes: 5.493e-06}
  EQUAL:
    cost:
      f32:  # 18 benchmarks, median error 32.0%
        fitted:
          - rows * (rows<128): 0.001838
            macs * (rows>8): 0.0001003
            ceil(channels/64) * rows * (rows>32): 0.004235
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 1.6%
        fitted:
          - {macs: 0.002223, operands: 0.05297}
          - {"1": 0.008812, macs: 0.0009116}
      uint8:  # 9 benchmarks, median error 4.7%
        fitted:
          - {"1": 0.06041, macs: 0.002469}
          - {"1": 0.008562, macs: 0.001158}
  NOT_EQUAL:
    cost:
      f32:  # 18 benchmarks, median error 23.1%
        fitted:
          - {"1": 0.05630, macs: 0.0001421}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 7.3%
        fitted:
          - rows * (run<64): 0.02260
            macs: 0.001207
            macs * (run>16): 0.001025
          - {"1": 0.008562, macs: 0.0009126}
      uint8:  # 9 benchmarks, median error 51.0%
        fitted:
          - {"1": 0.1529, macs: 0.002011}
          - {"1": 0.03856, macs: 0.0008856}
  LOG:
    cost:
      f32:  # 18 benchmarks, median error 2.1%
        fitted:
          - {macs: 0.0004069}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 8.2%
        fitted:
          - {macs: 0.0003614}
          - {"1": 0.001000}
      int16x8:  # 9 benchmarks, median error 9.1%
        fitted:
          - {macs: 0.001415}
          - {"1": 0.001000}
  SUM:
    cost:
      f32:  # 18 benchmarks, median error 24.2%
        fitted:
          - {bytes: 1.755e-05, ceil(width/64) * planes: 0.04432}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 23.2%
        fitted:
          - {outputs * ceil(depth/64): 0.002794}
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 20.1%
        fitted:
          - {"1": 0.2695, macs: 4.004e-05}
          - {"1": 0.001000}
      int16x8:  # 9 benchmarks, median error 66.2%
        fitted:
          - {macs: 0.0001377}
          - {"1": 0.001000}
  SQRT:
    cost:
      f32:  # 18 benchmarks, median error 5.2%
        fitted:
          - macs * (run>1024): 8.053e-05
            beyond(bytes-16384): 1.127e-05
            ceil(rows/64) * (run>1024): 0.001712
          - {"1": 0.001000}
      int8:  # 17 benchmarks, median error 0.6%
        fitted:
          - {macs: 0.002614}
          - {"1": 0.001000}
      int16x8:  # 8 benchmarks, median error 3.5%
        fitted:
          - {macs: 0.002551}
          - {"1": 0.001000}
  RSQRT:
    cost:
      f32:  # 18 benchmarks, median error 9.3%
        fitted:
          - {macs: 0.0001253, beyond(bytes-524288): 5.136e-06}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 3.2%
        fitted:
          - {macs: 0.06743, beyond(bytes-32768): 0.0004550}
          - {"1": 0.2441, macs: 0.04576}
      int16x8:  # 9 benchmarks, median error 0.6%
        fitted:
          - {macs: 0.002052}
          - {"1": 0.3793, macs: 0.001451}
  POW:
    cost:
      f32:  # 18 benchmarks, median error 1.3%
        fitted:
          - (run<1024): 0.05548
            macs: 0.005500
            (width>32) * rows: 0.005801
          - {"1": 0.1013, macs: 0.004062}
  ARG_MIN:
    cost:
      f32:  # 18 benchmarks, median error 6.1%
        fitted:
          - {outputs * depth: 0.0004221, beyond(input_bytes-32768) * (rows<4): 1.573e-05}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 36.1%
        fitted:
          - {inputs: 0.0003958, channels * rows: 0.0006727}
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 63.1%
        fitted:
          - {macs: 0.0004215}
          - {"1": 0.001000}
  REDUCE_MAX:
    cost:
      f32:  # 18 benchmarks, median error 9.6%
        fitted:
          - {(width<32) * ceil(channels/8) * rows * (input_channels<64): 0.003301, outputs * ceil(depth/16): 0.001007}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 17.0%
        fitted:
          - {estimate_us: 0.005890, ceil(channels/64) * rows: 0.003501}
          - {"1": 0.001000}
      uint8:  # 8 benchmarks, median error 68.0%
        fitted:
          - {"1": 0.08163, macs: 2.307e-05}
          - {"1": 0.001000}
      int16x8:  # 9 benchmarks, median error 10.0%
        fitted:
          - {macs: 8.774e-05}
          - {"1": 0.001000}
  PACK:
    cost:
      f32:  # 18 benchmarks, median error 21.7%
        fitted:
          - (channels<128): 0.2970
            bytes: 1.169e-05
            beyond(bytes-262144): 1.356e-05
          - {"1": 0.02381, bytes: 8.863e-06}
      int8:  # 18 benchmarks, median error 15.4%
        fitted:
          - operands: 0.06849
            operands * ceil(channels/32) * rows: 0.0003718
            operands * rows: 0.0002410
          - {"1": 0.02631, bytes: 8.885e-06}
      uint8:  # 9 benchmarks, median error 32.1%
        fitted:
          - {"1": 0.2422, bytes: 1.507e-05}
          - {"1": 0.02856, bytes: 1.153e-05}
      int16x8:  # 9 benchmarks, median error 43.5%
        fitted:
          - {"1": 0.1581, bytes: 1.519e-05}
          - {"1": 0.03106, bytes: 9.182e-06}
  UNPACK:
    cost:
      f32:  # 18 benchmarks, median error 25.1%
        fitted:
          - ceil(input_channels/16): 0.07278
            bytes * (added_channels>16): 0.0003483
            (run=4): 0.4819
          - {"1": 0.06881, bytes: 9.032e-06}
      int8:  # 16 benchmarks, median error 32.7%
        fitted:
          - ceil(rows/64): 0.2163
            bytes: 1.073e-05
            rows * added_channels: 0.006584
          - {"1": 0.01881, bytes: 8.748e-06}
      uint8:  # 9 benchmarks, median error 94.2%
        fitted:
          - {"1": 0.4608, bytes: 8.719e-06}
          - {"1": 0.1013, bytes: 8.725e-06}
      int16x8:  # 9 benchmarks, median error 4.7%
        fitted:
          - {"1": 0.2992, bytes: 1.736e-05}
          - {"1": 0.02381, bytes: 1.412e-05}
  REDUCE_MIN:
    cost:
      f32:  # 18 benchmarks, median error 34.8%
        fitted:
          - {outputs * depth: 7.597e-05, weight_bytes * rows: 0.0007478}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 6.0%
        fitted:
          - {outputs * ceil(depth/64): 0.0007080, rows * (rows>1): 0.003818}
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 43.1%
        fitted:
          - {outputs * depth: 0.0001473, rows * ceil(depth/64): 0.003674}
          - {"1": 0.001000}
      int16x8:  # 9 benchmarks, median error 32.2%
        fitted:
          - {"1": 0.3253, macs: 6.019e-05}
          - {"1": 0.04881, macs: 3.621e-05}
  SQUARE:
    cost:
      f32:  # 18 benchmarks, median error 6.7%
        fitted:
          - ceil(channels/64) * (channels>64) * rows: 0.001693
            beyond(bytes-16384): 1.540e-05
            ceil(channels/8) * (rows>64): 0.002505
          - {"1": 0.001000}
  RESIZE_NEAREST_NEIGHBOR:
    cost:
      f32:  # 18 benchmarks, median error 9.1%
        fitted:
          - {ceil(channels/16) * rows * ceil(kernel/64): 0.0008526, rows * ceil(kernel/64): 0.01184}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 44.2%
        fitted:
          - {ceil(channels/64) * rows: 0.0008092, rows * kernel_height: 0.002907}
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 82.7%
        fitted:
          - {ceil(channels/16) * rows * kernel_height: 0.0006206}
          - {"1": 0.003812, bytes: 9.467e-06}
      int16x8:  # 9 benchmarks, median error 13.9%
        fitted:
          - {bytes: 0.0001168}
          - {"1": 0.001000}
  LEAKY_RELU:
    cost:
      f32:  # 18 benchmarks, median error 14.4%
        fitted:
          - {beyond(bytes-16384): 1.174e-05, beyond(bytes-262144): 1.123e-05}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 7.3%
        fitted:
          - macs * (width>16) * (rows>32): 4.335e-05
            beyond(output_bytes-16384): 1.116e-05
            ceil(channels/64) * (run>1024): 0.008229
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 10.7%
        fitted:
          - {macs: 5.168e-05}
          - {"1": 0.001000}
      int16x8:  # 9 benchmarks, median error 31.7%
        fitted:
          - {macs: 0.007732}
          - {"1": 0.01631, macs: 0.001223}
  SQUARED_DIFFERENCE:
    cost:
      f32:  # 18 benchmarks, median error 11.5%
        fitted:
          - {macs: 0.0001162}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 0.4%
        fitted:
          - {macs: 0.008630}
          - {"1": 0.03381, macs: 0.006165}
  MIRROR_PAD:
    cost:
      f32:  # 9 benchmarks, median error 18.2%
        fitted:
          - {"1": 2.033, bytes: 0.001111}
          - {"1": 4.110, bytes: 0.0007250}
      int8:  # 11 benchmarks, median error 8.9%
        fitted:
          - {"1": 0.3286, bytes: 0.005898}
          - {"1": 0.3543, bytes: 0.004050}
      int16x8:  # 8 benchmarks, median error 0.1%
        fitted:
          - {"1": 0.8451, bytes: 0.002070}
          - {"1": 0.5121, bytes: 0.001462}
  ABS:
    cost:
      f32:  # 18 benchmarks, median error 23.6%
        fitted:
          - {macs: 0.0001107}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 2.2%
        fitted:
          - {macs: 0.006699}
          - {"1": 0.02606, macs: 0.002443}
      int16x8:  # 9 benchmarks, median error 16.4%
        fitted:
          - {macs: 0.006874}
          - {"1": 0.001000}
  SPLIT_V:
    cost:
      f32:  # 11 benchmarks, median error 4.0%
        fitted:
          - {"1": 0.1061, bytes: 1.566e-05}
          - {"1": 0.03381, bytes: 9.534e-06}
  CEIL:
    cost:
      f32:  # 18 benchmarks, median error 11.3%
        fitted:
          - macs * (rows>32): 5.014e-05
            beyond(bytes-262144): 1.032e-05
            beyond(bytes-32768): 4.960e-06
          - {"1": 0.001000}
  REVERSE_V2:
    cost:
      f32:  # 18 benchmarks, median error 14.6%
        fitted:
          - {ceil(channels/8) * rows: 0.0007833, (width>32) * ceil(channels/32) * rows: 0.001561}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 13.0%
        fitted:
          - {bytes: 2.076e-05}
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 4.9%
        fitted:
          - {ceil(channels/32) * rows: 9.864e-05, ceil(channels/64) * rows: 0.001735}
          - {"1": 0.001000}
      int16x8:  # 9 benchmarks, median error 9.4%
        fitted:
          - {bytes: 9.305e-06}
          - {"1": 0.001000}
  COS:
    cost:
      f32:  # 18 benchmarks, median error 8.2%
        fitted:
          - {ceil(channels/8) * rows: 0.002810, macs * (rows>128): 2.263e-05}
          - {"1": 0.001000}
  ELU:
    cost:
      f32:  # 18 benchmarks, median error 6.2%
        fitted:
          - {macs: 0.0002883}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 3.4%
        fitted:
          - {macs: 0.0001266}
          - {"1": 0.001000}
  QUANTIZE:
    cost:
      int8:  # 271 benchmarks, median error 4.9%
        fitted:
          - macs * (retyped=1) * (run>1024): 5.074e-05
            macs * (input_bits<32) * (retyped=1): 0.0007074
            macs * (input_bits<32) * (run>1024): 2.751e-05
            beyond(bytes-262144) * (width<128): 6.798e-07
            beyond(output_bytes-65536) * (width>16): 7.267e-06
            beyond(input_bytes-131072) * (retyped=1): 7.724e-06
            macs * (input_bits=16) * (run>32): 0.002529
            macs * (input_bits<32) * (rows>16): 1.055e-05
            macs * (input_bits=16) * (run>256): 0.0003998
            beyond(input_bytes-32768) * (channels%16>0): 9.504e-07
            beyond(input_bytes-131072) * (width<64): 1.273e-06
            beyond(input_bytes-32768) * (retyped=1): 2.908e-06
          - {"1": 0.001000}
      uint8:  # 116 benchmarks, median error 3.1%
        fitted:
          - macs * (input_bits=8) * (retyped=1): 0.0008232
            macs * (width>4) * (run>1024): 1.522e-05
            macs * (width>8) * (rows>64): 9.344e-06
            beyond(input_bytes-131072) * (input_bits=32): 1.242e-05
            macs * (channels>128) * (channels%8=0): 4.914e-06
            beyond(output_bytes-16384) * (width<128): 8.952e-06
            macs * (retyped=1) * (run>1024): 1.907e-05
            macs * (width>4) * (channels>8): 1.231e-06
            macs * (channels<256) * (rows>64): 9.668e-06
            (width>16) * ceil(channels/8) * (channels>8): 0.002190
          - {"1": 0.001000}
      int16x8:  # 142 benchmarks, median error 2.8%
        fitted:
          - macs * (run>1024): 0.0001536
            macs * (input_bits<32) * (run>32): 0.002340
            macs * (input_bits<32) * (run>64): 0.001432
            beyond(bytes-131072): 2.432e-06
          - {"1": 0.001000}
  ROUND:
    cost:
      f32:  # 18 benchmarks, median error 12.9%
        fitted:
          - {macs * (run>1024): 8.749e-05, macs * (rows>64): 5.336e-05}
          - {"1": 0.001000}
  HARD_SWISH:
    cost:
      f32:  # 21 benchmarks, median error 9.8%
        fitted:
          - {beyond(bytes-16384): 1.165e-05, beyond(bytes-262144): 9.551e-06}
          - {"1": 0.001000}
      int8:  # 21 benchmarks, median error 0.7%
        fitted:
          - {macs: 0.003813}
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 2.9%
        fitted:
          - {macs: 0.003812}
          - {"1": 0.1013, macs: 0.002375}
  SELECT_V2:
    cost:
      f32:  # 18 benchmarks, median error 16.2%
        fitted:
          - weight_bytes * rows: 1.088e-08
            estimate_us: 0.1116
            operands * ceil(channels/64) * rows: 0.002705
          - {"1": 0.02131, macs: 0.0003611}
      int8:  # 17 benchmarks, median error 12.1%
        fitted:
          - (width<16) * rows: 0.01221
            ceil(channels/2) * rows: 0.001031
            ceil(channels/16) * rows * (run<64): 0.003639
          - {"1": 0.02381, macs: 0.0003886}
      uint8:  # 9 benchmarks, median error 38.0%
        fitted:
          - {"1": 0.1149, macs: 0.0005658}
          - {"1": 0.05881, macs: 0.0003912}
      int16x8:  # 9 benchmarks, median error 15.6%
        fitted:
          - {"1": 0.1022, macs: 0.0005350}
          - {"1": 0.01381, macs: 0.0003905}
  BATCH_MATMUL:
    cost:
      f32:  # 290 benchmarks, median error 3.3%
        fitted:
          - (width>1) * ceil(channels/32) * rows: 0.002354
            operands * ceil(channels/16) * planes * ceil(input_channels/2): 0.001454
            (operands=2) * channels * planes * ceil(input_channels/2): 0.0003213
            ceil(channels/16) * rows * input_channels: 0.0003200
            ceil(channels/16) * (rows>16) * planes * ceil(input_channels/64) * (input_channels>256): 0.04649
            (operands=2) * channels * (rows>256) * planes: 0.001185
            (channels%8>0) * planes * depth: 0.001322
          - {"1": 0.001000}
      hybrid:  # 26 benchmarks, median error 2.7%
        fitted:
          - outputs * depth: 1.783e-05
            ceil(width/4) * ceil(planes/2): 0.08745
            ceil(channels/64) * rows: 0.03194
            ceil(width/32) * planes * depth: 0.0009471
          - {"1": 0.08631, macs: 1.354e-05}
      int8:  # 290 benchmarks, median error 5.8%
        fitted:
          - ceil(channels/8) * planes * depth * (transposed=2): 0.0003894
            ceil(channels/8) * rows * (rows>3): 0.003526
            rows * (input_channels<64): 0.002290
            (operands=2) * ceil(channels/8) * planes * depth * (transposed=0): 0.003495
            operands * ceil(channels/32) * planes: 0.02312
            ceil(channels/8) * rows * (input_channels>4) * depth: 0.0001530
          - {"1": 0.001312, macs: 1.098e-06}
      int16x8:  # 145 benchmarks, median error 2.0%
        fitted:
          - (operands=2) * channels * planes * (transposed=0): 0.004834
            macs: 0.0004929
            outputs * ceil(input_channels/64): 0.002020
            (operands=2) * (rows<64) * ceil(planes/8) * ceil(input_channels/32): 0.1379
            outputs * (rows>1): 0.0009797
            macs * (input_channels>16): 5.231e-05
            (operands=2) * channels * planes * input_channels * (transposed=0): 0.0002797
            (width>3) * ceil(planes/8) * depth: 0.01139
            ceil(channels/16) * rows * (input_channels<16) * (input_channels%8>0): 0.006565
          - {"1": 0.08656, macs: 0.0004314}
  BROADCAST_TO:
    cost:
      f32:  # 18 benchmarks, median error 8.0%
        fitted:
          - {bytes: 0.002097}
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 0.4%
        fitted:
          - {bytes: 0.008155, (width<16) * ceil(channels/8) * (rows>32): 0.5200}
          - {"1": 0.08381, bytes: 0.003929}
      uint8:  # 9 benchmarks, median error 1.1%
        fitted:
          - {channels * rows: 0.01207}
          - {"1": 0.3721, bytes: 0.005366}
      int16x8:  # 9 benchmarks, median error 6.5%
        fitted:
          - {bytes: 0.004469}
          - {"1": 4.705, bytes: 0.002992}
  GELU:
    cost:
      f32:  # 17 benchmarks, median error 1.6%
        fitted:
          - {macs: 0.0003856}
          - {"1": 0.02106, macs: 0.0001295}
      int8:  # 18 benchmarks, median error 2.9%
        fitted:
          - {macs: 0.0003605}
          - {"1": 0.001000}
      uint8:  # 9 benchmarks, median error 2.9%
        fitted:
          - {macs: 0.0003629}
          - {"1": 0.001000}
      int16x8:  # 9 benchmarks, median error 0.2%
        fitted:
          - {macs: 0.001422}
          - {"1": 0.09606, macs: 0.0009006}
  DYNAMIC_UPDATE_SLICE:
    cost:
      f32:  # 18 benchmarks, median error 5.7%
        fitted:
          - (rows<64): 0.09045
            bytes: 9.297e-06
            ceil(channels/64) * rows: 0.002870
          - {"1": 0.01131, bytes: 1.168e-05}
      int8:  # 18 benchmarks, median error 19.7%
        fitted:
          - {"1": 0.1036, bytes: 1.805e-05}
          - {"1": 0.01356, bytes: 9.311e-06}
      uint8:  # 9 benchmarks, median error 69.6%
        fitted:
          - {"1": 0.1482, bytes: 2.231e-05}
          - {"1": 0.02881, bytes: 1.443e-05}
      int16x8:  # 9 benchmarks, median error 28.6%
        fitted:
          - {"1": 0.08304, bytes: 1.484e-05}
          - {"1": 0.01606, bytes: 9.869e-06}
  RELU_0_TO_1:
    cost:
      f32:  # 18 benchmarks, median error 9.1%
        fitted:
          - macs * (run>1024): 7.627e-05
            macs * (rows>256): 4.278e-05
            macs * (channels>64): 4.237e-05
          - {"1": 0.001000}
      int8:  # 18 benchmarks, median error 51.7%
        fitted:
          - {macs: 0.007605}
          - {"1": 0.008562, macs: 0.0008027}
      uint8:  # 9 benchmarks, median error 55.7%
        fitted:
          - {macs: 0.005339}
          - {"1": 0.02106, macs: 0.001316}
  SIGN:
    cost:
      f32:  # 18 benchmarks, median error 3.7%
        fitted:
          - macs * (rows<128): 0.0001562
            macs * (rows>128): 0.0001580
            beyond(bytes-131072): 3.567e-06
          - {"1": 0.001000}
