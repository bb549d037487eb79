// Compiles the partitions of an Ethos-U with Arm's Vela.
#pragma once

#include "core/devices/DeviceSpec.h"
#include "core/export/Deployment.h"

namespace tac {

/// Gives the file that a board runs, with exactly the ops that are placed on `device` in its
/// command streams. It is an error if Vela leaves one of them on the host.
Expected<CompiledModel> compileWithVela(ModuleOp module, const DeviceSpec &device);

} // namespace tac
