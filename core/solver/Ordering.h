// The order in which to eliminate a network's variables.
#pragma once

#include "core/solver/Network.h"

namespace tac::solver {

struct Ordering {
  std::vector<int> variables;
  /// For each step, the size of the table over the variable and its neighbours.
  std::vector<double> tableSizes;
};

/// Orders by the greedy min-weight heuristic: each step takes the variable whose neighbours have
/// the smallest product of domain sizes.
Ordering orderVariables(const Network &network);

} // namespace tac::solver
