#include "core/partition/Limits.h"

#include "core/support/Text.h"

namespace tac {
namespace {

using Kind = Violation::Kind;
constexpr int outside = ModelGraph::outside;
constexpr int maxRepairRounds = 16;

int64_t partitionCount(const Layout &layout, std::optional<int> device) {
  return llvm::count_if(layout.partitions, [&](const Layout::Partition &each) {
    return each.device == device.value_or(each.device);
  });
}

/// Large graphs get fewer rounds, which keeps the search within a few seconds.
int pricingRounds(const Placer &placer) {
  return std::clamp(100'000 / (placer.graph->size() + 1), 1, 14);
}

/// The part of an op's weights that is surely its own: shared constants are divided among readers.
double ownShare(Operation *op) {
  double share = 1;
  for (const Value operand : op->getOperands())
    if (isConstant(operand) && !operand.hasOneUse())
      share = std::min(
          share, 1.0 / static_cast<double>(std::distance(operand.use_begin(), operand.use_end())));
  return share;
}

} // namespace

Expected<std::optional<PricedPlan>> pricePlan(Placer &placer, solver::Solution solution) {
  TAC_ASSIGN(std::shared_ptr<Staged> staged, placer.stage(solution.assignment));
  TAC_ASSIGN(std::optional<Layout> layout, staged->evaluator->evaluate(staged->deviceOf));
  if (!layout)
    return std::nullopt;
  const double surchargeUs = placer.surchargeUs(solution.assignment);
  return PricedPlan{std::move(solution), std::move(staged), std::move(*layout), surchargeUs};
}

std::string Violation::str(const DeviceSet &devices) const {
  const StringRef owner = device ? devices[*device].name() : "the plan";
  if (kind == Kind::Partitions)
    return llvm::formatv("{0} has {1}, and its limit is {2}", owner, counted(actual, "partition"),
                         limit);
  return llvm::formatv("{0} needs {1:N} bytes for {2}, and its limit is {3:N}", owner, actual,
                       kind == Kind::Weights ? "weights" : "activations", limit);
}

std::optional<Violation> findViolation(const Layout &layout, const DeviceSet &devices,
                                       std::optional<int64_t> maxPartitions) {
  for (const int device : llvm::seq(devices.size())) {
    const Limits &limits = devices[device].spec.limits;
    const Layout::Memory &memory = layout.memory[device];
    if (limits.activationBytes && memory.activationBytes > *limits.activationBytes)
      return Violation{Kind::Activations, device, *limits.activationBytes, memory.activationBytes};
    if (limits.weightBytes && memory.weightBytes > *limits.weightBytes)
      return Violation{Kind::Weights, device, *limits.weightBytes, memory.weightBytes};
    if (limits.partitions && partitionCount(layout, device) > *limits.partitions)
      return Violation{Kind::Partitions, device, *limits.partitions,
                       partitionCount(layout, device)};
  }
  if (maxPartitions && std::ssize(layout.partitions) > *maxPartitions)
    return Violation{Kind::Partitions, std::nullopt, *maxPartitions, std::ssize(layout.partitions)};
  return std::nullopt;
}

double LimitSearch::gainUs(int node, int device, const Bans &bans) const {
  double here = INFINITY;
  double elsewhere = INFINITY;
  for (const solver::Choice &choice : placer.problem.ops[node]) {
    if (choice.at.device == device)
      here = std::min(here, choice.costUs);
    else if ((bans[node] >> choice.at.device & 1) == 0)
      elsewhere = std::min(elsewhere, choice.costUs);
  }
  return std::isinf(here) ? 0 : elsewhere - here;
}

void LimitSearch::banForWeights(const PricedPlan &candidate, const Violation &violation, Keep keep,
                                Bans &bans) const {
  const int device = violation.device.value_or(0);
  const auto bytesOf = [&](int node) {
    return placer.itemOf(node, candidate.solution.assignment).lowering->weightBytes;
  };
  std::vector<std::pair<double, int>> ranked;
  for (const int node : llvm::seq(placer.graph->size())) {
    const double gain = gainUs(node, device, bans);
    if (bytesOf(node) == 0)
      continue;
    const double rank = keep == Keep::Best    ? -gain / static_cast<double>(bytesOf(node))
                        : keep == Keep::First ? node
                                              : -node;
    ranked.emplace_back(std::isinf(gain) ? -INFINITY : rank, node);
  }
  llvm::sort(ranked);
  int64_t room = violation.limit;
  for (const auto &[rank, node] : ranked) {
    const bool isThere = placer.itemOf(node, candidate.solution.assignment).device == device;
    if (isThere && (bytesOf(node) <= room || std::isinf(rank)))
      room -= bytesOf(node);
    else
      bans[node] |= 1U << device;
  }
}

void LimitSearch::banForPartitions(const PricedPlan &candidate, const Violation &violation,
                                   Bans &bans) const {
  const DeviceSet &devices = placer.pricer.devices;
  std::vector<std::pair<double, const Layout::Partition *>> ranked;
  for (const Layout::Partition &partition : candidate.layout.partitions) {
    if (violation.device ? partition.device != violation.device
                         : partition.device == devices.host())
      continue;
    double gain = 0;
    for (const int node : partition.nodes)
      if (const int source = candidate.staged->sourceOf[node]; source != outside)
        gain += gainUs(source, partition.device, bans);
    ranked.emplace_back(gain, &partition);
  }
  llvm::sort(ranked);
  // Removing a partition that lies between two host partitions also merges those two.
  const int64_t excess = violation.actual - violation.limit;
  const size_t dropped =
      std::min<size_t>(violation.device ? excess : (excess + 1) / 2, ranked.size());
  std::vector<bool> isKept(bans.size());
  for (const auto &[gain, partition] : llvm::drop_begin(ranked, dropped))
    for (const int node : partition->nodes)
      if (const int source = candidate.staged->sourceOf[node]; source != outside)
        isKept[source] = true;
  for (const int node : llvm::seq(placer.graph->size()))
    for (const int device : llvm::seq(devices.size()))
      if (!isKept[node] &&
          (violation.device ? device == violation.device : device != devices.host()) &&
          !std::isinf(gainUs(node, device, bans)))
        bans[node] |= 1U << device;
}

Expected<std::optional<PricedPlan>> LimitSearch::repair(PricedPlan candidate, Keep keep,
                                                        bool firstFit) {
  Bans bans(placer.graph->size());
  const auto isOpen = [&](int node, const solver::Choice &choice) {
    return (bans[node] >> choice.at.device & 1) == 0;
  };
  const auto allows = [&](int node, const solver::Choice &choice) {
    return isOpen(node, choice) &&
           (!firstFit || llvm::none_of(placer.problem.ops[node], [&](const solver::Choice &other) {
             return other.precedes(choice) && isOpen(node, other);
           }));
  };
  for (int round = 0; round < maxRepairRounds; ++round) {
    const std::optional<Violation> violation =
        findViolation(candidate.layout, placer.pricer.devices, maxPartitions);
    if (!violation)
      return candidate;
    obstacle = violation;
    const Bans before = bans;
    if (violation->kind == Kind::Weights)
      banForWeights(candidate, *violation, keep, bans);
    else if (violation->kind == Kind::Partitions)
      banForPartitions(candidate, *violation, bans);
    else
      for (const auto [source, device, live] : llvm::zip(
               candidate.staged->sourceOf, candidate.layout.deviceOf, candidate.layout.liveBytesOf))
        if (source != outside && device == violation->device && live > violation->limit &&
            !std::isinf(gainUs(source, device, bans)))
          bans[source] |= 1U << device;

    std::optional<solver::Solution> solution =
        bans == before ? std::nullopt : solver::solveWithin(placer.problem, placer.router, allows);
    TAC_ASSIGN(std::optional<PricedPlan> next,
               solution ? pricePlan(placer, std::move(*solution)) : std::optional<PricedPlan>());
    if (!next)
      break;
    candidate = std::move(*next);
  }
  return std::nullopt;
}

Error LimitSearch::tryRepairs(const PricedPlan &candidate) {
  if (!tried.insert(candidate.solution.assignment).second)
    return Error::success();
  const std::optional<Violation> violation =
      findViolation(candidate.layout, placer.pricer.devices, maxPartitions);
  for (const Keep keep : {Keep::Best, Keep::First, Keep::Last}) {
    TAC_ASSIGN(std::optional<PricedPlan> repaired, repair(candidate, keep, /*firstFit=*/false));
    if (repaired && (!best || repaired->costUs() < best->costUs()))
      best = std::move(repaired);
    if (!violation || violation->kind != Kind::Weights)
      break;
  }
  return Error::success();
}

Expected<std::optional<PricedPlan>> LimitSearch::solvePriced(const solver::Problem &priced,
                                                             double &boundUs) {
  solver::Router router(priced);
  std::optional<solver::Solution> solution = solver::solve(priced, router);
  if (!solution)
    return std::nullopt;
  boundUs = solution->lowerBoundUs;
  solution->cost =
      solver::check(placer.problem, solution->assignment, placer.router).value_or(solution->cost);
  TAC_ASSIGN(std::optional<PricedPlan> candidate, pricePlan(placer, std::move(*solution)));
  if (candidate)
    TAC_TRY(tryRepairs(*candidate));
  return candidate;
}

/// Lagrangian relaxation: with a price on each byte, the optimum minus the price of the limit is a
/// lower bound. Each device's price is found by bisection.
Error LimitSearch::priceWeights(const PricedPlan &unlimited) {
  const DeviceSet &devices = placer.pricer.devices;
  struct Price {
    double perByte = 0, tooLow = 0, enough = INFINITY;
  };
  std::vector<Price> prices(devices.size());
  Layout last = unlimited.layout;
  for (int round = pricingRounds(placer); round > 0; --round) {
    double limitsUs = 0;
    for (const auto [index, price] : llvm::enumerate(prices)) {
      const std::optional<int64_t> limit = devices[static_cast<int>(index)].spec.limits.weightBytes;
      const int64_t used = last.memory[index].weightBytes;
      if (!limit || (used <= *limit && price.perByte == 0))
        continue;
      (used > *limit ? price.tooLow : price.enough) = price.perByte;
      price.perByte = price.perByte == 0         ? unlimited.costUs() / static_cast<double>(used)
                      : std::isinf(price.enough) ? 8 * price.perByte
                                                 : (price.tooLow + price.enough) / 2;
      limitsUs += price.perByte * static_cast<double>(*limit);
    }
    if (llvm::all_of(prices, [](const Price &price) { return price.perByte == 0; }))
      break;
    solver::Problem priced = placer.problem;
    for (const auto [node, choices, candidates] :
         llvm::zip(placer.graph->nodes, priced.ops, placer.candidateLists))
      for (auto [choice, item] : llvm::zip(choices, candidates->items))
        choice.costUs += prices[item.device].perByte *
                         static_cast<double>(item.lowering->weightBytes) * ownShare(node.op);
    double boundUs = 0;
    TAC_ASSIGN(std::optional<PricedPlan> candidate, solvePriced(priced, boundUs));
    if (!candidate)
      break;
    lowerBoundUs = std::max(lowerBoundUs, boundUs - limitsUs);
    last = std::move(candidate->layout);
  }
  return Error::success();
}

/// Raises the cost of transfers, which gives fewer partitions.
Error LimitSearch::priceSwitches(const PricedPlan &unlimited) {
  const int deviceCount = placer.problem.deviceCount;
  std::optional<Violation> violation =
      findViolation(unlimited.layout, placer.pricer.devices, maxPartitions);
  double extraUs = unlimited.costUs() / static_cast<double>(4 * unlimited.layout.partitions.size());
  for (int round = pricingRounds(placer);
       round > 0 && violation && violation->kind == Kind::Partitions; --round, extraUs *= 3) {
    solver::Problem priced = placer.problem;
    for (solver::Transfers &transfers : priced.transfers)
      for (const int link : llvm::seq(solver::maxFormats * deviceCount * deviceCount)) {
        const int format = link / (deviceCount * deviceCount);
        const int from = link / deviceCount % deviceCount;
        const int to = link % deviceCount;
        if (const auto costUs = transfers.moveUs(format, from, to);
            costUs && (!violation->device || from == violation->device || to == violation->device))
          transfers.setMove(format, from, to, *costUs + extraUs);
      }
    double unused = 0;
    TAC_ASSIGN(const std::optional<PricedPlan> candidate, solvePriced(priced, unused));
    violation = candidate ? findViolation(candidate->layout, placer.pricer.devices, maxPartitions)
                          : std::nullopt;
  }
  return Error::success();
}

Expected<std::optional<PricedPlan>> LimitSearch::search(const PricedPlan &unlimited) {
  lowerBoundUs = unlimited.solution.lowerBoundUs;
  if (!findViolation(unlimited.layout, placer.pricer.devices, maxPartitions))
    return unlimited;
  TAC_TRY(tryRepairs(unlimited));
  TAC_TRY(priceWeights(unlimited));
  TAC_TRY(priceSwitches(unlimited));
  return best;
}

Expected<std::optional<PricedPlan>> LimitSearch::firstFit(const PricedPlan &unlimited) {
  return repair(unlimited, Keep::First, /*firstFit=*/true);
}

} // namespace tac
