// RUN: tac-opt %s --tfl-raise-target-subgraphs | FileCheck %s
// RUN: tac-opt %s --tfl-raise-target-subgraphs='skip-raise-cpu-ops ignore-inference-type' | FileCheck %s --check-prefix=SKIP
// RUN: tac-opt %s --tfl-raise-target-subgraphs --tfl-fold-constants-to-subgraph | FileCheck %s --check-prefix=FOLD
// RUN: tac-opt %s --tfl-raise-target-subgraphs --tfl-fold-constants-to-subgraph='fold-all-constants' \
// RUN:   | FileCheck %s --check-prefix=ALL

// One function for all the GPU's float ops would both feed the CPU and wait for it.
// CHECK-LABEL: @main
// CHECK: call @func_0_GPU_FLOAT{{.*}}tac.interface_name = "func_0"
// CHECK: call @func_1_CPU_FLOAT
// CHECK: call @func_2_GPU_FLOAT
// CHECK: call @func_3_GPU_PLAIN
// CHECK: func.func private @func_0_GPU_FLOAT
// CHECK-NEXT: tfl.mul
// CHECK-NEXT: tfl.reshape

// SKIP: call @func_0_GPU_FLOAT
// SKIP-NEXT: tfl.sin
// SKIP-NEXT: call @func_1_GPU_FLOAT
// SKIP-NEXT: return

// FOLD: func.func private @func_0_GPU_FLOAT
// FOLD-NEXT: %[[SHAPE:.*]] = "tfl.pseudo_const"() <{value = dense<4>
// FOLD-NEXT: tfl.mul %arg0, %arg1
// FOLD-NEXT: "tfl.reshape"(%arg0, %[[SHAPE]])

// ALL: func.func private @func_0_GPU_FLOAT
// ALL-NEXT: %[[HALF:.*]] = "tfl.pseudo_const"() <{value = dense<5.000000e-01>
// ALL: tfl.mul %arg0, %[[HALF]]
func.func @main(%x: tensor<4xf32>, %n: tensor<i32>) -> (tensor<4xf32>, tensor<i32>) {
  %half = arith.constant dense<0.5> : tensor<4xf32>
  %shape = arith.constant dense<4> : tensor<1xi32>
  %0 = tfl.mul %x, %half {tac.device = "GPU", tac.inference_type = "FLOAT"} : tensor<4xf32>
  %1 = "tfl.sin"(%0) {tac.device = "CPU", tac.inference_type = "FLOAT"} : (tensor<4xf32>) -> tensor<4xf32>
  %2 = "tfl.reshape"(%x, %shape) {tac.device = "GPU", tac.inference_type = "FLOAT"} : (tensor<4xf32>, tensor<1xi32>) -> tensor<4xf32>
  %3 = tfl.add %1, %2 {tac.device = "GPU", tac.inference_type = "FLOAT"} : tensor<4xf32>
  %4 = tfl.add %n, %n {tac.device = "GPU", tac.inference_type = "PLAIN"} : tensor<i32>
  return %3, %4 : tensor<4xf32>, tensor<i32>
}
