// Turns the times of microbenchmarks into the costs of a spec.
#pragma once

#include "core/bench/Measurements.h"
#include "core/bench/Regression.h"
#include "core/bench/Scores.h"
#include "core/devices/Device.h"

namespace tac {

struct CostModel {
  struct OpFit {
    Regression regression;
    Fit fit; ///< Only the error fields are set.
    size_t benchmarks = 0;
    double totalUs = 0; ///< The total time of those benchmarks.
  };

  std::map<std::pair<OpCode, Precision>, OpFit> ops;
  /// The detected fusions, or nullopt if fusions were not measured.
  std::optional<std::vector<FusionRule>> fusions;
  std::optional<Link> link;
  Fit fit;
};

Expected<CostModel> fitCostModel(const Measurements &measurements, const Device &device);

} // namespace tac
