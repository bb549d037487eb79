func.func @main(%x: tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
    attributes {tf.entry_function = {inputs = "x", outputs = "y"}} {
  %filter = arith.constant dense<[[[[0.5, -1.25]]], [[[0.75, 0.375]]]]> : tensor<2x1x1x2xf32>
  %bias = arith.constant dense<[0.125, -0.25]> : tensor<2xf32>
  %offset = arith.constant dense<[0.5, -0.75]> : tensor<2xf32>
  %conv = "tfl.conv_2d"(%x, %filter, %bias) {dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32,
      fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}
      : (tensor<1x4x4x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %gate = "tfl.logistic"(%conv) : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
  %swish = tfl.mul %conv, %gate {fused_activation_function = "NONE"} : tensor<1x4x4x2xf32>
  %moved = "tfl.sub"(%swish, %offset) {fused_activation_function = "NONE"}
      : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %y = "tfl.sin"(%moved) : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
  return %y : tensor<1x4x4x2xf32>
}
