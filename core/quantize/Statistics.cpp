#include "core/quantize/Statistics.h"

#include "core/quantize/ChannelSums.h"
#include "core/quantize/Extremes.h"
#include "core/support/Vectorize.h"

#include <bit>
#include <numeric>

namespace tac {
namespace {

/// The histogram counts about so many elements of each run.
constexpr size_t countedElements = 16384;

int binOf(float magnitude) {
  return static_cast<int>((std::bit_cast<uint32_t>(magnitude) & INT32_MAX) >> Tail::binShift);
}

TAC_VECTORIZE void raisePeaks(const float *values, size_t rows, size_t channels,
                              float *__restrict negative, float *__restrict positive) {
  for (size_t row = 0; row < rows; ++row, values += channels) {
    for (size_t channel = 0; channel < channels; ++channel) {
      negative[channel] = std::max(negative[channel], -values[channel]);
      positive[channel] = std::max(positive[channel], values[channel]);
    }
  }
}

} // namespace

float Tail::valueAt(size_t position) const {
  const uint32_t bin = std::max(binOf(highest()) - static_cast<int>(position), 0);
  return std::min(std::bit_cast<float>(bin << binShift | 1U << (binShift - 1)), highest());
}

void Tail::merge(const Tail &other) {
  const int rise = binOf(other.highest()) - binOf(highest());
  if (!other.counts.empty() || !counts.empty()) {
    counts.insert(counts.begin(), std::clamp(rise, 0, binCount), 0);
    counts.resize(binCount);
  }
  const size_t offset = std::max(-rise, 0);
  for (size_t position = 0; position < other.counts.size() && position + offset < binCount;
       ++position)
    counts[position + offset] += other.counts[position];
  channelPeaks.resize(std::max(channelPeaks.size(), other.channelPeaks.size()));
  for (auto [peak, theirs] : llvm::zip(channelPeaks, other.channelPeaks))
    peak = std::max(peak, theirs);
  for (const float peak : other.peaks) {
    peaks.insert(llvm::upper_bound(peaks, peak, std::greater()), peak);
    peaks.resize(std::min(peaks.size(), peakCount));
  }
}

void TensorStatistics::addRun(ArrayRef<float> values, bool withHistogram, int64_t seed) {
  const auto [lowest, highest] = extremesOf(values.data(), values.size());
  TensorStatistics run{.runs = 1, .isFinite = !std::isnan(highest)};
  if (!run.isFinite)
    return merge(run);
  run.negative.peaks = {0.0F - lowest};
  run.positive.peaks = {highest};
  if (withHistogram && !values.empty()) {
    // A stride that shares no factor with the size visits all channels alike.
    size_t stride = std::max<size_t>(values.size() / countedElements, 1);
    while (std::gcd(stride, values.size()) != 1)
      ++stride;
    const std::array<int, 2> top{binOf(highest), binOf(lowest)};
    // The last bin takes all that is too small to matter.
    std::array<std::array<int32_t, Tail::binCount + 1>, 2> counts{};
    for (size_t index = seed % stride; index < values.size(); index += stride) {
      const size_t side = std::signbit(values[index]) ? 1 : 0;
      ++counts[side][std::min(top[side] - binOf(values[index]), Tail::binCount)];
      run.nonzeros += values[index] != 0 ? static_cast<int64_t>(stride) : 0;
    }
    for (const auto [tail, own] : llvm::zip(std::array{&run.positive, &run.negative}, counts))
      for (const int64_t count : ArrayRef(own).drop_back())
        tail->counts.push_back(count * static_cast<int64_t>(stride));
  }
  merge(run);
}

void TensorStatistics::addChannelPeaks(ArrayRef<float> values, int64_t channels) {
  negative.channelPeaks.resize(channels);
  positive.channelPeaks.resize(channels);
  raisePeaks(values.data(), values.size() / channels, channels, negative.channelPeaks.data(),
             positive.channelPeaks.data());
}

void TensorStatistics::addRows(ArrayRef<float> values, int64_t channels) {
  sums.resize(channels);
  rows += std::ssize(values) / channels;
  addChannelSums(values, sums);
}

void TensorStatistics::merge(const TensorStatistics &other) {
  runs += other.runs;
  nonzeros += other.nonzeros;
  isFinite = isFinite && other.isFinite;
  isComplete = isComplete && other.isComplete;
  negative.merge(other.negative);
  positive.merge(other.positive);
  rows += other.rows;
  sums.resize(std::max(sums.size(), other.sums.size()));
  for (auto [sum, more] : llvm::zip(sums, other.sums))
    sum += more;
}

} // namespace tac
