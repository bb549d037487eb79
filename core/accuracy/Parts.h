// Splits an output into groups of channels with separate meanings, inferred from its values.
#pragma once

#include "core/execute/Runner.h"

namespace tac {

enum class Metric : uint8_t {
  Sqnr,   ///< The energy of the error over that of the signal.
  Cosine, ///< One minus the cosine similarity of each sample.
  Top1,   ///< The share of rows whose largest element moves.
  Kl,     ///< The Kullback-Leibler divergence of each row, after a softmax unless it has had one.
};

/// Something whose accuracy is measured: an output, or some of its channels.
struct OutputPart {
  std::string name;
  size_t output = 0;
  Metric metric = Metric::Sqnr;
  /// Element `i` is in channel `i / stride % channelCount`. An empty list means all channels.
  std::vector<int64_t> channels;
  int64_t stride = 1, channelCount = 1;
  /// The signal is measured about this value.
  double mean = 0;
  bool isDistribution = false;
};

/// Gathers the moments of each channel of a float output.
class PartFinder {
public:
  void add(const TacBuffer &output);
  /// The whole output, followed by each group of channels that has a range of its own.
  std::vector<OutputPart> parts(const std::string &name, size_t output) const;

  struct Channel {
    double count = 0, mean = 0, squares = 0, min = INFINITY, max = -INFINITY;

    void add(double value);
    void add(const Channel &other);
    double deviation() const { return std::sqrt(squares / std::max(count, 1.0)); }
  };

private:
  struct Axis {
    size_t index;
    int64_t stride;
    std::vector<Channel> channels;
    /// Whether the values along it always add up to 1.
    bool isDistribution = true;
  };

  void start(ArrayRef<int64_t> first);

  Shape shape;
  bool isRegular = true;
  std::vector<Axis> axes;
  Channel all;
};

} // namespace tac
