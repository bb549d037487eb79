#include "core/generate/OpBuilders.h"

#include "core/generate/LayoutBuilders.h"

namespace tac {
namespace {

using enum schema::BuiltinOperator;
using Option = ModelBuilder::Option;

constexpr Range sums{-2.5, 2.5};

const std::map<OpCode, Family> &families() {
  static const auto table = [] {
    std::map<OpCode, Family> all;
    const auto add = [&](Family family, std::initializer_list<OpCode> codes) {
      for (const OpCode code : codes)
        all[code] = family;
    };
    add(Family::Unary, {ABS,        CAST,  CEIL,        COS,          ELU,
                        EXP,        FLOOR, GELU,        HARD_SWISH,   L2_NORMALIZATION,
                        LEAKY_RELU, LOG,   LOGISTIC,    LOG_SOFTMAX,  NEG,
                        RELU,       RELU6, RELU_0_TO_1, RELU_N1_TO_1, ROUND,
                        RSQRT,      SIGN,  SIN,         SOFTMAX,      SQRT,
                        SQUARE,     TANH});
    add(Family::Binary,
        {ADD, SUB, MUL, DIV, POW, MAXIMUM, MINIMUM, SQUARED_DIFFERENCE, PRELU, EQUAL, NOT_EQUAL,
         LESS, LESS_EQUAL, GREATER, GREATER_EQUAL, SELECT, SELECT_V2});
    add(Family::Convolution, {CONV_2D});
    add(Family::Depthwise, {DEPTHWISE_CONV_2D});
    add(Family::TransposedConvolution, {TRANSPOSE_CONV});
    add(Family::Pool, {AVERAGE_POOL_2D, MAX_POOL_2D});
    add(Family::Dense, {FULLY_CONNECTED});
    add(Family::MatMul, {BATCH_MATMUL});
    add(Family::Recurrent, {UNIDIRECTIONAL_SEQUENCE_LSTM});
    add(Family::Reduction, {MEAN, SUM, REDUCE_MAX, REDUCE_MIN, ARG_MAX, ARG_MIN});
    add(Family::Resize, {RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR});
    add(Family::View, {RESHAPE, SQUEEZE, EXPAND_DIMS});
    add(Family::Layout, {TRANSPOSE, CONCATENATION, PACK, UNPACK, SPLIT, SPLIT_V, SLICE,
                         STRIDED_SLICE, PAD, PADV2, MIRROR_PAD, TILE, BROADCAST_TO, GATHER,
                         REVERSE_V2, DEPTH_TO_SPACE, SPACE_TO_DEPTH, DYNAMIC_UPDATE_SLICE});
    add(Family::Conversion, {QUANTIZE, DEQUANTIZE});
    return all;
  }();
  return table;
}

Range imageOf(OpCode code) {
  switch (code) {
  case LOGISTIC:
  case SOFTMAX:
    return {0, 0.99};
  case TANH:
  case L2_NORMALIZATION:
    return {-0.99, 0.99};
  case LOG_SOFTMAX:
    return {-15, 0};
  case EXP:
  case RSQRT:
  case SQUARED_DIFFERENCE:
    return {0, 4};
  case RELU:
  case RELU6:
    return {0, 2};
  case DIV:
    return {-8, 8};
  default:
    return sums;
  }
}

Value buildUnary(ModelBuilder &graph, OpCode code, Value input) {
  SmallVector<Option, 1> options;
  if (code == SOFTMAX || code == LEAKY_RELU)
    options.push_back(code == SOFTMAX ? Option{"beta", 1.0F} : Option{"alpha", 0.2F});
  if (code == CAST)
    options.emplace_back("out_data_type", StringRef("INT32"));
  return graph.op(code, input,
                  {storedShape(input.getType()), imageOf(code),
                   code == CAST ? Storage::INT32 : Storage::FLOAT32},
                  options);
}

/// The mode selects the other operand: an input of the same shape, a per-channel constant, a scalar
/// constant, a per-channel input, or a per-position input.
Value buildBinary(ModelBuilder &graph, OpCode code, Value input, const Sizes &sizes) {
  const Shape shape = storedShape(input.getType());
  const int64_t mode = code == PRELU ? 1 : code == SELECT ? 0 : sizes.mode % 5;
  Shape others[] = {shape, {shape.back()}, {}, Shape(shape.size(), 1), shape};
  std::swap(others[3].back(), others[4].back());
  const Value other =
      mode == 1 || mode == 2
          ? graph.factors(others[mode])
          : graph.input(others[mode], code == DIV ? ModelBuilder::positive : domainOf(code));
  if (code == SELECT || code == SELECT_V2)
    return graph.op(code, {graph.flags(shape), input, other}, {shape});
  const bool compares =
      llvm::is_contained({EQUAL, NOT_EQUAL, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL}, code);
  return graph.op(code, {input, other},
                  {shape, imageOf(code), compares ? Storage::BOOL : Storage::FLOAT32});
}

/// Odd modes have VALID padding.
struct Window {
  Shape output;
  SmallVector<Option> options;

  Window(const Shape &input, const Sizes &sizes, int64_t channels) {
    const bool isValid = sizes.mode % 2 == 1;
    const auto along = [&](int64_t size, int64_t kernel) {
      return llvm::divideCeilSigned(isValid ? size - (kernel - 1) * sizes.dilation : size,
                                    sizes.stride);
    };
    output = {input[0], along(input[1], sizes.kernelHeight), along(input[2], sizes.kernelWidth),
              channels};
    options = {{"padding", StringRef(isValid ? "VALID" : "SAME")},
               {"stride_h", sizes.stride},
               {"stride_w", sizes.stride}};
  }
};

double deviationFor(int64_t fanIn) { return 1 / std::sqrt(static_cast<double>(fanIn)); }

Value buildConvolution(ModelBuilder &graph, OpCode code, Value input, const Sizes &sizes) {
  const Shape shape = storedShape(input.getType());
  const bool isDepthwise = code == DEPTHWISE_CONV_2D;
  const int64_t channels = isDepthwise ? shape[3] * sizes.outputs : sizes.outputs;
  Window window(shape, sizes, channels);
  const Value filter = graph.weights(
      {isDepthwise ? 1 : channels, sizes.kernelHeight, sizes.kernelWidth,
       isDepthwise ? channels : shape[3]},
      deviationFor(sizes.kernelHeight * sizes.kernelWidth * (isDepthwise ? 1 : shape[3])),
      sizes.outlier);
  const Value bias = graph.weights(channels, 0.1);
  if (code == TRANSPOSE_CONV) {
    const Shape output{shape[0], shape[1] * sizes.stride, shape[2] * sizes.stride, channels};
    window.options[0].second = StringRef("SAME");
    return graph.op(code, {graph.integers(output), filter, input, bias}, {output, sums},
                    window.options);
  }
  window.options.append(
      {{"dilation_h_factor", sizes.dilation}, {"dilation_w_factor", sizes.dilation}});
  if (isDepthwise)
    window.options.emplace_back("depth_multiplier", sizes.outputs);
  return graph.op(code, {input, filter, bias}, {window.output, sums}, window.options);
}

Value buildPool(ModelBuilder &graph, OpCode code, Value input, Sizes sizes) {
  sizes.dilation = 1;
  Window window(storedShape(input.getType()), sizes, dimension(input.getType(), 3));
  window.options.append(
      {{"filter_height", sizes.kernelHeight}, {"filter_width", sizes.kernelWidth}});
  return graph.op(code, input, {window.output}, window.options);
}

Value buildDense(ModelBuilder &graph, Value input, const Sizes &sizes) {
  const int64_t depth = dimension(input.getType(), 3);
  return graph.op(FULLY_CONNECTED,
                  {input, graph.weights({sizes.outputs, depth}, deviationFor(depth), sizes.outlier),
                   graph.weights(sizes.outputs, 0.1)},
                  {{elementCount(input.getType()) / depth, sizes.outputs}, sums});
}

/// The mode selects the other matrix: an input, a transposed input, or a constant.
Value buildMatMul(ModelBuilder &graph, Value input, const Sizes &sizes) {
  const Shape shape = storedShape(input.getType());
  const bool isTransposed = sizes.mode % 3 == 1;
  const auto reach = static_cast<float>(1.7 * deviationFor(shape[3]));
  const Value other =
      sizes.mode % 3 == 2
          ? graph.weights({shape[3], sizes.outputs}, deviationFor(shape[3]))
          : graph.input({shape[0], shape[1], isTransposed ? sizes.outputs : shape[3],
                         isTransposed ? shape[3] : sizes.outputs},
                        {-reach, reach});
  return graph.op(BATCH_MATMUL, {input, other},
                  {{shape[0], shape[1], shape[2], sizes.outputs}, sums}, {{"adj_y", isTransposed}});
}

/// The input has rank 3: its width counts the steps.
Value buildLstm(ModelBuilder &graph, Value input, const Sizes &sizes) {
  const Shape shape = storedShape(input.getType());
  const int64_t cells = sizes.outputs;
  SmallVector<Value> operands{input};
  for (const int64_t depth : {shape.back(), cells})
    for (int gate = 0; gate < 4; ++gate)
      operands.push_back(graph.weights({cells, depth}, deviationFor(depth)));
  operands.append(3, graph.absent());
  for (int gate = 0; gate < 4; ++gate)
    operands.push_back(graph.weights(cells, 0.1));
  operands.append(2, graph.absent());
  operands.append({graph.variable({shape[0], cells}), graph.variable({shape[0], cells})});
  operands.append(4, graph.absent());
  return graph.op(UNIDIRECTIONAL_SEQUENCE_LSTM, operands, {{shape[0], shape[1], cells}},
                  {{"fused_activation_function", StringRef("TANH")}});
}

/// The mode selects the axes to reduce: the channels, the height and width, or the width.
Value buildReduction(ModelBuilder &graph, OpCode code, Value input, const Sizes &sizes) {
  Shape shape = storedShape(input.getType());
  if (code == ARG_MAX || code == ARG_MIN)
    return graph.op(code, {input, graph.integers(3, Shape())},
                    {Shape(ArrayRef(shape).drop_back()), {}, Storage::INT32});
  const Shape choices[] = {{3}, {1, 2}, {2}};
  const Shape &axes = choices[sizes.mode % 3];
  float count = 1;
  for (const int64_t axis : axes)
    count *= static_cast<float>(std::exchange(shape[axis], 1));
  const float reach = code == SUM ? 2.5F * std::sqrt(count) : 1;
  return graph.op(code, {input, graph.integers(axes)}, {shape, Range{-reach, reach}},
                  {{"keep_dims", true}});
}

/// The mode selects the sampling: the default, half-pixel centres, or aligned corners.
Value buildResize(ModelBuilder &graph, OpCode code, Value input, const Sizes &sizes) {
  Shape shape = storedShape(input.getType());
  const int64_t corner = sizes.mode % 3 == 2 ? 1 : 0;
  for (const int64_t axis : {1, 2})
    shape[axis] = (shape[axis] - corner) * sizes.outputs + corner;
  return graph.op(code, {input, graph.integers({shape[1], shape[2]})}, {shape},
                  {{"half_pixel_centers", sizes.mode % 3 == 1}, {"align_corners", corner == 1}});
}

} // namespace

ArrayRef<OpCode> generatedOps() {
  static const auto codes = llvm::to_vector(llvm::make_first_range(families()));
  return codes;
}

Family familyOf(OpCode code) { return families().at(code); }

Range domainOf(OpCode code) {
  return llvm::is_contained({LOG, SQRT, RSQRT, POW}, code) ? ModelBuilder::positive
                                                           : ModelBuilder::signedUnit;
}

Value buildOp(ModelBuilder &graph, OpCode code, Value input, const Sizes &sizes) {
  switch (familyOf(code)) {
  case Family::Unary:
    return buildUnary(graph, code, input);
  case Family::Binary:
    return buildBinary(graph, code, input, sizes);
  case Family::Convolution:
  case Family::Depthwise:
  case Family::TransposedConvolution:
    return buildConvolution(graph, code, input, sizes);
  case Family::Pool:
    return buildPool(graph, code, input, sizes);
  case Family::Dense:
    return buildDense(graph, input, sizes);
  case Family::MatMul:
    return buildMatMul(graph, input, sizes);
  case Family::Recurrent:
    return buildLstm(graph, input, sizes);
  case Family::Reduction:
    return buildReduction(graph, code, input, sizes);
  case Family::Resize:
    return buildResize(graph, code, input, sizes);
  case Family::View:
  case Family::Layout:
    return buildLayout(graph, code, input, sizes);
  case Family::Conversion:
    break;
  }
  return input;
}

} // namespace tac
