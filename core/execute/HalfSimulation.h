// Makes a model compute as its fp16 partitions would, on a runtime that has only float32.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Rounds to fp16 each tensor of each op with a `tac.fp16` mark. Accumulation inside an op stays in
/// float32. Returns whether any op was marked.
bool simulateHalves(ModuleOp module);

} // namespace tac
