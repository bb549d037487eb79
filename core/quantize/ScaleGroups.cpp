#include "core/quantize/ScaleGroups.h"

#include "core/ir/Schema.h"
#include "core/quantize/Eligibility.h"
#include "core/quantize/Ranges.h"

namespace tac {
namespace {

/// Kernels scale their accumulators by less than 256; this leaves a margin.
constexpr float maxRescaling = 200;
/// Kernels turn the 6 of a fused RELU6 into a 32-bit number of steps.
constexpr float leastClampedStep = 6 * 0x1p-30F;

/// Whether its kernel multiplies by a ratio of scales. Others move values, or look them up.
bool rescales(const Operator &row) {
  using enum schema::BuiltinOperator;
  return row.work != Work::Elements
             ? row.work != Work::Copy
             : llvm::is_contained({ADD, SUB, MUL, SQUARED_DIFFERENCE, RELU, RELU6, RELU_N1_TO_1,
                                   RELU_0_TO_1, LEAKY_RELU, HARD_SWISH, ABS},
                                  row.code);
}

} // namespace

std::optional<Quantization> fixedParameters(Scales rule, Precision precision) {
  const int64_t shift = precision == Precision::Uint8 ? 128 : 0;
  if (precision == Precision::Int16x8 && (rule == Scales::ZeroToOne || rule == Scales::MinusToOne))
    return Quantization{{1.0F / 32768}, {0}};
  switch (rule) {
  case Scales::ZeroToOne:
    return Quantization{{1.0F / 256}, {shift - 128}};
  case Scales::MinusToOne:
    return Quantization{{1.0F / 128}, {shift}};
  case Scales::LogSoftmax:
    return Quantization{{16.0F / 256}, {shift + 127}};
  default:
    return std::nullopt;
  }
}

Value ScaleGroups::leaderOf(Value tensor) const {
  return classes.contains(tensor) ? classes.getLeaderValue(tensor) : tensor;
}

ScaleGroups::Group ScaleGroups::groupOf(Value tensor) const {
  const auto known = groups.find(leaderOf(tensor));
  return known != groups.end() ? known->second : Group{rangeAt(tensor, precision), std::nullopt};
}

bool ScaleGroups::share(Operation *op) {
  SmallVector<Value, 4> tensors = floatTensorsOf(op);
  Group joined;
  Range loose;
  for (const Value tensor : tensors) {
    const Group group = groupOf(tensor);
    if (group.fixed && joined.fixed && group.fixed != joined.fixed)
      return false;
    joined = {joined.range.joined(group.range), group.fixed ? group.fixed : joined.fixed};
    if (!group.fixed && tensor.getDefiningOp() != op)
      loose = loose.joined(group.range);
  }
  if (joined.fixed) {
    const Range held = representableRange(activationStorage(precision), *joined.fixed);
    const float step = joined.fixed->scales[0];
    if (loose.min < held.min - step || loose.max > held.max + step)
      return false;
  }
  // A constant is quantized anew for each op that reads it, so it joins no group.
  llvm::erase_if(tensors, isConstant);
  for (const Value tensor : tensors)
    classes.unionSets(tensors.front(), tensor);
  groups[leaderOf(tensors.front())] = joined;
  return true;
}

/// Widens a result whose range is tiny beside its operands' (rule 6).
void ScaleGroups::limitRescaling(Operation *op) {
  const Operator &row = *operatorOf(op);
  const bool multiplies = row.work != Work::Elements || row.code == OpCode::MUL;
  float step = multiplies ? 1 : 0;
  for (OpOperand &operand : op->getOpOperands()) {
    const bool isMatrix =
        row.work == Work::MatMul && operand.getOperandNumber() == 1 && isConstant(operand.get());
    if (isMatrix || row.role(operand.getOperandNumber()) == Role::Weights) {
      step *= 2 * rangeOf(operand.get()).value_or(Range()).reach() / 254;
    } else if (isFloatActivation(operand)) {
      const float scale = parametersOf(operand.get(), op).scales[0];
      step = multiplies ? step * scale : std::max(step, scale);
    }
  }
  if (row.code == OpCode::SQUARED_DIFFERENCE)
    step *= 4 * step;
  // Its kernel rescales by less than 128.
  if (row.code == OpCode::HARD_SWISH)
    step *= 2;
  widenToStep(op, step / maxRescaling);
}

void ScaleGroups::widenToStep(Operation *op, float step) {
  const Value result = op->getResult(0);
  const float shortfall = step / parametersOf(result, op).scales[0];
  if (shortfall <= 1)
    return;
  const Range range = representableRange(activationStorage(precision), parametersOf(result, op));
  groups[leaderOf(result)] = {{range.min * shortfall, range.max * shortfall}, std::nullopt};
}

bool ScaleGroups::add(Operation *op) {
  const Operator &row = *operatorOf(op);
  if (row.scales == Scales::Shared) {
    if (!share(op))
      return false;
  } else if (std::optional<Quantization> fixed = fixedParameters(row.scales, precision)) {
    groups[op->getResult(0)] = {groupOf(op->getResult(0)).range, std::move(fixed)};
  } else if (rescales(row)) {
    limitRescaling(op);
  }
  if (intOption(op, "fused_activation_function") != 0)
    widenToStep(op, leastClampedStep);
  return true;
}

Quantization ScaleGroups::parametersOf(Value tensor, Operation *op) const {
  const bool follows = isConstant(tensor) && operatorOf(op)->scales == Scales::Shared;
  const Group group = groupOf(follows ? op->getResult(0) : tensor);
  return group.fixed.value_or(parametersFor(group.range, activationStorage(precision)));
}

} // namespace tac
