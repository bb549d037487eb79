#include "core/partition/Staging.h"

#include "core/partition/PatternItems.h"
#include "core/quantize/ApplyPrecisions.h"
#include "core/quantize/Ends.h"
#include "core/quantize/Guards.h"

namespace tac {

Expected<std::unique_ptr<Placer>> Placer::create(ModuleOp module, Pricer &pricer,
                                                 const PrecisionPolicy &policy,
                                                 const Prices &prices) {
  std::unique_ptr<Placer> placer(new Placer(module, pricer, policy));
  TAC_ASSIGN(placer->candidateLists, candidatesFor(*placer->graph, placer->pricer, policy));
  TAC_ASSIGN(std::vector<solver::Bond> bonds,
             addPatternItems(*placer->graph, pricer, policy, placer->candidateLists));
  TAC_TRY(requireItems(*placer->graph, placer->candidateLists, pricer.devices));
  std::vector<solver::Choices> choices;
  choices.reserve(placer->candidateLists.size());
  for (const auto &candidates : placer->candidateLists)
    choices.push_back(candidates->choices());
  TAC_ASSIGN(placer->problem, placer->problems.forOps(*placer->graph, std::move(choices)));
  placer->problem.bonds = std::move(bonds);
  placer->isPriced = policy.allowsIntegers || policy.allowsFp16;
  if (placer->isPriced) {
    placer->unpriced = placer->problem;
    placer->problem = withPrices(placer->unpriced, *placer->graph, placer->candidateLists, prices);
  }
  return placer;
}

double Placer::surchargeUs(const solver::Assignment &assignment) {
  if (!isPriced)
    return 0;
  return solver::check(problem, assignment, router).value_or(solver::Cost()).totalUs() -
         solver::check(unpriced, assignment, unpricedRouter).value_or(solver::Cost()).totalUs();
}

void Placer::convertCopy(Staged &staged, const solver::Assignment &assignment) {
  staged.copy = module.clone();
  // The copy is numbered as the original is.
  const ModelGraph before(*staged.copy);
  DenseMap<Operation *, int> nodeOf;
  for (const auto [index, node] : llvm::enumerate(before.nodes))
    nodeOf[node.op] = static_cast<int>(index);
  DenseMap<Value, int> tensorOf;
  for (const auto [index, tensor] : llvm::enumerate(before.tensors))
    tensorOf[tensor.value] = static_cast<int>(index);

  DenseMap<int, const solver::Route *> routes;
  DenseMap<Operation *, int> sites;
  const auto variantOf = [&](Operation *op) { return itemOf(nodeOf.at(op), assignment).variant; };
  const auto siteOf = [&](OpOperand &use) -> int {
    const int tensor = tensorOf.at(use.get());
    const solver::Route *&route = routes[tensor];
    route = route ? route : router.route(problem, problem.tensors[tensor], assignment);
    const solver::Copy wanted = problem.copyAt(
        *std::ranges::find(problem.tensors[tensor].readers,
                           nodeOf.lookup_or(use.getOwner(), solver::Port::host), &solver::Port::op),
        assignment);
    for (const solver::Route::Delivery &delivery : route->deliveries)
      if (delivery.copy == wanted)
        return delivery.convertedOn;
    return wanted.device;
  };
  for (const ModelGraph::Function &function : before.functions) {
    applyPrecisions(function.op,
                    {variantOf, siteOf, [&](Operation *op, int site) { sites[op] = site; },
                     /*convertsEnds=*/true});
    // A guard takes the device and origin of the op that it protects.
    for (Operation *guard :
         policy.allowsIntegers ? guardDomains(function.op) : SmallVector<Operation *>()) {
      Operation *guarded = *guard->user_begin();
      sites[guard] = itemOf(nodeOf.at(guarded), assignment).device;
      for (const StringRef key : {mark::origin, mark::fp16})
        if (const Attribute value = guarded->getDiscardableAttr(key))
          guard->setDiscardableAttr(key, value);
      guard->setDiscardableAttr(mark::rewrite,
                                StringAttr::get(module.getContext(), "domain-guard"));
    }
  }

  staged.graph = std::make_shared<ModelGraph>(*staged.copy);
  for (const ModelGraph::Node &node : staged.graph->nodes) {
    const int source = staged.sourceOf.emplace_back(nodeOf.lookup_or(node.op, ModelGraph::outside));
    staged.deviceOf.push_back(source == ModelGraph::outside ? sites.at(node.op)
                                                            : itemOf(source, assignment).device);
  }
}

Expected<std::shared_ptr<Staged>> Placer::stage(const solver::Assignment &assignment) {
  auto staged = std::make_shared<Staged>();
  if (llvm::any_of(module.getOps<FuncOp>(), hasIntegerEnds) ||
      llvm::any_of(llvm::seq(graph->size()),
                   [&](int node) { return itemOf(node, assignment).variant.has_value(); })) {
    convertCopy(*staged, assignment);
  } else {
    staged->graph = graph;
    for (const int node : llvm::seq(graph->size())) {
      staged->sourceOf.push_back(node);
      staged->deviceOf.push_back(itemOf(node, assignment).device);
    }
  }
  staged->evaluator = std::make_unique<Evaluator>(*staged->graph, pricer, problems);
  for (const auto [node, source] : llvm::enumerate(staged->sourceOf))
    if (source != ModelGraph::outside && itemOf(source, assignment).group != 0)
      staged->evaluator->hold(static_cast<int>(node), itemOf(source, assignment).device,
                              itemOf(source, assignment).lowering);
  TAC_ASSIGN(const std::vector<OpRefusal> refused,
             findRefusals(*staged->graph, *staged->evaluator, staged->deviceOf, pricer.devices));
  llvm::append_range(refusals, refused);
  return staged;
}

Expected<std::vector<OpRefusal>> findRefusals(const ModelGraph &graph, Evaluator &evaluator,
                                              ArrayRef<int> deviceOf, const DeviceSet &devices) {
  std::vector<OpRefusal> refusals;
  for (const int node : llvm::seq(graph.size())) {
    TAC_ASSIGN(const Lowering *lowering, evaluator.lower(node, deviceOf[node]));
    if (lowering->verdict.costUs)
      continue;
    Operation *op = graph.nodes[node].op;
    const std::optional<int64_t> origin = integerMark(op, mark::origin);
    if (!origin)
      return fail(ErrorKind::Infeasible, "{0} refuses {1} with its final scales: {2}",
                  devices[deviceOf[node]].name(), graph.describe(node), lowering->verdict.reason);
    refusals.push_back({graph.nodes[node].function, *origin, deviceOf[node], precisionOf(op),
                        lowering->verdict.reason});
  }
  return refusals;
}

} // namespace tac
