// Searches the price of noise for the cheapest plan that meets the accuracy floor and the size
// limit.
#pragma once

#include "core/pipeline/PricePath.h"

namespace tac {

class FloorSearch {
public:
  FloorSearch(ModuleOp module, CompileContext &context)
      : module(module), context(context), floor(context.floor()) {}
  FloorSearch(const FloorSearch &) = delete;
  FloorSearch &operator=(const FloorSearch &) = delete;
  ~FloorSearch() { context.steering = {}; }

  /// Measures the round that has just ended. On true, the module and the round are the best that
  /// was found. On false, the context is steered for another round. Missing at every price is an
  /// error.
  Expected<bool> judge(ModuleOp unplaced);

private:
  /// A round, and how it did.
  struct Attempt {
    int step = 0;
    Selection selection;
    std::vector<Measurement> accuracy;
    /// The bound of each part as a multiple of its limit.
    Noise loads;

    bool passes() const { return (loads <= 1).all(); }
  };
  struct Best {
    size_t attempt;
    mlir::OwningOpRef<ModuleOp> module;
    CompileContext::Round round;
    CompileContext::Steering steering;
  };

  bool canSteer() const;
  Expected<Attempt> measure(ModuleOp unplaced, Selection selection);
  Error startPath(ModuleOp unplaced, bool withNoise);
  /// Whether the file fits. If not, the next round is steered to a smaller one.
  Expected<bool> checkSize(ModuleOp unplaced);
  Noise expectedLoads(const Selection &selection, int near) const;
  std::optional<int> nextStep();
  Error explainMiss() const;
  void report();

  ModuleOp module;
  CompileContext &context;
  Floor floor;
  /// For each part: one over its limit, or 0.
  Noise perLimit;
  std::optional<NoiseModel> noise;
  std::unique_ptr<PricePath> path;
  std::optional<double> maxWeightBytes;
  std::vector<Attempt> attempts;
  std::optional<Best> best;
  /// The step of this round, and the highest that is known to miss.
  int step = 0, missed = -1;
};

} // namespace tac
