// Gives a compiled model what the runtime and the delegate need to follow its plan.
#pragma once

#include "core/devices/DeviceSet.h"
#include "core/export/Plan.h"

namespace tac {

/// Sets the metadata entry `tac_runtime`, after `tac_placement`. A plan gets none if only the host
/// can execute it. If the runtime cannot read the model, the plan gets a note instead.
Error packForRuntime(ModuleOp module, const DeviceSet &devices, Plan &plan);

} // namespace tac
