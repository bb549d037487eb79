// Exports each partition as a separate .tflite file.
#pragma once

#include "core/export/Plan.h"
#include "core/support/Files.h"

namespace tac {

/// Stages in `folder` a .tflite file for each partition of each entry, the plan's blobs, and
/// manifest.json. They take the place of an earlier export there, and of nothing else.
Error stagePartitionFiles(ModuleOp module, const Plan &plan, StringRef folder, OutputFiles &files);

} // namespace tac
