// Describes the resource limits and each choice's demand on them, without MLIR types.
#pragma once

#include "core/partition/Staging.h"
#include "core/solver/Backtracking.h"

namespace tac {

/// Each demand is a lower bound on what a plan with that choice uses. A rewritten op demands
/// nothing, since its parts may turn out to be unused or to share their constants.
solver::Resources resourcesOf(Placer &placer, std::optional<int64_t> maxPartitions);

} // namespace tac
