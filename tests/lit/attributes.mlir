// RUN: tac-opt %s | tac-opt | FileCheck %s

// CHECK: tac.narrow_forms = [#tac.narrow_form<wide = dense<1.000000e+00> : tensor<2xf32>, type = tensor<2xf16>, value = dense<1.000000e+00> : tensor<2xf16>>]
module attributes {tac.narrow_forms = [#tac.narrow_form<wide = dense<1.0> : tensor<2xf32>, type = tensor<2xf16>, value = dense<1.0> : tensor<2xf16>>]} {

// CHECK: tac.input_types = [#tac.end<precision = uint8, pixels = true>], tac.output_types = [#tac.end<>]
func.func @main(%x: tensor<f32>) -> tensor<f32>
    attributes {tac.input_types = [#tac.end<precision = uint8, pixels = true>], tac.output_types = [#tac.end<>]} {
  // CHECK: tfl.sin{{.*}}tac.pins = [#tac.pin<device = "NPU", precision = int8, excluded = true, reason = "too big">]
  %0 = "tfl.sin"(%x) {tac.pins = [#tac.pin<device = "NPU", precision = int8, excluded = true, reason = "too big">]} : (tensor<f32>) -> tensor<f32>

  // The strings of release 0.2.0.
  // CHECK: tfl.cos{{.*}}tac.pins = [#tac.pin<device = "NPU">, #tac.pin<precision = int8>, #tac.pin<device = "NPU", precision = int8>]
  %1 = "tfl.cos"(%0) {tac.pins = ["NPU", "int8", "NPU:int8"]} : (tensor<f32>) -> tensor<f32>
  // CHECK: tfl.exp{{.*}}tac.pins = [#tac.pin<device = "GPU", excluded = true>, #tac.pin<precision = fp16, excluded = true, reason = "noise: 3 dB">, #tac.pin<device = "DSP">]
  %2 = "tfl.exp"(%1) {tac.pins = ["!GPU", "!:fp16#noise: 3 dB", #tac.pin<device = "DSP">]} : (tensor<f32>) -> tensor<f32>
  return %2 : tensor<f32>
}
}
