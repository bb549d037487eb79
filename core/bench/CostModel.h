// Turns the times of microbenchmarks into the costs of a spec.
#pragma once

#include "core/bench/Measurements.h"
#include "core/bench/Regression.h"
#include "core/devices/Device.h"

namespace tac {

struct CostModel {
  struct OpFit {
    Regression regression;
    size_t benchmarks = 0;
    double totalUs = 0; ///< Of those benchmarks.
  };

  std::map<std::pair<OpCode, Precision>, OpFit> ops;
  /// Nothing if they were not measured.
  std::optional<std::vector<FusionRule>> fusions;
  std::optional<Link> link;
  Fit fit;
};

Expected<CostModel> fitCostModel(const Measurements &measurements, const Device &device);

/// The median of relative errors, and the share of them up to `bound`, both in percent.
double medianPercent(std::vector<double> errors);
double percentWithin(ArrayRef<double> errors, double bound);

} // namespace tac
