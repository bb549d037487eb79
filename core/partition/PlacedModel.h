// Checks and prices a placed model as it will be written.
#pragma once

#include "core/cost/Evaluator.h"
#include "core/cost/Pins.h"

namespace tac {

/// Valid until the model's ops change.
class PlacedModel {
public:
  PlacedModel(ModuleOp module, const DeviceSet &devices)
      : graph(module), pricer(devices, Pricer::Rewrites::None) {}

  /// Gives the ops that their devices refuse. If there are none, it sets `layout`. A plan that
  /// breaks a limit is an error.
  Expected<std::vector<OpRefusal>> verify(std::optional<int64_t> maxPartitions);

  const ModelGraph graph;
  Pricer pricer;
  ProblemBuilder problems{pricer};
  std::optional<Evaluator> evaluator;
  Layout layout;
};

} // namespace tac
