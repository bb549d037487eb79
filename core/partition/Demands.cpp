#include "core/partition/Demands.h"

namespace tac {
namespace {

constexpr int outside = ModelGraph::outside;

/// The evaluator counts a float tensor at half its size if its last reader is an fp16 op.
bool mayBeNarrowed(const Placer &placer, int tensor, int node, int device) {
  return llvm::any_of(placer.graph->tensors[tensor].readers, [&](int reader) {
    return reader > node &&
           llvm::any_of(placer.candidateLists[reader]->items, [&](const OpCandidates::Item &item) {
             return item.device == device && item.precision == Precision::Fp16;
           });
  });
}

/// What an op that runs as it is reads and writes.
int64_t activationBytesOf(const Placer &placer, int node, const OpCandidates::Item &item) {
  const OpView op = item.lowering->steps.front().op->view();
  llvm::SmallDenseMap<int, TensorView> tensors;
  for (const auto [index, tensor] : llvm::enumerate(placer.graph->nodes[node].inputs))
    if (tensor != outside)
      tensors.try_emplace(tensor, op.input(index));
  for (const auto [index, tensor] : llvm::enumerate(placer.graph->nodes[node].outputs))
    tensors.try_emplace(tensor, op.output(index));
  int64_t bytes = 0;
  for (const auto &[tensor, view] : tensors) {
    const bool narrows = view.type() == static_cast<int32_t>(Storage::FLOAT32) &&
                         mayBeNarrowed(placer, tensor, node, item.device);
    bytes += view.bytes() / (narrows ? 2 : 1);
  }
  return bytes;
}

/// Numbers the constants, so that two which a plan may deduplicate have the same id.
class Constants {
public:
  explicit Constants(Placer &placer) : placer(placer) {}

  SmallVector<solver::Demand::Constant, 2> of(int node, const OpCandidates::Item &item) {
    if (item.lowering->weightBytes == 0)
      return {};
    CanonicalOp &original = placer.pricer.canonical(placer.graph->nodes[node]);
    const CanonicalOp &canonical =
        item.variant ? placer.pricer.canonicalAt(original, *item.variant) : original;
    SmallVector<solver::Demand::Constant, 2> constants;
    for (const auto [index, operand] : llvm::enumerate(original.op->getOperands())) {
      if (!isConstant(operand))
        continue;
      const int64_t bytes = weightBytesOf(canonical, index);
      const auto [entry, isNew] =
          ids.try_emplace({optionsOf(operand.getDefiningOp()), bytes}, count);
      count += isNew ? 1 : 0;
      if (!llvm::is_contained(llvm::map_range(constants, [](auto each) { return each.id; }),
                              entry->second))
        constants.push_back({entry->second, bytes});
    }
    return constants;
  }

  int count = 0;

private:
  Placer &placer;
  DenseMap<std::pair<Attribute, int64_t>, int> ids;
};

} // namespace

solver::Resources resourcesOf(Placer &placer, std::optional<int64_t> maxPartitions) {
  const ModelGraph &graph = *placer.graph;
  solver::Resources resources{.maxPartitions = maxPartitions};
  for (const int device : llvm::seq(placer.pricer.devices.size())) {
    const Limits &limits = placer.pricer.devices[device].spec.limits;
    resources.budgets.push_back({limits.weightBytes, limits.activationBytes, limits.partitions});
  }
  Constants constants(placer);
  for (const ModelGraph::Function &function : graph.functions) {
    std::optional<int> lastEffect;
    for (const int node : llvm::seq(function.firstNode, function.endNode)) {
      resources.functionOf.push_back(graph.nodes[node].function);
      auto &demands = resources.demands.emplace_back();
      for (const OpCandidates::Item &item : placer.candidateLists[node]->items)
        demands.push_back(
            item.lowering->rewrite
                ? solver::Demand()
                : solver::Demand{constants.of(node, item), activationBytesOf(placer, node, item)});
      auto &earlier = resources.predecessors.emplace_back();
      for (const int input : graph.nodes[node].inputs)
        if (input != outside && graph.tensors[input].producer != outside)
          earlier.push_back(graph.tensors[input].producer);
      if (hasEffects(graph.nodes[node].op))
        if (const std::optional<int> previous = std::exchange(lastEffect, node))
          earlier.push_back(*previous);
    }
  }
  resources.constantCount = constants.count;
  return resources;
}

} // namespace tac
