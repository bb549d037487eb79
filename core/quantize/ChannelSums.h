// Sums over the rows of a tensor, whose last axis is its channels.
#pragma once

#include "core/ir/Mlir.h"

#include <Eigen/Core>

namespace tac {

/// Adds to each of `sums` the elements of its channel.
template <typename T>
void addChannelSums(ArrayRef<T> values, llvm::MutableArrayRef<double> sums) {
  // Floats add faster than doubles, and are precise enough for this many rows.
  constexpr int64_t rowsAtOnce = 256;
  const int64_t channels = std::ssize(sums);
  const int64_t rows = std::ssize(values) / channels;
  Eigen::ArrayXf part(channels);
  for (int64_t first = 0; first < rows; first += rowsAtOnce) {
    part.setZero();
    for (int64_t row = first; row < std::min(first + rowsAtOnce, rows); ++row)
      for (int64_t channel = 0; channel < channels; ++channel)
        part.data()[channel] += static_cast<float>(values.data()[row * channels + channel]);
    Eigen::Map<Eigen::ArrayXd>(sums.data(), channels) += part.cast<double>();
  }
}

} // namespace tac
