// A model's ops and tensors, numbered for the analyses of placement.
#pragma once

#include "core/ir/Dialect.h"
#include "core/solver/Partitions.h"

namespace tac {

/// Valid until the IR changes.
class ModelGraph {
public:
  /// As an op index, this means the function's caller. As a tensor index, a constant or no tensor.
  static constexpr int outside = -1;

  struct Node {
    Operation *op;
    int function;
    bool hasComputedShape;
    SmallVector<int, 3> inputs;
    SmallVector<int, 1> outputs;
  };
  struct Tensor {
    Value value;
    int producer;
    SmallVector<int, 2> readers;
  };
  struct Function {
    FuncOp op;
    int firstNode, endNode;
  };

  explicit ModelGraph(ArrayRef<FuncOp> functionOps);
  /// Without the decompositions of vendors' ops, which come last.
  explicit ModelGraph(ModuleOp module);

  int size() const { return static_cast<int>(nodes.size()); }

  /// The producer of a node's first activation if the node is its only reader, or else `outside`.
  int soleFeeder(int node) const;

  /// The partition of each node. Partitions are numbered across all functions in a valid execution
  /// order. Only nodes with the same key share one, and nodes with side effects keep their order.
  std::vector<int> partition(ArrayRef<int> keys) const;

  /// Like partition(), without reordering: consecutive nodes with one key form a partition.
  std::vector<int> runsOf(ArrayRef<int> keys) const;

  /// "op 3 (CONV_2D 'conv1')", with the index that the op had in the input model.
  std::string describe(int node) const;

  /// Every op but the pseudo ones and the returns.
  std::vector<Node> nodes;
  std::vector<Tensor> tensors;
  std::vector<Function> functions;
};

/// The nodes of each partition, in their order.
std::vector<SmallVector<int, 4>> membersOf(ArrayRef<int> partitionOf);

} // namespace tac
