// Brings a model into the form that placement prices.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Inlines calls, puts the main function first, names its ends, and marks each op with its index.
/// Then cleans up. Marks of an earlier placement are dropped.
Error prepare(ModuleOp module);

} // namespace tac
