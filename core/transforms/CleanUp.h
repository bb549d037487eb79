// Simplifications that never change what a model computes.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Inlines every `func.call`, and removes private functions that nothing uses any more.
Error inlineCalls(ModuleOp module);

/// Removes unused ops that have no effects.
void removeDeadOps(ModuleOp module);

/// Runs dead code and common subexpression elimination. Ops with side effects are kept, and ops
/// that give an output or are on different devices are not merged.
void cleanUp(ModuleOp module);

} // namespace tac
