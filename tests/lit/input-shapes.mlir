// RUN: tac-opt %s --tac-prepare --tac-fix-input-shapes --input-shape 3x4 | FileCheck %s
// RUN: tac-opt %s --tac-prepare --tac-fix-input-shapes | FileCheck %s --check-prefix=FREE
// RUN: not tac-opt %s --tac-prepare --tac-fix-input-shapes --input-shape 3x5 2>&1 | FileCheck %s --check-prefix=FIXED

// CHECK: @main(%arg0: tensor<3x4xf32>) -> tensor<6x4xf32>
// CHECK-NEXT: (tensor<3x4xf32>, tensor<3x4xf32>) -> tensor<6x4xf32>
// FREE: @main(%arg0: tensor<?x4xf32>) -> tensor<?x4xf32>
// FIXED: error: {{.*}}input_0
func.func @main(%x: tensor<?x4xf32>) -> tensor<?x4xf32> {
  %0 = "tfl.concatenation"(%x, %x) {axis = 0 : i32} : (tensor<?x4xf32>, tensor<?x4xf32>) -> tensor<?x4xf32>
  return %0 : tensor<?x4xf32>
}
