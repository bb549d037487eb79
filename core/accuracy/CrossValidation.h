// K-fold cross-validation: measures a choice of forms on samples held out from its calibration.
#pragma once

#include "core/accuracy/SampleSet.h"
#include "core/quantize/FoldRanges.h"

namespace tac {

/// For each fold, quantizes `unplaced` as `selection` says, with the ranges of the other folds and
/// the biases of `written`, and runs it on that fold. Gives one measurement for each set.
Expected<std::vector<Measurement>> crossValidate(ModuleOp unplaced, ModuleOp written,
                                                 const Selection &selection,
                                                 const FoldRanges &folds,
                                                 llvm::MutableArrayRef<SampleSet> sets);

} // namespace tac
