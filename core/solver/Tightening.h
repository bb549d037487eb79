// Prunes the domains of a cost network whose treewidth is too large for exact elimination.
#pragma once

#include "core/solver/Network.h"

#include <optional>

namespace tac::solver {

struct Tightened {
  /// Has the same variables with fewer values, and the same total for the values that remain.
  Network network;
  /// For each variable, which of its old values remain.
  std::vector<std::vector<int>> kept;
  double lowerBound = 0;
};

/// Shifts costs between terms, without changing any total, so that the sum of the terms' minima
/// rises. This is dual block-coordinate ascent in forward and backward sweeps, like TRW-S
/// (Kolmogorov, 2006). Ours also drops a value once the bound shows that taking it costs more than
/// `upperBound`. Returns nullopt if that is true of every solution.
std::optional<Tightened> tighten(Network network, double upperBound, int sweeps);

} // namespace tac::solver
