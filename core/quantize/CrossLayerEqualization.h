// Scales weak channels up, so that they use more of their tensor's steps (rule 9).
#pragma once

#include "core/quantize/Statistics.h"

namespace tac {

/// Sets of tensors whose channels can be scaled together without changing what the function
/// computes: only weights make them, and only weights read them.
std::vector<SmallVector<Value>> scalableGroups(FuncOp function);

/// For tensors that have their 8-bit ranges, which stay valid. Changes weights, biases, and the
/// sums of the statistics.
void equalizeChannels(ModuleOp module, Statistics &statistics);

} // namespace tac
