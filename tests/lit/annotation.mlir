// RUN: tac-opt %s --tfl-target-annotation='%devices' | FileCheck %s
// RUN: tac-opt %s --tfl-target-annotation='%devices strategy=first-fit' | FileCheck %s --check-prefix=GREEDY
// RUN: tac-opt %s --tfl-tac-filter='%devices skip=name:sum pin=op:TANH=ACME' --tfl-target-annotation='%devices' \
// RUN:   | FileCheck %s --check-prefix=FILTER
// RUN: tac-opt %s --pass-pipeline='builtin.module(tfl-target-annotation{%devices},tfl-get-op-cost{%devices})' \
// RUN:   | FileCheck %s --check-prefix=COST
// RUN: not tac-opt %s --tfl-tac-filter='%devices skip=name:product' 2>&1 | FileCheck %s --check-prefix=NONE

// CHECK: tfl.add {{.*}}tac.device = "ACME", tac.inference_type = "FLOAT"
// CHECK: tfl.sin{{.*}}tac.device = "HOST"
// CHECK: tfl.tanh{{.*}}tac.device = "HOST"
// GREEDY: tfl.tanh{{.*}}tac.device = "ACME"
// FILTER: tfl.add {{.*}}tac.device = "HOST"{{.*}}tac.skip_target_annotation
// FILTER: tfl.tanh{{.*}}tac.device = "ACME"{{.*}}tac.pins = [#tac.pin<device = "ACME">]
// COST: tfl.add {{.*}}tac.cost = 1.000000e+00 : f32
// COST: tfl.sin{{.*}}tac.cost = 1.000000e+02 : f32
// NONE: no op matches name:product
func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = tfl.add %x, %x {fused_activation_function = "NONE"} : tensor<4xf32> loc("sum")
  %1 = "tfl.sin"(%0) : (tensor<4xf32>) -> tensor<4xf32>
  %2 = "tfl.tanh"(%1) : (tensor<4xf32>) -> tensor<4xf32>
  return %2 : tensor<4xf32>
}
