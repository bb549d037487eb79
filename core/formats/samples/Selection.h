// Chooses among samples.
#pragma once

#include "core/formats/samples/Samples.h"

namespace tac {

/// Moves up to `count` samples into the result. They are spread evenly, since files are often
/// sorted by class, unless they must stay `consecutive`: then they are the last ones.
Samples takeSome(Samples &samples, int64_t count, bool consecutive = false);

/// Reads every sample, and drops the very few whose values are many times beyond all the others'.
/// Gives their numbers.
Expected<std::vector<int64_t>> dropWildSamples(Samples &samples);

} // namespace tac
