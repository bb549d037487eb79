// Brings a model into the form that placement prices.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Inlines calls, puts the main function first, names its ends, and marks each op with its index.
/// Then cleans up. Marks of an earlier placement are dropped.
Error prepare(ModuleOp module);

/// Removes unused ops that have no effects.
void removeDeadOps(ModuleOp module);

/// Removes unused ops and merges equal ones, unless they have effects or give an output. Ops with
/// different devices are not equal.
void cleanUp(ModuleOp module);

} // namespace tac
