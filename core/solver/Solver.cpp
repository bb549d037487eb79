#include "core/solver/Solver.h"

#include "core/solver/Elimination.h"
#include "core/solver/Encoding.h"
#include "core/solver/Tightening.h"

#include "llvm/ADT/STLExtras.h"

namespace tac::solver {
namespace {

/// Work that is linear in the size of the problem does not count against the limit.
constexpr double passesPerEntry = 16;

class Search {
public:
  Search(const Problem &problem, Router &router)
      : problem(problem), router(router), encoding(encode(problem, router)) {}

  void offer(Assignment assignment) {
    const std::optional<Cost> cost = check(problem, assignment, router);
    if (cost && cost->totalUs() < bestUs())
      best = Solution{std::move(assignment), *cost};
  }

  /// Most graphs have a small treewidth, and the first elimination is exact. For the others, each
  /// round drops values that the best assignment so far rules out, and eliminates with more work.
  std::optional<Solution> run(double workLimit) && {
    double work = std::min(workLimit, 1e6);
    double spent = 0;
    while (!eliminateWith(work + passesPerEntry * entries()) && (spent += 2 * work) < workLimit) {
      const auto sweeps = static_cast<int>(std::clamp(work / entries(), 4.0, 400.0));
      if (!tightenWith(sweeps))
        break;
      work = std::min(3 * work, (workLimit - spent) / 2 + 1);
    }
    if (best)
      best->lowerBoundUs = isProven() ? bestUs() : lowerBound;
    return std::move(best);
  }

private:
  double bestUs() const { return best ? best->cost.totalUs() : forbidden; }
  double entries() const { return static_cast<double>(encoding.network.entryCount()); }
  bool isProven() const { return lowerBound >= bestUs() * (1 - 1e-9); }

  /// Runs one elimination, and returns whether the search is over.
  bool eliminateWith(double work) {
    const Minimum minimum = eliminate(encoding.network, work);
    Assignment assignment;
    for (const auto [op, variable] : llvm::enumerate(encoding.variableOfOp)) {
      const int value = minimum.values[variable];
      assignment.push_back(choicesLeft.empty() ? value : choicesLeft[op][value]);
    }
    offer(std::move(assignment));
    lowerBound = std::max(lowerBound, minimum.lowerBound);
    return minimum.exact || isProven();
  }

  /// Prunes the network, and returns whether the search should continue.
  bool tightenWith(int sweeps) {
    std::optional<Tightened> tightened = tighten(std::move(encoding.network), bestUs(), sweeps);
    lowerBound = std::max(lowerBound, tightened ? tightened->lowerBound : bestUs());
    if (isProven())
      return false;
    encoding.network = std::move(tightened->network);
    std::vector<std::vector<int>> left;
    for (const auto [op, variable] : llvm::enumerate(encoding.variableOfOp))
      for (int &value : left.emplace_back(std::move(tightened->kept[variable])))
        value = choicesLeft.empty() ? value : choicesLeft[op][value];
    choicesLeft = std::move(left);
    return true;
  }

  const Problem &problem;
  Router &router;
  Encoding encoding;
  /// For each op, the choices that its variable's values stand for; empty while all remain.
  std::vector<std::vector<int>> choicesLeft;
  std::optional<Solution> best;
  double lowerBound = 0;
};

} // namespace

std::optional<Solution> solve(const Problem &problem, Router &router,
                              llvm::ArrayRef<Assignment> known, double workLimit) {
  if (llvm::any_of(problem.ops, std::mem_fn(&Choices::empty)))
    return std::nullopt;
  if (llvm::all_of(problem.ops, [](const Choices &choices) { return choices.size() == 1; })) {
    Assignment only(problem.ops.size());
    const std::optional<Cost> cost = check(problem, only, router);
    return cost ? std::optional(Solution{std::move(only), *cost, cost->totalUs()}) : std::nullopt;
  }
  Search search(problem, router);
  for (const Assignment &assignment : known)
    search.offer(assignment);
  return std::move(search).run(workLimit);
}

std::optional<Solution> solveWithin(const Problem &problem, Router &router,
                                    llvm::function_ref<bool(int, const Choice &)> allows) {
  Problem narrowed = problem;
  for (auto [op, choices] : llvm::enumerate(narrowed.ops))
    llvm::erase_if(choices, [&, op = op](const Choice &choice) {
      return !allows(static_cast<int>(op), choice);
    });
  std::optional<Solution> solution = solve(narrowed, router);
  if (!solution)
    return std::nullopt;
  for (auto [op, taken] : llvm::enumerate(solution->assignment)) {
    int skip = taken;
    taken = 0;
    while (!allows(static_cast<int>(op), problem.ops[op][taken]) || skip-- > 0)
      ++taken;
  }
  return solution;
}

std::optional<Solution> firstFit(const Problem &problem, Router &router) {
  return solveWithin(problem, router, [&](int op, const Choice &choice) {
    return llvm::none_of(problem.ops[op],
                         [&](const Choice &other) { return other.precedes(choice); });
  });
}

} // namespace tac::solver
