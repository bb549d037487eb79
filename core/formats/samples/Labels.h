// Reads the class of each sample.
#pragma once

#include "core/formats/samples/Samples.h"

namespace tac {

/// From an .npy array of class numbers or one-hot rows, or from text. Gives one for each sample.
Expected<std::vector<int64_t>> readLabels(StringRef path, const Samples &samples);

} // namespace tac
