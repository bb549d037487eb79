// Samples op sizes at random, to resemble those of real networks.
#pragma once

#include "core/generate/Recipe.h"

namespace tac {

enum class Scale : uint8_t {
  Small,     ///< Quick to run on any kernel, and often awkward: odd sizes, batches, wide strides.
  Realistic, ///< From keyword spotters up to image networks and transformers.
  Large,     ///< Realistic sizes that overflow a core's caches.
};

/// The same arguments give the same recipe on every machine.
Recipe sampleRecipe(OpCode op, Precision precision, Scale scale, uint64_t seed);

} // namespace tac
