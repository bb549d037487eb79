// RUN: %floats -1 2 0.5 3 > %t.raw
// RUN: %floats 1 2 3 > %t.odd.raw
// DEFINE: %{run} = tac-opt %s --calibration %t.raw --algorithm minmax --tac-prepare --tac-open-samples --tac-calibrate
// RUN: %{run} | FileCheck %s
// RUN: tac-opt %s --algorithm minmax --tac-calibrate=samples=%t.raw | FileCheck %s
// RUN: %{run} --tac-forget-ranges | FileCheck %s --check-prefix=FORGET --implicit-check-not=tac.ranges
// RUN: %{run} --tac-mark-ends --input-type uint8 --output-type int16 | FileCheck %s --check-prefix=ENDS
// RUN: not %{run} --tac-mark-ends --input-type z=int8 2>&1 | FileCheck %s --check-prefix=NAME
// RUN: not %{run} --tac-mark-ends --input-bgr 2>&1 | FileCheck %s --check-prefix=PIXELS
// RUN: not tac-opt %s --calibration %t.odd.raw --tac-prepare --tac-open-samples 2>&1 | FileCheck %s --check-prefix=ODD

// CHECK: @main{{.*}}tac.ranges = array<f32: -1.000000e+00, 3.000000e+00>
// CHECK-NEXT: tfl.add{{.*}}tac.ranges = array<f32: -2.000000e+00, 6.000000e+00>
// CHECK-NEXT: tfl.mul{{.*}}tac.ranges = array<f32: 0.000000e+00, 1.800000e+01>
// FORGET: tfl.add{{.*}}tac.origin = 0 : i32
// ENDS: @main{{.*}}tac.input_types = [#tac.end<precision = uint8>], tac.output_types = [#tac.end<precision = int16x8>]
// NAME: the model has no input 'z'
// PIXELS: --input-bgr are for pictures
// ODD: error: {{.*}}odd.raw
!t = tensor<1x2xf32>
func.func @main(%x: !t) -> !t {
  %0 = "tfl.add"(%x, %x) : (!t, !t) -> !t
  %1 = "tfl.mul"(%0, %x) : (!t, !t) -> !t
  return %1 : !t
}
