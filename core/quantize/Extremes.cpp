#include "core/quantize/Extremes.h"

#include "core/support/Vectorize.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

namespace tac {
namespace {

// As signed integers, the bits of positive floats keep their order; as unsigned ones, those of
// negative floats are in the order of their magnitude. Infinities and NaNs lie beyond both, and
// compilers vectorize integer maxima without being told to ignore NaNs.
TAC_VECTORIZE void highestBits(const float *values, size_t count, int32_t *positive,
                               uint32_t *negative) {
  int32_t asSigned = 0;
  uint32_t asUnsigned = std::bit_cast<uint32_t>(-0.0F);
  for (size_t index = 0; index < count; ++index) {
    uint32_t bits = 0;
    std::memcpy(&bits, values + index, sizeof(bits));
    asSigned = std::max(asSigned, static_cast<int32_t>(bits));
    asUnsigned = std::max(asUnsigned, bits);
  }
  *positive = asSigned;
  *negative = asUnsigned;
}

} // namespace

std::pair<float, float> extremesOf(const float *values, size_t count) {
  int32_t positive = 0;
  uint32_t negative = 0;
  highestBits(values, count, &positive, &negative);
  const auto lowest = std::bit_cast<float>(negative);
  const auto highest = std::bit_cast<float>(positive);
  return std::isfinite(lowest) && std::isfinite(highest) ? std::pair(lowest + 0.0F, highest)
                                                         : std::pair(NAN, NAN);
}

} // namespace tac
