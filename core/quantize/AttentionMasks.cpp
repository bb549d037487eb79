#include "core/quantize/AttentionMasks.h"

#include "core/ir/Constants.h"
#include "core/ir/Masks.h"
#include "core/quantize/Ranges.h"

namespace tac {
namespace {

/// BERT's mask, -10,000, is the mildest in wide use.
constexpr float leastMask = 1000;

bool isMask(Value tensor) {
  if (tensor.getDefiningOp() && !isConstant(tensor))
    return false;
  const std::optional<Range> range = rangeOf(tensor);
  return range &&
         (!range->isFinite() || (isConstant(tensor) ? range->reach() : -range->min) >= leastMask);
}

} // namespace

llvm::SetVector<Value> maskedTensors(FuncOp function) {
  const DenseSet<Value> logits = logitTensors(function);
  DenseSet<Value> carriers;
  llvm::SetVector<Value> masked;
  for (Operation *op : operatorsOf(function)) {
    if (!passesMasks(op) || llvm::none_of(op->getOperands(), [&](Value each) {
          return carriers.contains(each) || isMask(each);
        }))
      continue;
    carriers.insert_range(op->getResults());
    masked.insert_range(llvm::make_filter_range(op->getResults(), [&](Value result) {
      return logits.contains(result) && isFloat32(result.getType());
    }));
  }
  return masked;
}

} // namespace tac
