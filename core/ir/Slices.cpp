#include "core/ir/Slices.h"

#include "core/ir/Constants.h"
#include "core/ir/Dialect.h"
#include "core/ir/Names.h"
#include "core/ir/Verifier.h"

namespace tac {
namespace {

/// Returns the copy of a value. The ops that produce a constant are copied on first use.
Value copyOf(Value value, OpBuilder &builder, mlir::IRMapping &copies) {
  if (!copies.contains(value)) {
    for (const Value operand : value.getDefiningOp()->getOperands())
      copyOf(operand, builder, copies);
    builder.clone(*value.getDefiningOp(), copies);
  }
  return copies.lookup(value);
}

} // namespace

SmallVector<Value> inputsOf(ArrayRef<Operation *> ops) {
  const DenseSet<Operation *> inside(ops.begin(), ops.end());
  llvm::SetVector<Value> inputs;
  for (Operation *op : ops)
    for (const Value operand : op->getOperands())
      if (!inside.contains(operand.getDefiningOp()) && !isPseudo(operand.getDefiningOp()) &&
          !foldsToConstant(operand))
        inputs.insert(operand);
  return {inputs.begin(), inputs.end()};
}

SmallVector<Value> outputsOf(ArrayRef<Operation *> ops) {
  const DenseSet<Operation *> inside(ops.begin(), ops.end());
  SmallVector<Value> outputs;
  for (Operation *op : ops)
    for (const Value result : op->getResults())
      if (llvm::any_of(result.getUsers(), [&](Operation *user) { return !inside.contains(user); }))
        outputs.push_back(result);
  return outputs;
}

mlir::OwningOpRef<FuncOp> copyAsFunction(ArrayRef<Operation *> ops, ValueRange inputs,
                                         ValueRange outputs, StringRef name, MLIRContext &context,
                                         mlir::IRMapping &copies) {
  OpBuilder builder(&context);
  auto function = FuncOp::create(builder.getUnknownLoc(), name,
                                 builder.getFunctionType(inputs.getTypes(), outputs.getTypes()));
  builder.setInsertionPointToEnd(function.addEntryBlock());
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
  mlir::func::ReturnOp::create(builder, builder.getUnknownLoc(), results);
  return function;
}

mlir::OwningOpRef<ModuleOp> copyWithCallees(FuncOp function, mlir::IRMapping &copies) {
  auto whole = function->getParentOfType<ModuleOp>();
  mlir::OwningOpRef<ModuleOp> part = whole.cloneWithoutRegions();
  part->getBodyRegion().emplaceBlock();
  for (const StringRef key : {model_key::signatures, model_key::archive})
    (*part)->removeAttr(key);
  llvm::SetVector<FuncOp> needed(llvm::from_range, ArrayRef(function));
  addCallees(needed, [&](StringAttr name) { return whole.lookupSymbol<FuncOp>(name); });
  for (const FuncOp each : needed)
    part->push_back(each->clone(copies));
  return part;
}

} // namespace tac
