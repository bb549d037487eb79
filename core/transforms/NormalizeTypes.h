// Converts blockwise quantized types to per-tensor or per-axis ones, where that changes no value.
#pragma once

#include "core/transforms/Rewrites.h"

namespace tac {

/// Normalizes the sub-channel types in every op, attribute, signature and region.
void normalizeQuantTypes(ModuleOp module);

/// Normalizes the types of one op's constant operands, including blockwise ones in a file's form.
Rewritten normalizeOperandTypes(OpBuilder &builder, Operation *op);

} // namespace tac
