// DEFINE: %{run} = tac-opt %s --spec %S/squarer.yaml --spec %S/host.yaml --device-specs SQUARER,HOST \
// DEFINE:   --tac-prepare --tfl-tac-filter=skip=name:second --tfl-target-annotation
// RUN: %{run} | FileCheck %s --check-prefix=CHOSEN
// RUN: %{run} --tac-apply-patterns | FileCheck %s --implicit-check-not=tac.pattern --implicit-check-not=tac.absorbed

// CHOSEN: "tfl.square"(%arg0) {{.*}}tac.device = "SQUARER"{{.*}}tac.pattern = "SquareAsProduct"

// The op that stays on the host matches too, but was not chosen.
// CHECK: tfl.mul %arg0, %arg0 {{.*}}tac.device = "SQUARER"
// CHECK-NEXT: tfl.square{{.*}}tac.device = "HOST"
!t = tensor<4xf32>
func.func @main(%x: !t) -> !t {
  %0 = "tfl.square"(%x) : (!t) -> !t
  %1 = "tfl.square"(%0) : (!t) -> !t loc("second")
  return %1 : !t
}
