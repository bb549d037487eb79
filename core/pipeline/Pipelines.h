// The passes in their order, and the whole compilation.
#pragma once

#include "core/pipeline/PassSupport.h"
#include "core/pipeline/Stage.h"

namespace tac {

/// What the method does to a prepared model before it is calibrated or placed.
void addMethodPasses(mlir::OpPassManager &passes, Method method, bool roundsWeights = true);

/// Runs all passes, with the retry loop around placement. The plan is left in the context's round.
Error compile(ModuleOp module, CompileContext &context, PassRunner runner, ArrayRef<Hook> hooks);

/// Runs the passes in a pass manager of their own, which `configure` may instrument.
mlir::LogicalResult runPipeline(ModuleOp module, PassList passes,
                                llvm::function_ref<void(mlir::PassManager &)> configure = nullptr);

} // namespace tac
