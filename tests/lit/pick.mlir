// RUN: tac-opt %s --tfl-pick-subgraphs='%devices' | FileCheck %s

// Each of the last two calls is a little cheaper on ACME, but not by the price of getting there.
// CHECK-LABEL: @main
// CHECK-NEXT: call @a_host
// CHECK-NEXT: call @b_host
// CHECK-NEXT: call @b_host
func.func @main(%x: tensor<f32>) -> tensor<f32> {
  %0 = call @a_host(%x) {tac.interface_name = "a"} : (tensor<f32>) -> tensor<f32>
  %1 = call @b_acme(%0) {tac.interface_name = "b"} : (tensor<f32>) -> tensor<f32>
  %2 = call @b_acme(%1) {tac.interface_name = "b"} : (tensor<f32>) -> tensor<f32>
  return %2 : tensor<f32>
}
func.func private @a_host(%x: tensor<f32>) -> tensor<f32> attributes {tac.cost = 10.0 : f32, tac.device = "HOST", tac.interface_name = "a"} {
  return %x : tensor<f32>
}
func.func private @b_host(%x: tensor<f32>) -> tensor<f32> attributes {tac.cost = 10.0 : f32, tac.device = "HOST", tac.interface_name = "b"} {
  return %x : tensor<f32>
}
func.func private @b_acme(%x: tensor<f32>) -> tensor<f32> attributes {tac.cost = 9.0 : f32, tac.device = "ACME", tac.interface_name = "b"} {
  return %x : tensor<f32>
}
