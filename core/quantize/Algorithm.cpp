#include "core/quantize/Algorithm.h"

namespace tac {

Algorithms algorithmsOf(Algorithm set) {
  static const std::array minMax{&minMaxRanges(), &attentionMasks(), &exactValues()};
  static const std::array accurate{&minMaxRanges(),   &mseRanges(),      &crossLayerEqualization(),
                                   &biasCorrection(), &kernelRounding(), &attentionMasks(),
                                   &exactValues()};
  return set == Algorithm::MinMax ? Algorithms(minMax) : Algorithms(accurate);
}

void applyStatistics(ModuleOp module, Algorithms algorithms, Statistics &statistics) {
  for (const QuantizationAlgorithm *algorithm : algorithms) {
    algorithm->setRanges(module, statistics);
    algorithm->transform(module, statistics);
  }
}

Error refineConstants(ModuleOp module, Algorithms algorithms, const RefineContext &context) {
  for (const QuantizationAlgorithm *algorithm : algorithms)
    TAC_TRY(algorithm->refine(module, context));
  return Error::success();
}

} // namespace tac
