// The order in which to eliminate a network's variables.
#pragma once

#include "core/solver/Network.h"

namespace tac::solver {

struct Ordering {
  std::vector<int> variables;
  /// For each step, the size of the table over the variable and its neighbours.
  std::vector<double> tableSizes;
};

/// Always takes the variable whose neighbours have the fewest joint values.
Ordering orderVariables(const Network &network);

} // namespace tac::solver
