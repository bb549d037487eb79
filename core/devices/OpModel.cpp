#include "core/devices/OpModel.h"

#include "core/formats/tflite/Writer.h"
#include "core/ir/Names.h"
#include "core/ir/Rounding.h"
#include "core/ir/Slices.h"
#include "core/ir/Verifier.h"

namespace tac {

Expected<std::unique_ptr<llvm::MemoryBuffer>> modelOf(Operation *op) {
  if (!calleesOf(op).empty() || is(op, OpCode::STABLEHLO_COMPOSITE))
    return fail("{0} calls other subgraphs", describe(op));
  mlir::IRMapping copies;
  const SmallVector<Value> inputs = inputsOf(op);
  FuncOp function =
      copyAsFunction(op, inputs, op->getResults(), "main", *op->getContext(), copies).release();
  mlir::OwningOpRef<ModuleOp> module = ModuleOp::create(function.getLoc());
  module->push_back(function);
  for (Operation &constant : llvm::make_early_inc_range(function.getOps())) {
    if (!is(&constant, Pseudo::Unrounded))
      continue;
    OpBuilder builder(&constant);
    const Type type = constant.getResult(0).getType();
    constant.getResult(0).replaceAllUsesWith(
        createConstant(builder, constant.getLoc(), type,
                       roundTo(type, Numbers<float>(bytesOf(constant.getAttr("value"))))));
    constant.erase();
  }
  numberEnds(function);
  return fileOf(*module);
}

} // namespace tac
