// Turns noise and size into microseconds, so that one solve weighs them against latency.
#pragma once

#include "core/cost/ModelGraph.h"
#include "core/partition/OpCandidates.h"
#include "core/quantize/Selection.h"

namespace tac {

/// docs/placement.md states the objective. Both prices are shares of the least possible latency.
struct Prices {
  /// Among plans of nearly equal speed, the smaller one wins.
  static constexpr double tieBreak = 0.1;

  /// The price of a size equal to that of all weights in float32.
  double size = tieBreak;
  /// Whether weights that are decoded at run time count a second time.
  bool countsMemory = true;
  /// The price of one unit of noise, as the functions below report it.
  double noise = 0;
  /// Whether integer activations are only for ops that have no other form.
  bool avoidsClipping = false;
  /// Whether 4-bit weights are only for meeting a limit on size.
  bool avoidsFourBits = false;
  std::function<double(const OpKey &, const Variant &)> noiseOfOp;
  std::function<double(const OpKey &, Precision)> noiseOfConversion;
};

/// The problem with the prices added to its choices and conversions.
solver::Problem withPrices(solver::Problem problem, const ModelGraph &graph,
                           const CandidateLists &candidateLists, const Prices &prices);

/// `problem` has no prices.
Selection selectionOf(const solver::Problem &problem, const solver::Assignment &assignment,
                      const ModelGraph &graph, const CandidateLists &candidateLists);

} // namespace tac
