// The least accuracy that a user accepts.
#pragma once

#include "core/accuracy/Accuracy.h"

namespace tac {

struct Floor {
  /// The largest allowed error ratio for each requested metric.
  std::map<Metric, double> limits;

  bool empty() const { return limits.empty(); }
  /// The load: an error ratio divided by its limit, or 0 if its metric has none. Above 1 fails.
  double load(Metric metric, double ratio) const;

  struct Worst {
    const Measurement *measurement = nullptr;
    const OutputAccuracy *output = nullptr;
    double load = 0;
  };
  /// The output that is nearest to its limit, or furthest beyond it, by its `ratio` or its `bound`.
  Worst worst(ArrayRef<Measurement> measurements,
              double OutputAccuracy::*by = &OutputAccuracy::ratio) const;

  /// "the output 'y' has 3.0 dB SQNR, below the floor of 20.0 dB SQNR".
  std::string missText(const OutputAccuracy &output) const;
};

} // namespace tac
