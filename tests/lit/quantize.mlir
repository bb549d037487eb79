// RUN: tac-opt %s --tfl-target-annotation='device-specs=CPU precision=int8' --tac-round-constants | FileCheck %s

// CHECK-DAG: value = dense<{{\[\[}}127, -64], [32, 127]]> : tensor<2x2xi8>
// CHECK-DAG: value = dense<[256, -128]> : tensor<2xi32>
// CHECK: "tfl.quantize"(%arg0) <{qtype = tensor<1x2x!quant.uniform<i8:f32, 1.250000e-01:-120>>}>
// CHECK: "tfl.fully_connected"{{.*}}QUANTIZED_INT8
// CHECK-SAME: tensor<2x2x!quant.uniform<i8<-127:127>:f32:0, {3.125000e-02,6.250000e-02}>>
// CHECK: "tfl.logistic"{{.*}} -> tensor<1x2x!quant.uniform<i8:f32, 3.906250e-03:-128>>
// CHECK: "tfl.dequantize"
// CHECK: "tfl.sin"{{.*}}"FLOAT"
func.func @main(%x: tensor<1x2xf32>) -> tensor<1x2xf32> attributes {tac.ranges = array<f32: -1.0, 30.875>} {
  %w = arith.constant dense<[[3.96875, -2.0], [2.0, 7.9375]]> : tensor<2x2xf32>
  %b = arith.constant dense<[1.0, -1.0]> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %b) {tac.ranges = array<f32: -60.0, 300.0>} : (tensor<1x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.logistic"(%0) {tac.ranges = array<f32: 0.0, 1.0>} : (tensor<1x2xf32>) -> tensor<1x2xf32>
  %2 = "tfl.sin"(%1) {tac.ranges = array<f32: 0.0, 1.0>} : (tensor<1x2xf32>) -> tensor<1x2xf32>
  return %2 : tensor<1x2xf32>
}
