// Fits a formula to the times of one kind of op.
#pragma once

#include "core/devices/Formula.h"

namespace tac {

struct Observation {
  Quantities quantities;
  double timeUs = 0;
  /// What its error is relative to. Above the time, where that is a difference of larger ones.
  double scaleUs = 0;
  /// As in Measurements.
  std::vector<double> unitsUs;
};

struct Regression {
  Formula formula;
  /// Relative errors on observations that had no part in choosing the terms or their weights.
  std::vector<double> heldOutErrors;
};

constexpr size_t fewestObservations = 6;

/// Adds terms one by one, and keeps as many as predict other observations best. If the times of
/// units are known, it also tries the largest of a sum for each. No weight is negative, no term
/// grows faster than the op's work, and no op beats the best rate that was seen.
Regression fitFormula(ArrayRef<Observation> observations, const Operator &row);

} // namespace tac
