// Marks partitions for LiteRT's compiler plugins.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Wraps each partition on these devices in an `odml.npu_call` composite. LiteRT gives such a
/// composite whole to a compiler plugin or, without one, runs the ops inside it.
void wrapInNpuCalls(ModuleOp module, ArrayRef<std::string> deviceNames);

/// Puts the ops of each such composite back in its place.
Error unwrapNpuCalls(ModuleOp module);

} // namespace tac
