// RUN: tac-opt %s --tac-use-trained-ranges --tac-remove-dead-ops | FileCheck %s
// RUN: not tac-opt %S/annotation.mlir --tac-use-trained-ranges 2>&1 | FileCheck %s --check-prefix=NONE

// The ranges are 255 steps of 1/8 and of 1/4, with 8 of them below zero.
// CHECK-LABEL: @main
// CHECK: %[[X:.*]] = "tfl.quantize"(%arg0) {{.*}} -> tensor<4x!quant.uniform<i8:f32, 1.250000e-01:-120>>
// CHECK-NEXT: %[[SUM:.*]] = {{.*}}tfl.add{{.*}}%[[X]], %[[X]]{{.*}} -> tensor<4x!quant.uniform<i8:f32, 2.500000e-01:-120>>
// CHECK-NEXT: %[[Y:.*]] = "tfl.dequantize"(%[[SUM]])
// CHECK-NEXT: return %[[Y]]

// NONE: qat needs the FAKE_QUANT or QUANTIZE ops
!t = tensor<4xf32>
func.func @main(%x: !t) -> !t {
  %0 = "tfl.fake_quant"(%x) {min = -1.0 : f32, max = 30.875 : f32, num_bits = 8 : i32} : (!t) -> !t
  %1 = "tfl.add"(%0, %0) : (!t, !t) -> !t
  %2 = "tfl.fake_quant"(%1) {min = -2.0 : f32, max = 61.75 : f32, num_bits = 8 : i32} : (!t) -> !t
  return %2 : !t
}
