// Binds the files and folders that users keep samples in to the inputs of a model.
#pragma once

#include "core/formats/samples/Pixels.h"

namespace tac {

/// Binds them to each entry point whose inputs they hold; at least one, or it is an error.
Expected<std::vector<Samples>> openSamples(StringRef path, ModuleOp module,
                                           const PixelOptions &pixels = {});

} // namespace tac
