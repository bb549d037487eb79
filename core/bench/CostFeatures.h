// The candidate features (factors) from which the regression builds the terms of a cost formula.
#pragma once

#include "core/bench/Regression.h"

namespace tac {

class CostFeatures {
public:
  /// Keeps only factors whose value varies among the observations.
  CostFeatures(ArrayRef<Observation> observations, const Operator &row);

  /// Whether `term` times `factor` would still grow no faster than the op's work.
  bool allows(const Term &term, const Factor &factor) const;

  /// The maximum number of conditions in one term.
  int mostConditions = 0;
  std::vector<Factor> factors;
  /// The op's MACs or bytes.
  Term work;
  /// Starting terms that a greedy search, adding one factor at a time, would be unlikely to find.
  std::vector<Term> seeds;

private:
  unsigned axesOf(const Factor &factor) const;
  void addConditions(Quantity quantity, ArrayRef<Observation> observations);

  /// Whether each output sums over the input's channels.
  bool mixesChannels;
};

} // namespace tac
