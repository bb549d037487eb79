// RUN: tac-opt %s --tac-decode-weights --tac-remove-dead-ops | FileCheck %s --check-prefix=WIDE
// RUN: tac-opt %s --tac-decode-weights --tac-store-narrow-forms | FileCheck %s
// RUN: tac-opt %s --pin op:ADD=f32 --tfl-tac-filter --tac-decode-weights --tac-store-narrow-forms --tac-remove-dead-ops \
// RUN:   | FileCheck %s --check-prefix=PINNED --implicit-check-not=f16

// WIDE: tac.narrow_forms = [#tac.narrow_form<wide = {{.*}} : tensor<128xf32>, type = tensor<128xf16>, value = {{[^#]*}}>]
// WIDE-NOT: tfl.dequantize

// Only the constant of more than 256 bytes is worth a DEQUANTIZE.
// CHECK-NOT: tac.narrow_forms
// CHECK-DAG: %[[SMALL:.*]] = "tfl.pseudo_const"() <{value = dense<2.000000e+00> : tensor<1xf32>}>
// CHECK-DAG: %[[HALVES:.*]] = "tfl.pseudo_const"() {{.*}} -> tensor<128xf16>
// CHECK-DAG: %[[LARGE:.*]] = "tfl.dequantize"(%[[HALVES]])
// CHECK: tfl.add{{.*}}%arg0, %[[LARGE]]
// CHECK: tfl.mul{{.*}}, %[[SMALL]]

// PINNED: "tfl.pseudo_const"() {{.*}} -> tensor<128xf32>
!t = tensor<128xf32>
func.func @main(%x: !t) -> !t {
  %large = arith.constant dense<0.5> : tensor<128xf16>
  %small = arith.constant dense<2.0> : tensor<1xf16>
  %a = "tfl.dequantize"(%large) : (tensor<128xf16>) -> !t
  %b = "tfl.dequantize"(%small) : (tensor<1xf16>) -> tensor<1xf32>
  %0 = "tfl.add"(%x, %a) : (!t, !t) -> !t
  %1 = "tfl.mul"(%0, %b) : (!t, tensor<1xf32>) -> !t
  return %1 : !t
}
