// Binds the files and folders that users keep samples in to the inputs of a model.
#pragma once

#include "core/execute/Samples.h"
#include "core/ir/Rounding.h"

namespace tac {

/// Binds them to each entry whose inputs they hold; at least one, or it is an error. `pixelRange`
/// is what black and white become, in place of what the model's metadata says.
Expected<std::vector<Samples>> openSamples(StringRef path, ModuleOp module,
                                           std::optional<Range> pixelRange);

/// The class of each sample, from an array of class numbers or of one-hot rows.
Expected<std::vector<int64_t>> readLabels(StringRef path);

} // namespace tac
