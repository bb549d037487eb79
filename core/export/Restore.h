// Reads the placement back from a compiled model.
#pragma once

#include "core/devices/Registry.h"

namespace tac {

/// Restores the ops' placement marks from before export, and returns the devices that they name.
Expected<DeviceSet> restorePlacement(ModuleOp module, const Registry &registry);

} // namespace tac
