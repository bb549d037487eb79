// The metadata entry that orders operators by their indices. In MLIR the order is kept on the ops
// themselves, so that it survives when others are added or removed.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Marks the ops that the entry orders.
Error attachControlDependencies(ModuleOp module, StringRef entry);

/// The entry for the ops as they now are; `old` itself if it says the same.
std::string encodeControlDependencies(ModuleOp module, StringRef old);

} // namespace tac
