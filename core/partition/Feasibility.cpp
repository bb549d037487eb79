#include "core/partition/Feasibility.h"

#include "core/partition/Demands.h"
#include "core/partition/Legalize.h"

#include <bit>
#include <random>

namespace tac {
namespace {

using solver::Assignment;
constexpr int outside = ModelGraph::outside;

// The work limit: ops in all the plans that are priced, and choices that backtracking tries.
constexpr int64_t maxPricedOps = 1'000'000;
constexpr int64_t maxSteps = 10'000'000;
/// How many more plans are priced in order to improve the first that fits.
constexpr int64_t improvingTrials = 500;

/// A priced plan, and how far it is from the limits.
struct Trial {
  PricedPlan candidate;
  /// The sum of the fractions by which it exceeds the limits.
  double excess = 0;
  /// The ops at which a limit is exceeded.
  std::vector<int> culprits;
};

double shareOver(int64_t amount, std::optional<int64_t> limit) {
  return limit && amount > *limit
             ? static_cast<double>(amount - *limit) / static_cast<double>(*limit + 1)
             : 0;
}

class Search {
public:
  // NOLINTNEXTLINE(bugprone-random-generator-seed): the same inputs must give the same plan.
  Search(Placer &placer, std::optional<int64_t> maxPartitions, const Assignment &ideal)
      : placer(placer), ideal(ideal), resources(resourcesOf(placer, maxPartitions)),
        backtracker(placer.problem, placer.router, resources),
        trialsLeft(std::max<int64_t>(maxPricedOps / (placer.graph->size() + 32), 16)) {}

  Expected<Feasibility> run(Goal goal) {
    std::vector<Assignment> listed;
    int64_t steps = maxSteps / 4;
    const bool listedAll = backtracker.list(ideal, steps, [&](const Assignment &assignment) {
      listed.push_back(assignment);
      return std::ssize(listed) <= trialsLeft;
    });
    if (listedAll)
      return tryEach(listed);
    TAC_ASSIGN(std::optional<Trial> found, walk());
    if (!found)
      return Feasibility{std::nullopt, isExhausted};
    if (goal == Goal::Cheap)
      TAC_TRY(improve(*found));
    return Feasibility{std::move(found->candidate)};
  }

private:
  /// The layout of the model as it would be written, if rewrites make that differ.
  Expected<std::optional<Layout>> rewrittenLayout(const PricedPlan &candidate) {
    if (llvm::none_of(llvm::seq(placer.graph->size()), [&](int node) {
          return placer.itemOf(node, candidate.solution.assignment).lowering->rewrite != nullptr;
        }))
      return std::nullopt;
    skippedPlans = true;
    const DeviceSet &devices = placer.pricer.devices;
    mlir::OwningOpRef<ModuleOp> copy =
        (candidate.staged->copy ? candidate.staged->copy.get() : placer.module).clone();
    const ModelGraph before(*copy);
    for (const Layout::Partition &partition : candidate.layout.partitions) {
      for (const int node : partition.nodes) {
        Operation *op = before.nodes[node].op;
        op->setDiscardableAttr(mark::device,
                               StringAttr::get(op->getContext(), devices[partition.device].name()));
        op->moveBefore(op->getBlock()->getTerminator());
      }
    }
    Pricer pricer(devices, Pricer::Rewrites::None);
    TAC_TRY(legalize(*copy, placer.pricer, /*fuse=*/false));
    const ModelGraph graph(*copy);
    std::vector<int> placed;
    for (const ModelGraph::Node &node : graph.nodes) {
      TAC_ASSIGN(placed.emplace_back(), deviceOf(node.op, devices));
    }
    return Evaluator(graph, pricer, placer.problems).evaluate(placed, graph.runsOf(placed));
  }

  Expected<Trial> judge(PricedPlan candidate) {
    TAC_ASSIGN(const std::optional<Layout> rewritten, rewrittenLayout(candidate));
    Trial trial{std::move(candidate)};
    const Layout &staged = trial.candidate.layout;
    const Layout &layout = rewritten ? *rewritten : staged;
    trial.excess = shareOver(std::ssize(layout.partitions), resources.maxPartitions);
    const bool hasTooMany = trial.excess > 0;
    for (const auto [device, budget] : llvm::enumerate(resources.budgets))
      trial.excess +=
          shareOver(layout.memory[device].weightBytes, budget.weightBytes) +
          shareOver(std::ranges::count(layout.partitions, device, &Layout::Partition::device),
                    budget.partitions);
    const auto activationsOver = [&](const Layout &of, size_t node) {
      return shareOver(of.liveBytesOf[node], resources.budgets[of.deviceOf[node]].activationBytes);
    };
    for (const size_t node : llvm::seq(layout.deviceOf.size()))
      trial.excess += activationsOver(layout, node);
    // A conversion comes just before its reader, so it is attributed to that reader.
    int source = placer.graph->size() - 1;
    for (const size_t node : llvm::reverse(llvm::seq(staged.deviceOf.size()))) {
      const int own = trial.candidate.staged->sourceOf[node];
      source = own == outside ? source : own;
      if (activationsOver(staged, node) > 0 || (hasTooMany && own == outside))
        trial.culprits.push_back(source);
    }
    return trial;
  }

  /// The candidate's devices, with each conversion beside its reader or else its producer.
  static Expected<std::vector<int>> movingConversions(const PricedPlan &candidate, bool toReader) {
    const Staged &staged = *candidate.staged;
    std::vector<int> deviceOf = staged.deviceOf;
    for (const int node : llvm::seq(staged.graph->size())) {
      if (staged.sourceOf[node] != outside)
        continue;
      const int producer = staged.graph->tensors[staged.graph->nodes[node].inputs[0]].producer;
      const int reader = staged.graph->tensors[staged.graph->nodes[node].outputs[0]].readers[0];
      const int neighbour =
          producer == outside || (toReader && reader != outside) ? reader : producer;
      if (neighbour == outside)
        continue;
      TAC_ASSIGN(const Lowering *lowering, staged.evaluator->lower(node, deviceOf[neighbour]));
      TAC_ASSIGN(const bool allowed, staged.evaluator->isAllowed(node, deviceOf[neighbour]));
      if (allowed && lowering->verdict.costUs)
        deviceOf[node] = deviceOf[neighbour];
    }
    return deviceOf;
  }

  /// Returns nothing if the assignment is not a valid plan.
  Expected<std::optional<Trial>> price(const Assignment &assignment) {
    --trialsLeft;
    const std::optional<solver::Cost> cost =
        solver::check(placer.problem, assignment, placer.router);
    TAC_ASSIGN(const std::optional<PricedPlan> candidate,
               cost ? pricePlan(placer, {assignment, *cost}) : std::optional<PricedPlan>());
    // A late refusal rules out only this plan.
    placer.refusals.clear();
    if (!candidate)
      return std::nullopt;
    TAC_ASSIGN(Trial best, judge(*candidate));
    if (placer.problem.deviceCount == 1 ||
        !llvm::is_contained(candidate->staged->sourceOf, outside))
      return best;
    skippedPlans = true;
    for (const bool toReader : {true, false}) {
      TAC_ASSIGN(std::vector<int> deviceOf, movingConversions(*candidate, toReader));
      if (best.excess == 0 || deviceOf == candidate->layout.deviceOf)
        continue;
      TAC_ASSIGN(std::optional<Layout> layout,
                 candidate->staged->evaluator->evaluate(std::move(deviceOf)));
      if (!layout)
        continue;
      TAC_ASSIGN(Trial moved, judge({candidate->solution, candidate->staged, std::move(*layout)}));
      if (moved.excess < best.excess)
        best = std::move(moved);
    }
    return best;
  }

  /// Prices them in the order of their additive costs, up to the first that fits.
  Expected<Feasibility> tryEach(ArrayRef<Assignment> assignments) {
    std::vector<std::pair<double, size_t>> order;
    for (const auto [index, assignment] : llvm::enumerate(assignments))
      if (const auto cost = solver::check(placer.problem, assignment, placer.router))
        order.emplace_back(cost->totalUs(), index);
    llvm::sort(order);
    for (const size_t index : llvm::make_second_range(order)) {
      TAC_ASSIGN(std::optional<Trial> trial, price(assignments[index]));
      if (trial && trial->excess == 0)
        return Feasibility{std::move(trial->candidate)};
    }
    return Feasibility{std::nullopt, !skippedPlans};
  }

  /// The C++ standard specifies the engine's output but not that of distributions, so use modulo.
  int below(size_t bound) { return static_cast<int>(random() % bound); }

  /// Gives a random range of ops one device or format, or their ideal choices.
  Assignment mutated(Assignment assignment, ArrayRef<int> culprits) {
    const auto &ops = placer.problem.ops;
    const int size = placer.graph->size();
    const int centre =
        !culprits.empty() && below(4) > 0 ? culprits[below(culprits.size())] : below(size);
    const auto reach = [&] { return below(size_t{1} << below(std::bit_width(ops.size()) + 1)); };
    const bool isOneOp = below(4) == 0;
    const int first = isOneOp ? centre : std::max(centre - reach(), 0);
    const int last = isOneOp ? centre : std::min(centre + reach(), size - 1);
    const int model = first + below(last - first + 1);
    const solver::Copy target = ops[model][below(ops[model].size())].at;
    enum Change : uint8_t { Device, Format, Both, Ideal, Count };
    const int change = below(Count);
    for (const int op : llvm::seq_inclusive(first, last)) {
      const solver::Copy old = ops[op][assignment[op]].at;
      const solver::Copy wanted{change == Format ? old.device : target.device,
                                change == Device ? old.format : target.format};
      const auto *nearest = std::ranges::min_element(ops[op], {}, [&](const solver::Choice &each) {
        return std::tuple(each.at.device != wanted.device, each.at.device != old.device,
                          each.at.format != wanted.format, each.costUs);
      });
      assignment[op] = change == Ideal ? ideal[op] : static_cast<int>(nearest - ops[op].begin());
    }
    return assignment;
  }

  /// The first assignment that backtracking reaches from this one, priced unless it was before.
  Expected<std::optional<Trial>> priceNear(const Assignment &preferred) {
    const int64_t allowed = 64 * int64_t{placer.graph->size()} + 20'000;
    int64_t steps = allowed;
    std::optional<Assignment> found;
    isExhausted = backtracker.list(preferred, steps, [&](const Assignment &assignment) {
      found = assignment;
      return false;
    });
    stepsLeft -= allowed - steps;
    if (!found || !priced.insert(*found).second)
      return std::nullopt;
    return price(*found);
  }

  bool canGoOn() const { return trialsLeft > 0 && stepsLeft > 0 && !isExhausted; }

  /// Local search with threshold accepting, on the excess.
  Expected<std::optional<Trial>> walk() {
    std::optional<Trial> current;
    int sinceMove = 0;
    for (Assignment preferred = ideal; canGoOn();) {
      TAC_ASSIGN(std::optional<Trial> trial, priceNear(preferred));
      if (trial && trial->excess == 0)
        return trial;
      // The threshold rises for as long as the walk is stuck.
      if (trial && (!current || trial->excess <= current->excess * (1 + 0.002 * sinceMove))) {
        sinceMove = current && trial->excess == current->excess ? sinceMove : 0;
        current = std::move(trial);
      }
      ++sinceMove;
      preferred = current ? mutated(current->candidate.solution.assignment, current->culprits)
                          : mutated(std::move(preferred), {});
      while (below(4) == 0)
        preferred = mutated(std::move(preferred), {});
    }
    return std::nullopt;
  }

  /// Hill climbing among the plans that fit.
  Error improve(Trial &best) {
    trialsLeft = std::min(trialsLeft, improvingTrials);
    stepsLeft = std::min(stepsLeft, maxSteps / 10);
    while (canGoOn()) {
      TAC_ASSIGN(std::optional<Trial> trial,
                 priceNear(mutated(best.candidate.solution.assignment, {})));
      if (trial && trial->excess == 0 && trial->candidate.costUs() < best.candidate.costUs())
        best = std::move(*trial);
    }
    return Error::success();
  }

  Placer &placer;
  const Assignment &ideal;
  const solver::Resources resources;
  solver::Backtracker backtracker;
  int64_t trialsLeft;
  int64_t stepsLeft = maxSteps;
  std::mt19937_64 random;
  std::set<Assignment> priced;
  /// Whether the bounds rule out every assignment.
  bool isExhausted = false;
  /// Whether a plan had conversions, which could go to other devices, or rewrites, which could
  /// fuse.
  bool skippedPlans = false;
};

} // namespace

Expected<Feasibility> findFeasible(Placer &placer, std::optional<int64_t> maxPartitions,
                                   const Assignment &ideal, Goal goal) {
  return Search(placer, maxPartitions, ideal).run(goal);
}

} // namespace tac
