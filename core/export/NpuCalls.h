// Marks partitions for LiteRT's compiler plugins.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Wraps each partition on these devices in an `odml.npu_call` composite, and each other one in an
/// `odml.cpu_call`. LiteRT gives the first kind whole to a compiler plugin, and keeps the second
/// from it. Without a plugin, it runs the ops inside both. Earlier such composites are dissolved.
void wrapInNpuCalls(ModuleOp module, ArrayRef<std::string> deviceNames);

bool isNpuCall(Operation *op);

/// Inlines every `odml.npu_call` and `odml.cpu_call` composite.
void unwrapNpuCalls(ModuleOp module);

} // namespace tac
