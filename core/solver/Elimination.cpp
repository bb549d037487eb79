#include "core/solver/Elimination.h"

#include "core/solver/Ordering.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Allocator.h"

#include <algorithm>

namespace tac::solver {
namespace {

/// The variables of a table, as ascending positions in the elimination order.
using Scope = llvm::SmallVector<int, 4>;

/// Costs over a scope. The first variable, which is eliminated first, varies fastest.
struct Table {
  Scope scope;
  const double *costs;
};

/// The largest table size at which the whole elimination fits in `work`.
double sizeLimit(llvm::ArrayRef<double> tableSizes, double work) {
  const auto workAt = [&](double limit) {
    double total = 0;
    // A bucket that is split produces several smaller tables.
    for (const double size : tableSizes)
      total += size <= limit ? size : 4 * limit;
    return total;
  };
  double limit = work;
  while (limit > 1 && workAt(limit) > work)
    limit /= 2;
  return limit;
}

class Eliminator {
public:
  Eliminator(const Network &network, double work)
      : network(network), ordering(orderVariables(network)),
        limit(sizeLimit(ordering.tableSizes, work)), buckets(ordering.variables.size()) {
    std::vector<int> stepOf(buckets.size());
    for (const auto [step, variable] : llvm::enumerate(ordering.variables)) {
      stepOf[variable] = static_cast<int>(step);
      sizes.push_back(network.size(variable));
      buckets[step].push_back({{static_cast<int>(step)}, network.costs(variable).data()});
    }
    for (const Network::Edge &edge : network.edges)
      addEdge(stepOf[edge.first], stepOf[edge.second], network.costs(edge));
  }

  Minimum run() && {
    result.lowerBound = network.constant;
    for (auto &bucket : buckets)
      eliminateFrom(bucket);
    Values byStep(buckets.size());
    result.values.resize(buckets.size());
    for (size_t step = buckets.size(); step-- > 0;)
      result.values[ordering.variables[step]] = byStep[step] = bestValue(step, byStep);
    return std::move(result);
  }

private:
  void addEdge(int first, int second, llvm::ArrayRef<double> costs) {
    if (second < first) {
      buckets[second].push_back({{second, first}, costs.data()});
      return;
    }
    auto *transposed = memory.Allocate<double>(costs.size());
    for (size_t a = 0; a < sizes[first]; ++a)
      for (size_t b = 0; b < sizes[second]; ++b)
        transposed[b * sizes[first] + a] = costs[a * sizes[second] + b];
    buckets[first].push_back({{first, second}, transposed});
  }

  double entriesOf(llvm::ArrayRef<int> scope) const {
    double entries = 1;
    for (const int step : scope)
      entries *= static_cast<double>(sizes[step]);
    return entries;
  }

  void eliminateFrom(llvm::MutableArrayRef<Table> bucket) {
    struct Group {
      Scope scope;
      llvm::SmallVector<const Table *, 6> tables;
    };
    llvm::SmallVector<Group, 1> groups;
    llvm::sort(bucket,
               [](const Table &a, const Table &b) { return a.scope.size() > b.scope.size(); });
    for (const Table &table : bucket) {
      const auto tryJoin = [&](Group &group) {
        Scope joined;
        std::ranges::set_union(group.scope, table.scope, std::back_inserter(joined));
        // The ordering's table sizes are rounded, so allow a small margin.
        if (joined.size() > group.scope.size() && entriesOf(joined) > limit * 1.001)
          return false;
        group.scope = std::move(joined);
        group.tables.push_back(&table);
        return true;
      };
      // Trying only the last few mini-buckets keeps the time linear in the size of the bucket.
      if (llvm::none_of(llvm::MutableArrayRef(groups).take_back(16), tryJoin))
        groups.push_back({table.scope, {&table}});
    }
    result.exact = result.exact && groups.size() == 1;
    for (const Group &group : groups)
      minimize(group.scope, group.tables);
  }

  /// Sums the tables, minimizes over the first variable, and puts the result in a later bucket.
  void minimize(const Scope &scope, llvm::ArrayRef<const Table *> tables) {
    const llvm::ArrayRef<int> rest = llvm::ArrayRef(scope).drop_front();
    llvm::SmallVector<size_t, 32> strides(rest.size() * tables.size());
    llvm::SmallVector<const double *, 8> rows;
    for (const auto [index, table] : llvm::enumerate(tables)) {
      rows.push_back(table->costs);
      size_t stride = sizes[scope[0]];
      for (const int step : llvm::drop_begin(table->scope)) {
        strides[(llvm::find(rest, step) - rest.begin()) * tables.size() + index] = stride;
        stride *= sizes[step];
      }
    }

    const auto entries = static_cast<size_t>(entriesOf(rest));
    auto *minima = memory.Allocate<double>(entries);
    llvm::SmallVector<size_t, 8> digits(rest.size());
    for (size_t entry = 0; entry < entries; ++entry) {
      double least = forbidden;
      for (size_t value = 0; value < sizes[scope[0]]; ++value) {
        double sum = 0;
        for (const double *row : rows)
          sum += row[value];
        least = std::min(least, sum);
      }
      minima[entry] = least;
      for (size_t place = 0; place < rest.size(); ++place) {
        const bool wraps = ++digits[place] == sizes[rest[place]];
        const ptrdiff_t steps =
            wraps ? 1 - static_cast<ptrdiff_t>(std::exchange(digits[place], 0)) : 1;
        for (size_t index = 0; index < rows.size(); ++index)
          rows[index] += steps * static_cast<ptrdiff_t>(strides[place * rows.size() + index]);
        if (!wraps)
          break;
      }
    }
    if (rest.empty())
      result.lowerBound += minima[0];
    else
      buckets[rest[0]].push_back({Scope(rest), minima});
  }

  /// The best value at a step, given those of all later steps.
  int bestValue(size_t step, const Values &byStep) const {
    llvm::SmallVector<double, 16> sums(sizes[step]);
    for (const Table &table : buckets[step]) {
      size_t offset = 0;
      for (const int later : llvm::reverse(llvm::drop_begin(table.scope)))
        offset = offset * sizes[later] + byStep[later];
      for (size_t value = 0; value < sums.size(); ++value)
        sums[value] += table.costs[offset * sums.size() + value];
    }
    return static_cast<int>(llvm::min_element(sums) - sums.begin());
  }

  const Network &network;
  Ordering ordering;
  double limit;
  std::vector<size_t> sizes;
  std::vector<llvm::SmallVector<Table, 3>> buckets;
  llvm::BumpPtrAllocator memory;
  Minimum result;
};

} // namespace

Minimum eliminate(const Network &network, double work) { return Eliminator(network, work).run(); }

} // namespace tac::solver
