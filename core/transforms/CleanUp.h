// Simplifications that never change what a model computes.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Inlines every `func.call`, and removes private functions that nothing uses any more.
Error inlineCalls(ModuleOp module);

/// Removes unused ops that have no effects.
void removeDeadOps(ModuleOp module);

/// Removes unused ops and merges equal ones, unless they have effects or give an output. Ops with
/// different devices are not equal.
void cleanUp(ModuleOp module);

} // namespace tac
