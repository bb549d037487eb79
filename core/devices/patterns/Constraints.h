// The constraints that a vendor's patterns can call. sdk/include/tac/constraints.pdll declares
// them.
#pragma once

#include "core/ir/Mlir.h"

#include "mlir/Dialect/PDL/IR/PDLOps.h"
#include "mlir/IR/PatternMatch.h"

namespace tac {

/// PDL itself checks neither the name nor the arguments of a call.
Error checkCall(mlir::pdl::ApplyNativeConstraintOp call);

void registerConstraints(mlir::PDLPatternModule &patterns);

} // namespace tac
