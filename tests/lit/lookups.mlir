// RUN: tac-opt %s --tac-use-embedding-lookups | FileCheck %s
// RUN: tac-opt %s --tac-use-embedding-lookups --quantization-method drq --weight-bits 4 \
// RUN:   | FileCheck %s --check-prefix=FOUR --implicit-check-not=tfl.gather

// CHECK: "tfl.embedding_lookup"(%arg0, %[[TIED:[0-9]+]])
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.fully_connected"(%{{.*}}, %[[TIED]],
// FOUR-COUNT-2: tfl.embedding_lookup
!table = tensor<32x32xf32>
!rows = tensor<2x32xf32>
func.func @main(%ids: tensor<2xi32>) -> (!rows, !rows) {
  %tied = arith.constant dense<1.0> : !table
  %own = arith.constant dense<2.0> : !table
  %none = "tfl.no_value"() {value} : () -> none
  %0 = "tfl.gather"(%tied, %ids) {axis = 0 : i32} : (!table, tensor<2xi32>) -> !rows
  %1 = "tfl.gather"(%own, %ids) {axis = 0 : i32} : (!table, tensor<2xi32>) -> !rows
  %2 = "tfl.fully_connected"(%0, %tied, %none) : (!rows, !table, none) -> !rows
  return %1, %2 : !rows, !rows
}
