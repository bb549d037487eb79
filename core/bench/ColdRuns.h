// Times a model as it runs in a chain, after another device's partition has filled the caches.
#pragma once

#include "core/execute/Timer.h"

namespace tac {

/// Returns the least time of a few whole runs, each after the core's own caches were overwritten.
Expected<double> timeWithColdCaches(const TimedModel &model, const Device &device);

} // namespace tac
