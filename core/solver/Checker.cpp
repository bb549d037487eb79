#include "core/solver/Checker.h"

#include "llvm/ADT/STLExtras.h"

#include <array>

namespace tac::solver {
namespace {

using Changes = std::vector<llvm::SmallVector<std::optional<double>, 4>>;

void add(std::optional<double> &total, std::optional<double> change) {
  total = total && change ? std::optional(*total + *change) : std::nullopt;
}

void addChangesOfRoute(const Problem &problem, const Assignment &assignment, Router &router,
                       const Tensor &tensor, Changes &changes) {
  const Copy source = problem.copyAt(tensor.producer, assignment);
  std::array<int, 64> readerCount{};
  Copies wanted = 0;
  for (const Port reader : tensor.readers) {
    const int bit = problem.copyAt(reader, assignment).bit();
    ++readerCount[bit];
    wanted |= Copies{1} << bit;
  }
  const double before = router.route(tensor.kind, source, wanted)->costUs();
  const auto change = [&](Copy from, Copies to) -> std::optional<double> {
    const Route *route = router.route(tensor.kind, from, to);
    return route ? std::optional(route->costUs() - before) : std::nullopt;
  };

  if (tensor.producer.op != Port::host)
    for (auto [choice, total] : llvm::enumerate(changes[tensor.producer.op]))
      add(total, change(problem.copyAt(tensor.producer, static_cast<int>(choice)), wanted));
  for (const Port reader : tensor.readers) {
    if (reader.op == Port::host)
      continue;
    const int bit = problem.copyAt(reader, assignment).bit();
    const Copies others = readerCount[bit] > 1 ? wanted : wanted & ~(Copies{1} << bit);
    for (auto [choice, total] : llvm::enumerate(changes[reader.op]))
      add(total,
          change(source,
                 others | Copies{1} << problem.copyAt(reader, static_cast<int>(choice)).bit()));
  }
}

} // namespace

Cost &Cost::operator+=(const Cost &other) {
  computeUs += other.computeUs;
  conversionsUs += other.conversionsUs;
  movesUs += other.movesUs;
  return *this;
}

std::optional<Cost> check(const Problem &problem, const Assignment &assignment, Router &router) {
  if (assignment.size() != problem.ops.size())
    return std::nullopt;
  Cost cost;
  for (const auto [choices, choice] : llvm::zip(problem.ops, assignment)) {
    if (static_cast<size_t>(choice) >= choices.size())
      return std::nullopt;
    cost.computeUs += choices[choice].costUs;
  }
  for (const Fusion &fusion : problem.fusions)
    cost.computeUs -= problem.savingUs(fusion, assignment[fusion.first], assignment[fusion.second]);
  for (const Bond &bond : problem.bonds)
    if (!problem.holds(bond, assignment[bond.first], assignment[bond.second]))
      return std::nullopt;
  for (const Tensor &tensor : problem.tensors) {
    const Route *route = router.route(problem, tensor, assignment);
    if (!route)
      return std::nullopt;
    cost += {0, route->conversionsUs, route->movesUs};
  }
  return cost;
}

Changes costsOfChange(const Problem &problem, const Assignment &assignment, Router &router) {
  Changes changes(problem.ops.size());
  for (const auto [choices, taken, totals] : llvm::zip(problem.ops, assignment, changes))
    for (const Choice &choice : choices)
      totals.emplace_back(choice.costUs - choices[taken].costUs);
  for (const Fusion &fusion : problem.fusions) {
    const int first = assignment[fusion.first];
    const int second = assignment[fusion.second];
    const double saved = problem.savingUs(fusion, first, second);
    for (auto [choice, total] : llvm::enumerate(changes[fusion.first]))
      add(total, saved - problem.savingUs(fusion, static_cast<int>(choice), second));
    for (auto [choice, total] : llvm::enumerate(changes[fusion.second]))
      add(total, saved - problem.savingUs(fusion, first, static_cast<int>(choice)));
  }
  for (const Bond &bond : problem.bonds)
    for (const int op : {bond.first, bond.second})
      for (auto [choice, total] : llvm::zip(problem.ops[op], changes[op]))
        if ((choice.group == bond.group) != (problem.ops[op][assignment[op]].group == bond.group))
          total.reset();
  for (const Tensor &tensor : problem.tensors)
    addChangesOfRoute(problem, assignment, router, tensor, changes);
  return changes;
}

} // namespace tac::solver
