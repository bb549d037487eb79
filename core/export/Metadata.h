// Stores the placement in a model's metadata or beside it. docs/handoff.md describes the formats.
#pragma once

#include "core/export/Plan.h"

namespace tac {

/// Sets the metadata entry `tac_placement`.
void recordPlacement(ModuleOp module, const Plan &plan);

/// Reads `tac_placement`, and sets each op's device and `tac.fp16` mark. Returns the device names.
Expected<std::vector<std::string>> markFromMetadata(ModuleOp module);

/// The contents of the .rtmeta file of TensorFlow's TAC.
std::string runtimeMetadata(const Plan &plan);

} // namespace tac
