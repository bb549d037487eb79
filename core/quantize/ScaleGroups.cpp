#include "core/quantize/ScaleGroups.h"

#include "core/quantize/Eligibility.h"
#include "core/quantize/KernelLimits.h"
#include "core/quantize/Ranges.h"

namespace tac {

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

Value ScaleGroups::symmetricOperand(Operation *op) const {
  return precision == Precision::Int8 && is(op, OpCode::BATCH_MATMUL) ? op->getOperand(1) : nullptr;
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
    Group group = groupOf(tensor);
    // A bound that is never reached may saturate.
    if (isConstant(tensor) && is(op, OpCode::MINIMUM))
      group.range.max = 0;
    if (isConstant(tensor) && is(op, OpCode::MAXIMUM))
      group.range.min = 0;
    if (group.fixed && joined.fixed && group.fixed != joined.fixed)
      return false;
    joined = {joined.range.joined(group.range), group.fixed ? group.fixed : joined.fixed,
              group.isSymmetric || joined.isSymmetric};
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

bool ScaleGroups::growResultRange(Operation *op) {
  const float least =
      leastResultScale(op, precision, [&](Value tensor) { return parametersOf(tensor, op); });
  const Value result = op->getResult(0);
  const float shortfall = least > 0 ? least / parametersOf(result, op).scales[0] : 0;
  // The tolerance keeps rounding error from triggering the same growth again.
  if (shortfall <= 1.001F || groupOf(result).fixed)
    return false;
  const Range range = representableRange(activationStorage(precision), parametersOf(result, op));
  groups[leaderOf(result)] = {
      {range.min * shortfall, range.max * shortfall}, std::nullopt, groupOf(result).isSymmetric};
  return true;
}

bool ScaleGroups::add(Operation *op) {
  const Operator &row = *operatorOf(op);
  if (row.scales == Scales::Shared && !share(op))
    return false;
  if (std::optional<Quantization> fixed = fixedParameters(row.scales, precision))
    groups[op->getResult(0)] = {groupOf(op->getResult(0)).range, std::move(fixed)};
  if (const Value right = symmetricOperand(op); right && !isConstant(right)) {
    Group group = groupOf(right);
    group.isSymmetric = true;
    groups[leaderOf(right)] = std::move(group);
  }
  growResultRange(op);
  ops.push_back(op);
  return true;
}

void ScaleGroups::settle() {
  // A result can share its operand's group, so the growth might never converge.
  constexpr int maxRounds = 8;
  for (int round = 0; round < maxRounds; ++round)
    if (llvm::count_if(ops, [&](Operation *op) { return growResultRange(op); }) == 0)
      return;
}

std::optional<std::string> ScaleGroups::whyUnsafe(Operation *op) const {
  // A tensor's final range lies between its own range and its group's, so check both.
  if (auto reason = whyKernelFails(op, precision, [&](Value tensor) {
        return parametersFor(rangeAt(tensor, precision), activationStorage(precision));
      }))
    return reason;
  return whyKernelFails(op, precision, [&](Value tensor) { return parametersOf(tensor, op); });
}

Quantization ScaleGroups::parametersOf(Value tensor, Operation *op) const {
  const bool follows = isConstant(tensor) && operatorOf(op)->scales == Scales::Shared;
  const Group group = groupOf(follows ? op->getResult(0) : tensor);
  // A fixed zero point is converted for the op that cannot take it.
  if (group.fixed ? group.fixed->zeroPoints[0] != 0 && tensor == symmetricOperand(op)
                  : group.isSymmetric)
    return symmetricParameters(group.range);
  return group.fixed.value_or(parametersFor(group.range, activationStorage(precision)));
}

} // namespace tac
