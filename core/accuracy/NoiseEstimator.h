// Measures the noise of each op once, from stored activations.
#pragma once

#include "core/accuracy/NoiseModel.h"
#include "core/accuracy/SampleSet.h"

namespace tac {

/// A trial runs only its segment of the model. Its error there is multiplied by how much the
/// outputs suffer from errors at the segment's end, which is measured once. The parts of all sets
/// follow each other. `budgetUs` is in the units of Effort; by default it grows with the work of
/// calibrating.
Expected<NoiseModel> estimateNoise(ModuleOp floatModel, llvm::MutableArrayRef<SampleSet> sets,
                                   const TrialOptions &options, std::optional<double> budgetUs);

} // namespace tac
