// The lowest and highest of many floats, with the widest vectors that the processor has.
#pragma once

#include <cstddef>
#include <utility>

namespace tac {

/// The result includes zero. Both are NaN if any value is not finite.
std::pair<float, float> extremesOf(const float *values, size_t count);

} // namespace tac
