// Checks and prices an assignment from the problem's definition, independently of the solver.
#pragma once

#include "core/solver/Router.h"

namespace tac::solver {

struct Cost {
  double computeUs = 0;
  double conversionsUs = 0;
  double movesUs = 0;

  double totalUs() const { return computeUs + conversionsUs + movesUs; }
  Cost &operator+=(const Cost &other);
};

/// Returns the cost, or nullopt if the assignment is not one choice for each op, breaks a bond, or
/// a tensor cannot reach a reader.
std::optional<Cost> check(const Problem &problem, const Assignment &assignment, Router &router);

/// For each op and each of its choices, what the total would grow by if that op alone took that
/// choice; empty where a tensor could then not reach a reader. `assignment` must pass check().
std::vector<llvm::SmallVector<std::optional<double>, 4>>
costsOfChange(const Problem &problem, const Assignment &assignment, Router &router);

} // namespace tac::solver
