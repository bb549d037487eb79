// RUN: tac-opt %s --split-input-file --verify-diagnostics

func.func @operands(%x: tensor<4xf32>) {
  // expected-error @below {{cannot take 1 operand}}
  %0 = "tfl.add"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @misspelt(%x: tensor<4xf32>) {
  // expected-error @below {{has no option 'alfa'; did you mean 'alpha'?}}
  %0 = "tfl.leaky_relu"(%x) {alfa = 0.1 : f32} : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @missing(%x: tensor<4xf32>) {
  // expected-error @below {{needs the option 'beta'}}
  %0 = "tfl.softmax"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @value(%x: tensor<4xf32>) {
  // expected-error @below {{has a value for 'fused_activation_function' that the format lacks}}
  %0 = tfl.add %x, %x {fused_activation_function = "GELU"} : tensor<4xf32>
  return
}

// -----

func.func @constant() {
  // expected-error @below {{its value does not match its type}}
  %0 = "tfl.pseudo_const"() {value = dense<1.0> : tensor<3xf32>} : () -> tensor<4xf32>
  return
}

// -----

func.func @type(%x: tensor<4xf32>) {
  // expected-error @below {{a .tflite file cannot hold its type}}
  %0 = "tfl.cast"(%x) : (tensor<4xf32>) -> tensor<4xi7>
  return
}
