#include "core/ir/Masks.h"

#include "core/ir/Tensors.h"

namespace tac {

using enum schema::BuiltinOperator;

bool passesMasks(Operation *op) {
  return operatorOf(op)->work == Work::Copy || operatorOf(op)->has(Operator::PassesMasks);
}

DenseSet<Value> logitTensors(FuncOp function) {
  DenseSet<Value> logits;
  const auto ops = llvm::to_vector(operatorsOf(function));
  for (Operation *op : llvm::reverse(ops)) {
    // A composite, such as scaled dot-product attention, may hold the softmax.
    const bool isEnd =
        is(op, SOFTMAX) || is(op, LOG_SOFTMAX) || is(op, EXP) || is(op, STABLEHLO_COMPOSITE);
    if (isEnd || (passesMasks(op) && llvm::any_of(op->getResults(), [&](Value result) {
                    return logits.contains(result);
                  })))
      for (const Value operand : op->getOperands())
        if (isa<mlir::TensorType>(operand.getType()))
          logits.insert(operand);
  }
  return logits;
}

} // namespace tac
