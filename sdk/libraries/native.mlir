// The op set UNIFORM_QUANTIZED, for every method: TFLite's own quantized ops. Operands come with
// their real types, whatever is written here. docs/libraries.md explains the `tac.` attributes.

func.func @quantized_conv_2d(
    %input: tensor<*xf32> {tac.bind = "input"},
    %weights: tensor<*xf32> {tac.bind = "weights"},
    %bias: tensor<*xf32> {tac.bind = "bias"}) -> tensor<*xf32>
    attributes {tac.implements = "CONV_2D"} {
  %result = "tfl.conv_2d"(%input, %weights, %bias) {tac.from_site}
      : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return %result : tensor<*xf32>
}

func.func @quantized_depthwise_conv_2d(
    %input: tensor<*xf32> {tac.bind = "input"},
    %weights: tensor<*xf32> {tac.bind = "weights"},
    %bias: tensor<*xf32> {tac.bind = "bias"}) -> tensor<*xf32>
    attributes {tac.implements = "DEPTHWISE_CONV_2D"} {
  %result = "tfl.depthwise_conv_2d"(%input, %weights, %bias) {tac.from_site}
      : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return %result : tensor<*xf32>
}

func.func @quantized_transpose_conv(
    %shape: tensor<*xi32> {tac.bind = "shape"},
    %weights: tensor<*xf32> {tac.bind = "weights"},
    %input: tensor<*xf32> {tac.bind = "input"},
    %bias: tensor<*xf32> {tac.bind = "bias"}) -> tensor<*xf32>
    attributes {tac.implements = "TRANSPOSE_CONV"} {
  %result = "tfl.transpose_conv"(%shape, %weights, %input, %bias) {tac.from_site}
      : (tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return %result : tensor<*xf32>
}

func.func @quantized_fully_connected(
    %input: tensor<*xf32> {tac.bind = "input"},
    %weights: tensor<*xf32> {tac.bind = "weights"},
    %bias: tensor<*xf32> {tac.bind = "bias"}) -> tensor<*xf32>
    attributes {tac.implements = "FULLY_CONNECTED"} {
  %result = "tfl.fully_connected"(%input, %weights, %bias) {tac.from_site}
      : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return %result : tensor<*xf32>
}

func.func @quantized_batch_matmul(
    %input: tensor<*xf32> {tac.bind = "input"},
    %weights: tensor<*xf32> {tac.bind = "weights"}) -> tensor<*xf32>
    attributes {tac.implements = "BATCH_MATMUL"} {
  %result = "tfl.batch_matmul"(%input, %weights) {tac.from_site}
      : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return %result : tensor<*xf32>
}

func.func @quantized_gather(
    %input: tensor<*xf32> {tac.bind = "input"},
    %indices: tensor<*xi32> {tac.bind = "indices"}) -> tensor<*xf32>
    attributes {tac.implements = "GATHER"} {
  %result = "tfl.gather"(%input, %indices) {tac.from_site}
      : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  return %result : tensor<*xf32>
}
