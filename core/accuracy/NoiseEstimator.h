// Measures the noise of each op once, from stored activations.
#pragma once

#include "core/accuracy/NoiseModel.h"
#include "core/accuracy/SampleSet.h"

namespace tac {

/// A trial runs only its own segment of the model. Its error is multiplied by the sensitivity of
/// the outputs to errors at the segment's end, which is measured once. The output parts of all sets
/// are concatenated. `budgetUs` is in the units of Effort; by default it grows with the cost of
/// calibration.
Expected<NoiseModel> estimateNoise(ModuleOp floatModel, llvm::MutableArrayRef<SampleSet> sets,
                                   const TrialOptions &options, std::optional<double> budgetUs);

} // namespace tac
