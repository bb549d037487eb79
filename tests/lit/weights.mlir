// RUN: tac-opt %s --tac-quantize-weights --quantization-method drq | FileCheck %s --check-prefixes=CHECK,DRQ
// RUN: tac-opt %s --tac-quantize-weights --quantization-method drq --weight-bits 4 | FileCheck %s --check-prefixes=CHECK,FOUR
// RUN: tac-opt %s --tac-quantize-weights --tac-store-narrow-forms --quantization-method weight-only \
// RUN:   | FileCheck %s --check-prefixes=CHECK,ONLY
// RUN: tac-opt %s --tac-quantize-weights --tac-store-narrow-forms --quantization-method fp16 \
// RUN:   | FileCheck %s --check-prefixes=CHECK,HALF
// RUN: not tac-opt %s --tac-quantize-weights 2>&1 | FileCheck %s --check-prefix=NONE

// The weights are 889/128, which is 127 steps of 7/128, or 7 steps of 127/128.
// DRQ: "tfl.fully_connected"{{.*}}tensor<2x512x!quant.uniform<i8<-127:127>:f32:0, {5.468750e-02,5.468750e-02}>>
// FOUR: "tfl.fully_connected"{{.*}}tensor<2x512x!quant.uniform<i4{{.*}}:f32:0, {0.9921875,0.9921875}>>
// ONLY: %[[W:.*]] = "tfl.dequantize"{{.*}}:f32:0, {5.468750e-02,5.468750e-02}>>) -> tensor<2x512xf32>
// ONLY: "tfl.fully_connected"(%arg0, %[[W]],
// HALF: %[[W:.*]] = "tfl.dequantize"{{.*}}(tensor<2x512xf16>) -> tensor<2x512xf32>
// HALF: "tfl.fully_connected"(%arg0, %[[W]],

// Weights of under 1,024 elements stay float32.
// CHECK-NOT: tfl.dequantize
// CHECK: "tfl.fully_connected"{{.*}}(tensor<1x2xf32>, tensor<1x2xf32>, none)

// NONE: it needs a --quantization-method of drq, weight-only or fp16
func.func @main(%x: tensor<1x512xf32>) -> tensor<1x1xf32> {
  %large = arith.constant dense<6.9453125> : tensor<2x512xf32>
  %small = arith.constant dense<1.0> : tensor<1x2xf32>
  %none = "tfl.no_value"() {value} : () -> none
  %0 = "tfl.fully_connected"(%x, %large, %none) : (tensor<1x512xf32>, tensor<2x512xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.fully_connected"(%0, %small, %none) : (tensor<1x2xf32>, tensor<1x2xf32>, none) -> tensor<1x1xf32>
  return %1 : tensor<1x1xf32>
}
