// States the placement of a graph, or of groups of its ops, as a placement problem.
#pragma once

#include "core/partition/Pricer.h"
#include "core/placement/Problem.h"

namespace tac {

/// The format in which an op at this precision holds the model's float tensors.
uint8_t formatOf(Precision precision);

class ProblemBuilder {
public:
  explicit ProblemBuilder(Pricer &pricer) : pricer(pricer) {}

  /// Each node chooses its device and format. The problem's tensors are the graph's, in order.
  Expected<placement::Problem> forOps(const ModelGraph &graph,
                                      std::vector<placement::Choices> choices);

  /// Each group chooses a device, and its nodes keep the formats that they have.
  Expected<placement::Problem> forGroups(const ModelGraph &graph, ArrayRef<int> groupOf,
                                         std::vector<placement::Choices> choices);

private:
  using Kind = std::tuple<Type, unsigned /*formats*/, unsigned /*hasComputedShape*/>;

  placement::Problem start(std::vector<placement::Choices> choices) const;
  Error add(placement::Problem &problem, placement::Tensor tensor, Kind kind,
            DenseMap<Kind, int> &numbers);
  Expected<placement::Transfers> priceTransfers(Kind kind);

  Pricer &pricer;
  DenseMap<Kind, placement::Transfers> known;
};

/// Whether the device's spec makes one op free beside the other, the first or else the second. They
/// already have their precisions.
bool fuses(const Device &device, Operation *first, Operation *second, bool freesFirst);

} // namespace tac
