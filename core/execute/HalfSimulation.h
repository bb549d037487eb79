// Makes a model compute as its fp16 partitions would, on a runtime that has only float32.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Rounds each tensor of each op with a `tac.fp16` mark. Sums inside an op stay in float32.
/// Gives whether there were any.
bool simulateHalves(ModuleOp module);

} // namespace tac
