// States the limits, and what each choice needs of them, free of MLIR.
#pragma once

#include "core/partition/Staging.h"
#include "core/solver/Backtracking.h"

namespace tac {

/// No demand is above what a plan with that choice takes. A rewritten op demands nothing, since its
/// parts may turn out to be unused, or to share their constants.
solver::Resources resourcesOf(Placer &placer, std::optional<int64_t> maxPartitions);

} // namespace tac
