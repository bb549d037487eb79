// Empirical bias correction (Nagel et al., 2019; rule 8): each bias is shifted so that its channel
// has the mean that it has in float. Ours goes layer by layer, and also corrects skip connections.

#include "core/formats/samples/Selection.h"
#include "core/ir/Elements.h"
#include "core/ir/Precision.h"
#include "core/ir/Rounding.h"
#include "core/ir/Schema.h"
#include "core/quantize/Algorithm.h"
#include "core/quantize/ApplyPrecisions.h"
#include "core/quantize/Calibrate.h"
#include "core/quantize/ChannelSums.h"
#include "core/quantize/LayerwiseRunner.h"
#include "core/support/Parallel.h"

namespace tac {
namespace {

bool canCorrect(Operation *op) {
  return operatorOf(op) && operatorOf(op)->scales != Scales::NoKernel &&
         operandFor(op, Role::Weights) && operandFor(op, Role::Bias);
}

/// The tensor that the op's whole result is added to, as in a residual block; or null.
Value addendOf(Operation *op) {
  const Value result = op->getResult(0);
  if (!result.hasOneUse() || !is(*result.user_begin(), OpCode::ADD) ||
      intOption(op, "fused_activation_function") != 0)
    return nullptr;
  const Value other = result.user_begin()->getOperand(1 - result.use_begin()->getOperandNumber());
  return storedShape(other.getType()) == storedShape(result.getType()) ? other : nullptr;
}

bool isRectified(Operation *op) {
  return intOption(addendOf(op) ? *op->user_begin() : op, "fused_activation_function") != 0;
}

/// An op that wants the means of a tensor's channels.
struct Client {
  Operation *op;
  StringRef mark;
  int64_t channels;
};

SmallVector<Client> clientsOf(Value tensor) {
  SmallVector<Client> clients;
  for (Operation *user : tensor.getUsers()) {
    if (canCorrect(user) && operandFor(user, Role::Activation) == tensor)
      clients.push_back(
          {user, mark::inputMeans,
           dimension(
               (operatorOf(user)->work == Work::Dense ? operandFor(user, Role::Weights) : tensor)
                   .getType(),
               -1)});
    for (const Value operand : user->getOperands())
      if (Operation *op = operand.getDefiningOp();
          is(user, OpCode::ADD) && canCorrect(op) && addendOf(op) == tensor)
        clients.push_back({op, mark::addendMeans, dimension(tensor.getType(), -1)});
  }
  return clients;
}

/// For each tap along one axis of a filter, the fraction of outputs for which it is not in the
/// padding.
Eigen::ArrayXd coverage(Operation *op, int64_t axis) {
  const int64_t taps = dimension(operandFor(op, Role::Weights).getType(), axis);
  const int64_t from = dimension(operandFor(op, Role::Activation).getType(), axis);
  const int64_t to = std::max<int64_t>(dimension(op->getResult(0).getType(), axis), 1);
  const bool transposed = operatorOf(op)->work == Work::TransposedConvolution;
  const int64_t wide = transposed ? to : from;
  const int64_t narrow = transposed ? from : to;
  const int64_t stride = intOption(op, axis == 1 ? "stride_h" : "stride_w");
  const int64_t dilation =
      std::max<int64_t>(intOption(op, axis == 1 ? "dilation_h_factor" : "dilation_w_factor"), 1);
  const int64_t padding =
      std::max<int64_t>((narrow - 1) * stride + (taps - 1) * dilation + 1 - wide, 0) / 2;
  Eigen::ArrayXd shares = Eigen::ArrayXd::Zero(taps);
  for (const int64_t tap : llvm::seq(taps))
    for (const int64_t place : llvm::seq(narrow))
      if (const int64_t at = place * stride + tap * dilation - padding; at >= 0 && at < wide)
        shares[tap] += 1.0 / static_cast<double>(to);
  return shares;
}

/// The mean of each output channel before the bias, if the input's channels have these means.
Eigen::ArrayXd meanResponse(Operation *op, ArrayRef<float> weights, const Eigen::ArrayXf &means) {
  const Work work = operatorOf(op)->work;
  const Type type = operandFor(op, Role::Weights).getType();
  Eigen::ArrayXd taps = Eigen::ArrayXd::Ones(1);
  if (work != Work::Dense)
    taps = (coverage(op, 2).matrix() * coverage(op, 1).matrix().transpose()).reshaped().array();
  const int64_t depth = dimension(type, -1);
  const int64_t outputs = dimension(type, channelAxisOf(op, type));
  const int64_t groups =
      std::max<int64_t>(work == Work::Depthwise ? means.size() : means.size() / depth, 1);
  Eigen::ArrayXd response = Eigen::ArrayXd::Zero(outputs);
  for (const int64_t output : llvm::seq(outputs)) {
    const int64_t group = output * groups / outputs;
    for (const int64_t tap : llvm::seq(taps.size()))
      response[output] +=
          taps[tap] * (work == Work::Depthwise
                           ? weights[tap * depth + output] * means[group]
                           : (Eigen::Map<const Eigen::ArrayXf>(
                                  &weights[(output * taps.size() + tap) * depth], depth) *
                              means.segment(group * depth, depth))
                                 .sum());
  }
  return response;
}

/// The dequantized channel means; empty if they cannot be computed from the values.
std::optional<Eigen::ArrayXf> meansOf(ArrayRef<InputValue> values, Type type, int64_t channels) {
  Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(channels);
  int64_t rows = 0;
  for (const InputValue &value : values) {
    withElementType(value.storage, [&]<typename T>(T) {
      const ArrayRef stored(reinterpret_cast<const T *>(value.bytes.data()),
                            value.bytes.size() / sizeof(T));
      addChannelSums(stored, {sums.data(), static_cast<size_t>(channels)});
      rows += std::ssize(stored) / channels;
    });
  }
  const Quantization quantization = quantizationOf(type);
  if (rows == 0 || quantization.scales.empty())
    return std::nullopt;
  return ((sums / static_cast<double>(rows) - static_cast<double>(quantization.zeroPoints[0])) *
          quantization.scales[0])
      .cast<float>();
}

Eigen::ArrayXf markedMeans(Operation *op, StringRef name) {
  const auto marked = op->getAttrOfType<mlir::DenseF32ArrayAttr>(name);
  return Eigen::Map<const Eigen::ArrayXf>(marked ? marked.asArrayRef().data() : nullptr,
                                          marked ? marked.size() : 0);
}

/// What the means are in the quantized model, as far as the runner can tell before `op` is final.
Expected<Eigen::ArrayXf> quantizedMeans(LayerwiseRunner *runner, Value tensor, Operation *op,
                                        const Eigen::ArrayXf &inFloat) {
  if (!runner || !tensor || inFloat.size() == 0)
    return inFloat;
  TAC_ASSIGN(const ArrayRef<InputValue> values, runner->valuesOf(tensor, [&](Operation *each) {
    return !canCorrect(each) || each->isBeforeInBlock(op);
  }));
  const Eigen::ArrayXf means = meansOf(values, tensor.getType(), inFloat.size()).value_or(inFloat);
  // If all channels of a ReLU have shrunk by one factor, so has their spread. Restoring only the
  // mean would suppress the next ReLU's output, and the effect would grow from layer to layer.
  const float strength = means.sum() / inFloat.sum();
  const bool hasFaded = (inFloat >= 0).all() && strength > 0 && strength < 1;
  return hasFaded && isRectified(op) ? Eigen::ArrayXf(means / strength) : means;
}

bool isDue(Operation *op) {
  if (!op->hasAttr(mark::inputMeans) || !canCorrect(op) || !isInteger(precisionOf(op)))
    return false;
  const Value weights = operandFor(op, Role::Weights);
  return is(weights.getDefiningOp(), Pseudo::Unrounded) &&
         is(operandFor(op, Role::Bias).getDefiningOp(), Pseudo::Unrounded) &&
         (operatorOf(op)->work == Work::Depthwise ||
          markedMeans(op, mark::inputMeans).size() % dimension(weights.getType(), -1) == 0);
}

/// With the op's weights as they now are.
Eigen::ArrayXd responseTo(Operation *op, const Eigen::ArrayXf &means) {
  return meanResponse(
      op, Numbers<float>(realValues(operandFor(op, Role::Weights)).value_or(Bytes())), means);
}

/// `inFloat` is the op's mean response before its weights were rounded.
Error correctBias(Operation *op, const Eigen::ArrayXd &inFloat, LayerwiseRunner *runner) {
  const Value bias = operandFor(op, Role::Bias);
  TAC_ASSIGN(const Eigen::ArrayXf given, quantizedMeans(runner, operandFor(op, Role::Activation),
                                                        op, markedMeans(op, mark::inputMeans)));
  Eigen::ArrayXd shift = inFloat - responseTo(op, given);
  // A skip connection has no bias of its own, so its error is corrected here.
  if (const Eigen::ArrayXf addend = markedMeans(op, mark::addendMeans);
      addend.size() == shift.size()) {
    TAC_ASSIGN(const Eigen::ArrayXf added, quantizedMeans(runner, addendOf(op), op, addend));
    shift += (addend - added).cast<double>();
  }
  if (!shift.allFinite())
    return Error::success();
  std::vector<float> values = Numbers<float>(realValues(bias).value_or(Bytes())).vec();
  for (auto [value, change] : llvm::zip(values, shift))
    value += static_cast<float>(change);
  OpBuilder builder(op);
  op->replaceUsesOfWith(
      bias, createUnrounded(builder, bias.getLoc(), bias.getType(), Bytes::own(std::move(values))));
  return Error::success();
}

/// The number of the tensor's channels whose means a bias depends on, or 0.
int64_t channelsToAverage(Value tensor) {
  int64_t channels = 0;
  for (const Client &client : clientsOf(tensor))
    channels = std::max(channels, client.channels);
  return channels;
}

void setInputMeans(Value tensor, ArrayRef<double> sums, int64_t rows) {
  const auto means = llvm::map_to_vector(
      sums, [&](double sum) { return static_cast<float>(sum / static_cast<double>(rows)); });
  for (const Client &client : clientsOf(tensor))
    if (rows > 0 && !means.empty() && client.channels == std::ssize(means))
      client.op->setDiscardableAttr(client.mark,
                                    mlir::DenseF32ArrayAttr::get(tensor.getContext(), means));
}

/// With samples, each op in turn is corrected for all errors before it. Without, it is corrected
/// for the rounding of its own weights.
Error correctBiases(ModuleOp module, ArrayRef<Samples> samples, const DeviceSet &devices,
                    unsigned threads) {
  TAC_ASSIGN(const std::vector<Entry> entries, entriesOf(module));
  llvm::MapVector<Operation *, Eigen::ArrayXd> responses;
  module.walk([&](Operation *op) {
    if (isDue(op))
      responses.try_emplace(op);
  });
  TAC_TRY(parallelFor(responses.size(), threads, [&](size_t index) {
    auto &[op, response] = *(responses.begin() + static_cast<ptrdiff_t>(index));
    response = responseTo(op, markedMeans(op, mark::inputMeans));
    return Error::success();
  }));
  TAC_TRY(roundConstants(module, threads, [](Operation *constant) {
    return bitWidth(storageOf(constant->getResult(0).getType())) > 8;
  }));
  for (FuncOp function : module.getOps<FuncOp>()) {
    const auto ops = llvm::filter_to_vector(operatorsOf(function),
                                            [&](Operation *op) { return responses.contains(op); });
    const auto *own = llvm::find_if(
        samples, [&](const Samples &each) { return each.entry.function == function.getName(); });
    std::optional<LayerwiseRunner> runner;
    if (!ops.empty() && own != samples.end() && LayerwiseRunner::canRun(function))
      TAC_TRY(runner.emplace(function, devices, threads)
                  .start(samplesToAverage(function, *own), entries[own->entry.signature]));
    for (const auto [index, op] : llvm::enumerate(ops)) {
      TAC_TRY(within("correcting the bias of " + describe(op),
                     correctBias(op, responses[op], runner ? &*runner : nullptr)));
      if (runner && own->progress)
        own->progress("correcting biases", static_cast<int64_t>(index) + 1, std::ssize(ops));
    }
  }
  return Error::success();
}

struct BiasCorrection : QuantizationAlgorithm {
  void request(FuncOp, ArrayRef<Value> observed, StatisticsRequest &request) const override {
    for (const Value tensor : observed)
      if (const int64_t channels = channelsToAverage(tensor); channels > 0)
        request.channelSums[tensor] = channels;
  }

  void transform(ModuleOp, Statistics &statistics) const override {
    for (const auto &[tensor, seen] : statistics)
      setInputMeans(tensor, seen.sums, seen.isFinite && seen.isComplete ? seen.rows : 0);
  }

  Error refine(ModuleOp module, const RefineContext &context) const override {
    return correctBiases(module, context.samples, context.devices, context.threads);
  }
};

} // namespace

const QuantizationAlgorithm &biasCorrection() {
  static const BiasCorrection algorithm;
  return algorithm;
}

} // namespace tac
