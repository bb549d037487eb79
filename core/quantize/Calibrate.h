// Measures the range of each float tensor by running the model on samples.
#pragma once

#include "core/execute/Runner.h"

namespace tac {

/// Records the ranges in the function that the samples are bound to.
Error calibrate(ModuleOp module, const Samples &samples, const DeviceSet &devices,
                unsigned threads);

} // namespace tac
