// The op set TF, for ptq and qat: ordinary ops do the arithmetic on the stored integers. TFLite
// has no int32 convolution, so sums are taken in float32, which holds them exactly up to 2^24.

// The stored values less their zero point.
func.func private @centre(%stored: tensor<*xi8>, %zero_point: tensor<*xf32>) -> tensor<*xf32> {
  %0 = "tfl.cast"(%stored) : (tensor<*xi8>) -> tensor<*xf32>
  %1 = tfl.sub %0, %zero_point : tensor<*xf32>
  return %1 : tensor<*xf32>
}

func.func private @store(%steps: tensor<*xf32>, %zero_point: tensor<*xf32>, %min: tensor<*xf32>,
                         %max: tensor<*xf32>) -> tensor<*xi8> {
  %0 = "tfl.round"(%steps) : (tensor<*xf32>) -> tensor<*xf32>
  %1 = tfl.add %0, %zero_point : tensor<*xf32>
  %2 = tfl.maximum %1, %min : tensor<*xf32>
  %3 = tfl.minimum %2, %max : tensor<*xf32>
  %4 = "tfl.cast"(%3) : (tensor<*xf32>) -> tensor<*xi8>
  return %4 : tensor<*xi8>
}

func.func @quantize(
    %input: tensor<*xf32> {tac.bind = "real_input"},
    %output_scale: tensor<*xf32> {tac.bind = "output_scale"},
    %output_zero_point: tensor<*xf32> {tac.bind = "output_zero_point"},
    %output_min: tensor<*xf32> {tac.bind = "output_min"},
    %output_max: tensor<*xf32> {tac.bind = "output_max"}) -> tensor<*xi8>
    attributes {tac.implements = "QUANTIZE", tac.precisions = ["int8"]} {
  %steps = tfl.div %input, %output_scale : tensor<*xf32>
  %result = call @store(%steps, %output_zero_point, %output_min, %output_max)
      : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xi8>
  return %result : tensor<*xi8>
}

func.func @dequantize(
    %input: tensor<*xi8> {tac.bind = "input"},
    %input_zero_point: tensor<*xf32> {tac.bind = "input_zero_point"},
    %input_scale: tensor<*xf32> {tac.bind = "input_scale"}) -> tensor<*xf32>
    attributes {tac.implements = "DEQUANTIZE", tac.precisions = ["int8"]} {
  %x = call @centre(%input, %input_zero_point) : (tensor<*xi8>, tensor<*xf32>) -> tensor<*xf32>
  %result = tfl.mul %x, %input_scale : tensor<*xf32>
  return %result : tensor<*xf32>
}

func.func @quantized_conv_2d(
    %input: tensor<*xi8> {tac.bind = "input"},
    %weights: tensor<*xi8> {tac.bind = "weights"},
    %full_bias: tensor<?xf32> {tac.bind = "full_bias"},
    %input_zero_point: tensor<*xf32> {tac.bind = "input_zero_point"},
    %rescale: tensor<*xf32> {tac.bind = "rescale"},
    %output_zero_point: tensor<*xf32> {tac.bind = "output_zero_point"},
    %output_min: tensor<*xf32> {tac.bind = "output_min"},
    %output_max: tensor<*xf32> {tac.bind = "output_max"}) -> tensor<*xi8>
    attributes {tac.implements = "CONV_2D", tac.precisions = ["int8"]} {
  %x = call @centre(%input, %input_zero_point) : (tensor<*xi8>, tensor<*xf32>) -> tensor<*xf32>
  %w = "tfl.cast"(%weights) : (tensor<*xi8>) -> tensor<*xf32>
  %sum = "tfl.conv_2d"(%x, %w, %full_bias)
      {tac.shape = "output",
       tac.from_site = ["padding", "stride_h", "stride_w",
                        "dilation_h_factor", "dilation_w_factor"]}
      : (tensor<*xf32>, tensor<*xf32>, tensor<?xf32>) -> tensor<*xf32>
  %steps = tfl.mul %sum, %rescale : tensor<*xf32>
  %result = call @store(%steps, %output_zero_point, %output_min, %output_max)
      : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xi8>
  return %result : tensor<*xi8>
}

func.func @quantized_depthwise_conv_2d(
    %input: tensor<*xi8> {tac.bind = "input"},
    %weights: tensor<*xi8> {tac.bind = "weights"},
    %full_bias: tensor<?xf32> {tac.bind = "full_bias"},
    %input_zero_point: tensor<*xf32> {tac.bind = "input_zero_point"},
    %rescale: tensor<*xf32> {tac.bind = "rescale"},
    %output_zero_point: tensor<*xf32> {tac.bind = "output_zero_point"},
    %output_min: tensor<*xf32> {tac.bind = "output_min"},
    %output_max: tensor<*xf32> {tac.bind = "output_max"}) -> tensor<*xi8>
    attributes {tac.implements = "DEPTHWISE_CONV_2D", tac.precisions = ["int8"]} {
  %x = call @centre(%input, %input_zero_point) : (tensor<*xi8>, tensor<*xf32>) -> tensor<*xf32>
  %w = "tfl.cast"(%weights) : (tensor<*xi8>) -> tensor<*xf32>
  %sum = "tfl.depthwise_conv_2d"(%x, %w, %full_bias)
      {tac.shape = "output",
       tac.from_site = ["padding", "stride_h", "stride_w",
                        "dilation_h_factor", "dilation_w_factor", "depth_multiplier"]}
      : (tensor<*xf32>, tensor<*xf32>, tensor<?xf32>) -> tensor<*xf32>
  %steps = tfl.mul %sum, %rescale : tensor<*xf32>
  %result = call @store(%steps, %output_zero_point, %output_min, %output_max)
      : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xi8>
  return %result : tensor<*xi8>
}

func.func @quantized_transpose_conv(
    %shape: tensor<*xi32> {tac.bind = "shape"},
    %input: tensor<*xi8> {tac.bind = "input"},
    %weights: tensor<*xi8> {tac.bind = "weights"},
    %full_bias: tensor<?xf32> {tac.bind = "full_bias"},
    %input_zero_point: tensor<*xf32> {tac.bind = "input_zero_point"},
    %rescale: tensor<*xf32> {tac.bind = "rescale"},
    %output_zero_point: tensor<*xf32> {tac.bind = "output_zero_point"},
    %output_min: tensor<*xf32> {tac.bind = "output_min"},
    %output_max: tensor<*xf32> {tac.bind = "output_max"}) -> tensor<*xi8>
    attributes {tac.implements = "TRANSPOSE_CONV", tac.precisions = ["int8"]} {
  %x = call @centre(%input, %input_zero_point) : (tensor<*xi8>, tensor<*xf32>) -> tensor<*xf32>
  %w = "tfl.cast"(%weights) : (tensor<*xi8>) -> tensor<*xf32>
  %sum = "tfl.transpose_conv"(%shape, %w, %x, %full_bias)
      {tac.shape = "output",
       tac.from_site = ["padding", "stride_h", "stride_w"]}
      : (tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<?xf32>) -> tensor<*xf32>
  %steps = tfl.mul %sum, %rescale : tensor<*xf32>
  %result = call @store(%steps, %output_zero_point, %output_min, %output_max)
      : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xi8>
  return %result : tensor<*xi8>
}

func.func @quantized_fully_connected(
    %input: tensor<*xi8> {tac.bind = "input"},
    %weights: tensor<*xi8> {tac.bind = "weights"},
    %full_bias: tensor<?xf32> {tac.bind = "full_bias"},
    %input_zero_point: tensor<*xf32> {tac.bind = "input_zero_point"},
    %rescale: tensor<*xf32> {tac.bind = "rescale"},
    %output_zero_point: tensor<*xf32> {tac.bind = "output_zero_point"},
    %output_min: tensor<*xf32> {tac.bind = "output_min"},
    %output_max: tensor<*xf32> {tac.bind = "output_max"}) -> tensor<*xi8>
    attributes {tac.implements = "FULLY_CONNECTED", tac.precisions = ["int8"]} {
  %x = call @centre(%input, %input_zero_point) : (tensor<*xi8>, tensor<*xf32>) -> tensor<*xf32>
  %w = "tfl.cast"(%weights) : (tensor<*xi8>) -> tensor<*xf32>
  %sum = "tfl.fully_connected"(%x, %w, %full_bias)
      {tac.shape = "output", tac.from_site = ["keep_num_dims"]}
      : (tensor<*xf32>, tensor<*xf32>, tensor<?xf32>) -> tensor<*xf32>
  %steps = tfl.mul %sum, %rescale : tensor<*xf32>
  %result = call @store(%steps, %output_zero_point, %output_min, %output_max)
      : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xi8>
  return %result : tensor<*xi8>
}

func.func @quantized_batch_matmul(
    %input: tensor<*xi8> {tac.bind = "input"},
    %weights: tensor<*xi8> {tac.bind = "weights"},
    %input_zero_point: tensor<*xf32> {tac.bind = "input_zero_point"},
    %weights_zero_point: tensor<*xf32> {tac.bind = "weights_zero_point"},
    %rescale: tensor<*xf32> {tac.bind = "rescale"},
    %output_zero_point: tensor<*xf32> {tac.bind = "output_zero_point"},
    %output_min: tensor<*xf32> {tac.bind = "output_min"},
    %output_max: tensor<*xf32> {tac.bind = "output_max"}) -> tensor<*xi8>
    attributes {tac.implements = "BATCH_MATMUL", tac.precisions = ["int8"]} {
  %x = call @centre(%input, %input_zero_point) : (tensor<*xi8>, tensor<*xf32>) -> tensor<*xf32>
  %w = call @centre(%weights, %weights_zero_point) : (tensor<*xi8>, tensor<*xf32>) -> tensor<*xf32>
  %sum = "tfl.batch_matmul"(%x, %w) {tac.shape = "output", tac.from_site = ["adj_x", "adj_y"]}
      : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  %steps = tfl.mul %sum, %rescale : tensor<*xf32>
  %result = call @store(%steps, %output_zero_point, %output_min, %output_max)
      : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xi8>
  return %result : tensor<*xi8>
}

func.func @quantized_gather(
    %input: tensor<*xi8> {tac.bind = "input"},
    %indices: tensor<*xi32> {tac.bind = "indices"}) -> tensor<*xi8>
    attributes {tac.implements = "GATHER", tac.precisions = ["int8"]} {
  %result = "tfl.gather"(%input, %indices) {tac.from_site}
      : (tensor<*xi8>, tensor<*xi32>) -> tensor<*xi8>
  return %result : tensor<*xi8>
}
