// The one loop around placement.
#pragma once

#include "core/pipeline/PassSupport.h"

namespace tac {

/// Judges the round's result, given the model as it was before placement. To ask for another round,
/// it changes the context's steering and gives false.
using Judge = llvm::function_ref<Expected<bool>(ModuleOp unplaced)>;

/// Runs the passes on the untouched model again and again, with more pins each time, until no
/// device refuses an op and the judge accepts. Pins only grow, so this ends. Gives the model as it
/// was before the last round, unless `mayRetry` is false, which saves that copy.
Expected<mlir::OwningOpRef<ModuleOp>> placeUntilAccepted(ModuleOp module, CompileContext &context,
                                                         PassRunner runner, PassList passes,
                                                         Judge judge = nullptr,
                                                         bool mayRetry = true);

/// Makes `module` a copy of `source`.
void restore(ModuleOp module, ModuleOp source);

} // namespace tac
