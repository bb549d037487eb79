// States the limits, and what each choice needs of them, free of MLIR.
#pragma once

#include "core/partition/Staging.h"
#include "core/placement/Backtracking.h"

namespace tac {

/// No demand is above what the evaluator counts for a plan with that choice.
placement::Resources resourcesOf(Placer &placer, std::optional<int64_t> maxPartitions);

} // namespace tac
