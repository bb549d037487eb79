// The one loop around placement.
#pragma once

#include "core/pipeline/PassSupport.h"

namespace tac {

/// Accepts or rejects the round's result, given the model as it was before placement. To ask for
/// another round, it changes the context's `steering` and returns false.
using Judge = llvm::function_ref<Expected<bool>(ModuleOp unplaced)>;

/// Reruns the passes on the unplaced model, with more pins each time, until no device refuses an op
/// and the judge accepts. Pins are only added, so the loop terminates. Returns the model as it was
/// before the last round. If `mayRetry` is false, that copy is not made.
Expected<mlir::OwningOpRef<ModuleOp>> placeUntilAccepted(ModuleOp module, CompileContext &context,
                                                         PassRunner runner, PassList passes,
                                                         Judge judge = nullptr,
                                                         bool mayRetry = true);

/// Makes `module` a copy of `source`.
void restore(ModuleOp module, ModuleOp source);

} // namespace tac
