// RUN: tac-opt %s --split-input-file --verify-diagnostics

// expected-error @below {{a pin needs a device or a precision}}
module attributes {tac.pins = [#tac.pin<excluded = true>]} {}

// -----

// expected-error @below {{int9}}
// expected-error @below {{failed to parse PinAttr parameter 'precision'}}
module attributes {tac.pins = [#tac.pin<precision = int9>]} {}

// -----

// expected-error @below {{has a tac.pins that is not a list of #tac.pin}}
module attributes {tac.pins = [1]} {}

// -----

// expected-error @below {{an end's precision is int8, uint8 or int16x8}}
func.func private @half(tensor<f32>) attributes {tac.input_types = [#tac.end<precision = fp16>]}

// -----

// expected-error @below {{pixels need a precision}}
func.func private @pixels(tensor<f32>) attributes {tac.input_types = [#tac.end<pixels = true>]}

// -----

// expected-error @below {{has a tac.input_types that is not a function's list with a #tac.end for each tensor}}
func.func private @strings(tensor<f32>) attributes {tac.input_types = ["int8"]}

// -----

// expected-error @below {{has a tac.output_types that is not a function's list with a #tac.end for each tensor}}
func.func private @noOutput(tensor<f32>) attributes {tac.output_types = [#tac.end<precision = int8>]}

// -----

// expected-error @below {{has a tac.input_types that is not a function's list}}
module attributes {tac.input_types = []} {}

// -----

// expected-error @below {{has a tac.ranges that is not a minimum and a maximum for each tensor}}
func.func private @odd(tensor<f32>) attributes {tac.ranges = array<f32: 1.0>}

// -----

func.func @tooMany(%x: tensor<f32>) {
  // expected-error @below {{has a tac.ranges_8bit that is not a minimum and a maximum for each tensor}}
  %0 = "tfl.add"(%x, %x) {tac.ranges_8bit = array<f32: 0.0, 1.0, 0.0, 1.0>} : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return
}

// -----

// expected-error @below {{has a tac.narrow_forms that is not a module's list of #tac.narrow_form}}
func.func private @notAModule() attributes {tac.narrow_forms = []}

// -----

// expected-error @below {{has a tac.narrow_forms that is not a module's list of #tac.narrow_form}}
module attributes {tac.narrow_forms = [1]} {}

// -----

// expected-error @below {{a narrow form needs a tensor type}}
#scalar = #tac.narrow_form<wide = dense<1.0> : tensor<2xf32>, type = f16, value = dense<1.0> : tensor<2xf16>>

// -----

// expected-error @below {{its value does not match its type}}
#value = #tac.narrow_form<wide = dense<1.0> : tensor<2xf32>, type = tensor<2xf16>, value = dense<1.0> : tensor<3xf16>>

// -----

// expected-error @below {{its value does not match its type}}
#wide = #tac.narrow_form<wide = dense<1.0> : tensor<3xf32>, type = tensor<2xf16>, value = dense<1.0> : tensor<2xf16>>

// -----

// expected-error @below {{tac.pins: 'NPU:int9' is not a device or a precision}}
module attributes {tac.pins = ["NPU:int9"]} {}

// -----

// expected-error @below {{tac.pins: '' is not a device or a precision}}
module attributes {tac.pins = ["!"]} {}
