// Explains the placement of each op, for --explain.
#pragma once

#include "core/export/Plan.h"

namespace tac {

/// `wanted` is "all", an index such as "3" or "1/3", a kind of op, or a pattern for its name.
/// Returns indices into the plan's ops. Matching none is an error.
Expected<std::vector<size_t>> selectOps(const Plan &plan, StringRef wanted);

void writeExplanations(const Plan &plan, ArrayRef<size_t> ops, llvm::raw_ostream &stream);

} // namespace tac
