// Turns a solution of the op-level problem into a model that can be priced as it will be written.
#pragma once

#include "core/cost/Evaluator.h"
#include "core/cost/Pins.h"
#include "core/partition/OpCandidates.h"
#include "core/partition/Prices.h"
#include "core/solver/Solver.h"

namespace tac {

/// The model at the solution's precisions, with its conversions.
struct Staged {
  /// Null if no op changes; the graph is then of the original.
  mlir::OwningOpRef<ModuleOp> copy;
  std::shared_ptr<const ModelGraph> graph;
  std::unique_ptr<Evaluator> evaluator;
  /// For each node, the node of the original, or `outside` for a conversion.
  std::vector<int> sourceOf;
  std::vector<int> deviceOf;
};

/// The op-level problem of a model, and all that it was made from.
class Placer {
public:
  static Expected<std::unique_ptr<Placer>>
  create(ModuleOp module, Pricer &pricer, const PrecisionPolicy &policy, const Prices &prices);

  /// What the prices add to the assignment's latency.
  double surchargeUs(const solver::Assignment &assignment);

  /// Also records the ops that devices refuse with their final scales.
  Expected<std::shared_ptr<Staged>> stage(const solver::Assignment &assignment);

  const OpCandidates::Item &itemOf(int node, const solver::Assignment &assignment) const {
    return candidateLists[node]->items[assignment[node]];
  }

  ModuleOp module;
  Pricer &pricer;
  PrecisionPolicy policy;
  ProblemBuilder problems{pricer};
  std::shared_ptr<const ModelGraph> graph;
  CandidateLists candidateLists;
  /// The problem with prices, and with latency alone. The second is empty if nothing has a price.
  solver::Problem problem, unpriced;
  solver::Router router{problem}, unpricedRouter{unpriced};
  bool isPriced = false;
  std::vector<OpRefusal> refusals;

private:
  Placer(ModuleOp module, Pricer &pricer, const PrecisionPolicy &policy)
      : module(module), pricer(pricer), policy(policy),
        graph(std::make_shared<ModelGraph>(module)) {}

  void convertCopy(Staged &staged, const solver::Assignment &assignment);
};

/// The nodes that their devices refuse. One that was not made from an op of the input is an error.
Expected<std::vector<OpRefusal>> findRefusals(const ModelGraph &graph, Evaluator &evaluator,
                                              ArrayRef<int> deviceOf, const DeviceSet &devices);

} // namespace tac
