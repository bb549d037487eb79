#include "core/execute/Excerpt.h"

#include "core/execute/Probe.h"
#include "core/ir/Constants.h"
#include "core/ir/Names.h"
#include "core/ir/Verifier.h"

namespace tac {
namespace {

/// Copies whatever makes a constant, the first time that it is read.
Value copyOf(Value value, OpBuilder &builder, mlir::IRMapping &copies) {
  if (!copies.contains(value)) {
    for (const Value operand : value.getDefiningOp()->getOperands())
      copyOf(operand, builder, copies);
    builder.clone(*value.getDefiningOp(), copies);
  }
  return copies.lookup(value);
}

void addCallees(ModuleOp excerpt, ModuleOp whole) {
  llvm::StringSet<> added;
  // The loop also reaches the functions that it adds.
  for (FuncOp function : excerpt.getOps<FuncOp>())
    for (Operation *op : operatorsOf(function))
      for (const StringAttr callee : calleesOf(op))
        if (added.insert(callee).second)
          excerpt.push_back(whole.lookupSymbol(callee)->clone());
}

} // namespace

Excerpt::Excerpt(ArrayRef<Operation *> ops, ValueRange inputs, ValueRange outputs, ModuleOp whole)
    : module(ModuleOp::create(whole.getLoc())) {
  auto builder = OpBuilder::atBlockEnd(module->getBody());
  function = FuncOp::create(builder, whole.getLoc(), "tac.excerpt",
                            builder.getFunctionType(inputs.getTypes(), outputs.getTypes()));
  builder.setInsertionPointToEnd(function.addEntryBlock());
  mlir::IRMapping copies;
  copies.map(inputs, function.getArguments());
  for (Operation *op : ops) {
    for (const Value operand : op->getOperands())
      copyOf(operand, builder, copies);
    Operation *copy = builder.clone(*op, copies);
    copy->removeAttr(option::controlId);
    copy->removeAttr(option::controlAfter);
  }
  const auto results =
      llvm::map_to_vector(outputs, [&](Value output) { return copyOf(output, builder, copies); });
  mlir::func::ReturnOp::create(builder, whole.getLoc(), results);
  addCallees(*module, whole);

  entry.function = function.getName();
  for (const auto &[ends, values] :
       {std::pair(&entry.inputs, inputs), std::pair(&entry.outputs, outputs)})
    for (const Value value : values)
      ends->push_back({tensorName(value).str(), tensorName(value).str(), value.getType()});
}

Expected<std::unique_ptr<llvm::MemoryBuffer>> Excerpt::file() const {
  return probeModel(module.get(), entry,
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
