// Min/max calibration (Jacob et al., 2018): a range covers all values that the samples gave.

#include "core/quantize/Algorithm.h"
#include "core/quantize/Ranges.h"

namespace tac {
namespace {

struct MinMaxRanges : QuantizationAlgorithm {
  void setRanges(ModuleOp, const Statistics &statistics) const override {
    for (const auto &[tensor, seen] : statistics)
      if (seen.runs > 0 && seen.isComplete)
        setRange(tensor, seen.range());
  }
};

} // namespace

const QuantizationAlgorithm &minMaxRanges() {
  static const MinMaxRanges algorithm;
  return algorithm;
}

} // namespace tac
