// RUN: tac-opt %s --quant-lift-quantizable-patterns=quantization-method=ptq > %t
// RUN: FileCheck %s --check-prefix=LIFTED < %t
// RUN: tac-opt %t --quant-insert-quantized-functions="quantization-method=ptq target-opset=TF" > %t.inserted
// RUN: FileCheck %s --check-prefix=INSERTED < %t.inserted
// RUN: tac-opt %t.inserted --quant-specialize-composites --symbol-dce | FileCheck %s --check-prefix=SPECIAL
// RUN: not tac-opt %t --quant-insert-quantized-functions="quantization-method=fp16 target-opset=XLA" 2>&1 | FileCheck %s --check-prefix=MISSING

!input = tensor<1x2x!quant.uniform<i8:f32, 0.5:3>>
!weights = tensor<1x2x!quant.uniform<i8<-127:127>:f32, 0.25>>
!output = tensor<1x1x!quant.uniform<i8:f32, 1.0>>

// LIFTED: call @composite_fully_connected(%arg0)
// LIFTED: func.func private @composite_fully_connected
// LIFTED: tfl.fully_connected
func.func @main(%x: !input) -> !output {
  %weights = "tfl.pseudo_qconst"() {qtype = !weights, value = dense<[[1, 2]]> : tensor<1x2xi8>} : () -> !weights
  %none = "tfl.no_value"() {value} : () -> none
  %y = "tfl.fully_connected"(%x, %weights, %none) {tac.device = "CPU"} : (!input, !weights, none) -> !output
  return %y : !output
}

// A function that the module defines stays.
// INSERTED: func.func private @quantized_gather() {
// INSERTED-NOT: @quantized_gather
// INSERTED: func.func private @quantized_fully_connected(
// INSERTED-NOT: @quantized_gather
func.func private @quantized_gather() {
  return
}

// SPECIAL: func.func private @composite_fully_connected
// SPECIAL: tfl.cast
// SPECIAL: tfl.fully_connected{{.*}}-> tensor<1x1xf32>
// SPECIAL-NOT: @quantized_

// MISSING: the library of {{.*}} for the method fp16 and the op set XLA is missing
