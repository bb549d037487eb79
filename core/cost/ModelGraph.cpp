#include "core/cost/ModelGraph.h"

#include "core/ir/Precision.h"
#include "core/ir/Work.h"

namespace tac {

ModelGraph::ModelGraph(ArrayRef<FuncOp> functionOps) {
  size_t mostOps = 0;
  for (FuncOp function : functionOps)
    mostOps += function.front().getOperations().size() + function.getNumArguments();
  nodes.reserve(mostOps);
  tensors.reserve(mostOps);
  for (FuncOp function : functionOps) {
    const DenseSet<Value> computed = computedShapes(function);
    const auto isComputed = [&](Value value) { return computed.contains(value); };
    DenseMap<Value, int> numbers;
    const auto define = [&](Value value, int producer) {
      tensors.push_back({value, producer, {}});
      return numbers[value] = static_cast<int>(tensors.size()) - 1;
    };
    const auto read = [&](Value value, int reader) {
      const int tensor = numbers.lookup_or(value, outside);
      if (tensor != outside &&
          (tensors[tensor].readers.empty() || tensors[tensor].readers.back() != reader))
        tensors[tensor].readers.push_back(reader);
      return tensor;
    };

    for (const Value input : function.getArguments())
      if (isa<mlir::TensorType>(input.getType()))
        define(input, outside);
    const int first = size();
    for (Operation &op : function.front().without_terminator()) {
      if (isPseudo(&op))
        continue;
      Node node{&op,
                static_cast<int>(functions.size()),
                llvm::any_of(op.getOperands(), isComputed) ||
                    llvm::any_of(op.getResults(), isComputed),
                {},
                {}};
      for (const Value operand : op.getOperands())
        node.inputs.push_back(read(operand, size()));
      for (const Value result : op.getResults())
        node.outputs.push_back(define(result, size()));
      nodes.push_back(std::move(node));
    }
    for (const Value output : function.front().getTerminator()->getOperands())
      read(output, outside);
    functions.push_back({function, first, size()});
  }
}

ModelGraph::ModelGraph(ModuleOp module)
    : ModelGraph(llvm::filter_to_vector(module.getOps<FuncOp>(), [](FuncOp function) {
        return !function->hasAttr(mark::decomposition);
      })) {}

int ModelGraph::soleFeeder(int node) const {
  const auto *input =
      llvm::find_if(nodes[node].inputs, [](int tensor) { return tensor != outside; });
  return input != nodes[node].inputs.end() && tensors[*input].readers.size() == 1
             ? tensors[*input].producer
             : outside;
}

std::vector<int> ModelGraph::partition(ArrayRef<int> keys) const {
  std::vector<int> partitionOf;
  int count = 0;
  for (const Function &function : functions) {
    const ArrayRef<int> ownKeys =
        keys.slice(function.firstNode, function.endNode - function.firstNode);
    std::vector<int> own(ownKeys.size());
    if (!llvm::all_equal(ownKeys)) {
      solver::Predecessors predecessors(ownKeys.size());
      std::optional<int> lastEffect;
      for (auto [index, earlier] : llvm::enumerate(predecessors)) {
        const Node &node = nodes[function.firstNode + index];
        for (const int input : node.inputs)
          if (input != outside && tensors[input].producer != outside)
            earlier.push_back(tensors[input].producer - function.firstNode);
        if (hasEffects(node.op))
          if (const std::optional<int> previous = std::exchange(lastEffect, index))
            earlier.push_back(*previous);
      }
      own = solver::partition(ownKeys, predecessors);
    }
    for (const int number : own)
      partitionOf.push_back(count + number);
    count += own.empty() ? 0 : *llvm::max_element(own) + 1;
  }
  return partitionOf;
}

std::vector<int> ModelGraph::runsOf(ArrayRef<int> keys) const {
  std::vector<int> runOf(nodes.size());
  for (size_t node = 1; node < nodes.size(); ++node) {
    const bool continues =
        keys[node] == keys[node - 1] && nodes[node].function == nodes[node - 1].function;
    runOf[node] = runOf[node - 1] + (continues ? 0 : 1);
  }
  return runOf;
}

std::string ModelGraph::describe(int node) const {
  Operation *op = nodes[node].op;
  const std::optional<int64_t> index = integerMark(op, mark::origin);
  const std::string subgraph =
      nodes[node].function > 0 ? llvm::formatv(" of subgraph {0}", nodes[node].function).str() : "";
  return index ? llvm::formatv("op {0}{1} ({2})", *index, subgraph, tac::describe(op)).str()
               : tac::describe(op) + subgraph;
}

std::vector<SmallVector<int, 4>> membersOf(ArrayRef<int> partitionOf) {
  std::vector<SmallVector<int, 4>> members(
      partitionOf.empty() ? 0 : *llvm::max_element(partitionOf) + 1);
  for (const auto [node, partition] : llvm::enumerate(partitionOf))
    members[partition].push_back(static_cast<int>(node));
  return members;
}

} // namespace tac
