#include "core/handoff/NpuCalls.h"

#include "core/ir/Names.h"
#include "core/ir/Precision.h"
#include "core/ir/Schema.h"
#include "core/ir/Verifier.h"
#include "core/partition/Raise.h"
#include "core/rewrite/CleanUp.h"

#include "flatbuffers/flexbuffers.h"

namespace tac {
namespace {

constexpr llvm::StringLiteral npuCall = "odml.npu_call";

bool isNpuCall(Operation *op) {
  return is(op, OpCode::STABLEHLO_COMPOSITE) &&
         op->getAttr("name") == StringAttr::get(op->getContext(), npuCall);
}

/// The functions that run inside such a composite already. They cannot nest.
llvm::SetVector<FuncOp> alreadyWrapped(ModuleOp module, const mlir::SymbolTable &symbols) {
  llvm::SetVector<FuncOp> wrapped;
  const auto lookup = [&](StringAttr name) { return symbols.lookup<FuncOp>(name); };
  module.walk([&](Operation *op) {
    if (isNpuCall(op))
      wrapped.insert(lookup(calleesOf(op).front()));
  });
  addCallees(wrapped, lookup);
  return wrapped;
}

} // namespace

void wrapInNpuCalls(ModuleOp module, ArrayRef<std::string> deviceNames) {
  const llvm::SetVector<FuncOp> wrapped = alreadyWrapped(module, mlir::SymbolTable(module));
  const auto skips = [&](Operation *op) {
    return !llvm::is_contained(deviceNames, textMark(op, mark::device)) ||
           wrapped.contains(op->getParentOfType<FuncOp>());
  };
  raiseSubgraphs(module, {skips, /*ignoreInferenceType=*/true, /*keepsOrder=*/true,
                          /*takesConstants=*/true, /*needsInputs=*/true});

  flexbuffers::Builder noAttributes;
  noAttributes.Map([] {});
  noAttributes.Finish();
  const mlir::SymbolTable symbols(module);
  module.walk([&](mlir::func::CallOp call) {
    OpBuilder builder(call);
    auto callee = symbols.lookup<FuncOp>(call.getCallee());
    const auto names =
        llvm::map_to_vector(callee.front().getTerminator()->getOperands(), tensorName);
    Operation *composite = createOp(
        builder, locationFor(module.getContext(), names), OpCode::STABLEHLO_COMPOSITE,
        call.getResultTypes(), call.getOperands(),
        {builder.getNamedAttr("name", builder.getStringAttr(npuCall)),
         builder.getNamedAttr("decomposition", call.getCalleeAttr()),
         builder.getNamedAttr("composite_attributes",
                              builder.getStringAttr(llvm::toStringRef(noAttributes.GetBuffer())))});
    composite->setDiscardableAttr(mark::device, call->getAttr(mark::device));
    callee->removeAttr(mark::interfaceName);
    call->replaceAllUsesWith(composite);
    call.erase();
  });
}

Error unwrapNpuCalls(ModuleOp module) {
  const mlir::SymbolTable symbols(module);
  module.walk([&](Operation *op) {
    if (!isNpuCall(op))
      return;
    auto callee = symbols.lookup<FuncOp>(calleesOf(op).front());
    if (!llvm::equal(callee.getArgumentTypes(), op->getOperandTypes()) ||
        !llvm::equal(callee.getResultTypes(), op->getResultTypes()))
      return;
    OpBuilder builder(op);
    op->replaceAllUsesWith(
        mlir::func::CallOp::create(builder, op->getLoc(), callee, op->getOperands()));
    op->erase();
  });
  return inlineCalls(module);
}

} // namespace tac
