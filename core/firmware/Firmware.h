// What firmware on TFLite Micro needs for a model.
#pragma once

#include "core/export/Deployment.h"
#include "core/ir/Mlir.h"

namespace tac {

/// Describes a file as it is.
Expected<Firmware> firmwareFor(StringRef file);

/// Adds an offline memory plan to the metadata if that shrinks the arena, and describes the result.
/// The plan goes by the numbers of the tensors, so the ops must not change afterwards.
/// It is left out if it would take the file above `maxBytes`.
Expected<Firmware> planFirmware(ModuleOp module, int64_t maxBytes);

Error checkFits(const Firmware &firmware, std::optional<int64_t> maxArenaBytes,
                std::optional<int64_t> maxFlashBytes);

} // namespace tac
