// Turns types with scales in blocks into per-tensor or per-axis ones, where every value stays.
#pragma once

#include "core/transforms/Rewrites.h"

namespace tac {

/// Sub-channel types, in every op, attribute, signature and region.
void normalizeQuantTypes(ModuleOp module);

/// The same for one op's constants, those from a file included.
Rewritten normalizeOperandTypes(OpBuilder &builder, Operation *op);

} // namespace tac
