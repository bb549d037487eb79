// RUN: echo '{format: 1, name: SLICER, links: {host: {latency_us: 1}}, rewrites: [split-to-slices], ops: {SLICE: {cost: {fixed_us: 1}}}}' > %t.yaml
// RUN: tac-opt %s --tac-legalize='device-specs=SLICER,CPU spec=%t.yaml' | FileCheck %s

// The ops of a rewrite must not take the ranges of results that they do not have.
// CHECK-COUNT-2: tfl.slice
!whole = tensor<1x4xf32>
!half = tensor<1x2xf32>
func.func @main(%x: !whole) -> (!half, !half) {
  %axis = arith.constant dense<1> : tensor<i32>
  %0:2 = "tfl.split"(%axis, %x) {num_splits = 2 : i32, tac.device = "SLICER", tac.ranges = array<f32: -1.0, 1.0, -2.0, 2.0>}
      : (tensor<i32>, !whole) -> (!half, !half)
  return %0#0, %0#1 : !half, !half
}
