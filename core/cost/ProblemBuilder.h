// States the placement of a graph, or of groups of its ops, as a placement problem.
#pragma once

#include "core/cost/Pricer.h"
#include "core/solver/Problem.h"

namespace tac {

/// The format in which an op at this precision holds the model's float tensors.
uint8_t formatOf(Precision precision);

class ProblemBuilder {
public:
  explicit ProblemBuilder(Pricer &pricer) : pricer(pricer) {}

  /// Each node chooses its device and format. The problem's tensors are the graph's, in order.
  Expected<solver::Problem> forOps(const ModelGraph &graph, std::vector<solver::Choices> choices);

  /// Each group chooses a device, and its nodes keep the formats that they have.
  Expected<solver::Problem> forGroups(const ModelGraph &graph, ArrayRef<int> groupOf,
                                      std::vector<solver::Choices> choices);

  /// The cheapest choice for each group, moves included; nothing if none has a finite cost. The
  /// result is no worse than a `known` assignment.
  Expected<std::optional<solver::Assignment>> pick(const ModelGraph &graph, ArrayRef<int> groupOf,
                                                   std::vector<solver::Choices> choices,
                                                   ArrayRef<solver::Assignment> known = {});

private:
  using Kind = std::tuple<Type, unsigned /*formats*/, unsigned /*hasComputedShape*/>;

  solver::Problem start(std::vector<solver::Choices> choices) const;
  Error add(solver::Problem &problem, solver::Tensor tensor, Kind kind,
            DenseMap<Kind, int> &numbers);
  Expected<solver::Transfers> priceTransfers(Kind kind);

  Pricer &pricer;
  DenseMap<Kind, solver::Transfers> known;
};

/// Whether the device's spec fuses the two ops, making the first free if `freesFirst` and otherwise
/// the second. The ops already have their precisions.
bool fuses(const Device &device, Operation *first, Operation *second, bool freesFirst);

} // namespace tac
