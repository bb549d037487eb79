// DEFINE: %{run} = tac-opt %s --spec %S/acme.yaml --spec %S/host.yaml --device-specs ACME,HOST
// RUN: %{run} > %t
// RUN: %{run} --tac-verify-placement | diff - %t
// RUN: %{run} --tac-price-plan | diff - %t
// RUN: %{run} --tac-wrap-npu-calls | diff - %t
// RUN: not %{run} --tac-verify-placement --max-partitions 1 2>&1 | FileCheck %s --check-prefix=LIMIT
// RUN: sed 's/"HOST"/"ACME"/' %s | not tac-opt --tac-verify-placement='%devices' 2>&1 | FileCheck %s --check-prefix=REFUSED
// RUN: %{run} --tac-price-plan --tac-record-plan | sed 's/\\22//g' | FileCheck %s --check-prefix=PLAN
// RUN: %{run} --tac-compile | sed 's/\\22//g' | FileCheck %s --check-prefix=PLAN
// RUN: not %{run} --tac-record-plan 2>&1 | FileCheck %s --check-prefix=UNPRICED
// RUN: %{run} --tac-wrap-npu-calls --npu-calls acme | FileCheck %s --check-prefix=CALLS
// RUN: not %{run} --tac-wrap-npu-calls --npu-calls GPU 2>&1 | FileCheck %s --check-prefix=UNUSED

// LIMIT: the plan has 2 partitions, and its limit is 1
// REFUSED: error: {{.*}}ACME {{.*}}op 2
// PLAN: tac_placement = "{format:1,runs:[
// PLAN-SAME: {subgraph:0,first_op:0,ops:2,device:ACME,partition:0},
// PLAN-SAME: {subgraph:0,first_op:2,ops:1,device:HOST,partition:1}]}"
// UNPRICED: there is no plan; run tac-price-plan first

// CALLS-LABEL: @main
// CALLS-NEXT: decomposition = @[[ACME:[A-Za-z0-9_]+]], name = "odml.npu_call"
// CALLS-NEXT: decomposition = @[[HOST:[A-Za-z0-9_]+]], name = "odml.cpu_call"
// CALLS-NEXT: return
// CALLS: func.func private @[[ACME]]
// CALLS-NEXT: tfl.add
// CALLS-NEXT: tfl.mul
// CALLS: func.func private @[[HOST]]
// CALLS-NEXT: tfl.sin
// UNUSED: --npu-calls: {{.*}}GPU
!t = tensor<4xf32>
func.func @main(%x: !t) -> !t {
  %0 = tfl.add %x, %x {tac.device = "ACME", tac.origin = 0 : i32} : !t
  %1 = tfl.mul %0, %x {tac.device = "ACME", tac.origin = 1 : i32} : !t
  %2 = "tfl.sin"(%1) {tac.device = "HOST", tac.origin = 2 : i32} : (!t) -> !t
  return %2 : !t
}
