// Rounds float weights to fewer bits, on their own.
#pragma once

#include "core/ir/Rounding.h"

namespace tac {

class CompensatedRounding;

/// How a tensor of weights is to be stored.
struct WeightFormat {
  Storage storage = Storage::INT8;
  /// The axis whose indices have their own scales, if any.
  std::optional<int64_t> axis;
  /// Above 0, each run of so many elements has its own float16 scale instead.
  int64_t blockSize = 0;
  auto operator<=>(const WeightFormat &) const = default;
};

struct RoundedWeights {
  Bytes data;
  std::vector<float> channelScales;
  Bytes blockScales;
  /// The energy of the rounding error over that of the weights.
  double noise = 0;
};

/// The symmetric scale at which the range just fits. Only 4-bit kernels may use the lowest value.
float scaleToFit(Range range, unsigned bits);

/// Nothing if a value is not finite, or is beyond float16 where that is needed.
std::optional<RoundedWeights> roundWeights(Type tensor, ArrayRef<float> values, WeightFormat format,
                                           const CompensatedRounding *compensated = nullptr);

} // namespace tac
