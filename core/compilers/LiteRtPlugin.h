// Uses a LiteRT compiler plugin through LiteRT's own program, apply_plugin_main. The plugins' C
// entry points change between releases.
#pragma once

#include "core/cost/Pins.h"
#include "core/export/Deployment.h"

namespace tac {

/// Asks the device's plugin about the whole model at once, and keeps each op that it does not take
/// off the device, with the plugin's reason.
Error excludeRefusedOps(ModuleOp module, int device, const DeviceSet &devices);

/// Gives LiteRT's compiled form, with one dispatch op for each partition on `device`.
Expected<CompiledModel> compileWithPlugin(ModuleOp module, const DeviceSpec &device);

} // namespace tac
