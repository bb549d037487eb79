#include "core/solver/Ordering.h"

#include "llvm/ADT/DenseSet.h"

#include <cmath>
#include <queue>

namespace tac::solver {
namespace {

/// Weights are logarithms in fixed point, so that adding and removing one is exact.
constexpr int64_t weightPerBit = 1 << 16;
/// A table past this size is split whatever the work limit, so no fill-in edges are added for it.
constexpr int64_t maxJoinedWeight = 32 * weightPerBit;

} // namespace

Ordering orderVariables(const Network &network) {
  const int count = network.variableCount();
  std::vector<llvm::SmallDenseSet<int, 8>> neighbours(count);
  std::vector<int64_t> own(count);
  std::vector<int64_t> around(count);
  for (int variable = 0; variable < count; ++variable)
    own[variable] = std::llround(std::log2(network.size(variable)) * weightPerBit);
  const auto join = [&](int variable, int other) {
    if (variable != other && neighbours[variable].insert(other).second)
      around[variable] += own[other];
  };
  for (const Network::Edge &edge : network.edges) {
    join(edge.first, edge.second);
    join(edge.second, edge.first);
  }

  using Entry = std::pair<int64_t, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  for (int variable = 0; variable < count; ++variable)
    queue.emplace(around[variable], variable);
  std::vector<bool> done(count);
  Ordering result;
  while (!queue.empty()) {
    const auto [weight, variable] = queue.top();
    queue.pop();
    if (done[variable] || weight != around[variable])
      continue;
    done[variable] = true;
    result.variables.push_back(variable);
    result.tableSizes.push_back(
        std::exp2(static_cast<double>(weight + own[variable]) / weightPerBit));
    for (const int neighbour : neighbours[variable]) {
      neighbours[neighbour].erase(variable);
      around[neighbour] -= own[variable];
      if (weight <= maxJoinedWeight)
        for (const int other : neighbours[variable])
          join(neighbour, other);
      queue.emplace(around[neighbour], neighbour);
    }
  }
  return result;
}

} // namespace tac::solver
