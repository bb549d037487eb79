// Measures how much noise has built up at each op of the written model.
#pragma once

#include "core/accuracy/AccuracyChecker.h"

namespace tac {

/// Sets `sqnrDb` on the plan's ops, where `floatModel` has the same tensor.
Error measureLayers(ModuleOp floatModel, ModuleOp written, Samples samples,
                    const DeviceSet &devices, unsigned threads, Plan &plan);

} // namespace tac
