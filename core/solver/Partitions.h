// Groups placed ops into partitions that can run one after another.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

#include <vector>

namespace tac::solver {

/// For each op, earlier ops that it must follow.
using Predecessors = std::vector<llvm::SmallVector<int, 2>>;

/// Returns the partition of each op, numbered in an order in which they can run. A partition's ops
/// are on one device, and no two partitions of a device could merge without a cycle.
std::vector<int> partition(llvm::ArrayRef<int> devices, const Predecessors &predecessors);

} // namespace tac::solver
