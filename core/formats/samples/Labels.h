// Reads the class of each sample.
#pragma once

#include "core/formats/samples/Samples.h"

namespace tac {

/// Reads one label for each sample, from text or from an .npy array of class numbers or one-hot
/// rows.
Expected<std::vector<int64_t>> readLabels(StringRef path, const Samples &samples);

} // namespace tac
