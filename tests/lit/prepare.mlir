// RUN: tac-opt %s --tac-prepare | FileCheck %s
// RUN: tac-opt %s --tac-remove-dead-ops | FileCheck %s --check-prefix=DEAD

// Ops keep the indices that they have once calls are inlined, and lose an earlier placement.
// CHECK-LABEL: @main
// CHECK-NEXT: %[[TANH:.*]] = "tfl.tanh"(%arg0) {tac.origin = 0 : i32}
// CHECK-NEXT: tfl.add %[[TANH]], %[[TANH]] {{.*}}tac.origin = 4 : i32
// CHECK-NEXT: "tfl.custom"(%arg0) {{.*}}{tac.origin = 5 : i32}
// CHECK-NEXT: return
// CHECK-NOT: func.func

// DEAD-LABEL: @main
// DEAD-NEXT: tfl.tanh
// DEAD-NEXT: call @squash
// DEAD-NEXT: tfl.add
// DEAD-NEXT: tfl.custom
// DEAD-NEXT: return
!t = tensor<4xf32>
func.func @main(%x: !t) -> !t {
  %a = "tfl.tanh"(%x) {tac.device = "GPU"} : (!t) -> !t
  %b = call @squash(%x) : (!t) -> !t
  %sine = "tfl.sin"(%a) : (!t) -> !t
  %unused = "tfl.cos"(%sine) : (!t) -> !t
  %sum = tfl.add %a, %b {fused_activation_function = "NONE"} : !t
  "tfl.custom"(%x) {custom_code = "Log", custom_option = #tfl<const_bytes : "0x01">} : (!t) -> ()
  return %sum : !t
}
func.func private @squash(%x: !t) -> !t {
  %0 = "tfl.tanh"(%x) : (!t) -> !t
  return %0 : !t
}
