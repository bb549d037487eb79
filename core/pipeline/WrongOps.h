// Finds the ops for which a device computes wrong results.
#pragma once

#include "core/accuracy/AccuracyChecker.h"
#include "core/cost/Pins.h"

namespace tac {

/// If the placed model misses the floor on its planned devices but is far more accurate on the host
/// alone, bisects to find the ops responsible. Otherwise returns an empty list.
Expected<std::vector<OpRefusal>> findWrongOps(ModuleOp placed, AccuracyChecker &checker,
                                              const Floor &floor, const DeviceSet &devices);

} // namespace tac
