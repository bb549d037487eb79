// RUN: tac-opt %s --mlir-print-ir-after=tac-from-tf-spelling -o %t 2>&1 | FileCheck %s --check-prefix=INSIDE
// RUN: FileCheck %s < %t

// Passes see the regions as functions.
// INSIDE: "tfl.while"(%arg0) <{{.*}}@{{.*}}@{{.*}}> : (tensor<f32>) -> tensor<f32>
// INSIDE-NEXT: return
// INSIDE-COUNT-2: func.func private

// tac-to-tf-spelling gives the op its regions again.
// CHECK: "tfl.while"(%arg0) {{.*}}({
// CHECK: tfl.yield{{.*}}tensor<i1>
// CHECK-NEXT: }, {
// CHECK: tfl.yield{{.*}}tensor<f32>
func.func @main(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tfl.while"(%x) ({
  ^bb0(%a: tensor<f32>):
    %one = arith.constant dense<1.0> : tensor<f32>
    %goes = "tfl.less"(%a, %one) : (tensor<f32>, tensor<f32>) -> tensor<i1>
    "tfl.yield"(%goes) : (tensor<i1>) -> ()
  }, {
  ^bb0(%a: tensor<f32>):
    %next = "tfl.exp"(%a) : (tensor<f32>) -> tensor<f32>
    "tfl.yield"(%next) : (tensor<f32>) -> ()
  }) : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}
