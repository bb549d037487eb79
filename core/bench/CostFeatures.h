// The factors that a fit may build its terms from.
#pragma once

#include "core/bench/Regression.h"

namespace tac {

class CostFeatures {
public:
  /// Keeps only factors that tell some observations from others.
  CostFeatures(ArrayRef<Observation> observations, const Operator &row);

  /// Whether the product would still grow no faster than the op's work.
  bool allows(const Term &term, const Factor &factor) const;

  /// In one term.
  int mostConditions = 0;
  std::vector<Factor> factors;
  /// The op's MACs or bytes.
  Term work;
  /// Products that one factor at a time would hardly reach.
  std::vector<Term> seeds;

private:
  unsigned axesOf(const Factor &factor) const;
  void addConditions(Quantity quantity, ArrayRef<Observation> observations);

  /// Whether each output sums over the input's channels.
  bool mixesChannels;
};

} // namespace tac
