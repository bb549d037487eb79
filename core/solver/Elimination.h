// Minimizes a network by eliminating its variables one at a time.
#pragma once

#include "core/solver/Network.h"

namespace tac::solver {

struct Minimum {
  Values values;
  double lowerBound = 0;
  /// Whether `values` reach the bound.
  bool exact = true;
};

/// Exact if that takes at most about `work` table entries. Otherwise the largest tables are split
/// (mini-bucket elimination), which gives a lower bound and values that are usually good.
Minimum eliminate(const Network &network, double work);

} // namespace tac::solver
