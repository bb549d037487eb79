// Shifts biases so that each channel keeps the mean that it has in float (rule 8).
#pragma once

#include "core/execute/Runner.h"

namespace tac {

/// How many channels of the tensor need their means; 0 if no bias depends on them.
int64_t channelsToAverage(Value tensor);

/// The samples over which means are taken: as many as fit a budget of memory and time.
Samples samplesToAverage(FuncOp function, Samples samples);

/// Marks the ops whose biases depend on them with the tensor's mean in each channel.
void setInputMeans(Value tensor, ArrayRef<double> sums, int64_t rows);

/// For a model whose constants are not yet rounded; it rounds the weights. In a function that has
/// samples, each op is corrected in turn for all the errors before it; elsewhere, for the rounding
/// of its own weights.
Error correctBiases(ModuleOp module, ArrayRef<Samples> samples, const DeviceSet &devices,
                    unsigned threads);

} // namespace tac
