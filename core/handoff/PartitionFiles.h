// Each partition as a model of its own.
#pragma once

#include "core/ir/Mlir.h"
#include "core/support/Files.h"

namespace tac {

/// Stages one .tflite file for each partition of each entry, and manifest.json, in `folder`.
Error stagePartitionFiles(ModuleOp module, StringRef folder, OutputFiles &files);

} // namespace tac
