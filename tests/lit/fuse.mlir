// RUN: tac-opt %s --tac-fuse --tac-remove-dead-ops | FileCheck %s

!t = tensor<1x2xf32>

// CHECK-LABEL: @biasAndActivation
// CHECK-NEXT: %[[BIAS:[0-9]+]] = {{.*}}dense<[1.100000e+01, 2.200000e+01]>
// CHECK-NEXT: %[[Y:.*]] = "tfl.fully_connected"(%arg0, %arg1, %[[BIAS]]) {{.*}}fused_activation_function = "RELU6"
// CHECK-NEXT: return %[[Y]]
func.func @biasAndActivation(%x: !t, %w: tensor<2x2xf32>) -> !t {
  %bias = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %more = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %bias) : (!t, tensor<2x2xf32>, tensor<2xf32>) -> !t
  %1 = "tfl.add"(%0, %more) : (!t, tensor<2xf32>) -> !t
  %2 = "tfl.relu6"(%1) : (!t) -> !t
  return %2 : !t
}

// CHECK-LABEL: @secondReader
// CHECK-NEXT: tfl.add {{.*}}"NONE"
// CHECK-NEXT: tfl.relu
func.func @secondReader(%x: !t) -> (!t, !t) {
  %0 = tfl.add %x, %x {fused_activation_function = "NONE"} : !t
  %1 = "tfl.relu"(%0) : (!t) -> !t
  return %0, %1 : !t, !t
}

// CHECK-LABEL: @pinnedApart
// CHECK-NEXT: tfl.add {{.*}}"NONE"
// CHECK-NEXT: tfl.relu
func.func @pinnedApart(%x: !t) -> !t {
  %0 = tfl.add %x, %x {fused_activation_function = "NONE"} : !t
  %1 = "tfl.relu"(%0) {tac.pins = [#tac.pin<device = "GPU">]} : (!t) -> !t
  return %1 : !t
}
