// Cross-layer equalization (Nagel et al., 2019; rule 9). Ours equalizes the channels of
// activations, not of weights: a weak channel is scaled up, and the weights that read it are scaled
// down.

#include "core/ir/Schema.h"
#include "core/quantize/Algorithm.h"
#include "core/quantize/ChannelScaling.h"
#include "core/quantize/Eligibility.h"
#include "core/quantize/Ranges.h"

#include "llvm/ADT/EquivalenceClasses.h"

#include <Eigen/Core>

namespace tac {
namespace {

using enum schema::BuiltinOperator;

/// Other inputs may wake a channel that the samples left quiet.
constexpr float maxGain = 4;

int64_t channelsOf(Value tensor) { return dimension(tensor.getType(), -1); }

bool hasScalableActivation(Operation *op) {
  return intOption(op, "fused_activation_function") <=
         static_cast<int64_t>(schema::ActivationFunctionType::RELU);
}

/// Whether the last axis of its weights is that of its input, and one axis that of its result.
bool hasPlainWeights(Operation *op) {
  if (!operatorOf(op) || !operandFor(op, Role::Weights) || whyNoIntegerForm(op))
    return false;
  const Type weights = operandFor(op, Role::Weights).getType();
  return dimension(weights, -1) == channelsOf(operandFor(op, Role::Activation)) &&
         dimension(weights, channelAxisOf(op, weights)) == channelsOf(op->getResult(0));
}

/// The operands whose channels the op's result follows one by one, for any positive factor.
ValueRange followedBy(Operation *op) {
  if (!operatorOf(op) || op->getNumResults() != 1 || op->getNumOperands() == 0 ||
      !hasScalableActivation(op))
    return {};
  const Value result = op->getResult(0);
  const auto sameChannels = [&](Value tensor) { return channelsOf(tensor) == channelsOf(result); };
  const SmallVector<int64_t> integers =
      op->getNumOperands() == 2
          ? constantIntegers(op->getOperand(1)).value_or(SmallVector<int64_t>())
          : SmallVector<int64_t>();
  bool follows = false;
  switch (operatorOf(op)->code) {
  case ADD:
    return llvm::all_of(op->getOperands(), sameChannels) ? op->getOperands() : ValueRange();
  case PAD:
    follows = integers.size() >= 2 && integers[integers.size() - 2] == 0;
    break;
  case MEAN:
    follows = !integers.empty() && llvm::all_of(integers, [&](int64_t axis) {
      return axis != -1 && axis != rankOf(op->getOperand(0).getType()) - 1;
    });
    break;
  default:
    follows = sameChannels(op->getOperand(0)) && operatorOf(op)->has(Operator::Homogeneous);
  }
  return op->getOperands().take_front(follows ? 1 : 0);
}

bool canScale(Value tensor) {
  Operation *maker = tensor.getDefiningOp();
  const auto type = dyn_cast<RankedTensorType>(tensor.getType());
  if (!type || !isFloat32(type) || type.getRank() == 0 || type.getShape().back() <= 0 ||
      (followedBy(maker).empty() && !(hasPlainWeights(maker) && hasScalableActivation(maker))))
    return false;
  return llvm::all_of(tensor.getUses(), [](OpOperand &use) {
    return use.getOperandNumber() < followedBy(use.getOwner()).size() ||
           hasPlainWeights(use.getOwner());
  });
}

/// Each channel goes half of the way, in decibels, to the limit of the tensor that it fills most.
std::optional<Eigen::ArrayXf> gainsFor(ArrayRef<Value> group, const Statistics &statistics) {
  const int64_t channels = *llvm::max_element(llvm::map_to_vector(group, channelsOf));
  Eigen::ArrayXf fills = Eigen::ArrayXf::Constant(channels, 1 / (maxGain * maxGain));
  for (const Value tensor : group) {
    const auto *const seen = statistics.find(tensor);
    if (seen == statistics.end() || !seen->second.isComplete || !seen->second.isFinite)
      return std::nullopt;
    const Range limits = rangeAt(tensor, Precision::Int8);
    for (const auto &[tail, limit] : {std::pair(&seen->second.negative, -limits.min),
                                      std::pair(&seen->second.positive, limits.max)}) {
      if (std::ssize(tail->channelPeaks) != channelsOf(tensor))
        return std::nullopt;
      for (auto [fill, peak] : llvm::zip(fills, tail->channelPeaks))
        fill = std::max(fill, peak == 0 ? 0 : std::min(peak / limit, 1.0F));
    }
  }
  return fills.sqrt().inverse();
}

/// Sets of tensors whose channels can be scaled together without changing what the function
/// computes: only layers write them, and only layers read them.
std::vector<SmallVector<Value>> scalableGroups(FuncOp function) {
  llvm::EquivalenceClasses<Value> classes;
  for (Operation *op : operatorsOf(function)) {
    if (hasPlainWeights(op))
      classes.insert(op->getResult(0));
    for (const Value operand : followedBy(op))
      classes.unionSets(operand, op->getResult(0));
  }
  std::vector<SmallVector<Value>> groups;
  for (const auto *each : classes)
    if (each->isLeader() && llvm::all_of(classes.members(*each), canScale))
      groups.push_back(llvm::to_vector_of<Value>(classes.members(*each)));
  return groups;
}

void equalizeChannels(ModuleOp module, Statistics &statistics) {
  const DenseSet<const char *> fixed = fixedWeights(module);
  const auto hasFixedWeights = [&](Operation *op) {
    const Value weights = operandFor(op, Role::Weights);
    return weights && fixed.contains(constantBytes(weights).data.data());
  };
  std::vector<SmallVector<Value>> groups;
  for (const FuncOp function : module.getOps<FuncOp>())
    llvm::append_range(groups, scalableGroups(function));
  llvm::erase_if(groups, [&](ArrayRef<Value> group) {
    return llvm::any_of(group, [&](Value tensor) {
      return hasFixedWeights(tensor.getDefiningOp()) ||
             llvm::any_of(tensor.getUsers(), hasFixedWeights);
    });
  });
  for (const SmallVector<Value> &group : groups) {
    const std::optional<Eigen::ArrayXf> gains = gainsFor(group, statistics);
    for (const Value tensor : gains ? ArrayRef(group) : ArrayRef<Value>()) {
      if (Operation *maker = tensor.getDefiningOp(); operandFor(maker, Role::Weights)) {
        scaleOperand(maker, operandFor(maker, Role::Weights),
                     operatorOf(maker)->weights.channelAxis, *gains);
        scaleOperand(maker, operandFor(maker, Role::Bias), -1, *gains);
      }
      for (Operation *reader : llvm::to_vector(tensor.getUsers()))
        if (operandFor(reader, Role::Weights))
          scaleOperand(reader, operandFor(reader, Role::Weights), -1, gains->inverse());
      for (auto [sum, gain] : llvm::zip(statistics[tensor].sums, *gains))
        sum *= gain;
    }
  }
}

struct CrossLayerEqualization : QuantizationAlgorithm {
  void request(FuncOp function, ArrayRef<Value>, StatisticsRequest &request) const override {
    for (const SmallVector<Value> &group : scalableGroups(function))
      request.channelPeaks.insert_range(group);
  }

  void transform(ModuleOp module, Statistics &statistics) const override {
    equalizeChannels(module, statistics);
  }
};

} // namespace

const QuantizationAlgorithm &crossLayerEqualization() {
  static const CrossLayerEqualization algorithm;
  return algorithm;
}

} // namespace tac
