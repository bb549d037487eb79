// Fixes the dynamic dimensions of a model's inputs.
#pragma once

#include "core/devices/DeviceSet.h"
#include "core/ir/Tensors.h"

#include <map>

namespace tac {

/// `shapes` are by input name, where "" stands for the only input. The shapes that follow from them
/// are taken from one run of the model, so that they are the runtime's own.
Error fixInputShapes(ModuleOp module, const std::map<std::string, Shape> &shapes,
                     const DeviceSet &devices);

} // namespace tac
