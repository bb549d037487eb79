// The calibration statistics of a tensor. Their size does not grow with the number of samples, and
// they do not depend on how the samples were ordered or split.
#pragma once

#include "core/ir/Rounding.h"

namespace tac {

/// The large magnitudes on one side of zero.
struct Tail {
  /// A bin is the leading bits of a float: 32 to each power of two.
  static constexpr int binShift = 18, binCount = 256;
  static constexpr size_t peakCount = 9;

  /// The largest per-run maxima, in descending order.
  SmallVector<float, peakCount + 1> peaks;
  /// Elements in the bin of the highest peak, and in each below it. Empty without a histogram.
  std::vector<int64_t> counts;

  /// The highest value in each channel, for a tensor that can be equalized.
  std::vector<float> channelPeaks;

  float highest() const { return peaks.empty() ? 0 : peaks[0]; }
  /// The middle of the bin that `counts` has at this position.
  float valueAt(size_t position) const;
  void merge(const Tail &other);
};

struct TensorStatistics {
  int64_t runs = 0, nonzeros = 0;
  bool isFinite = true;
  /// False if the runtime could not always show the tensor.
  bool isComplete = true;
  Tail negative, positive;
  /// For the input of an op with weights: the sum of each channel over `rows` rows.
  std::vector<double> sums;
  int64_t rows = 0;

  /// `seed` picks the elements of a large tensor that the histogram counts.
  void addRun(ArrayRef<float> values, bool withHistogram, int64_t seed);
  /// `channels` is the size of the tensor's last axis.
  void addChannelPeaks(ArrayRef<float> values, int64_t channels);
  void addRows(ArrayRef<float> values, int64_t channels);
  void merge(const TensorStatistics &other);

  Range range() const {
    return isFinite ? Range{0.0F - negative.highest(), positive.highest()} : Range{NAN, NAN};
  }
};

/// For the tensors that calibration observes, in their order.
using Statistics = llvm::MapVector<Value, TensorStatistics>;

} // namespace tac
