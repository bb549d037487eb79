// Fixes the dynamic dimensions of a model's inputs.
#pragma once

#include "core/devices/DeviceSet.h"
#include "core/ir/Tensors.h"

#include <map>

namespace tac {

/// `shapes` is keyed by input name, where "" stands for the only input. The shapes of other tensors
/// are inferred by running the model once, so that they match the runtime's.
Error fixInputShapes(ModuleOp module, const std::map<std::string, Shape> &shapes,
                     const DeviceSet &devices);

} // namespace tac
