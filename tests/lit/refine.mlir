// DEFINE: %{run} = tac-opt %s --tfl-target-annotation='device-specs=CPU precision=int8' --tac-refine-constants --tac-round-constants
// RUN: %{run} | FileCheck %s -DBIAS=288
// RUN: %{run} --algorithm minmax | FileCheck %s -DBIAS=256

// The weights have steps of 1/32, so the second is rounded down by 1/128. Its input has a mean of 16,
// which makes 1/8, or 32 of the bias's steps of 1/256.
// CHECK-DAG: value = dense<{{\[\[}}127, 32]]> : tensor<1x2xi8>
// CHECK-DAG: value = dense<[[BIAS]]> : tensor<1xi32>
func.func @main(%x: tensor<1x2xf32>) -> tensor<1x1xf32> attributes {tac.ranges = array<f32: 0.0, 31.875>} {
  %w = arith.constant dense<[[3.96875, 1.0078125]]> : tensor<1x2xf32>
  %b = arith.constant dense<1.0> : tensor<1xf32>
  %0 = "tfl.fully_connected"(%x, %w, %b) {tac.input_means = array<f32: 4.0, 16.0>, tac.ranges = array<f32: 0.0, 160.0>}
      : (tensor<1x2xf32>, tensor<1x2xf32>, tensor<1xf32>) -> tensor<1x1xf32>
  return %0 : tensor<1x1xf32>
}
