// The ranges that calibration gives when each fold of the samples is left out.
#pragma once

#include "core/quantize/Algorithm.h"
#include "core/quantize/Selection.h"

namespace tac {

class FoldRanges {
public:
  static constexpr int64_t mostFolds = 4;

  FoldRanges() = default;
  /// `common` holds the statistics that all folds may use. Leaves the last fold's ranges on the
  /// module.
  FoldRanges(ModuleOp module, Algorithms algorithms, const Statistics &common,
             ArrayRef<Statistics> folds);

  size_t size() const { return ranges.size(); }

  /// Narrows the ranges of a copy of the calibrated model to those of the other folds.
  void narrow(ModuleOp module, size_t fold, bool keepsInputs) const;

private:
  /// The full range and that for 8 bits.
  std::vector<std::map<OpKey, std::array<Range, 2>>> ranges;
};

} // namespace tac
