// Specializes the body of a library function for one op.
#pragma once

#include "core/transforms/Rewrites.h"

namespace tac {

/// Whether the function is for this kind of op, at its precision.
bool implements(FuncOp function, Operation *op);

/// Builds the body with the op's operands, types and options. It does not apply if the op lacks
/// something that the function asks for. Asking for what no op has is an error.
Expected<Rewritten> specialize(OpBuilder &builder, FuncOp function, Operation *op);

} // namespace tac
