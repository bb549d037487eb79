// Binds the files and folders that users keep samples in to the inputs of a model.
#pragma once

#include "core/formats/samples/Pixels.h"
#include "core/formats/samples/SampleProvider.h"

namespace tac {

/// Returns the samples for each entry point whose inputs `path` provides. It is an error if there
/// is none.
Expected<std::vector<Samples>> openSamples(const SampleSource &source, ModuleOp module,
                                           const PixelOptions &pixels = {},
                                           bool mayLackState = false);

} // namespace tac
