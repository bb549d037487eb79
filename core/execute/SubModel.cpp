#include "core/execute/SubModel.h"

#include "core/execute/Instrument.h"
#include "core/ir/Constants.h"
#include "core/ir/Names.h"
#include "core/ir/Slices.h"
#include "core/ir/Verifier.h"

namespace tac {

SubModel::SubModel(ArrayRef<Operation *> ops, ValueRange inputs, ValueRange outputs, ModuleOp whole)
    : module(ModuleOp::create(whole.getLoc())) {
  mlir::IRMapping copies;
  function =
      copyAsFunction(ops, inputs, outputs, "tac.excerpt", *whole.getContext(), copies).release();
  module->push_back(function);
  llvm::SetVector<FuncOp> needed(llvm::from_range, ArrayRef(function));
  addCallees(needed, [&](StringAttr name) { return whole.lookupSymbol<FuncOp>(name); });
  for (const FuncOp callee : llvm::drop_begin(needed))
    module->push_back(callee->clone());

  entry.function = function.getName();
  for (const auto &[ends, values] :
       {std::pair(&entry.inputs, inputs), std::pair(&entry.outputs, outputs)})
    for (const Value value : values)
      ends->push_back({tensorName(value).str(), tensorName(value).str(), value.getType()});
}

Expected<std::unique_ptr<llvm::MemoryBuffer>> SubModel::file() const {
  return instrumentedModel(
      module.get(), entry,
      llvm::to_vector(FuncOp(function).front().getTerminator()->getOperands()));
}

BeforeCustomOps::BeforeCustomOps(FuncOp function) {
  const auto isBeyond = [&](Value tensor) { return beyond.contains(tensor); };
  const auto addOutputs = [&](Operation *reader) {
    for (const Value tensor : reader->getOperands())
      if (!isBeyond(tensor) && !foldsToConstant(tensor) &&
          isa<mlir::TensorType>(tensor.getType()) && isObservable(tensor.getType()))
        outputs.push_back(tensor);
  };
  addOutputs(function.front().getTerminator());
  for (Operation *op : operatorsOf(function)) {
    if (is(op, OpCode::CUSTOM))
      addOutputs(op);
    if (is(op, OpCode::CUSTOM) || llvm::any_of(op->getOperands(), isBeyond))
      beyond.insert_range(op->getResults());
    else
      ops.push_back(op);
  }
  llvm::erase_if(outputs, isBeyond);
}

} // namespace tac
