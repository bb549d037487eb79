// Gives partitions to the compilers of their devices.
#pragma once

#include "core/cost/Pins.h"

namespace tac {

/// What the compilers made, by the stem of the partition's file.
using Blobs = std::map<std::string, std::string>;

/// Gives the ops that make a compiler refuse its partition. `blobs` is null if none is wanted.
Expected<std::vector<OpRefusal>> compilePartitions(ModuleOp module, const DeviceSet &devices,
                                                   Blobs *blobs);

} // namespace tac
