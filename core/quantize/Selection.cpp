#include "core/quantize/Selection.h"

namespace tac {

OpKey keyOf(Operation *op) {
  return {cast<FuncOp>(op->getParentOp()).getName().str(),
          integerMark(op, mark::origin).value_or(OpKey::unknown)};
}

OpKey keyOf(Value tensor) {
  const auto rearranges = [](Operation *op) {
    return is(op, OpCode::RESHAPE) || is(op, OpCode::TRANSPOSE) || is(op, OpCode::SQUEEZE) ||
           is(op, OpCode::EXPAND_DIMS);
  };
  while (rearranges(tensor.getDefiningOp()) && !isConstant(tensor.getDefiningOp()->getOperand(0)))
    tensor = tensor.getDefiningOp()->getOperand(0);
  return ownKeyOf(tensor);
}

OpKey ownKeyOf(Value tensor) {
  if (const auto argument = dyn_cast<mlir::BlockArgument>(tensor))
    return {cast<FuncOp>(argument.getOwner()->getParentOp()).getName().str(), OpKey::input,
            argument.getArgNumber()};
  OpKey key = keyOf(tensor.getDefiningOp());
  key.index = cast<mlir::OpResult>(tensor).getResultNumber();
  return key;
}

bool Selection::canClip() const {
  return llvm::any_of(variants,
                      [](const auto &entry) { return isInteger(entry.second.precision); });
}

} // namespace tac
