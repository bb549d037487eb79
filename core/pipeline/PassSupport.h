// Base classes for the passes, and functions that run a list of passes.
#pragma once

#include "core/pipeline/CompileContext.h"
#include "core/pipeline/Passes.h"

#include "mlir/Pass/PassManager.h"

namespace tac {

/// Builds a list of passes.
using PassList = llvm::function_ref<void(mlir::OpPassManager &)>;
/// Runs a list of passes on the model, as a pipeline of its own or from inside a pass.
using PassRunner = llvm::function_ref<mlir::LogicalResult(PassList)>;

/// Returns the error of the pass that failed. Refusals are not errors; they are stored in the
/// round.
Error runPasses(CompileContext &context, PassRunner runner, PassList passes);

/// Turns a refusal into an error, for when placement cannot be retried.
Error refusalError(const OpRefusal &refusal, const DeviceSet &devices);

/// Emits the error as a diagnostic, with option names spelled for the context's front end.
void emitFailure(ModuleOp module, const CompileContext *context, Error error);

/// A pass whose work is one function that can fail.
template <typename Base>
struct ModulePass : Base {
  using Base::Base;
  virtual Error apply(ModuleOp module, CompileContext &context) = 0;

  void runOnOperation() final {
    const ModuleOp module = this->getOperation();
    CompileContext *context = CompileContext::of(this->getContext());
    Error error = context ? apply(module, *context) : fail("the pass needs a CompileContext");
    if (!error && context->round.refusals.empty())
      return;
    if (!error && !context->isInRetryLoop)
      error = refusalError(context->round.refusals[0], *context->devices());
    if (error && context && context->failure)
      context->failure->emplace(std::move(error));
    else if (error)
      emitFailure(module, context, std::move(error));
    this->signalPassFailure();
  }

  /// Runs other passes on the same model, as a PassRunner does.
  mlir::LogicalResult runNested(PassList passes) {
    mlir::OpPassManager nested(ModuleOp::getOperationName());
    passes(nested);
    return this->runPipeline(nested, this->getOperation());
  }
};

struct DeviceOptions {
  ArrayRef<std::string> names, pluginFolders, specFiles;
  bool allowsLossy;
};

/// Selects the context's devices if it has none yet, or if a pass has options of its own.
Error prepareDevices(CompileContext &context, ModuleOp module, const DeviceOptions &own);

/// A pass that needs the context's devices.
template <typename Base>
struct DevicePass : ModulePass<Base> {
  using ModulePass<Base>::ModulePass;
  virtual Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &devices) = 0;

  Error apply(ModuleOp module, CompileContext &context) final {
    TAC_TRY(prepareDevices(
        context, module,
        {*this->deviceNames, *this->pluginFolders, *this->specFiles, this->allowsLossy}));
    return applyWith(module, context, *context.devices());
  }
};

/// A pass that also needs the costs of ops on those devices.
template <typename Base>
struct PricingPass : DevicePass<Base> {
  using DevicePass<Base>::DevicePass;
  virtual Error applyPriced(ModuleOp module, CompileContext &context, Pricer &pricer) = 0;

  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &) final {
    TAC_ASSIGN(Pricer * pricer, context.pricer());
    return applyPriced(module, context, *pricer);
  }
};

} // namespace tac
