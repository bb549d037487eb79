// Fits a formula to the times of one kind of op.
#pragma once

#include "core/devices/Formula.h"

namespace tac {

struct Observation {
  Quantities quantities;
  double timeUs = 0;
  /// The denominator of the relative error. It exceeds `timeUs` if that is a difference of larger
  /// times.
  double scaleUs = 0;
  /// The time of each concurrent hardware unit; see Measurements::unitsUs.
  std::vector<double> unitsUs;
};

struct Regression {
  Formula formula;
  /// Relative errors on observations that had no part in choosing the terms or their weights.
  std::vector<double> heldOutErrors;
};

constexpr size_t fewestObservations = 6;

/// Fits by forward stepwise regression with non-negative least squares, and picks the number of
/// terms on a validation set. If the times of hardware units are known, it also tries one sum for
/// each unit and takes their maximum. No term grows faster than the op's work, and a floor near the
/// best observed rate bounds the prediction from below.
Regression fitFormula(ArrayRef<Observation> observations, const Operator &row);

} // namespace tac
