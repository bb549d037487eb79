// Keeps attention masks in float32, since neither integers nor fp16 can hold them. They are found
// in the graph, because the samples may mask nothing.

#include "core/ir/Constants.h"
#include "core/ir/Masks.h"
#include "core/quantize/Algorithm.h"
#include "core/quantize/Ranges.h"

namespace tac {
namespace {

/// BERT's mask value, -10,000, has the smallest magnitude in wide use.
constexpr float leastMask = 1000;

bool isMask(Value tensor) {
  if (tensor.getDefiningOp() && !isConstant(tensor))
    return false;
  const std::optional<Range> range = rangeOf(tensor);
  return range &&
         (!range->isFinite() || (isConstant(tensor) ? range->reach() : -range->min) >= leastMask);
}

/// The tensors between a constant or input near minus infinity and a softmax or an exponential.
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

struct AttentionMasks : QuantizationAlgorithm {
  void setRanges(ModuleOp module, const Statistics &) const override {
    for (const FuncOp function : module.getOps<FuncOp>())
      for (const Value tensor : maskedTensors(function))
        setRange(tensor, {-INFINITY, 0});
  }
};

} // namespace

const QuantizationAlgorithm &attentionMasks() {
  static const AttentionMasks algorithm;
  return algorithm;
}

} // namespace tac
