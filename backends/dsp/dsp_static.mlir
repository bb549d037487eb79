// The DSP's library for ptq and qat. It inherits every other function from the SDK's.

// The vector units are fastest on convolutions, so a matrix product becomes one with a 1 by 1 filter.
func.func @quantized_fully_connected(
    %input: tensor<*xf32> {tac.bind = "input"},
    %weights: tensor<*xf32> {tac.bind = "weights"},
    %bias: tensor<*xf32> {tac.bind = "bias"},
    %input_rows: tensor<?xi32> {tac.bind = "input_rows"},
    %weights_rows: tensor<?xi32> {tac.bind = "weights_rows"},
    %output_shape: tensor<?xi32> {tac.bind = "output_shape"}) -> tensor<*xf32>
    attributes {tac.implements = "FULLY_CONNECTED", tac.precisions = ["int8", "uint8"]} {
  %image = "tfl.reshape"(%input, %input_rows) {tac.type = "input", tac.shape = "input_rows"}
      : (tensor<*xf32>, tensor<?xi32>) -> tensor<*xf32>
  %filter = "tfl.reshape"(%weights, %weights_rows)
      {tac.type = "weights", tac.shape = "weights_rows"}
      : (tensor<*xf32>, tensor<?xi32>) -> tensor<*xf32>
  %product = "tfl.conv_2d"(%image, %filter, %bias)
      {padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32,
       tac.from_site = ["fused_activation_function"],
       tac.type = "output", tac.shape = "output_rows"}
      : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  %result = "tfl.reshape"(%product, %output_shape)
      : (tensor<*xf32>, tensor<?xi32>) -> tensor<*xf32>
  return %result : tensor<*xf32>
}
