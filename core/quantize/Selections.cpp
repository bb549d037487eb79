#include "core/quantize/Selections.h"

#include "core/ir/Constants.h"
#include "core/ir/Tensors.h"
#include "core/ir/Verifier.h"

namespace tac {

SelectionTail::SelectionTail(FuncOp function) {
  for (Operation *op : operatorsOf(function)) {
    const bool selects =
        operatorOf(op)->has(Operator::Selects) ||
        (is(op, OpCode::CUSTOM) && displayName(op) == "TFLite_Detection_PostProcess");
    if (!selects && llvm::none_of(op->getOperands(), [&](Value each) { return makes(each); }))
      continue;
    if (operatorOf(op)->operandWith(Role::Weights) || operatorOf(op)->work == Work::MatMul ||
        !calleesOf(op).empty()) {
      ops.clear();
      return;
    }
    ops.insert(op);
  }
}

SmallVector<OpOperand *> SelectionTail::entrances() const {
  SmallVector<OpOperand *> operands;
  for (Operation *op : ops)
    for (OpOperand &operand : op->getOpOperands())
      if (const Value tensor = operand.get();
          isa<RankedTensorType>(tensor.getType()) &&
          (isFloat32(tensor.getType()) || isQuantized(tensor.getType())) && !makes(tensor) &&
          !foldsToConstant(tensor))
        operands.push_back(&operand);
  return operands;
}

} // namespace tac
