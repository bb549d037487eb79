#include "cpu/Xnnpack.h"

#include <cmath>
#include <ranges>

namespace tac::cpu {
namespace {

constexpr int64_t maxRank = 6;
constexpr size_t maxConcatenated = 5, maxSplits = 4;
constexpr int64_t blockMultiple = 32;

bool hasHybridKernel(const OpView &op) {
  return op.is({"BATCH_MATMUL", "CONV_2D", "FULLY_CONNECTED", "TRANSPOSE_CONV"});
}

bool hasIntegerKernel(const OpView &op) {
  return hasHybridKernel(op) || op.is({"ADD",
                                       "CONCATENATION",
                                       "DEPTHWISE_CONV_2D",
                                       "DEPTH_TO_SPACE",
                                       "ELU",
                                       "LEAKY_RELU",
                                       "LOGISTIC",
                                       "MAX_POOL_2D",
                                       "MEAN",
                                       "MUL",
                                       "PAD",
                                       "REDUCE_MAX",
                                       "REDUCE_MIN",
                                       "RESHAPE",
                                       "RESIZE_BILINEAR",
                                       "SLICE",
                                       "SPACE_TO_DEPTH",
                                       "SPLIT",
                                       "STRIDED_SLICE",
                                       "SUB",
                                       "SUM",
                                       "TANH",
                                       "TRANSPOSE"});
}

bool hasFloatKernel(const OpView &op) {
  return hasIntegerKernel(op) || op.is({"ABS",          "AVERAGE_POOL_2D",
                                        "CEIL",         "COS",
                                        "DIV",          "EXP",
                                        "FLOOR",        "GELU",
                                        "HARD_SWISH",   "LOG",
                                        "MAXIMUM",      "MINIMUM",
                                        "NEG",          "PRELU",
                                        "RELU",         "RELU6",
                                        "RELU_N1_TO_1", "ROUND",
                                        "RSQRT",        "SIN",
                                        "SOFTMAX",      "SQRT",
                                        "SQUARE",       "SQUARED_DIFFERENCE"}) ||
         op.is({"Convolution2DTransposeBias", "MaxPoolingWithArgmax2D", "MaxUnpooling2D"});
}

bool hasKernel(const OpView &op) {
  const std::string_view precision = op.precision();
  if (precision == "f32")
    return hasFloatKernel(op);
  if (precision == "fp16")
    return hasFloatKernel(op) && !op.is({"MAX_POOL_2D", "RESIZE_BILINEAR"});
  if (precision == "hybrid")
    return hasHybridKernel(op);
  if (precision == "uint8")
    return hasIntegerKernel(op) && !op.is({"BATCH_MATMUL", "ELU"});
  return precision == "int8" && hasIntegerKernel(op);
}

auto operandsOf(const OpView &op) {
  return std::views::iota(size_t{0}, op.inputCount()) |
         std::views::filter([&](size_t index) { return op.hasInput(index); });
}

/// Weights, biases, axes and sizes must be known when the model loads.
bool hasConstantParameters(const OpView &op) {
  if (op.is({"ADD", "BATCH_MATMUL", "CONCATENATION", "DIV", "MAXIMUM", "MINIMUM", "MUL", "SUB",
             "SQUARED_DIFFERENCE", "MaxUnpooling2D"}))
    return true;
  size_t activation = op.is({"SPLIT"}) ? 1 : 0;
  if (op.is({"TRANSPOSE_CONV"}))
    activation = 2;
  return std::ranges::all_of(operandsOf(op), [&](size_t index) {
    return index == activation || op.input(index).isConstant();
  });
}

bool isCentred(const TensorView &tensor) {
  return std::ranges::all_of(tensor.zeroPoints(), [](int64_t zero) { return zero == 0; });
}

bool takesWeights(const OpView &op) {
  const TensorView weights = op.input(1);
  const bool isDense = op.is({"FULLY_CONNECTED"});
  // A plugin cannot see the block size, but that size divides the length of a row.
  if (weights.type() == TAC_INT4)
    return isDense && weights.dimension(-1) % (weights.scales().empty() ? blockMultiple : 2) == 0;
  if (weights.type() == TAC_INT8)
    return isCentred(weights) ||
           (weights.scales().size() == 1 && !isDense && !op.is({"BATCH_MATMUL"}));
  return op.precision() != "hybrid";
}

bool takesOptions(const OpView &op) {
  const auto has = [&](std::string_view option) { return op.integer(option) != 0; };
  if (const std::string_view fused = op.text("fused_activation_function");
      fused == "TANH" || fused == "SIGN_BIT")
    return false;
  if (op.is({"AVERAGE_POOL_2D", "MAX_POOL_2D"}))
    return op.integer("stride_h") <= op.integer("filter_height") &&
           op.integer("stride_w") <= op.integer("filter_width");
  if (op.is({"CONCATENATION"}))
    return op.inputCount() >= 2 && op.inputCount() <= maxConcatenated;
  if (op.is({"SPLIT"}))
    return op.outputCount() >= 2 && op.outputCount() <= maxSplits;
  if (op.is({"DEPTHWISE_CONV_2D"}))
    return op.hasInput(2) && has("depth_multiplier");
  if (op.is({"CONV_2D"}))
    return op.hasInput(2);
  if (op.is({"FULLY_CONNECTED"}))
    return !has("weights_format");
  if (op.is({"SOFTMAX"}))
    return op.number("beta") == 1;
  if (op.is({"LEAKY_RELU"}))
    return op.number("alpha") != 0;
  if (op.is({"STRIDED_SLICE"}))
    return !has("ellipsis_mask") && !has("new_axis_mask") && !has("shrink_axis_mask") &&
           std::ranges::all_of(op.input(3).values<int32_t>(),
                               [](int32_t step) { return step == 1; });
  return true;
}

double scaleOf(const TensorView &tensor) {
  return tensor.scales().empty() ? 1 : tensor.scales()[0];
}

/// The factor by which the op requantizes an operand.
double ratioOf(const OpView &op, size_t operand) {
  return scaleOf(op.input(operand)) / scaleOf(op.output());
}

/// Whether XNNPACK's kernels that requantize a single tensor support this ratio of scales.
bool fitsMultiplier(double ratio) { return std::abs(ratio) >= 0x1p-8 && std::abs(ratio) <= 0x1p7; }

bool takesScales(const OpView &op) {
  const auto isFrom = [](double least, double ratio) { return ratio >= least && ratio < 0x1p8; };
  if (op.is({"ADD", "SUB"}))
    return isFrom(0x1p-10, ratioOf(op, 0)) && isFrom(0x1p-10, ratioOf(op, 1));
  if (op.is({"MUL"}))
    return isFrom(0x1p-16, ratioOf(op, 0) * scaleOf(op.input(1)));
  if (op.is({"LEAKY_RELU"}))
    return fitsMultiplier(ratioOf(op, 0)) && fitsMultiplier(ratioOf(op, 0) * op.number("alpha"));
  if (op.is({"RESHAPE"}))
    return op.input(0).isQuantizedLike(op.output());
  if (op.is({"CONCATENATION"}) && op.precision() == "uint8")
    return std::ranges::all_of(
        operandsOf(op), [&](size_t index) { return op.input(index).isQuantizedLike(op.output()); });
  return true;
}

bool takesConversion(const OpView &op) {
  const TensorView from = op.input(0);
  const TensorView to = op.output();
  const auto isByte = [](const TensorView &tensor) {
    return (tensor.type() == TAC_INT8 || tensor.type() == TAC_UINT8) && tensor.scales().size() == 1;
  };
  if (from.type() == TAC_FLOAT32 || to.type() == TAC_FLOAT32)
    return isByte(from) || isByte(to);
  return isByte(from) && isByte(to) && from.type() == to.type() && fitsMultiplier(ratioOf(op, 0));
}

} // namespace

bool xnnpackTakes(const OpView &op) {
  // A VAR_HANDLE is delegated with the ops that use it, and does not show the variable's type.
  if (op.is({"VAR_HANDLE"}))
    return true;
  if (op.is({"READ_VARIABLE", "ASSIGN_VARIABLE"}))
    return op.precision() == "f32" || op.precision() == "int8" || op.precision() == "uint8";
  if (op.is({"STABLEHLO_COMPOSITE"}))
    return op.precision() == "f32" && op.text("name") == "odml.scaled_dot_product_attention";
  if (op.outputCount() == 0 || op.output().rank() > maxRank ||
      std::ranges::any_of(operandsOf(op),
                          [&](size_t index) { return op.input(index).rank() > maxRank; }))
    return false;
  if (op.is({"QUANTIZE", "DEQUANTIZE"}))
    return takesConversion(op);
  if (!hasKernel(op) || !hasConstantParameters(op) || !takesOptions(op))
    return false;
  if ((hasHybridKernel(op) || op.is({"DEPTHWISE_CONV_2D"})) && !takesWeights(op))
    return false;
  return !op.output().isQuantized() || takesScales(op);
}

} // namespace tac::cpu
