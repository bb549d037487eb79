// Subsamples a data set, and removes outliers from it.
#pragma once

#include "core/formats/samples/Samples.h"

namespace tac {

/// Moves up to `count` samples into the result. They are spread evenly, since files are often
/// sorted by class, unless they must stay `consecutive`: then they are the last ones.
Samples takeSome(Samples &samples, int64_t count, bool consecutive = false);

/// Reads every sample, and drops the rare outliers whose magnitude is many times that of all
/// others. Returns their indices.
Expected<std::vector<int64_t>> dropOutliers(Samples &samples);

} // namespace tac
