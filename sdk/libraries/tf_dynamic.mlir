// The op set TF, for drq: each op rounds its input to 256 levels over the range that it has at run
// time, multiplies it with the stored weights, and scales the sum back.

// The distance between levels. The range includes zero, and is never empty.
func.func private @step_of(%input: tensor<*xf32>, %axes: tensor<?xi32>) -> tensor<f32> {
  %zero = arith.constant dense<0.0> : tensor<f32>
  %tiny = arith.constant dense<1.0e-30> : tensor<f32>
  %levels = arith.constant dense<255.0> : tensor<f32>
  %least = "tfl.reduce_min"(%input, %axes) {keep_dims = false}
      : (tensor<*xf32>, tensor<?xi32>) -> tensor<f32>
  %most = "tfl.reduce_max"(%input, %axes) {keep_dims = false}
      : (tensor<*xf32>, tensor<?xi32>) -> tensor<f32>
  %low = tfl.minimum %least, %zero : tensor<f32>
  %high = tfl.maximum %most, %tiny : tensor<f32>
  %width = tfl.sub %high, %low : tensor<f32>
  %step = tfl.div %width, %levels : tensor<f32>
  return %step : tensor<f32>
}

func.func @quantized_conv_2d(
    %input: tensor<*xf32> {tac.bind = "input"},
    %weights: tensor<*xi8> {tac.bind = "weights"},
    %full_bias: tensor<*xf32> {tac.bind = "full_bias"},
    %zeros: tensor<?xf32> {tac.bind = "zero_bias"},
    %input_axes: tensor<?xi32> {tac.bind = "input_axes"},
    %weights_scale: tensor<*xf32> {tac.bind = "weights_scale"},
    %output_min: tensor<*xf32> {tac.bind = "output_min"},
    %output_max: tensor<*xf32> {tac.bind = "output_max"}) -> tensor<*xf32>
    attributes {tac.implements = "CONV_2D"} {
  %step = call @step_of(%input, %input_axes) : (tensor<*xf32>, tensor<?xi32>) -> tensor<f32>
  %steps = "tfl.div"(%input, %step) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
  %x = "tfl.round"(%steps) : (tensor<*xf32>) -> tensor<*xf32>
  %w = "tfl.cast"(%weights) : (tensor<*xi8>) -> tensor<*xf32>
  %sum = "tfl.conv_2d"(%x, %w, %zeros)
      {tac.shape = "output",
       tac.from_site = ["padding", "stride_h", "stride_w",
                        "dilation_h_factor", "dilation_w_factor"]}
      : (tensor<*xf32>, tensor<*xf32>, tensor<?xf32>) -> tensor<*xf32>
  %scale = "tfl.mul"(%weights_scale, %step) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
  %product = tfl.mul %sum, %scale : tensor<*xf32>
  %biased = tfl.add %product, %full_bias : tensor<*xf32>
  %raised = tfl.maximum %biased, %output_min : tensor<*xf32>
  %result = tfl.minimum %raised, %output_max : tensor<*xf32>
  return %result : tensor<*xf32>
}

func.func @quantized_depthwise_conv_2d(
    %input: tensor<*xf32> {tac.bind = "input"},
    %weights: tensor<*xi8> {tac.bind = "weights"},
    %full_bias: tensor<*xf32> {tac.bind = "full_bias"},
    %zeros: tensor<?xf32> {tac.bind = "zero_bias"},
    %input_axes: tensor<?xi32> {tac.bind = "input_axes"},
    %weights_scale: tensor<*xf32> {tac.bind = "weights_scale"},
    %output_min: tensor<*xf32> {tac.bind = "output_min"},
    %output_max: tensor<*xf32> {tac.bind = "output_max"}) -> tensor<*xf32>
    attributes {tac.implements = "DEPTHWISE_CONV_2D"} {
  %step = call @step_of(%input, %input_axes) : (tensor<*xf32>, tensor<?xi32>) -> tensor<f32>
  %steps = "tfl.div"(%input, %step) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
  %x = "tfl.round"(%steps) : (tensor<*xf32>) -> tensor<*xf32>
  %w = "tfl.cast"(%weights) : (tensor<*xi8>) -> tensor<*xf32>
  %sum = "tfl.depthwise_conv_2d"(%x, %w, %zeros)
      {tac.shape = "output",
       tac.from_site = ["padding", "stride_h", "stride_w",
                        "dilation_h_factor", "dilation_w_factor", "depth_multiplier"]}
      : (tensor<*xf32>, tensor<*xf32>, tensor<?xf32>) -> tensor<*xf32>
  %scale = "tfl.mul"(%weights_scale, %step) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
  %product = tfl.mul %sum, %scale : tensor<*xf32>
  %biased = tfl.add %product, %full_bias : tensor<*xf32>
  %raised = tfl.maximum %biased, %output_min : tensor<*xf32>
  %result = tfl.minimum %raised, %output_max : tensor<*xf32>
  return %result : tensor<*xf32>
}

func.func @quantized_transpose_conv(
    %shape: tensor<*xi32> {tac.bind = "shape"},
    %input: tensor<*xf32> {tac.bind = "input"},
    %weights: tensor<*xi8> {tac.bind = "weights"},
    %full_bias: tensor<*xf32> {tac.bind = "full_bias"},
    %zeros: tensor<?xf32> {tac.bind = "zero_bias"},
    %input_axes: tensor<?xi32> {tac.bind = "input_axes"},
    %weights_scale: tensor<*xf32> {tac.bind = "weights_scale"},
    %output_min: tensor<*xf32> {tac.bind = "output_min"},
    %output_max: tensor<*xf32> {tac.bind = "output_max"}) -> tensor<*xf32>
    attributes {tac.implements = "TRANSPOSE_CONV"} {
  %step = call @step_of(%input, %input_axes) : (tensor<*xf32>, tensor<?xi32>) -> tensor<f32>
  %steps = "tfl.div"(%input, %step) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
  %x = "tfl.round"(%steps) : (tensor<*xf32>) -> tensor<*xf32>
  %w = "tfl.cast"(%weights) : (tensor<*xi8>) -> tensor<*xf32>
  %sum = "tfl.transpose_conv"(%shape, %w, %x, %zeros)
      {tac.shape = "output",
       tac.from_site = ["padding", "stride_h", "stride_w"]}
      : (tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<?xf32>) -> tensor<*xf32>
  %scale = "tfl.mul"(%weights_scale, %step) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
  %product = tfl.mul %sum, %scale : tensor<*xf32>
  %biased = tfl.add %product, %full_bias : tensor<*xf32>
  %raised = tfl.maximum %biased, %output_min : tensor<*xf32>
  %result = tfl.minimum %raised, %output_max : tensor<*xf32>
  return %result : tensor<*xf32>
}

func.func @quantized_fully_connected(
    %input: tensor<*xf32> {tac.bind = "input"},
    %weights: tensor<*xi8> {tac.bind = "weights"},
    %full_bias: tensor<*xf32> {tac.bind = "full_bias"},
    %zeros: tensor<?xf32> {tac.bind = "zero_bias"},
    %input_axes: tensor<?xi32> {tac.bind = "input_axes"},
    %weights_scale: tensor<*xf32> {tac.bind = "weights_scale"},
    %output_min: tensor<*xf32> {tac.bind = "output_min"},
    %output_max: tensor<*xf32> {tac.bind = "output_max"}) -> tensor<*xf32>
    attributes {tac.implements = "FULLY_CONNECTED"} {
  %step = call @step_of(%input, %input_axes) : (tensor<*xf32>, tensor<?xi32>) -> tensor<f32>
  %steps = "tfl.div"(%input, %step) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
  %x = "tfl.round"(%steps) : (tensor<*xf32>) -> tensor<*xf32>
  %w = "tfl.cast"(%weights) : (tensor<*xi8>) -> tensor<*xf32>
  %sum = "tfl.fully_connected"(%x, %w, %zeros)
      {tac.shape = "output", tac.from_site = ["keep_num_dims"]}
      : (tensor<*xf32>, tensor<*xf32>, tensor<?xf32>) -> tensor<*xf32>
  %scale = "tfl.mul"(%weights_scale, %step) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
  %product = tfl.mul %sum, %scale : tensor<*xf32>
  %biased = tfl.add %product, %full_bias : tensor<*xf32>
  %raised = tfl.maximum %biased, %output_min : tensor<*xf32>
  %result = tfl.minimum %raised, %output_max : tensor<*xf32>
  return %result : tensor<*xf32>
}

func.func @quantized_batch_matmul(
    %input: tensor<*xf32> {tac.bind = "input"},
    %weights: tensor<*xi8> {tac.bind = "weights"},
    %input_axes: tensor<?xi32> {tac.bind = "input_axes"},
    %weights_scale: tensor<*xf32> {tac.bind = "weights_scale"}) -> tensor<*xf32>
    attributes {tac.implements = "BATCH_MATMUL"} {
  %step = call @step_of(%input, %input_axes) : (tensor<*xf32>, tensor<?xi32>) -> tensor<f32>
  %steps = "tfl.div"(%input, %step) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
  %x = "tfl.round"(%steps) : (tensor<*xf32>) -> tensor<*xf32>
  %w = "tfl.cast"(%weights) : (tensor<*xi8>) -> tensor<*xf32>
  %sum = "tfl.batch_matmul"(%x, %w) {tac.shape = "output", tac.from_site = ["adj_x", "adj_y"]}
      : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  %scale = "tfl.mul"(%weights_scale, %step) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
  %result = tfl.mul %sum, %scale : tensor<*xf32>
  return %result : tensor<*xf32>
}
