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

  /// Measures the round that has just ended. On true, the module and the round hold the best result
  /// found. On false, the context has the settings for another round. It is an error if no price
  /// meets the floor.
  Expected<bool> judge(ModuleOp unplaced);

private:
  /// A round and its measured accuracy.
  struct Attempt {
    int step = 0;
    Selection selection;
    std::vector<Measurement> accuracy;
    /// The upper confidence bound on each output part's error, divided by its limit.
    Noise loads;

    bool passes() const { return (loads <= 1).all(); }
  };
  struct Best {
    size_t attempt;
    mlir::OwningOpRef<ModuleOp> module;
    CompileContext::Round round;
    CompileContext::Steering steering;
  };

  /// Whether the round must be repeated with its dynamic-range weights fitted to the samples.
  bool wantsFitting() const;
  Expected<bool> judgeAsItIs(ModuleOp unplaced);
  bool canSteer() const;
  Expected<Attempt> measure(ModuleOp unplaced, Selection selection);
  Error startPath(ModuleOp unplaced, bool withNoise);
  /// Whether the file meets the size limit. If not, the next round aims for a smaller one.
  Expected<bool> checkSize(ModuleOp unplaced);
  Noise expectedLoads(const Selection &selection, int near) const;
  /// The lowest step that is expected to pass.
  int promisingStep();
  std::optional<int> nextStep();
  Error explainMiss() const;
  void report();

  ModuleOp module;
  CompileContext &context;
  Floor floor;
  /// For each output part: the reciprocal of its limit, or 0 if it has none.
  Noise perLimit;
  std::optional<NoiseModel> noise;
  std::unique_ptr<PricePath> path;
  std::optional<double> maxWeightBytes;
  std::vector<Attempt> attempts;
  std::optional<Best> best;
  /// The step of this round, the highest that is known to miss, and the lowest that is known to
  /// pass.
  int step = 0, missed = -1, passed = PricePath::lastStep + 1;
};

} // namespace tac
