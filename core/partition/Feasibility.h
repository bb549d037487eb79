// Finds some plan within the limits, or shows that there is none, once the heuristic has failed.
#pragma once

#include "core/partition/Limits.h"

namespace tac {

enum class Goal : uint8_t { Any, Cheap };

struct Feasibility {
  std::optional<PricedPlan> candidate;
  /// Without a candidate: whether every plan was ruled out before the work limit.
  bool isInfeasible = false;
};

/// Starts from `ideal`, which breaks a limit. Under Goal::Cheap it goes on for a while after the
/// first plan that fits. docs/placement.md describes the search.
Expected<Feasibility> findFeasible(Placer &placer, std::optional<int64_t> maxPartitions,
                                   const solver::Assignment &ideal, Goal goal);

} // namespace tac
