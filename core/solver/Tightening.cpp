#include "core/solver/Tightening.h"

#include "llvm/ADT/STLExtras.h"

namespace tac::solver {
namespace {

class Ascent {
public:
  explicit Ascent(Network &network) : network(network), incident(network.variableCount()) {
    for (const Network::Edge &edge : network.edges) {
      incident[edge.first].push_back(
          {network.costs(edge).data(), network.size(edge.second), 1, edge.second});
      incident[edge.second].push_back(
          {network.costs(edge).data(), 1, network.size(edge.second), edge.first});
    }
  }

  /// Makes one sweep over the variables, and drops each value that costs over `slack` more than its
  /// variable's best.
  void sweep(bool forward, double slack) {
    for (int step = 0; step < network.variableCount(); ++step)
      visit(forward ? step : network.variableCount() - 1 - step, forward, slack);
  }

  double lowerBound() const {
    double bound = network.constant;
    for (int variable = 0; variable < network.variableCount(); ++variable)
      bound += *llvm::min_element(network.costs(variable));
    for (const Network::Edge &edge : network.edges)
      bound += *llvm::min_element(network.costs(edge));
    return bound;
  }

private:
  /// An edge as one of its variables sees it.
  struct Side {
    double *costs;
    size_t ownStride, otherStride;
    int other;
  };

  template <typename Use>
  void forRow(const Side &side, size_t value, Use use) const {
    for (size_t other = 0, end = network.size(side.other); other < end; ++other)
      use(side.costs[value * side.ownStride + other * side.otherStride]);
  }

  /// Moves the minima of the incident edges into the variable's costs, and then shares those out
  /// among the edges that lie ahead in the sweep.
  void visit(int variable, bool forward, double slack) {
    const llvm::MutableArrayRef<double> own = network.costs(variable);
    const auto isAhead = [&](const Side &side) { return (side.other > variable) == forward; };
    const llvm::ArrayRef<Side> sides = incident[variable];
    minima.resize(sides.size() * own.size());
    for (const auto [index, side] : llvm::enumerate(sides)) {
      for (size_t value = 0; value < own.size(); ++value) {
        double least = forbidden;
        forRow(side, value, [&](double cost) { least = std::min(least, cost); });
        own[value] += minima[index * own.size() + value] = least;
      }
    }
    const double best = *llvm::min_element(own);
    const size_t ahead = llvm::count_if(sides, isAhead);
    const double share =
        1.0 / static_cast<double>(std::max({ahead, sides.size() - ahead, size_t{1}}));
    for (size_t value = 0; value < own.size(); ++value) {
      const bool dropped = own[value] == forbidden || own[value] - best > slack;
      const double handed = dropped ? 0 : share * (own[value] - best);
      for (const auto [index, side] : llvm::enumerate(sides)) {
        const double change =
            dropped ? forbidden : (isAhead(side) ? handed : 0) - minima[index * own.size() + value];
        forRow(side, value, [&](double &cost) { cost += change; });
      }
      own[value] = dropped ? forbidden : own[value] - handed * static_cast<double>(ahead);
    }
  }

  Network &network;
  std::vector<llvm::SmallVector<Side, 2>> incident;
  std::vector<double> minima;
};

Tightened withoutDropped(const Network &network) {
  Tightened result;
  Network &smaller = result.network;
  smaller.constant = network.constant;
  for (int variable = 0; variable < network.variableCount(); ++variable) {
    std::vector<int> &kept = result.kept.emplace_back();
    for (const auto [value, cost] : llvm::enumerate(network.costs(variable)))
      if (cost != forbidden)
        kept.push_back(static_cast<int>(value));
    smaller.addVariable(kept.size());
    for (auto [cost, value] : llvm::zip(smaller.costs(variable), kept))
      cost = network.costs(variable)[value];
  }
  for (const Network::Edge &edge : network.edges) {
    // An edge to a variable with one value left is a cost of the other variable.
    double *entry = smaller.size(edge.first) == 1 ? smaller.costs(edge.second).data()
                    : smaller.size(edge.second) == 1
                        ? smaller.costs(edge.first).data()
                        : smaller.addEdge(edge.first, edge.second).data();
    for (const int a : result.kept[edge.first])
      for (const int b : result.kept[edge.second])
        *entry++ += network.costs(edge)[a * network.size(edge.second) + b];
  }
  return result;
}

} // namespace

std::optional<Tightened> tighten(Network network, double upperBound, int sweeps) {
  Ascent ascent(network);
  // The margin keeps rounding from dropping a value of the best solution.
  const double ceiling = upperBound + 1e-9 * std::abs(upperBound);
  double bound = ascent.lowerBound();
  for (int sweep = 0; sweep < sweeps && bound <= ceiling && bound != forbidden; ++sweep) {
    ascent.sweep(sweep % 2 == 0, ceiling - bound);
    bound = ascent.lowerBound();
  }
  if (bound > ceiling || bound == forbidden)
    return std::nullopt;
  Tightened result = withoutDropped(network);
  result.lowerBound = bound;
  return result;
}

} // namespace tac::solver
