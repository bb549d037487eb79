// Shrinks a network that is too wide to eliminate.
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
/// rises (dual ascent). A value is dropped once that bound shows that taking it costs more than
/// `upperBound`. Empty if that is true of every solution.
std::optional<Tightened> tighten(Network network, double upperBound, int sweeps);

} // namespace tac::solver
