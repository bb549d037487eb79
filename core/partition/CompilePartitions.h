// Gives partitions to the compilers of their devices.
#pragma once

#include "core/export/Plan.h"

namespace tac {

/// Puts what they make into the plan. Gives the ops that make a compiler refuse its partition.
Expected<std::vector<LateRefusal>> compilePartitions(ModuleOp module, const DeviceSet &devices,
                                                     Plan &plan);

} // namespace tac
