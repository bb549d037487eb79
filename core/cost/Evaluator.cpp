#include "core/cost/Evaluator.h"

#include "core/cost/Pins.h"
#include "core/solver/Solver.h"

namespace tac {
namespace {

constexpr int outside = ModelGraph::outside;

/// The arrays behind a TacSubgraph.
class SubgraphDescription {
public:
  void addStep(const Lowering::Step &step, ArrayRef<int> numbers, double costUs, int node) {
    ops.push_back(step.op->view().raw);
    costs.push_back(costUs);
    nodes.push_back(node);
    starts.push_back(tensors.size());
    for (const int tensor : llvm::concat<const int>(step.inputs, step.outputs))
      tensors.push_back(tensor == outside ? outside : numbers[tensor]);
  }

  TacSubgraph view() {
    for (const auto [op, start] : llvm::zip(ops, starts)) {
      inputLists.push_back(tensors.data() + start);
      outputLists.push_back(tensors.data() + start + op->input_count);
    }
    return {TAC_END_OF(TacSubgraph, output_count),
            ops.size(),
            ops.data(),
            costs.data(),
            inputLists.data(),
            outputLists.data(),
            static_cast<size_t>(tensorCount),
            outputs.data(),
            outputs.size()};
  }

  int tensorCount = 0;
  SmallVector<int32_t> outputs;
  SmallVector<int> nodes; ///< For each step.

private:
  SmallVector<const TacOp *> ops;
  SmallVector<double> costs;
  SmallVector<size_t> starts;
  SmallVector<int32_t, 32> tensors;
  SmallVector<const int32_t *> inputLists, outputLists;
};

} // namespace

Evaluator::Evaluator(const ModelGraph &graph, Pricer &pricer, ProblemBuilder &problems)
    : graph(graph), pricer(pricer), problems(problems),
      localNumbers(graph.tensors.size(), outside) {
  for (const ModelGraph::Node &node : graph.nodes)
    canonicalOps.push_back(&pricer.canonical(node));
}

Expected<const Lowering *> Evaluator::lower(int node, int device) {
  static const Lowering elsewhere{{{}, "it is part of another device's pattern"}};
  if (const auto entry = held.find(node); entry != held.end())
    return entry->second.first == device ? entry->second.second : &elsewhere;
  return pricer.lower(*canonicalOps[node], device);
}

Expected<std::optional<double>> Evaluator::functionCostUs(ArrayRef<int> nodes, int device,
                                                          ArrayRef<int> partitionOf,
                                                          Layout *layout) {
  SmallVector<const Lowering *> lowerings;
  for (const int node : nodes) {
    TAC_ASSIGN(lowerings.emplace_back(), lower(node, device));
    if (!lowerings.back()->verdict.costUs)
      return std::nullopt;
  }

  const auto isInside = [&](int node) {
    return node != outside && partitionOf[node] == partitionOf[nodes.front()];
  };
  SubgraphDescription subgraph;
  SmallVector<int, 32> touched;
  double sumUs = 0;
  for (const auto [index, lowering] : llvm::zip(nodes, lowerings)) {
    const ModelGraph::Node &node = graph.nodes[index];
    SmallVector<int, 8> numbers;
    for (const int tensor : llvm::concat<const int>(node.inputs, node.outputs)) {
      if (tensor != outside && localNumbers[tensor] == outside)
        localNumbers[touched.emplace_back(tensor)] = subgraph.tensorCount++;
      numbers.push_back(tensor == outside ? outside : localNumbers[tensor]);
    }
    while (std::ssize(numbers) < lowering->tensorCount)
      numbers.push_back(subgraph.tensorCount++);
    for (const int tensor : node.outputs)
      if (!llvm::all_of(graph.tensors[tensor].readers, isInside))
        subgraph.outputs.push_back(localNumbers[tensor]);

    const auto isFused = [&](int first, int second, bool freesFirst) {
      return isInside(first) && isInside(second) && graph.soleFeeder(second) == first &&
             !held.contains(first) && !held.contains(second) &&
             fuses(pricer.devices[device], graph.nodes[first].op, graph.nodes[second].op,
                   freesFirst);
    };
    const ArrayRef<int> readers =
        node.outputs.empty() ? ArrayRef<int>() : graph.tensors[node.outputs[0]].readers;
    const bool isFree = isFused(graph.soleFeeder(index), index, /*freesFirst=*/false) ||
                        (!readers.empty() && isFused(index, readers[0], /*freesFirst=*/true));
    for (const Lowering::Step &step : lowering->steps)
      subgraph.addStep(step, numbers, isFree ? 0 : step.costUs, index);
    const double costUs = isFree ? 0 : lowering->verdict.costUs.value_or(0);
    sumUs += costUs;
    if (layout)
      layout->costUsOf[index] = costUs;
  }
  for (const int tensor : touched)
    localNumbers[tensor] = outside;

  const TacSubgraph view = subgraph.view();
  if (layout) {
    for (const auto [node, live] : llvm::zip(subgraph.nodes, SubgraphView(view).liveBytes())) {
      layout->liveBytesOf[node] = std::max(layout->liveBytesOf[node], live);
      layout->memory[device].activationBytes =
          std::max(layout->memory[device].activationBytes, live);
    }
  }
  return pricer.devices[device].functionCostUs(view, sumUs);
}

Error Evaluator::addWeights(Layout &layout) {
  DenseSet<std::tuple<int, Attribute, Type>> counted;
  for (const auto [node, device] : llvm::enumerate(layout.deviceOf)) {
    TAC_ASSIGN(const Lowering *lowering, lower(static_cast<int>(node), device));
    if (lowering->rewrite || lowering->weightBytes == 0) {
      layout.memory[device].weightBytes += lowering->weightBytes;
      continue;
    }
    for (const auto [index, operand] : llvm::enumerate(canonicalOps[node]->op->getOperands()))
      if (isConstant(operand) &&
          counted.insert({device, optionsOf(operand.getDefiningOp()), operand.getType()}).second)
        layout.memory[device].weightBytes += weightBytesOf(*canonicalOps[node], index);
  }
  return Error::success();
}

Expected<std::optional<Layout>> Evaluator::evaluate(std::vector<int> deviceOf,
                                                    std::vector<int> partitionOf) {
  Layout layout;
  layout.partitionOf = partitionOf.empty() ? graph.partition(deviceOf) : std::move(partitionOf);
  layout.deviceOf = std::move(deviceOf);
  layout.costUsOf.resize(graph.size());
  layout.liveBytesOf.resize(graph.size());
  layout.memory.resize(pricer.devices.size());
  std::vector<SmallVector<int, 4>> members = membersOf(layout.partitionOf);
  std::vector<solver::Choices> choices;
  choices.reserve(members.size());
  layout.partitions.reserve(members.size());
  for (SmallVector<int, 4> &nodes : members) {
    const int device = layout.deviceOf[nodes.front()];
    TAC_ASSIGN(const std::optional<double> costUs,
               functionCostUs(nodes, device, layout.partitionOf, &layout));
    if (!costUs)
      return std::nullopt;
    layout.partitions.push_back({device, std::move(nodes), *costUs});
    choices.push_back({{{static_cast<uint8_t>(device), 0}, *costUs}});
  }
  TAC_TRY(addWeights(layout));
  TAC_ASSIGN(const solver::Problem problem,
             problems.forGroups(graph, layout.partitionOf, std::move(choices)));
  solver::Router router(problem);
  const std::optional<solver::Cost> cost =
      solver::check(problem, solver::Assignment(problem.ops.size()), router);
  if (!cost)
    return std::nullopt;
  layout.cost = *cost;
  const solver::Assignment only(problem.ops.size());
  for (const solver::Tensor &tensor : problem.tensors) {
    const int source = problem.copyAt(tensor.producer, only).device;
    const auto *first = llvm::find_if(tensor.readers, [&](solver::Port reader) {
      return reader.op != solver::Port::host && problem.copyAt(reader, only).device != source;
    });
    if (first != tensor.readers.end())
      layout.partitions[first->op].movesUs += router.route(problem, tensor, only)->movesUs;
  }
  return layout;
}

Expected<bool> Evaluator::isAllowed(ArrayRef<int> nodes, int device) {
  for (const int node : nodes) {
    Operation *op = graph.nodes[node].op;
    if (device == pricer.devices.host() && isHalf(op))
      return false;
    // An op that was quantized here would lose accuracy for nothing by running in float again.
    TAC_ASSIGN(const Lowering *lowering, lower(node, device));
    if (lowering->rewrite && lowering->rewrite->runsInFloat && op->getDiscardableAttr(mark::ranges))
      return false;
    TAC_ASSIGN(const auto pins, pinsOf(op, pricer.devices));
    if (llvm::any_of(pins, [&](const Target &pin) {
          return !pin.allows(device, canonicalOps[node]->description->precision);
        }))
      return false;
  }
  return true;
}

Expected<std::vector<int>> Evaluator::pick(const Layout &layout) {
  std::vector<solver::Choices> choices;
  choices.reserve(layout.partitions.size());
  for (const Layout::Partition &partition : layout.partitions) {
    solver::Choices &own = choices.emplace_back();
    own.push_back({{static_cast<uint8_t>(partition.device), 0}, partition.costUs});
    for (const uint8_t device : llvm::seq<uint8_t>(pricer.devices.size())) {
      if (device == partition.device)
        continue;
      TAC_ASSIGN(const bool allowed, isAllowed(partition.nodes, device));
      TAC_ASSIGN(const std::optional<double> costUs,
                 allowed ? functionCostUs(partition.nodes, device, layout.partitionOf)
                         : std::optional<double>());
      if (costUs)
        own.push_back({{device, 0}, *costUs});
    }
  }
  TAC_ASSIGN(const std::optional<solver::Assignment> best,
             problems.pick(graph, layout.partitionOf, choices, solver::Assignment(choices.size())));
  std::vector<int> deviceOf;
  for (const int partition : layout.partitionOf)
    deviceOf.push_back(choices[partition][best ? (*best)[partition] : 0].at.device);
  return deviceOf;
}

} // namespace tac
