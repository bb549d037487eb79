#include "core/devices/libraries/Site.h"

#include "core/ir/Rounding.h"
#include "core/ir/Schema.h"
#include "core/support/Text.h"

namespace tac {
namespace {

using enum schema::BuiltinOperator;
using mlir::ShapedType;

constexpr StringRef parameterNames[] = {
    "input_scale",  "input_zero_point",  "weights_scale",       "weights_zero_point",
    "output_scale", "output_zero_point", "output_inverse_scale"};
constexpr StringRef rescalingNames[] = {"rescale", "multiplier", "shift"};
constexpr StringRef otherNumbers[] = {"zero_bias", "full_bias", "folded_bias", "output_min",
                                      "output_max"};
constexpr StringRef plainShapes[] = {"input_shape", "weights_shape", "output_shape", "input_axes"};
constexpr StringRef windowShapes[] = {"strides",      "dilations",    "input_lines",
                                      "line_padding", "padded_lines", "padded_shape",
                                      "window_shape", "filter_shape", "output_padding"};
constexpr StringRef matrixShapes[] = {"input_rows",     "output_rows",     "weights_rows",
                                      "index_rows",     "input_order",     "weights_order",
                                      "input_matrices", "weights_matrices"};

Error unknownName(StringRef name) {
  const auto all = llvm::to_vector(llvm::concat<const StringRef>(
      parameterNames, rescalingNames, otherNumbers, plainShapes, windowShapes, matrixShapes));
  return fail("a call site has no '{0}'; {1}", name, didYouMean(name, all));
}

template <typename Numbers>
Site::Table vectorOf(const Numbers &numbers) {
  return {{std::ssize(numbers)}, {numbers.begin(), numbers.end()}};
}

/// The stored integers of a constant, even if it has not been rounded yet.
template <typename T>
std::optional<Numbers<T>> storedValues(Value constant) {
  if (bitWidth(storageOf(constant.getType())) != 8 * sizeof(T) || isSparse(constant.getType()))
    return std::nullopt;
  if (is(constant.getDefiningOp(), Pseudo::Unrounded))
    return Numbers<T>(
        roundTo(constant.getType(), Numbers<float>(realValues(constant).value_or(Bytes()))));
  return constantAttribute(constant) ? std::optional(Numbers<T>(constantBytes(constant)))
                                     : std::nullopt;
}

} // namespace

Site::Site(Operation *op) : op(op), output(op->getResult(0).getType()) {
  const Operator &row = *operatorOf(op);
  input = operandFor(op, Role::Activation);
  weights = operandAt(op, row.code == BATCH_MATMUL ? 1 : row.operandWith(Role::Weights));
  biasOperand = operandFor(op, Role::Bias);
}

std::optional<Value> Site::operand(StringRef name) const {
  if (name == "real_input")
    return input && isFloat32(input.getType()) ? input : nullptr;
  if (name == "stored_weights")
    return weights && is(weights.getDefiningOp(), DEQUANTIZE)
               ? weights.getDefiningOp()->getOperand(0)
               : weights;
  for (const auto &[known, value] : {std::pair("input", input),
                                     {"weights", weights},
                                     {"bias", biasOperand},
                                     {"indices", operandFor(op, Role::Index)},
                                     {"shape", operandFor(op, Role::Shape)}})
    if (name == known)
      return value;
  unsigned index = 0;
  return name.consume_front("operand_") && llvm::to_integer(name, index)
             ? std::optional(operandAt(op, index))
             : std::nullopt;
}

Type Site::type(StringRef name) const {
  const Value tensor = operand(name).value_or(Value());
  return name == "output" ? output : tensor ? tensor.getType() : nullptr;
}

std::optional<Site::Table> Site::parameters(StringRef name) const {
  const auto [owner, what] = name.split('_');
  const Type tensor = type(owner == "weights" ? "stored_weights" : owner);
  const Quantization quantization = tensor ? quantizationOf(tensor) : Quantization();
  if (quantization.scales.empty())
    return std::nullopt;
  if (what == "inverse_scale")
    return Table{{1}, {1.0 / quantization.scales[0]}};
  if (what == "scale")
    return vectorOf(quantization.scales);
  return llvm::all_equal(quantization.zeroPoints)
             ? Table{{1}, {static_cast<double>(quantization.zeroPoints[0])}}
             : vectorOf(quantization.zeroPoints);
}

std::optional<Site::Table> Site::rescaling(StringRef name) const {
  const std::optional<Table> from = parameters("input_scale");
  const std::optional<Table> to = parameters("output_scale");
  std::optional<Table> table = weights ? parameters("weights_scale") : Table{{1}, {1}};
  if (!from || !to || !table)
    return std::nullopt;
  if (name != "rescale" && weights && !is(op, BATCH_MATMUL) && table->values.size() == 1)
    table = vectorOf(std::vector(dimension(output, -1), table->values[0]));
  for (double &value : table->values) {
    value *= from->values[0] / to->values[0];
    // As a 31-bit multiplier and a shift to the right of 2 to 62 bits.
    int exponent = 0;
    const double fraction = std::frexp(std::clamp(value, 0x1p-32, 0x1p28), &exponent);
    if (name != "rescale")
      value = name == "shift" ? 31 - exponent : std::min(std::round(fraction * 0x1p31), 0x1p31 - 1);
  }
  return table;
}

std::optional<Site::Table> Site::bias(bool foldsZeroPoint) const {
  Table table = vectorOf(std::vector<double>(dimension(output, -1)));
  if (biasOperand) {
    const auto integers =
        isFloat32(biasOperand.getType()) ? std::nullopt : storedValues<int32_t>(biasOperand);
    const auto reals =
        isFloat32(biasOperand.getType()) ? storedValues<float>(biasOperand) : std::nullopt;
    if ((!integers && !reals) || elementCount(biasOperand.getType()) != table.shape[0])
      return std::nullopt;
    table = integers ? vectorOf(*integers) : vectorOf(*reals);
  }
  if (!foldsZeroPoint)
    return table;
  const auto stored = weights && storageOf(weights.getType()) == Storage::INT8
                          ? storedValues<int8_t>(weights)
                          : std::nullopt;
  const std::optional<Table> zeroPoint = parameters("input_zero_point");
  if (!stored || !zeroPoint)
    return std::nullopt;
  const Channels channels(weights.getType(), is(op, DEPTHWISE_CONV_2D) ? 3 : 0);
  if (channels.count != table.shape[0])
    return std::nullopt;
  channels.forEachRun(std::ssize(*stored), [&](int64_t channel, int64_t start) {
    table.values[channel] -=
        zeroPoint->values[0] *
        static_cast<double>(llvm::sum_of(stored->slice(start, channels.run), int64_t{0}));
  });
  return table;
}

std::optional<Site::Table> Site::limit(bool upper) const {
  constexpr float unbounded = std::numeric_limits<float>::max();
  // In the order of schema::ActivationFunctionType.
  constexpr Range activations[] = {{-unbounded, unbounded}, {0, unbounded}, {-1, 1}, {0, 6}};
  const auto activation = static_cast<size_t>(intOption(op, "fused_activation_function"));
  if (activation >= std::size(activations))
    return std::nullopt;
  double value = upper ? activations[activation].max : activations[activation].min;
  if (const Quantization quantization = quantizationOf(output); !quantization.scales.empty()) {
    const auto [lowest, highest] = storedLimits(storageOf(output));
    value = std::clamp(std::round(value / quantization.scales[0]) +
                           static_cast<double>(quantization.zeroPoints[0]),
                       static_cast<double>(lowest), static_cast<double>(highest));
  }
  return Table{{1}, {value}};
}

std::optional<Site::Window> Site::window() const {
  const bool transposed = is(op, TRANSPOSE_CONV);
  if ((!transposed && !is(op, CONV_2D) && !is(op, DEPTHWISE_CONV_2D)) ||
      (is(op, CONV_2D) && dimension(input.getType(), 3) != dimension(weights.getType(), 3)))
    return std::nullopt;
  Window result{{intOption(op, "stride_h"), intOption(op, "stride_w")},
                {std::max<int64_t>(intOption(op, "dilation_h_factor"), 1),
                 std::max<int64_t>(intOption(op, "dilation_w_factor"), 1)},
                {},
                {}};
  const Type wide = transposed ? output : input.getType();
  const Type narrow = transposed ? input.getType() : output;
  for (const int64_t axis : {1, 2}) {
    const int64_t extent = (dimension(narrow, axis) - 1) * result.strides[axis - 1] +
                           (dimension(weights.getType(), axis) - 1) * result.dilations[axis - 1] +
                           1;
    const int64_t total = extent - dimension(wide, axis);
    const int64_t before = intOption(op, "padding") == static_cast<int64_t>(schema::Padding::SAME)
                               ? std::max<int64_t>(total, 0) / 2
                               : 0;
    result.padding.append({before, total - before});
    result.extent.push_back(extent);
  }
  return result;
}

std::optional<Shape> Site::windowShape(StringRef name) const {
  const std::optional<Window> found = window();
  if (!found)
    return std::nullopt;
  if (name == "strides" || name == "dilations")
    return name == "strides" ? found->strides : found->dilations;
  if (name == "output_padding")
    return llvm::map_to_vector<6>(found->padding, std::negate());
  const Shape image = storedShape(input.getType());
  if (name == "filter_shape")
    return is(op, DEPTHWISE_CONV_2D)
               ? Shape{dimension(weights.getType(), 1), dimension(weights.getType(), 2), image[3],
                       dimension(output, 3) / image[3]}
               : storedShape(weights.getType());
  if (name == "window_shape")
    return Shape{image[0], found->extent[0], found->extent[1], image[3]};
  const auto added =
      llvm::map_to_vector(found->padding, [](int64_t size) { return std::max<int64_t>(size, 0); });
  if (name == "input_lines")
    return Shape{image[0], image[1], image[2] * image[3]};
  if (name == "line_padding")
    return Shape{0, 0, added[0], added[1], added[2] * image[3], added[3] * image[3]};
  const Shape padded{image[0], image[1] + added[0] + added[1], image[2] + added[2] + added[3],
                     image[3]};
  return name == "padded_lines" ? Shape{padded[0], padded[1], padded[2] * padded[3]} : padded;
}

std::optional<Shape> Site::matrixShape(StringRef name) const {
  const auto asRows = [](Type tensor, ArrayRef<int64_t> row) {
    Shape shape{elementCount(tensor) / std::max<int64_t>(ShapedType::getNumElements(row), 1)};
    llvm::append_range(shape, row);
    return shape;
  };
  std::map<StringRef, Shape> shapes;
  if (is(op, FULLY_CONNECTED)) {
    const int64_t depth = dimension(weights.getType(), 1);
    shapes = {{"input_rows", asRows(input.getType(), {1, 1, depth})},
              {"weights_rows", asRows(weights.getType(), {1, 1, depth})},
              {"output_rows", asRows(output, {1, 1, dimension(weights.getType(), 0)})}};
  } else if (is(op, GATHER) && intOption(op, "axis") == 0 && intOption(op, "batch_dims") == 0 &&
             storageOf(type("indices")) == Storage::INT32) {
    const int64_t width =
        elementCount(input.getType()) / std::max<int64_t>(dimension(input.getType(), 0), 1);
    const int64_t count = elementCount(type("indices"));
    shapes = {{"input_rows", {1, dimension(input.getType(), 0), width}},
              {"index_rows", {1, count}},
              {"output_rows", {1, count, width}}};
  } else if (is(op, BATCH_MATMUL)) {
    Shape left =
        asRows(input.getType(), {dimension(input.getType(), -2), dimension(input.getType(), -1)});
    const Shape right = asRows(
        weights.getType(), {dimension(weights.getType(), -2), dimension(weights.getType(), -1)});
    const bool swapsLeft = intOption(op, "adj_x") != 0;
    const bool swapsRight = intOption(op, "adj_y") != 0;
    if (right[0] == 1 && !swapsLeft)
      left = {1, left[0] * left[1], left[2]};
    const auto ordered = [](const Shape &shape, bool swaps) {
      return swaps ? Shape{shape[0], shape[2], shape[1]} : shape;
    };
    const Shape product{left[0], ordered(left, swapsLeft)[1], ordered(right, swapsRight)[2]};
    // Other broadcasts cannot be written as one batched matrix multiplication.
    if (left[0] == right[0] && ShapedType::getNumElements(product) == elementCount(output))
      shapes = {{"input_rows", left},
                {"weights_rows", right},
                {"output_rows", product},
                {"input_order", ordered({0, 1, 2}, swapsLeft)},
                {"weights_order", ordered({0, 1, 2}, swapsRight)},
                {"input_matrices", ordered(left, swapsLeft)},
                {"weights_matrices", ordered(right, swapsRight)}};
  }
  return shapes.contains(name) ? std::optional(shapes[name]) : std::nullopt;
}

Expected<std::optional<Shape>> Site::shape(StringRef name) const {
  if (llvm::is_contained(windowShapes, name))
    return windowShape(name);
  if (llvm::is_contained(matrixShapes, name))
    return matrixShape(name);
  if (!llvm::is_contained(plainShapes, name))
    return unknownName(name);
  const Type tensor = type(name.split('_').first);
  if (!tensor)
    return std::nullopt;
  return name == "input_axes" ? llvm::to_vector<6>(llvm::seq(rankOf(tensor))) : storedShape(tensor);
}

Expected<std::optional<Site::Table>> Site::numbers(StringRef name) const {
  if (llvm::is_contained(parameterNames, name))
    return parameters(name);
  if (llvm::is_contained(rescalingNames, name))
    return rescaling(name);
  if (name == "zero_bias")
    return vectorOf(std::vector<double>(dimension(output, -1)));
  if (llvm::is_contained(otherNumbers, name))
    return name.ends_with("bias") ? bias(name == "folded_bias") : limit(name == "output_max");
  TAC_ASSIGN(const std::optional<Shape> sizes, shape(name));
  return sizes ? std::optional(vectorOf(*sizes)) : std::nullopt;
}

} // namespace tac
