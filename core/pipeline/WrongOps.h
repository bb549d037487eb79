// Finds the ops that their device gets wrong.
#pragma once

#include "core/accuracy/AccuracyChecker.h"
#include "core/cost/Pins.h"

namespace tac {

/// Returns nothing unless the placed model misses the floor where its plan runs, and is far more
/// accurate on the host alone. Then it bisects for the ops that make the difference.
Expected<std::vector<OpRefusal>> findWrongOps(ModuleOp placed, AccuracyChecker &checker,
                                              const Floor &floor, const DeviceSet &devices);

} // namespace tac
