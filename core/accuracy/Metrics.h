// How far one output of a model is from the original's.
#pragma once

#include "core/accuracy/Parts.h"

namespace tac {

/// An error ratio kept as numerator and denominator, so that samples can be pooled. Lower is
/// better.
struct Distortion {
  double error = 0, total = 0;

  double ratio() const {
    return error == 0 ? 0 : std::isfinite(error / total) ? error / total : INFINITY;
  }
  void add(const Distortion &other) {
    error += other.error;
    total += other.total;
  }
};

/// Both have the same type. Nothing if one cannot be read back.
std::optional<Distortion> distortionOf(const TacBuffer &want, const TacBuffer &got,
                                       const OutputPart &part);

/// The SQNR reported for identical outputs, in place of infinity.
constexpr double identicalDb = 200;

/// A ratio of noise to signal in dB, to two decimals.
double decibelsOf(double ratio);

/// The ratio in the metric's own terms, such as "23.4 dB SQNR" or "cosine 0.9991".
std::string describe(Metric metric, double ratio);

} // namespace tac
