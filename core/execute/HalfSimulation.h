// Makes a model compute as its fp16 partitions would, on a runtime that has only float32.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// The number of terms that the op adds up for each element of its result.
double summedTerms(Operation *op);

/// Rounds each tensor of each op with a `tac.fp16` mark, and returns whether there were any. The
/// rounding error of a long sum is enlarged to that of an fp16 accumulator, which is an estimate.
bool simulateHalves(ModuleOp module);

} // namespace tac
