#include "core/quantize/WeightRounding.h"

#include "core/quantize/Ranges.h"
#include "core/support/Vectorize.h"

#include <Eigen/Core>

namespace tac {
namespace {

constexpr float largestHalf = 65504;
/// XNNPACK wants the scales of blocks to be normal float16 numbers.
constexpr float smallestHalf = 0x1p-14F;
constexpr float smallestScale = 0x1p-100F;

/// The scale at which the range just fits. Only 4-bit kernels may use the lowest value.
float scaleFor(Range range, Storage storage) {
  return storage == Storage::INT4 ? std::max(range.max / 7, -range.min / 8) : range.reach() / 127;
}

TAC_VECTORIZE void roundRun(const float *values, size_t count, float scale, float lowest,
                            float highest, int8_t *stored) {
  const float inverse = 1 / scale;
  for (size_t index = 0; index < count; ++index)
    stored[index] = static_cast<int8_t>(
        std::rint(std::min(std::max(values[index] * inverse, lowest), highest)));
}

/// Sixteen steps are so few that it pays to clip: the scale shrinks while the error does.
TAC_VECTORIZE float leastSquaresScale(const float *values, size_t count, float scale) {
  constexpr float shrinking = 0.92F;
  constexpr int maxTries = 16;
  float best = scale;
  float leastError = INFINITY;
  for (int attempt = 0; attempt < maxTries; ++attempt, scale *= shrinking) {
    const float inverse = 1 / scale;
    // In 256ths of a step, since sums of integers vectorize.
    uint64_t sum = 0;
    for (size_t index = 0; index < count; ++index) {
      const float steps = values[index] * inverse;
      const auto miss =
          static_cast<int32_t>((steps - std::rint(std::min(std::max(steps, -8.0F), 7.0F))) * 256);
      sum += static_cast<uint32_t>(miss * miss);
    }
    const float error = std::sqrt(static_cast<float>(sum)) * scale;
    if (error >= leastError)
      break;
    leastError = error;
    best = scale;
  }
  return best;
}

/// Clipping shrinks the weights, and that error would grow from layer to layer. With this scale,
/// what is left of the error is at right angles to them.
float unbiasedScale(ArrayRef<float> values, const int8_t *stored, float scale) {
  const auto steps =
      Eigen::Map<const Eigen::ArrayXf>(values.data(), std::ssize(values)) * (1 / scale);
  const float overlap =
      (steps * Eigen::Map<const Eigen::ArrayX<int8_t>>(stored, std::ssize(values)).cast<float>())
          .sum();
  return overlap > 1 ? steps.square().sum() / overlap * scale : scale;
}

std::optional<RoundedWeights> roundToHalves(ArrayRef<float> values) {
  if (const Range range = rangeOfValues(values); !range.isFinite() || range.reach() > largestHalf)
    return std::nullopt;
  return RoundedWeights{Bytes::own(std::vector<Eigen::half>(values.begin(), values.end())), {}, {}};
}

} // namespace

std::optional<RoundedWeights> roundWeights(Type tensor, ArrayRef<float> values,
                                           WeightFormat format) {
  if (format.storage == Storage::FLOAT16)
    return roundToHalves(values);
  const float highest = format.storage == Storage::INT4 ? 7 : 127;
  const float lowest = format.storage == Storage::INT4 ? -8 : -127;
  std::vector<int8_t> rounded(values.size());
  Channels channels(tensor, format.axis);
  if (format.blockSize > 0) {
    channels.count = std::ssize(values) / format.blockSize;
    channels.run = format.blockSize;
  }

  // Where each channel is one run, it is measured and rounded while it is in the cache.
  const bool isContiguous = channels.count * channels.run == std::ssize(values);
  if (!isContiguous && !rangeOfValues(values).isFinite())
    return std::nullopt;
  const std::vector<Range> ranges =
      isContiguous ? std::vector<Range>() : rangesOfChannels(values, channels);
  std::vector<float> scales(channels.count);
  // Blocks have no long tails, and clipping them raises the error of a whole model.
  const bool clips =
      format.clips && format.storage == Storage::INT4 && isContiguous && format.blockSize == 0;
  bool fits = true;
  channels.forEachRun(std::ssize(values), [&](int64_t channel, int64_t start) {
    const Range range =
        isContiguous ? rangeOfValues(values.slice(start, channels.run)) : ranges[channel];
    float &scale = scales[channel] = std::max(scaleFor(range, format.storage), smallestScale);
    if (format.blockSize > 0)
      scale = static_cast<float>(Eigen::half(std::max(scale, smallestHalf)));
    fits = fits && range.isFinite() && std::isfinite(scale);
    if (!fits)
      return;
    if (clips)
      scale = leastSquaresScale(&values[start], channels.run, scale);
    roundRun(&values[start], channels.run, scale, lowest, highest, &rounded[start]);
    if (clips)
      scale = unbiasedScale(values.slice(start, channels.run), &rounded[start], scale);
  });
  if (!fits)
    return std::nullopt;
  const Bytes data = format.storage == Storage::INT4 ? Bytes::own(packBits(rounded, 4))
                                                     : Bytes::own(std::move(rounded));
  if (format.blockSize > 0)
    return RoundedWeights{
        data, {}, Bytes::own(std::vector<Eigen::half>(scales.begin(), scales.end()))};
  return RoundedWeights{data, std::move(scales), {}};
}

} // namespace tac
