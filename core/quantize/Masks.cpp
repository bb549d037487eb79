#include "core/quantize/Masks.h"

#include "core/ir/Dialect.h"
#include "core/quantize/Ranges.h"

namespace tac {
namespace {

using enum schema::BuiltinOperator;

/// BERT's mask, -10,000, is the mildest in wide use.
constexpr float leastMask = 1000;

bool isOneOf(Operation *op, std::initializer_list<OpCode> codes) {
  return llvm::is_contained(codes, operatorOf(op)->code);
}

bool passesMasks(Operation *op) {
  return operatorOf(op)->work == Work::Copy ||
         isOneOf(op, {ADD, SUB, MUL, DIV, NEG, MINIMUM, MAXIMUM, SELECT, SELECT_V2, REDUCE_MAX, PAD,
                      PADV2, CAST});
}

bool isHuge(Value tensor) {
  const std::optional<Range> range = isConstant(tensor) ? rangeOf(tensor) : std::nullopt;
  return range && (!range->isFinite() || range->reach() >= leastMask);
}

} // namespace

llvm::SetVector<Value> maskedTensors(FuncOp function) {
  const auto ops = llvm::to_vector(operatorsOf(function));
  DenseSet<Value> carriers;
  for (Operation *op : ops)
    if (passesMasks(op) && llvm::any_of(op->getOperands(), [&](Value each) {
          return carriers.contains(each) || isHuge(each);
        }))
      carriers.insert_range(op->getResults());
  llvm::SetVector<Value> masked;
  for (Operation *op : llvm::reverse(ops))
    if (isOneOf(op, {SOFTMAX, LOG_SOFTMAX, EXP}) ||
        llvm::any_of(op->getResults(), [&](Value each) { return masked.contains(each); }))
      for (const Value operand : op->getOperands())
        if (carriers.contains(operand) && isFloat32(operand.getType()))
          masked.insert(operand);
  return masked;
}

} // namespace tac
