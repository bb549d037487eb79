#include "core/partition/Annotate.h"

#include "core/partition/Feasibility.h"
#include "core/support/Text.h"

namespace tac {
namespace {

class Annotator {
public:
  Annotator(Placer &placer, const PlacementOptions &options)
      : placer(placer), devices(placer.pricer.devices), options(options),
        limits(placer, options.maxPartitions) {}

  /// Returns nothing and leaves the model unchanged if devices refuse ops with their final scales.
  Expected<std::optional<Placement>> run() {
    const std::optional<solver::Solution> onHost =
        solver::solveWithin(placer.problem, placer.router, [&](int, const solver::Choice &choice) {
          return choice.at.device == devices.host();
        });
    const std::optional<solver::Solution> greedy = solver::firstFit(placer.problem, placer.router);
    std::vector<solver::Assignment> known;
    for (const auto *baseline : {&greedy, &onHost})
      if (*baseline)
        known.push_back((*baseline)->assignment);
    const std::optional<solver::Solution> least =
        solver::solve(placer.problem, placer.router, known);
    if (!least)
      return fail(ErrorKind::Infeasible,
                  "no plan exists: the devices in use cannot convert between the precisions that "
                  "the ops need. "
                  "Give the host QUANTIZE and DEQUANTIZE, or drop a pin or <precision>");

    TAC_ASSIGN(const std::optional<PricedPlan> unlimited, planFor(least));
    TAC_ASSIGN(std::optional<PricedPlan> hostOnly, planFor(onHost));
    TAC_ASSIGN(std::optional<PricedPlan> firstFit, planFor(greedy));
    std::optional<PricedPlan> optimal;
    if (placer.refusals.empty() && unlimited) {
      TAC_ASSIGN(firstFit, firstFit ? limits.firstFit(*firstFit) : std::optional<PricedPlan>());
      TAC_ASSIGN(optimal, limits.search(*unlimited));
    }
    if (!placer.refusals.empty())
      return std::nullopt;
    if (hostOnly && !fits(hostOnly->layout))
      hostOnly.reset();
    TAC_ASSIGN(const std::optional<PricedPlan> firstFitPick, picked(firstFit));
    TAC_ASSIGN(const std::optional<PricedPlan> optimalPick, picked(optimal));

    const PricedPlan *chosen = options.strategy == Strategy::FirstFit
                                   ? cheapest({&firstFit})
                                   : cheapest({&optimalPick, &firstFitPick, &hostOnly});
    std::optional<PricedPlan> fallback;
    if (!chosen) {
      TAC_ASSIGN(fallback,
                 anyWithinLimits(options.strategy == Strategy::FirstFit ? greedy : least));
      TAC_ASSIGN(fallback, options.strategy == Strategy::FirstFit ? fallback : picked(fallback));
      chosen = cheapest({&fallback});
    }
    const bool solverWon = options.strategy == Strategy::Optimal && optimal &&
                           optimal->solution.cost.totalUs() <= chosen->solution.cost.totalUs();
    Placement result;
    result.costUs = chosen->latencyUs();
    if (const auto broken = unlimited
                                ? findViolation(unlimited->layout, devices, options.maxPartitions)
                                : std::nullopt)
      result.limit = llvm::formatv("a plan of {0} is ruled out: {1}",
                                   formatTime(unlimited->latencyUs()), broken->str(devices));
    const PricedPlan &solved = solverWon ? *optimal : *chosen;
    const double gapUs = solved.solution.cost.totalUs() - limits.lowerBoundUs;
    result.additiveCostUs =
        placer.isPriced ? selectionOf(solved).latencyUs : solved.solution.cost.totalUs();
    if (placer.isPriced)
      result.selection = selectionOf(*chosen);
    result.baselines = {costOf(hostOnly), costOf(firstFit), costOf(firstFitPick)};
    // Large prices leave a rounding error in the gap.
    result.lowerBoundUs = result.additiveCostUs - (gapUs > 1e-9 * solved.solution.cost.totalUs()
                                                       ? std::min(gapUs, result.additiveCostUs)
                                                       : 0);
    if (options.explains)
      explain(*chosen, result);
    commit(*chosen);
    return result;
  }

private:
  static std::optional<double> costOf(const std::optional<PricedPlan> &candidate) {
    return candidate ? std::optional(candidate->latencyUs()) : std::nullopt;
  }

  Selection selectionOf(const PricedPlan &plan) const {
    return tac::selectionOf(placer.unpriced, plan.solution.assignment, *placer.graph,
                            placer.candidateLists);
  }

  /// Floating-point error must not break a tie between plans: the earlier one wins.
  static const PricedPlan *
  cheapest(std::initializer_list<const std::optional<PricedPlan> *> candidates) {
    const PricedPlan *best = nullptr;
    for (const std::optional<PricedPlan> *each : candidates)
      if (*each && (!best || (*each)->costUs() < best->costUs() * (1 - 1e-10)))
        best = &**each;
    return best;
  }

  /// The fallback when the strategy's solution cannot be repaired to fit. Returns a plan or an
  /// error.
  Expected<std::optional<PricedPlan>>
  anyWithinLimits(const std::optional<solver::Solution> &ideal) {
    if (!ideal || !limits.obstacle)
      return fail(ErrorKind::Infeasible,
                  "first fit needs a conversion that no device has; use <strategy> optimal");
    const std::string obstacle = limits.obstacle->str(devices);
    TAC_ASSIGN(Feasibility found,
               findFeasible(placer, options.maxPartitions, ideal->assignment,
                            options.strategy == Strategy::FirstFit ? Goal::Any : Goal::Cheap));
    if (found.candidate)
      return std::move(found.candidate);
    return fail(ErrorKind::Infeasible,
                "{0}. In one that was tried, {1}. Raise the limit, add a device or drop a pin",
                found.isInfeasible ? "the limits are infeasible: no plan can meet them all"
                                   : "the search for a plan within the limits gave up, though "
                                     "one may exist",
                obstacle);
  }

  bool fits(const Layout &layout) const {
    return !findViolation(layout, devices, options.maxPartitions);
  }

  Expected<std::optional<PricedPlan>> planFor(const std::optional<solver::Solution> &solution) {
    if (!solution)
      return std::nullopt;
    for (const PricedPlan &earlier : made)
      if (earlier.solution.assignment == solution->assignment)
        return earlier;
    TAC_ASSIGN(std::optional<PricedPlan> candidate, pricePlan(placer, *solution));
    if (candidate)
      made.push_back(*candidate);
    return candidate;
  }

  /// The candidate with whole partitions moved to other devices, where that is cheaper.
  Expected<std::optional<PricedPlan>> picked(const std::optional<PricedPlan> &candidate) {
    if (!candidate || devices.size() == 1)
      return candidate;
    Evaluator &evaluator = *candidate->staged->evaluator;
    TAC_ASSIGN(std::vector<int> deviceOf, evaluator.pick(candidate->layout));
    if (deviceOf == candidate->layout.deviceOf)
      return candidate;
    TAC_ASSIGN(std::optional<Layout> layout, evaluator.evaluate(std::move(deviceOf)));
    if (!layout || layout->cost.totalUs() >= candidate->latencyUs() * (1 - 1e-10) || !fits(*layout))
      return candidate;
    return PricedPlan{candidate->solution, candidate->staged, std::move(*layout),
                      candidate->surchargeUs};
  }

  /// The op-level choices that the candidate amounts to, after any pick.
  solver::Assignment finalAssignment(const PricedPlan &chosen) {
    solver::Assignment assignment = chosen.solution.assignment;
    for (const auto [source, device] : llvm::zip(chosen.staged->sourceOf, chosen.layout.deviceOf)) {
      if (source == ModelGraph::outside)
        continue;
      const solver::Choices &choices = placer.problem.ops[source];
      const solver::Copy at{static_cast<uint8_t>(device), choices[assignment[source]].at.format};
      if (const auto *same = std::ranges::find(choices, at, &solver::Choice::at);
          same != choices.end() && choices[assignment[source]].at != at)
        assignment[source] = static_cast<int>(same - choices.begin());
    }
    return solver::check(placer.problem, assignment, placer.router) ? assignment
                                                                    : chosen.solution.assignment;
  }

  void explain(const PricedPlan &chosen, Placement &result) {
    const auto changes = solver::costsOfChange(
        placer.isPriced ? placer.unpriced : placer.problem, finalAssignment(chosen),
        placer.isPriced ? placer.unpricedRouter : placer.router);
    result.explanations.reserve(changes.size());
    for (const auto [node, candidates, extras, taken] : llvm::zip(
             placer.graph->nodes, placer.candidateLists, changes, chosen.solution.assignment)) {
      const std::optional<int64_t> origin = integerMark(node.op, mark::origin);
      if (!origin)
        continue;
      Explanation &explanation = result.explanations[{node.function, *origin}];
      explanation.candidates = candidates;
      explanation.precision = candidates->items[taken].precision;
      explanation.extraUs.resize(devices.size());
      for (const auto [item, extraUs] : llvm::zip(candidates->items, extras))
        if (std::optional<double> &least = explanation.extraUs[item.device]; extraUs)
          least = std::min(least.value_or(*extraUs), *extraUs);
    }
  }

  void markPattern(const OpCandidates::Item &item, mlir::NamedAttrList &marks) const {
    mlir::Builder builder(placer.module.getContext());
    if (item.group != 0)
      marks.set(mark::absorbed, builder.getI32IntegerAttr(item.group));
    if (item.pattern)
      marks.set(mark::pattern, builder.getStringAttr(item.pattern->name));
  }

  void commit(const PricedPlan &chosen) {
    mlir::Builder builder(placer.module.getContext());
    const ModelGraph &graph = *chosen.staged->graph;
    const StringAttr deviceKey = builder.getStringAttr(mark::device);
    const StringAttr typeKey = builder.getStringAttr(mark::inferenceType);
    const auto types = llvm::map_to_vector(allPrecisions, [&](Precision each) {
      return builder.getStringAttr(inferenceTypeOf(each));
    });
    for (const Layout::Partition &partition : chosen.layout.partitions) {
      const StringAttr device = builder.getStringAttr(devices[partition.device].name());
      for (const int node : partition.nodes) {
        Operation *op = graph.nodes[node].op;
        mlir::NamedAttrList marks(op->getDiscardableAttrDictionary());
        marks.set(deviceKey, device);
        marks.set(typeKey, types[static_cast<size_t>(precisionOf(op))]);
        if (const int source = chosen.staged->sourceOf[node]; source != ModelGraph::outside) {
          const OpCandidates::Item &item = placer.itemOf(source, chosen.solution.assignment);
          markPattern(item, marks);
          if (placer.candidateLists[source]->weightElements > 0)
            marks.set(mark::weightBits, builder.getI32IntegerAttr(static_cast<int32_t>(
                                            item.variant.value_or(Variant()).storedBits())));
        }
        op->setDiscardableAttrs(marks.getDictionary(op->getContext()));
        op->moveBefore(op->getBlock()->getTerminator());
      }
    }
    if (chosen.staged->copy)
      placer.module.getBodyRegion().takeBody(chosen.staged->copy->getBodyRegion());
  }

  Placer &placer;
  const DeviceSet &devices;
  const PlacementOptions &options;
  LimitSearch limits;
  std::vector<PricedPlan> made;
};

} // namespace

Expected<std::variant<Placement, std::vector<OpRefusal>>>
annotate(ModuleOp module, Pricer &pricer, const PlacementOptions &options) {
  TAC_ASSIGN(const std::unique_ptr<Placer> placer,
             Placer::create(module, pricer, options.precisions, options.prices));
  TAC_ASSIGN(std::optional<Placement> placement, Annotator(*placer, options).run());
  if (placement)
    return std::move(*placement);
  return std::move(placer->refusals);
}

} // namespace tac
