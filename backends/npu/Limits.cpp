#include "npu/Limits.h"

#include <bit>
#include <numeric>

namespace ethos {
namespace {

using tac::OpView;
using tac::Refusal;
using tac::TensorView;

constexpr int64_t maxAxis = 65536;

bool hasWeights(const OpView &op) {
  return op.is({"CONV_2D", "DEPTHWISE_CONV_2D", "FULLY_CONNECTED", "TRANSPOSE_CONV"});
}

/// Returns the values of an int32 or int64 constant.
std::vector<int64_t> integersOf(const TensorView &tensor) {
  if (tensor.type() == TAC_INT64)
    return tensor.values<int64_t>();
  const std::vector<int32_t> narrow = tensor.values<int32_t>();
  return {narrow.begin(), narrow.end()};
}

/// An accumulator must hold the largest sum that one output channel can reach.
Refusal checkWeightSums(const OpView &op, Generation generation) {
  const TensorView weights = op.input(1);
  const bool isWide = generation == Generation::U85 && op.precision() == "int16x8";
  const int64_t limit = isWide ? 2130706432 : 8323072;
  const bool isDepthwise = op.is({"DEPTHWISE_CONV_2D"});
  const int64_t channels = std::max<int64_t>(weights.dimension(isDepthwise ? -1 : 0), 1);
  const int64_t each = weights.elements() / channels;
  if (each * 255 <= limit || !weights.raw->data || weights.zeroPoints().empty())
    return std::nullopt;
  std::vector<int64_t> sums(channels);
  const auto *stored = static_cast<const uint8_t *>(weights.raw->data);
  for (int64_t index = 0; index < weights.bytes(); ++index)
    sums[isDepthwise ? index % channels : index / each] += std::abs(
        (weights.type() == TAC_UINT8 ? stored[index] : static_cast<int8_t>(stored[index])) -
        weights.zeroPoints()[0]);
  return std::ranges::max(sums) > limit ? "the weights of a channel would overflow its accumulator"
                                        : Refusal();
}

Refusal checkWeights(const OpView &op, Generation generation) {
  const size_t bias = op.is({"TRANSPOSE_CONV"}) ? 3 : 2;
  const int bits = generation == Generation::U85 ? 48 : 40;
  if (op.hasInput(bias) && op.input(bias).type() == TAC_INT64)
    for (const int64_t value : op.input(bias).values<int64_t>())
      if (value >= int64_t{1} << (bits - 1) || value < -(int64_t{1} << (bits - 1)))
        return "a bias needs more than " + std::to_string(bits) + " bits";
  if (!op.input(1).isConstant() && generation == Generation::U55 && op.precision() != "int8")
    return "weights that are not constant need int8";
  return checkWeightSums(op, generation);
}

Refusal checkStrides(const OpView &op) {
  const bool dilated =
      op.integer("dilation_h_factor", 1) > 1 || op.integer("dilation_w_factor", 1) > 1;
  // The stride has no effect along an axis where the output has size 1.
  const auto strideOf = [&](const char *option, int64_t axis) {
    return op.output().dimension(axis) > 1 ? op.integer(option) : 1;
  };
  if (std::max(strideOf("stride_h", 1), strideOf("stride_w", 2)) > 3 &&
      (op.text("padding") != "VALID" || dilated))
    return "a stride above 3 needs VALID padding and no dilation";
  return std::nullopt;
}

Refusal checkTransposeConv(const OpView &op, Generation generation) {
  const TensorView input = op.input(2);
  const TensorView filter = op.input(1);
  const int64_t strides[] = {0, op.integer("stride_h"), op.integer("stride_w")};
  for (const int64_t axis : {1, 2}) {
    const int64_t overhang = op.text("padding") == "SAME"
                                 ? 0
                                 : std::max<int64_t>(filter.dimension(axis) - strides[axis], 0);
    if (op.output().dimension(axis) != input.dimension(axis) * strides[axis] + overhang)
      return "the output must be the input times the stride";
    if (generation == Generation::U55 &&
        (strides[axis] > 2 ||
         (strides[axis] < strides[3 - axis] && input.dimension(axis) * filter.dimension(axis) > 1)))
      return "the strides must be 1 by 1 or 2 by 2";
  }
  return std::nullopt;
}

Refusal checkPool(const OpView &op) {
  const int64_t height = op.integer("filter_height");
  const int64_t width = op.integer("filter_width");
  if (op.is({"AVERAGE_POOL_2D"}) && op.text("padding") != "VALID" && std::max(height, width) > 8)
    return "a window above 8 by 8 needs VALID padding";
  if (height > 256 || height * width > maxAxis)
    return "the window may be 256 high and hold 65,536 elements";
  return std::nullopt;
}

Refusal checkResize(const OpView &op, Generation generation) {
  const TensorView input = op.input(0);
  const TensorView output = op.output();
  const int64_t corner = op.integer("align_corners");
  const bool isBilinear = op.is({"RESIZE_BILINEAR"});
  const bool halfPixel = op.integer("half_pixel_centers") != 0;
  if (input.dimension(1) * input.dimension(2) == 1 ||
      std::ranges::equal(input.shape(), output.shape()))
    return std::nullopt;
  const auto factorOf = [&](int64_t axis) -> int64_t {
    const int64_t from = input.dimension(axis) - corner;
    const int64_t to = output.dimension(axis) - corner;
    return from > 0 && to % from == 0 ? to / from : from == to ? 1 : 0;
  };
  const int64_t factor = std::max(factorOf(1), factorOf(2));
  if (generation == Generation::U85) {
    const auto fits = [](int64_t each) { return std::has_single_bit(static_cast<uint64_t>(each)); };
    return factor > 1024 || (isBilinear && !(fits(factorOf(1)) && fits(factorOf(2))))
               ? "it scales only by powers of two up to 1,024"
               : Refusal();
  }
  for (const int64_t axis : {1, 2})
    if (factorOf(axis) != factor && (output.dimension(axis) != 1 || input.dimension(axis) != 1))
      return "it scales both axes alike, by 2, 4 or 8";
  if (isBilinear && halfPixel && factor != 2)
    return "with half-pixel centres it scales only by 2";
  return factor == 2 || factor == 4 || factor == 8 ? Refusal() : "it scales only by 2, 4 or 8";
}

Refusal checkMean(const OpView &op) {
  const TensorView input = op.input(0);
  int64_t reduced = 1;
  for (const int64_t axis : integersOf(op.input(1))) {
    reduced *= input.dimension(axis);
    if (input.dimension(axis) >= 4096)
      return "a reduced axis must be shorter than 4,096";
    if ((axis == -1 || axis == input.rank() - 1) &&
        std::min({input.dimension(-1), input.dimension(-2), input.dimension(-3)}) > 1)
      return "it reduces the depth only if the height or the width is 1";
  }
  if (input.dimension(-4) != 1 || input.rank() > 4)
    return "the batch must be 1";
  const int64_t limit = input.type() == TAC_INT16   ? maxAxis
                        : input.type() == TAC_UINT8 ? 1 << 23
                                                    : 1 << 24;
  return reduced > limit ? "it would sum too many elements" : Refusal();
}

Refusal checkStridedSlice(const OpView &op) {
  const std::vector<int64_t> strides = integersOf(op.input(3));
  for (int64_t axis = 0; axis < std::ssize(strides); ++axis) {
    const int64_t fromEnd = op.input(0).rank() - axis;
    if (strides[axis] < 1 || (strides[axis] > 1 && fromEnd != 2 && fromEnd != 3))
      return "it steps only forwards, and by more than 1 only along the height and the width";
  }
  return std::nullopt;
}

bool isAlongDepth(const OpView &op) {
  const std::vector<int64_t> axes = integersOf(op.input(1));
  return axes.size() == 1 && (axes[0] == -1 || axes[0] == op.input(0).rank() - 1);
}

Refusal checkTensors(const OpView &op) {
  const bool movesData =
      op.is({"ARG_MAX", "EXPAND_DIMS", "MIRROR_PAD", "PAD", "PADV2", "TRANSPOSE"});
  if (op.output().elements() == 0)
    return "it has no empty tensors";
  if (!hasWeights(op) && op.inputCount() > 1 && op.hasInput(1) && op.input(1).scales().size() > 1)
    return "only convolutions and FULLY_CONNECTED have scales per channel";
  if (op.precision() == "plain" &&
      op.is({"ADD", "SUB", "MUL", "RESHAPE", "SQUEEZE", "EXPAND_DIMS"}))
    return op.output().type() == TAC_INT32 ? Refusal()
                                           : "integers that are not quantized must be int32";
  if (!movesData && op.output().type() != TAC_BOOL && !op.output().isQuantized())
    return "its tensors must be quantized";
  return std::nullopt;
}

Refusal checkU55(const OpView &op) {
  if (op.is({"CONV_2D", "AVERAGE_POOL_2D", "MAX_POOL_2D"}))
    return checkStrides(op);
  if (op.is({"ARG_MAX"}) && !isAlongDepth(op))
    return "it works only along the depth";
  if (op.is({"ARG_MAX"}) && op.input(0).dimension(-4) > 1)
    return "it takes no batch";
  return std::nullopt;
}

Refusal checkKind(const OpView &op, Generation generation) {
  if (op.is({"TRANSPOSE_CONV"}))
    return checkTransposeConv(op, generation);
  if (op.is({"AVERAGE_POOL_2D", "MAX_POOL_2D"}))
    return checkPool(op);
  if (op.is({"RESIZE_BILINEAR", "RESIZE_NEAREST_NEIGHBOR"}))
    return checkResize(op, generation);
  if (op.is({"MEAN"}))
    return checkMean(op);
  if (op.is({"STRIDED_SLICE"}))
    return checkStridedSlice(op);
  if (op.is({"SOFTMAX"}) && op.input(0).dimension(-2) * op.input(0).dimension(-3) >= maxAxis)
    return "width times height must be below 65,536";
  if (op.is({"GATHER"}) && op.integer("axis") != op.integer("batch_dims"))
    return "the axis must equal batch_dims";
  // The forget gate's weights are operand 2; these are the optional parts.
  if (op.is({"UNIDIRECTIONAL_SEQUENCE_LSTM"}) &&
      (!op.hasInput(1) || op.hasInput(10) || op.hasInput(16) || op.hasInput(21)))
    return "it has no coupled gates, peepholes, projection or layer normalization";
  return std::nullopt;
}

} // namespace

Refusal checkLimits(const OpView &op, Generation generation) {
  Refusal refusal = checkTensors(op);
  if (!refusal && hasWeights(op))
    refusal = checkWeights(op, generation);
  if (!refusal && generation == Generation::U55)
    refusal = checkU55(op);
  return refusal ? refusal : checkKind(op, generation);
}

} // namespace ethos
