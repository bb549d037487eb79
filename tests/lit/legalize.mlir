// RUN: tac-opt %s --tac-legalize='%devices' | FileCheck %s

// ACME lacks PACK, and the host has it.
// CHECK-LABEL: @main
// CHECK-NOT: tfl.pack
// CHECK: %[[ROW:.*]] = "tfl.concatenation"(%arg0, %arg1) {{.*}}tac.device = "ACME"{{.*}}tac.rewrite = "pack-to-concat"{{.*}} -> tensor<8xf32>
// CHECK: "tfl.reshape"(%[[ROW]], {{.*}}tac.device = "ACME"{{.*}} -> tensor<2x4xf32>
// CHECK-NEXT: "tfl.pack"(%arg1, %arg0) {{.*}}tac.device = "HOST"
!t = tensor<4xf32>
!pair = tensor<2x4xf32>
func.func @main(%x: !t, %y: !t) -> (!pair, !pair) {
  %0 = "tfl.pack"(%x, %y) {axis = 0 : i32, values_count = 2 : i32, tac.device = "ACME"} : (!t, !t) -> !pair
  %1 = "tfl.pack"(%y, %x) {axis = 0 : i32, values_count = 2 : i32, tac.device = "HOST"} : (!t, !t) -> !pair
  return %0, %1 : !pair, !pair
}
