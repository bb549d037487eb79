// The device has no integer softmax, so its library for ptq goes through the float unit.
func.func @quantized_softmax(%input: tensor<*xi8> {tac.bind = "input"}) -> tensor<*xi8>
    attributes {tac.implements = "SOFTMAX", tac.precisions = ["int8"]} {
  %real = "tfl.dequantize"(%input) : (tensor<*xi8>) -> tensor<*xf32>
  %shares = "tfl.softmax"(%real) {tac.from_site = ["beta"]} : (tensor<*xf32>) -> tensor<*xf32>
  %result = "tfl.quantize"(%shares) : (tensor<*xf32>) -> tensor<*xi8>
  return %result : tensor<*xi8>
}
