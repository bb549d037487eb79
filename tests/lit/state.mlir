// RUN: tac-opt %s --tac-prepare | FileCheck %s

// Two recurrent ops that are written with one constant of zeros each get a state of their own.
// CHECK-LABEL: @main
// CHECK: %[[FIRST:.*]] = "tfl.variable"
// CHECK: "tfl.rnn"({{.*}}, %[[FIRST]])
// CHECK: %[[SECOND:.*]] = "tfl.variable"
// CHECK: "tfl.rnn"({{.*}}, %[[SECOND]])
// CHECK: "tfl.custom"{{.*}}custom_option = #tfl<const_bytes : "0x01FF">
func.func @main(%x: tensor<1x2xf32>, %w: tensor<2x2xf32>, %b: tensor<2xf32>) {
  %zeros = arith.constant dense<0.0> : tensor<1x2xf32>
  %0 = "tfl.rnn"(%x, %w, %w, %b, %zeros) : (tensor<1x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.rnn"(%x, %w, %w, %b, %zeros) : (tensor<1x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
  "tfl.custom"(%1) {custom_code = "Log", custom_option = #tfl<const_bytes : "0x01FF">} : (tensor<1x2xf32>) -> ()
  return
}
