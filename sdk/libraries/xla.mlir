// The op set XLA, for ptq, in upstream TOSA: int8 products summed in int32. The input is padded
// with its zero point, whose share of each sum is then a constant that is folded into the bias.
// A shape takes the rank and sizes of what it is bound to, whatever is written here.

func.func private @rescale_channels(%sum: tensor<*xi32>, %multiplier: tensor<?xi32>,
    %shift: tensor<?xi8>, %zero_point: tensor<1xi8>) -> tensor<*xi8> {
  %zero = "tosa.const"() {values = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tosa.rescale"(%sum, %multiplier, %shift, %zero, %zero_point)
      {scale32 = true, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, per_channel = true,
       input_unsigned = false, output_unsigned = false}
      : (tensor<*xi32>, tensor<?xi32>, tensor<?xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<*xi8>
  %1 = "tosa.clamp"(%0) {min_val = -128 : i8, max_val = 127 : i8,
                         tac.from_site = {min_val = "output_min", max_val = "output_max"}}
      : (tensor<*xi8>) -> tensor<*xi8>
  return %1 : tensor<*xi8>
}

func.func private @rescale(%sum: tensor<*xi32>, %multiplier: tensor<?xi32>,
    %shift: tensor<?xi8>, %zero_point: tensor<1xi8>) -> tensor<*xi8> {
  %zero = "tosa.const"() {values = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tosa.rescale"(%sum, %multiplier, %shift, %zero, %zero_point)
      {scale32 = true, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, per_channel = false,
       input_unsigned = false, output_unsigned = false}
      : (tensor<*xi32>, tensor<?xi32>, tensor<?xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<*xi8>
  return %0 : tensor<*xi8>
}

// All that a filter sees. Width and channels are padded as one axis, since TOSA's usual level
// allows no more than six padding sizes.
func.func private @window(%input: tensor<*xi8>, %zero_point: tensor<1xi8>) -> tensor<*xi8> {
  %input_lines = "tosa.const_shape"()
      {tac.bind = "input_lines", values = dense<1> : tensor<3xindex>} : () -> !tosa.shape<3>
  %line_padding = "tosa.const_shape"()
      {tac.bind = "line_padding", values = dense<0> : tensor<6xindex>} : () -> !tosa.shape<6>
  %padded_shape = "tosa.const_shape"()
      {tac.bind = "padded_shape", values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %window_shape = "tosa.const_shape"()
      {tac.bind = "window_shape", values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %origin = "tosa.const_shape"() {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %0 = "tosa.reshape"(%input, %input_lines) {tac.shape = "input_lines"}
      : (tensor<*xi8>, !tosa.shape<3>) -> tensor<*xi8>
  %1 = "tosa.pad"(%0, %line_padding, %zero_point) {tac.shape = "padded_lines"}
      : (tensor<*xi8>, !tosa.shape<6>, tensor<1xi8>) -> tensor<*xi8>
  %2 = "tosa.reshape"(%1, %padded_shape) {tac.shape = "padded_shape"}
      : (tensor<*xi8>, !tosa.shape<4>) -> tensor<*xi8>
  %3 = "tosa.slice"(%2, %origin, %window_shape) {tac.shape = "window_shape"}
      : (tensor<*xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<*xi8>
  return %3 : tensor<*xi8>
}

func.func @quantize(
    %input: tensor<*xf32> {tac.bind = "real_input"},
    %output_inverse_scale: tensor<*xf32> {tac.bind = "output_inverse_scale", tac.rank_of = "input"},
    %output_zero_point: tensor<*xf32> {tac.bind = "output_zero_point", tac.rank_of = "input"}) -> tensor<*xi8>
    attributes {tac.implements = "QUANTIZE", tac.precisions = ["int8"]} {
  %zero = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %steps = "tosa.mul"(%input, %output_inverse_scale, %zero)
      : (tensor<*xf32>, tensor<*xf32>, tensor<1xi8>) -> tensor<*xf32>
  %shifted = "tosa.add"(%steps, %output_zero_point)
      : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  %result = "tosa.cast"(%shifted) : (tensor<*xf32>) -> tensor<*xi8>
  return %result : tensor<*xi8>
}

func.func @dequantize(
    %input: tensor<*xi8> {tac.bind = "input"},
    %input_zero_point: tensor<*xf32> {tac.bind = "input_zero_point", tac.rank_of = "input"},
    %input_scale: tensor<*xf32> {tac.bind = "input_scale", tac.rank_of = "input"}) -> tensor<*xf32>
    attributes {tac.implements = "DEQUANTIZE", tac.precisions = ["int8"]} {
  %zero = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %stored = "tosa.cast"(%input) : (tensor<*xi8>) -> tensor<*xf32>
  %steps = "tosa.sub"(%stored, %input_zero_point)
      : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  %result = "tosa.mul"(%steps, %input_scale, %zero)
      : (tensor<*xf32>, tensor<*xf32>, tensor<1xi8>) -> tensor<*xf32>
  return %result : tensor<*xf32>
}

func.func @quantized_conv_2d(
    %input: tensor<*xi8> {tac.bind = "input"},
    %weights: tensor<*xi8> {tac.bind = "weights"},
    %folded_bias: tensor<?xi32> {tac.bind = "folded_bias"},
    %input_zero_point: tensor<1xi8> {tac.bind = "input_zero_point"},
    %multiplier: tensor<?xi32> {tac.bind = "multiplier"},
    %shift: tensor<?xi8> {tac.bind = "shift"},
    %output_zero_point: tensor<1xi8> {tac.bind = "output_zero_point"}) -> tensor<*xi8>
    attributes {tac.implements = "CONV_2D", tac.precisions = ["int8"]} {
  %filter_shape = "tosa.const_shape"()
      {tac.bind = "filter_shape", values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %zero = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %x = call @window(%input, %input_zero_point) : (tensor<*xi8>, tensor<1xi8>) -> tensor<*xi8>
  %w = "tosa.reshape"(%weights, %filter_shape) {tac.shape = "filter_shape"}
      : (tensor<*xi8>, !tosa.shape<4>) -> tensor<*xi8>
  %sum = "tosa.conv2d"(%x, %w, %folded_bias, %zero, %zero)
      {acc_type = i32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>,
       dilation = array<i64: 1, 1>, tac.shape = "output",
       tac.from_site = {stride = "strides", dilation = "dilations"}}
      : (tensor<*xi8>, tensor<*xi8>, tensor<?xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<*xi32>
  %result = call @rescale_channels(%sum, %multiplier, %shift, %output_zero_point)
      : (tensor<*xi32>, tensor<?xi32>, tensor<?xi8>, tensor<1xi8>) -> tensor<*xi8>
  return %result : tensor<*xi8>
}

func.func @quantized_depthwise_conv_2d(
    %input: tensor<*xi8> {tac.bind = "input"},
    %weights: tensor<*xi8> {tac.bind = "weights"},
    %folded_bias: tensor<?xi32> {tac.bind = "folded_bias"},
    %input_zero_point: tensor<1xi8> {tac.bind = "input_zero_point"},
    %multiplier: tensor<?xi32> {tac.bind = "multiplier"},
    %shift: tensor<?xi8> {tac.bind = "shift"},
    %output_zero_point: tensor<1xi8> {tac.bind = "output_zero_point"}) -> tensor<*xi8>
    attributes {tac.implements = "DEPTHWISE_CONV_2D", tac.precisions = ["int8"]} {
  %filter_shape = "tosa.const_shape"()
      {tac.bind = "filter_shape", values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %zero = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %x = call @window(%input, %input_zero_point) : (tensor<*xi8>, tensor<1xi8>) -> tensor<*xi8>
  %w = "tosa.reshape"(%weights, %filter_shape) {tac.shape = "filter_shape"}
      : (tensor<*xi8>, !tosa.shape<4>) -> tensor<*xi8>
  %sum = "tosa.depthwise_conv2d"(%x, %w, %folded_bias, %zero, %zero)
      {acc_type = i32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>,
       dilation = array<i64: 1, 1>, tac.shape = "output",
       tac.from_site = {stride = "strides", dilation = "dilations"}}
      : (tensor<*xi8>, tensor<*xi8>, tensor<?xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<*xi32>
  %result = call @rescale_channels(%sum, %multiplier, %shift, %output_zero_point)
      : (tensor<*xi32>, tensor<?xi32>, tensor<?xi8>, tensor<1xi8>) -> tensor<*xi8>
  return %result : tensor<*xi8>
}

func.func @quantized_transpose_conv(
    %input: tensor<*xi8> {tac.bind = "input"},
    %weights: tensor<*xi8> {tac.bind = "weights"},
    %full_bias: tensor<?xi32> {tac.bind = "full_bias"},
    %input_zero_point: tensor<1xi8> {tac.bind = "input_zero_point"},
    %multiplier: tensor<?xi32> {tac.bind = "multiplier"},
    %shift: tensor<?xi8> {tac.bind = "shift"},
    %output_zero_point: tensor<1xi8> {tac.bind = "output_zero_point"}) -> tensor<*xi8>
    attributes {tac.implements = "TRANSPOSE_CONV", tac.precisions = ["int8"]} {
  // Each output sees other taps, so the zero point cannot be folded into the bias.
  %zero = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %sum = "tosa.transpose_conv2d"(%input, %weights, %full_bias, %input_zero_point, %zero)
      {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>,
       tac.shape = "output", tac.from_site = {stride = "strides", out_pad = "output_padding"}}
      : (tensor<*xi8>, tensor<*xi8>, tensor<?xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<*xi32>
  %result = call @rescale_channels(%sum, %multiplier, %shift, %output_zero_point)
      : (tensor<*xi32>, tensor<?xi32>, tensor<?xi8>, tensor<1xi8>) -> tensor<*xi8>
  return %result : tensor<*xi8>
}

func.func @quantized_fully_connected(
    %input: tensor<*xi8> {tac.bind = "input"},
    %weights: tensor<*xi8> {tac.bind = "weights"},
    %folded_bias: tensor<?xi32> {tac.bind = "folded_bias"},
    %multiplier: tensor<?xi32> {tac.bind = "multiplier"},
    %shift: tensor<?xi8> {tac.bind = "shift"},
    %output_zero_point: tensor<1xi8> {tac.bind = "output_zero_point"}) -> tensor<*xi8>
    attributes {tac.implements = "FULLY_CONNECTED", tac.precisions = ["int8"]} {
  %input_rows = "tosa.const_shape"()
      {tac.bind = "input_rows", values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %weights_rows = "tosa.const_shape"()
      {tac.bind = "weights_rows", values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %output_shape = "tosa.const_shape"()
      {tac.bind = "output_shape", values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %zero = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %x = "tosa.reshape"(%input, %input_rows) {tac.shape = "input_rows"}
      : (tensor<*xi8>, !tosa.shape<4>) -> tensor<*xi8>
  %w = "tosa.reshape"(%weights, %weights_rows) {tac.shape = "weights_rows"}
      : (tensor<*xi8>, !tosa.shape<4>) -> tensor<*xi8>
  %sum = "tosa.conv2d"(%x, %w, %folded_bias, %zero, %zero)
      {acc_type = i32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>,
       dilation = array<i64: 1, 1>, tac.shape = "output_rows"}
      : (tensor<*xi8>, tensor<*xi8>, tensor<?xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<*xi32>
  %rows = call @rescale_channels(%sum, %multiplier, %shift, %output_zero_point)
      : (tensor<*xi32>, tensor<?xi32>, tensor<?xi8>, tensor<1xi8>) -> tensor<*xi8>
  %result = "tosa.reshape"(%rows, %output_shape)
      : (tensor<*xi8>, !tosa.shape<1>) -> tensor<*xi8>
  return %result : tensor<*xi8>
}

func.func @quantized_batch_matmul(
    %input: tensor<*xi8> {tac.bind = "input"},
    %weights: tensor<*xi8> {tac.bind = "weights"},
    %input_zero_point: tensor<1xi8> {tac.bind = "input_zero_point"},
    %weights_zero_point: tensor<1xi8> {tac.bind = "weights_zero_point"},
    %multiplier: tensor<?xi32> {tac.bind = "multiplier"},
    %shift: tensor<?xi8> {tac.bind = "shift"},
    %output_zero_point: tensor<1xi8> {tac.bind = "output_zero_point"}) -> tensor<*xi8>
    attributes {tac.implements = "BATCH_MATMUL", tac.precisions = ["int8"]} {
  %input_rows = "tosa.const_shape"()
      {tac.bind = "input_rows", values = dense<1> : tensor<3xindex>} : () -> !tosa.shape<3>
  %weights_rows = "tosa.const_shape"()
      {tac.bind = "weights_rows", values = dense<1> : tensor<3xindex>} : () -> !tosa.shape<3>
  %output_shape = "tosa.const_shape"()
      {tac.bind = "output_shape", values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %left = "tosa.reshape"(%input, %input_rows) {tac.shape = "input_rows"}
      : (tensor<*xi8>, !tosa.shape<3>) -> tensor<*xi8>
  %right = "tosa.reshape"(%weights, %weights_rows) {tac.shape = "weights_rows"}
      : (tensor<*xi8>, !tosa.shape<3>) -> tensor<*xi8>
  %x = "tosa.transpose"(%left)
      {perms = array<i32: 0, 1, 2>, tac.shape = "input_matrices",
       tac.from_site = {perms = "input_order"}} : (tensor<*xi8>) -> tensor<*xi8>
  %w = "tosa.transpose"(%right)
      {perms = array<i32: 0, 1, 2>, tac.shape = "weights_matrices",
       tac.from_site = {perms = "weights_order"}} : (tensor<*xi8>) -> tensor<*xi8>
  %sum = "tosa.matmul"(%x, %w, %input_zero_point, %weights_zero_point) {tac.shape = "output_rows"}
      : (tensor<*xi8>, tensor<*xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<*xi32>
  %rows = call @rescale(%sum, %multiplier, %shift, %output_zero_point)
      : (tensor<*xi32>, tensor<?xi32>, tensor<?xi8>, tensor<1xi8>) -> tensor<*xi8>
  %result = "tosa.reshape"(%rows, %output_shape)
      : (tensor<*xi8>, !tosa.shape<1>) -> tensor<*xi8>
  return %result : tensor<*xi8>
}

func.func @quantized_gather(
    %input: tensor<*xi8> {tac.bind = "input"},
    %indices: tensor<*xi32> {tac.bind = "indices"}) -> tensor<*xi8>
    attributes {tac.implements = "GATHER", tac.precisions = ["int8"]} {
  %input_rows = "tosa.const_shape"()
      {tac.bind = "input_rows", values = dense<1> : tensor<3xindex>} : () -> !tosa.shape<3>
  %index_rows = "tosa.const_shape"()
      {tac.bind = "index_rows", values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %output_shape = "tosa.const_shape"()
      {tac.bind = "output_shape", values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %table = "tosa.reshape"(%input, %input_rows) {tac.shape = "input_rows"}
      : (tensor<*xi8>, !tosa.shape<3>) -> tensor<*xi8>
  %at = "tosa.reshape"(%indices, %index_rows) {tac.shape = "index_rows"}
      : (tensor<*xi32>, !tosa.shape<2>) -> tensor<*xi32>
  %rows = "tosa.gather"(%table, %at) {tac.shape = "output_rows"}
      : (tensor<*xi8>, tensor<*xi32>) -> tensor<*xi8>
  %result = "tosa.reshape"(%rows, %output_shape)
      : (tensor<*xi8>, !tosa.shape<1>) -> tensor<*xi8>
  return %result : tensor<*xi8>
}
