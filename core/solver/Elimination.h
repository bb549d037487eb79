// Minimizes a cost network by bucket elimination (Dechter, 1999).
#pragma once

#include "core/solver/Network.h"

namespace tac::solver {

struct Minimum {
  Values values;
  double lowerBound = 0;
  /// Whether `values` are proven optimal, which is so if no bucket was split.
  bool exact = true;
};

/// The result is exact if that takes at most about `work` table entries. Otherwise the largest
/// buckets are split, as in mini-bucket elimination (Dechter and Rish, 2003), which gives a lower
/// bound and values that are usually good. Ours limits the size of a table, and not its number of
/// variables.
Minimum eliminate(const Network &network, double work);

} // namespace tac::solver
