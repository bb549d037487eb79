// RUN: tac-opt %s --tfl-raise-target-subgraphs='%devices' --tfl-get-alternative-subgraph='%devices' \
// RUN:   --tfl-compute-cost='%devices' --tfl-pick-subgraphs='%devices' -o %t.mlir
// RUN: FileCheck %s < %t.mlir
// RUN: tac-opt %t.mlir --tac-inline | FileCheck %s --check-prefix=INLINED

// CHECK-LABEL: @main
// CHECK: call @func_0_HOST_FLOAT{{.*}}tac.device = "HOST"
// CHECK: call @func_1_HOST_FLOAT
// CHECK: call @func_2_ACME_FLOAT
// CHECK: private @func_0_ACME_FLOAT{{.*}}tac.cost = 9.000000e+01
// CHECK: private @func_2_ACME_FLOAT{{.*}}tac.cost = 2.000000e+00
// CHECK-NEXT: tfl.concatenation
// CHECK: tfl.reshape
// CHECK-NOT: @func_1_ACME
// CHECK: private @func_2_HOST_FLOAT{{.*}}tac.cost = 1.000000e+02
// CHECK-NEXT: tfl.pack

// INLINED: tfl.tanh{{.*}}tac.device = "HOST"
// INLINED: tfl.concatenation{{.*}}tac.device = "ACME"
// INLINED-NOT: func.func
func.func @main(%x: tensor<4xf32>) -> tensor<2x4xf32> {
  %0 = "tfl.tanh"(%x) {tac.device = "ACME", tac.inference_type = "FLOAT"} : (tensor<4xf32>) -> tensor<4xf32>
  %1 = "tfl.sin"(%0) {tac.device = "HOST", tac.inference_type = "FLOAT"} : (tensor<4xf32>) -> tensor<4xf32>
  %2 = "tfl.pack"(%0, %1) {axis = 0 : i32, values_count = 2 : i32, tac.device = "ACME", tac.inference_type = "FLOAT"} : (tensor<4xf32>, tensor<4xf32>) -> tensor<2x4xf32>
  return %2 : tensor<2x4xf32>
}
