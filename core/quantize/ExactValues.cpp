// Keeps in float32 the ops whose results must be exact: integers stored as floats, values that
// become indices, and the ops after a selection such as top-k, whose noise is not measured.

#include "core/ir/Precision.h"
#include "core/ir/Tensors.h"
#include "core/quantize/Algorithm.h"
#include "core/quantize/Selections.h"

namespace tac {
namespace {

using enum schema::BuiltinOperator;

bool isIndex(Type type) {
  return !isQuantized(type) &&
         (storageOf(type) == Storage::INT32 || storageOf(type) == Storage::INT64);
}

void keepFloat(Operation *op, StringRef reason) {
  if (precisionOf(op) == Precision::F32 && !op->hasAttr(mark::whyFloat))
    op->setDiscardableAttr(mark::whyFloat, StringAttr::get(op->getContext(), reason));
}

/// Walks up from the tensors, and keeps float each op that `passes` lets through.
void keepProducers(SmallVector<Value> pending, StringRef reason,
                   llvm::function_ref<bool(Operation *)> passes) {
  DenseSet<Operation *> seen;
  while (!pending.empty()) {
    const Value tensor = pending.pop_back_val();
    Operation *op = tensor.getDefiningOp();
    if (!operatorOf(op) || !isFloat32(tensor.getType()) || !passes(op) || !seen.insert(op).second)
      continue;
    keepFloat(op, reason);
    llvm::append_range(pending, op->getOperands());
  }
}

void keepWholeOutputs(FuncOp function) {
  DenseSet<Operation *> whole;
  const auto isWhole = [&](Value tensor) { return whole.contains(tensor.getDefiningOp()); };
  for (Operation *op : operatorsOf(function)) {
    const bool computes = (is(op, ADD) || is(op, SUB) || is(op, MUL)) &&
                          llvm::all_of(op->getOperands(), [&](Value each) {
                            return isWhole(each) || isConstant(each);
                          });
    if (operatorOf(op)->has(Operator::Whole) ||
        (is(op, CAST) && isIndex(op->getOperand(0).getType())) ||
        ((computes || operatorOf(op)->work == Work::Copy) &&
         llvm::any_of(op->getOperands(), isWhole)))
      whole.insert(op);
  }
  keepProducers(function.front().getTerminator()->getOperands(),
                "it passes whole numbers to an output",
                [&](Operation *op) { return whole.contains(op); });
}

void keepIndices(FuncOp function) {
  SmallVector<Value> indices;
  for (Operation *op : operatorsOf(function))
    if (is(op, CAST) && isIndex(op->getResult(0).getType()))
      indices.push_back(op->getOperand(0));
  keepProducers(indices, "its result becomes an index", [](Operation *op) {
    return operatorOf(op)->work == Work::Elements || operatorOf(op)->work == Work::Copy;
  });
}

struct ExactValues : QuantizationAlgorithm {
  void transform(ModuleOp module, Statistics &) const override {
    for (const FuncOp function : module.getOps<FuncOp>()) {
      keepWholeOutputs(function);
      keepIndices(function);
      // An op that only picks values adds no noise to those that are judged.
      for (Operation *op : SelectionTail(function).ops)
        if (!operatorOf(op)->has(Operator::Selects) &&
            (operatorOf(op)->work != Work::Copy || is(op, CONCATENATION) || is(op, PACK)))
          keepFloat(op, "it follows a selection, where accuracy cannot be measured");
    }
  }
};

} // namespace

const QuantizationAlgorithm &exactValues() {
  static const ExactValues algorithm;
  return algorithm;
}

} // namespace tac
