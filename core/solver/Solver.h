// Finds the cheapest assignment, and proves it.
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

/// In table entries, on top of a fixed number of passes over the problem. About half a second.
constexpr double defaultWorkLimit = 2e8;

/// The result is no worse than any of `known`. Empty if no valid assignment was found.
std::optional<Solution> solve(const Problem &problem, Router &router,
                              llvm::ArrayRef<Assignment> known = {},
                              double workLimit = defaultWorkLimit);

/// The best assignment among the choices that `allows(op, choice)`; it indexes `problem`'s choices.
std::optional<Solution> solveWithin(const Problem &problem, Router &router,
                                    llvm::function_ref<bool(int, const Choice &)> allows);

/// Each op on the device with the lowest number that has a choice for it, in the best formats.
std::optional<Solution> firstFit(const Problem &problem, Router &router);

} // namespace tac::solver
