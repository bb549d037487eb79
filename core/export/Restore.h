// Reads the placement back from a compiled model.
#pragma once

#include "core/devices/Registry.h"

namespace tac {

/// Marks the ops as they were marked before export, and gives the devices that they name.
Expected<DeviceSet> restorePlacement(ModuleOp module, const Registry &registry);

} // namespace tac
