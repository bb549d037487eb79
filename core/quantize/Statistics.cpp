#include "core/quantize/Statistics.h"

#include "core/quantize/ChannelSums.h"
#include "core/quantize/Extremes.h"
#include "core/support/Vectorize.h"

#include <bit>
#include <numeric>

namespace tac {
namespace {

/// The histogram samples about this many elements of each run.
constexpr size_t countedElements = 16384;

int binOf(float magnitude) {
  return static_cast<int>((std::bit_cast<uint32_t>(magnitude) & INT32_MAX) >> Tail::binShift);
}

/// For each side: the bins from that of its peak down, and one for all that is too small to matter.
using Counts = std::array<std::array<int32_t, Tail::binCount + 1>, 2>;

/// Counts every `stride`-th value, and returns how many of those are not zero.
TAC_VECTORIZE int64_t countBins(const float *values, size_t count, size_t stride, int positiveTop,
                                int negativeTop, Counts &counts) {
  // Finding the bins vectorizes, and counting them does not.
  std::array<int32_t, 512> bins{};
  int64_t nonzeros = 0;
  for (size_t first = 0; first < count; first += bins.size()) {
    const size_t size = std::min(bins.size(), count - first);
    for (size_t index = 0; index < size; ++index)
      std::memcpy(&bins[index], values + (first + index) * stride, sizeof(float));
    size_t kept = 0;
    for (size_t index = 0; index < size; ++index) {
      const int32_t bits = bins[index];
      const int32_t magnitude = bits & INT32_MAX;
      kept += magnitude != 0 ? 1 : 0;
      bins[index] =
          2 * std::min((bits < 0 ? negativeTop : positiveTop) - (magnitude >> Tail::binShift),
                       Tail::binCount) +
          (bits < 0 ? 1 : 0);
    }
    nonzeros += static_cast<int64_t>(kept);
    for (size_t index = 0; index < size; ++index)
      ++counts[bins[index] & 1][bins[index] >> 1];
  }
  return nonzeros;
}

TAC_VECTORIZE void raisePeaks(const float *values, size_t rows, size_t channels, float *below,
                              float *above) {
  for (size_t row = 0; row < rows; ++row) {
    for (size_t channel = 0; channel < channels; ++channel) {
      const float value = values[row * channels + channel];
      below[channel] = std::max(below[channel], -value);
      above[channel] = std::max(above[channel], value);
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
    // A stride that is coprime to the size samples all channels evenly.
    size_t stride = std::max<size_t>(values.size() / countedElements, 1);
    while (std::gcd(stride, values.size()) != 1)
      ++stride;
    const size_t first = seed % stride;
    Counts counts{};
    run.nonzeros = static_cast<int64_t>(stride) *
                   countBins(&values[first], llvm::divideCeil(values.size() - first, stride),
                             stride, binOf(highest), binOf(lowest), counts);
    for (const auto [tail, own] : llvm::zip(std::array{&run.positive, &run.negative}, counts)) {
      tail->counts.assign(own.begin(), own.end() - 1);
      for (int64_t &count : tail->counts)
        count *= static_cast<int64_t>(stride);
    }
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
