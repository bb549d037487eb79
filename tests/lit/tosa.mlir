// DEFINE: %{run} = tac-opt %s --tfl-target-annotation='device-specs=CPU precision=int8' --tac-round-constants --tac-expand-to-tosa
// RUN: %floats 0 0 > %t.raw
// RUN: %{run} --calibration %t.raw --target-opset XLA | FileCheck %s --implicit-check-not=tfl.conv_2d
// RUN: %{run} | FileCheck %s --check-prefix=NATIVE --implicit-check-not=tosa.

// CHECK: tosa.conv2d {{.*}}(tensor<1x1x1x2xi8>, tensor<1x1x1x2xi8>, {{.*}}) -> tensor<1x1x1x1xi32>
// NATIVE: "tfl.conv_2d"{{.*}}QUANTIZED_INT8
!x = tensor<1x1x1x2xf32>
!y = tensor<1x1x1x1xf32>
func.func @main(%x: !x) -> !y attributes {tac.ranges = array<f32: -1.0, 1.0>} {
  %w = arith.constant dense<[[[[1.0, -0.5]]]]> : !x
  %b = arith.constant dense<0.25> : tensor<1xf32>
  %0 = "tfl.conv_2d"(%x, %w, %b) {padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32, tac.ranges = array<f32: -2.0, 2.0>}
      : (!x, !x, tensor<1xf32>) -> !y
  return %0 : !y
}
