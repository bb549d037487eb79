// Converts control flow between regions, which MLIR text uses, and calls of named functions.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Turns the regions of each `tfl.while` and `tfl.if` into functions. A value that a region takes
/// from around it becomes an operand.
Error outlineRegions(ModuleOp module);

/// Gives each `tfl.while` two regions that call its functions, as TensorFlow's importer does.
void giveLoopsRegions(ModuleOp module);

} // namespace tac
