// RUN: tac-opt %s --normalize-quant-types | FileCheck %s

// One block is the whole tensor.
// CHECK-LABEL: @whole
// CHECK-SAME: (%{{.*}}: tensor<4x8x!quant.uniform<i8:f32, 2.000000e+00:1>>)
!whole = tensor<4x8x!quant.uniform<i8:f32:{0:4, 1:8}, {{2.0:1}}>>
func.func @whole(%x: !whole) -> !whole {
  return %x : !whole
}

// Blocks of two rows give each of their rows the block's scale.
// CHECK-LABEL: @rows
// CHECK-SAME: -> tensor<4x8x!quant.uniform<i8:f32:0, {1.000000e+00,1.000000e+00,2.000000e+00,2.000000e+00}>>
!rows = tensor<4x8x!quant.uniform<i8:f32:{0:2}, {{1.0}, {2.0}}>>
func.func @rows(%x: !rows) -> !rows {
  return %x : !rows
}

// CHECK-LABEL: @tiles
// CHECK-SAME: i8:f32:{0:2,{{ ?}}1:4}
!tiles = tensor<4x8x!quant.uniform<i8:f32:{0:2, 1:4}, {{1.0, 2.0}, {3.0, 4.0}}>>
func.func @tiles(%x: !tiles) -> !tiles {
  return %x : !tiles
}
