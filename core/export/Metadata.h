// The placement in forms that travel with a model. docs/handoff.md describes them.
#pragma once

#include "core/export/Plan.h"

namespace tac {

/// Sets the metadata entry `tac_placement`.
void recordPlacement(ModuleOp module, const Plan &plan);

/// The reverse: gives each op its device and `tac.fp16` mark. Gives the names of the devices.
Expected<std::vector<std::string>> markFromMetadata(ModuleOp module);

/// The contents of the .rtmeta file of TensorFlow's TAC.
std::string runtimeMetadata(const Plan &plan);

} // namespace tac
