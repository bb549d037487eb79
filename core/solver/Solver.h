// Finds the cheapest assignment, with a lower bound that proves it optimal if the work limit
// allows.
#pragma once

#include "core/solver/Checker.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace tac::solver {

struct Solution {
  Assignment assignment;
  Cost cost;
  /// No assignment is cheaper than this. It equals the cost when that is proven least.
  double lowerBoundUs = 0;
};

/// The work limit, in table entries, beyond a fixed number of passes over the problem. It takes
/// about half a second.
constexpr double defaultWorkLimit = 2e8;

/// Returns an assignment that is no worse than any of `known`, or nullopt if no valid one was
/// found.
std::optional<Solution> solve(const Problem &problem, Router &router,
                              llvm::ArrayRef<Assignment> known = {},
                              double workLimit = defaultWorkLimit);

/// The best assignment among the choices that `allows(op, choice)`; it indexes `problem`'s choices.
std::optional<Solution> solveWithin(const Problem &problem, Router &router,
                                    llvm::function_ref<bool(int, const Choice &)> allows);

/// The greedy baseline: puts each op on the first device that has a choice for it, and then picks
/// the best formats.
std::optional<Solution> firstFit(const Problem &problem, Router &router);

} // namespace tac::solver
