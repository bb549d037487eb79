// The constraints that a vendor's patterns can call. sdk/include/tac/constraints.pdll declares
// them.
#pragma once

#include "core/ir/Mlir.h"

#include "mlir/Dialect/PDL/IR/PDLOps.h"
#include "mlir/IR/PatternMatch.h"

namespace tac {

/// Checks the name and the arguments of a constraint call, which PDL itself does not.
Error checkCall(mlir::pdl::ApplyNativeConstraintOp call);

void registerConstraints(mlir::PDLPatternModule &patterns);

} // namespace tac
