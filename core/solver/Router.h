// Finds the cheapest transfers and conversions that get a tensor from its producer to its readers.
#pragma once

#include "core/solver/Problem.h"

#include "llvm/ADT/DenseMap.h"

#include <deque>

namespace tac::solver {

struct Route {
  struct Delivery {
    Copy copy;
    uint8_t convertedOn; ///< The device that makes this format from the producer's.
  };

  double movesUs = 0;
  double conversionsUs = 0;
  /// One for each wanted copy whose format is not the producer's.
  llvm::SmallVector<Delivery, 1> deliveries;

  double costUs() const { return movesUs + conversionsUs; }
};

/// A copy moves from the device that made it, directly or else through the host. Conversions start
/// from the producer's format, since a chain of them would lose accuracy unasked.
class Router {
public:
  explicit Router(const Problem &problem) : problem(problem) {}

  /// Returns the cheapest route, or null if some wanted copy cannot be made. The router owns it.
  const Route *route(int kind, Copy source, Copies wanted);
  /// Routes a tensor under an assignment of `owner`, which may have fewer choices than the router's
  /// problem.
  const Route *route(const Problem &owner, const Tensor &tensor, const Assignment &assignment);

private:
  const Problem &problem;
  llvm::DenseMap<std::pair<uint64_t, Copies>, const Route *> known;
  std::deque<Route> routes;
};

} // namespace tac::solver
