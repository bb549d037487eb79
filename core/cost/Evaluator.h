// Prices a model whose ops have their precisions, partition by partition.
#pragma once

#include "core/cost/ProblemBuilder.h"
#include "core/solver/Checker.h"

namespace tac {

/// Where each node of a graph runs, and what that takes.
struct Layout {
  struct Partition {
    int device;
    SmallVector<int, 4> nodes;
    double costUs;
    /// The cost of transferring the tensors that it is the first to need from another device.
    double movesUs = 0;
  };
  struct Memory {
    int64_t weightBytes = 0;
    int64_t activationBytes = 0; ///< At the peak.
  };

  std::vector<int> deviceOf, partitionOf;
  std::vector<double> costUsOf;
  /// For each node, the activations that its partition holds while it runs.
  std::vector<int64_t> liveBytesOf;
  std::vector<Partition> partitions;
  SmallVector<Memory, 4> memory; ///< For each device.
  solver::Cost cost;
};

class Evaluator {
public:
  Evaluator(const ModelGraph &graph, Pricer &pricer, ProblemBuilder &problems);

  Expected<const Lowering *> lower(int node, int device);

  /// Fixes the device and lowering of an op that a vendor's pattern absorbs.
  void hold(int node, int device, const Lowering *lowering) { held[node] = {device, lowering}; }

  /// The cost of running these nodes in one go; nothing if the device refuses one of them.
  /// `partitionOf` tells which readers are among them. Details go into `layout`, if it is given.
  Expected<std::optional<double>> functionCostUs(ArrayRef<int> nodes, int device,
                                                 ArrayRef<int> partitionOf,
                                                 Layout *layout = nullptr);

  /// Nothing if a device refuses a node, or a tensor cannot reach a reader. Without `partitionOf`,
  /// the partitions are the largest that the devices allow.
  Expected<std::optional<Layout>> evaluate(std::vector<int> deviceOf,
                                           std::vector<int> partitionOf = {});

  /// Whether the pins and precisions of these nodes let them go to the device.
  Expected<bool> isAllowed(ArrayRef<int> nodes, int device);

  /// The cheapest devices for the layout's partitions, each taken whole, as a device for each node.
  Expected<std::vector<int>> pick(const Layout &layout);

private:
  Error addWeights(Layout &layout);

  const ModelGraph &graph;
  Pricer &pricer;
  ProblemBuilder &problems;
  std::vector<CanonicalOp *> canonicalOps;
  DenseMap<int, std::pair<int, const Lowering *>> held;
  /// For each tensor, its number within the function that is being priced.
  std::vector<int> localNumbers;
};

} // namespace tac
