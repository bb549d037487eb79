// The metadata entry that orders operators by their indices. In MLIR the order is kept on the ops
// themselves, so that it survives when others are added or removed.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Marks the ops that the entry orders.
Error attachControlDependencies(ModuleOp module, StringRef entry);

/// Encodes the entry for the current ops. Returns `old` unchanged if that is equivalent.
std::string encodeControlDependencies(ModuleOp module, StringRef old);

} // namespace tac
