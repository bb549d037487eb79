#include "core/quantize/Guards.h"

#include "core/ir/Names.h"
#include "core/ir/Precision.h"
#include "core/ir/Rounding.h"
#include "core/ir/Schema.h"
#include "core/quantize/Ranges.h"

namespace tac {
namespace {

using enum schema::BuiltinOperator;

Value clamp(OpBuilder &builder, OpCode code, Value tensor, float bound) {
  const std::string name = (tensorName(tensor) + "_" + operatorFor(code).name().lower()).str();
  const Value constant = createConstant(builder, builder.getUnknownLoc(),
                                        RankedTensorType::get({}, builder.getF32Type()),
                                        Bytes::own(std::vector{bound}));
  return createOp(builder, locationFor(builder.getContext(), StringRef(name)), code,
                  tensor.getType(), {tensor, constant})
      ->getResult(0);
}

/// As in `variance + epsilon`, added in float.
bool isAlwaysPositive(Value tensor) {
  Operation *op = tensor.getDefiningOp();
  const auto isPositive = [](Value operand) { return splatValue(operand).value_or(0) > 0; };
  return ((is(op, ADD) && isNeverNegative(tensor)) || is(op, MAXIMUM)) &&
         llvm::any_of(op->getOperands(), isPositive);
}

/// The lower bound of the clamp; empty if the op needs no guard.
std::optional<float> boundFor(Operation *op) {
  const Value input = op->getOperand(0);
  if (!operatorOf(op)->has(Operator::Pole))
    return isNeverNegative(input) ? std::nullopt : std::optional(0.0F);
  if (isAlwaysPositive(input))
    return std::nullopt;
  // A value that was rounded to zero was below half a step.
  Operation *source = input.getDefiningOp();
  const Quantization grid =
      is(source, DEQUANTIZE) ? quantizationOf(source->getOperand(0).getType()) : Quantization();
  return grid.scales.empty() ? 1e-20F : grid.scales[0] / 4;
}

} // namespace

bool isNeverNegative(Value tensor, int depth) {
  if (const Type type = tensor.getType();
      quantizationOf(type).scales.size() == 1 &&
      representableRange(storageOf(type), quantizationOf(type)).min >= 0)
    return true;
  if (isConstant(tensor))
    return rangeOf(tensor).value_or(Range{-1}).min >= 0;
  Operation *op = tensor.getDefiningOp();
  if (!operatorOf(op) || depth == 0)
    return false;
  const auto holds = [&](Value operand) { return isNeverNegative(operand, depth - 1); };
  const OpCode code = operatorOf(op)->code;
  return operatorOf(op)->has(Operator::NonNegative) ||
         (code == MUL && op->getOperand(0) == op->getOperand(1)) ||
         ((code == ADD || code == MUL) && llvm::all_of(op->getOperands(), holds)) ||
         (code == MAXIMUM && llvm::any_of(op->getOperands(), holds)) ||
         (llvm::is_contained({MEAN, SUM, RESHAPE, QUANTIZE, DEQUANTIZE}, code) &&
          holds(op->getOperand(0)));
}

SmallVector<Operation *> guardDomains(FuncOp function) {
  SmallVector<Operation *> guards;
  DenseSet<Value> noisy;
  for (Operation *op : operatorsOf(function)) {
    const bool readsNoise = llvm::any_of(op->getOperands(), [&](Value operand) {
      return noisy.contains(operand) || isQuantized(operand.getType());
    });
    if (!readsNoise)
      continue;
    noisy.insert_range(op->getResults());
    if ((!operatorOf(op)->has(Operator::Pole) &&
         operatorOf(op)->limit != KernelLimit::NoNegatives) ||
        !isFloat32(op->getOperand(0).getType()) ||
        !rangeOf(op->getResult(0)).value_or(Range()).isFinite())
      continue;
    if (const std::optional<float> bound = boundFor(op)) {
      OpBuilder builder(op);
      op->setOperand(0, clamp(builder, MAXIMUM, op->getOperand(0), *bound));
      guards.push_back(op->getOperand(0).getDefiningOp());
    }
  }
  return guards;
}

void guardQuantize(Operation *op) {
  const Type type = op->getResult(0).getType();
  const Range held = representableRange(storageOf(type), quantizationOf(type));
  OpBuilder builder(op);
  op->setOperand(
      0, clamp(builder, MINIMUM, clamp(builder, MAXIMUM, op->getOperand(0), held.min), held.max));
}

} // namespace tac
