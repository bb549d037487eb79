#include "core/quantize/WeightRounding.h"

#include "core/quantize/CompensatedRounding.h"
#include "core/quantize/Ranges.h"
#include "core/support/Vectorize.h"

#include <Eigen/Core>

namespace tac {
namespace {

constexpr float largestHalf = 65504;
/// XNNPACK wants the scales of blocks to be normal float16 numbers.
constexpr float smallestHalf = 0x1p-14F;
/// Rounding to 11 significant bits, as a share of the energy.
constexpr double halfNoise = 4e-8;
constexpr float smallestScale = 0x1p-100F;

TAC_VECTORIZE void roundRun(const float *values, size_t count, float scale, float lowest,
                            float highest, int8_t *stored) {
  const float inverse = 1 / scale;
  for (size_t index = 0; index < count; ++index)
    stored[index] = static_cast<int8_t>(
        std::rint(std::min(std::max(values[index] * inverse, lowest), highest)));
}

std::optional<RoundedWeights> roundToHalves(ArrayRef<float> values) {
  if (const Range range = rangeOfValues(values); !range.isFinite() || range.reach() > largestHalf)
    return std::nullopt;
  return RoundedWeights{
      Bytes::own(std::vector<Eigen::half>(values.begin(), values.end())), {}, {}, halfNoise};
}

} // namespace

float scaleToFit(Range range, unsigned bits) {
  return bits == 4 ? std::max(range.max / 7, -range.min / 8) : range.reach() / 127;
}

std::optional<RoundedWeights> roundWeights(Type tensor, ArrayRef<float> values, WeightFormat format,
                                           const CompensatedRounding *compensated) {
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
  bool fits = true;
  channels.forEachRun(std::ssize(values), [&](int64_t channel, int64_t start) {
    const Range range =
        isContiguous ? rangeOfValues(values.slice(start, channels.run)) : ranges[channel];
    float &scale = scales[channel] =
        std::max(scaleToFit(range, bitWidth(format.storage)), smallestScale);
    if (format.blockSize > 0)
      scale = static_cast<float>(Eigen::half(std::max(scale, smallestHalf)));
    fits = fits && range.isFinite() && std::isfinite(scale);
    if (!fits)
      return;

    roundRun(&values[start], channels.run, scale, lowest, highest, &rounded[start]);
  });
  if (!fits)
    return std::nullopt;
  // A few thousand weights tell the error well enough.
  double signal = 0, error = 0;
  for (size_t index = 0; index < values.size(); index += values.size() / 4096 * 2 + 1) {
    const double scale = scales[static_cast<int64_t>(index) / channels.run % channels.count];
    signal += double{values[index]} * values[index];
    error += std::pow(values[index] - rounded[index] * scale, 2);
  }
  const double noise = signal > 0 ? error / signal : 0;
  if (compensated && isContiguous)
    compensated->round(values, scales, channels.run, {lowest, highest}, rounded);
  const Bytes data = format.storage == Storage::INT4 ? Bytes::own(packBits(rounded, 4))
                                                     : Bytes::own(std::move(rounded));
  if (format.blockSize > 0)
    return RoundedWeights{
        data, {}, Bytes::own(std::vector<Eigen::half>(scales.begin(), scales.end())), noise};
  return RoundedWeights{data, std::move(scales), {}, noise};
}

} // namespace tac
