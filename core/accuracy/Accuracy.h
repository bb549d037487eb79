// Measures how far a written model's outputs are from the original's, over many samples.
#pragma once

#include "core/accuracy/Metrics.h"

namespace tac {

struct OutputAccuracy {
  std::string name;
  /// Over all samples. Empty if the backend cannot read the output back, or for another metric.
  std::optional<double> sqnrDb;
  Metric metric = Metric::Sqnr;
  /// The pooled Distortion, and a bound on that of as many unseen samples as there may be.
  double ratio = 0, bound = 0;
  /// The ratios of the median and the worst sample.
  double median = 0, worst = 0;
  std::string worstSample;
};

struct Accuracy {
  std::vector<OutputAccuracy> outputs;
  /// With labels: the percentage of samples that the original, and the written model, get right.
  std::optional<std::array<double, 2>> top1;
};

struct Measurement : Accuracy {
  std::string samples; ///< "held-out", "calibration", "eval" or "random".
  int64_t count = 0;
  std::string kernels;
};

/// The time of one run of each file on this machine.
struct RunTimes {
  double originalUs, writtenUs;
  std::string kernels, machine, signature;
};

/// What the original gives on some samples. Small outputs are kept, so that it runs only once.
struct Original {
  Entry entry;
  std::vector<OutputPart> parts;
  /// By the number of the sample.
  std::map<int64_t, std::vector<InputValue>> outputs;
  /// False if it runs only once anyway.
  bool keepsOutputs = true;

  bool has(const Samples &samples) const;
  /// Keeps the outputs of one of so many samples, if there is room for all. Thread-safe.
  void remember(int64_t number, Outputs given, int64_t samples);
};

/// The Distortion of each part on each sample.
struct Distortions {
  /// By the number of the sample.
  std::map<int64_t, std::vector<std::optional<Distortion>>> bySample;
  /// With labels: how many samples the original, and the written model, get right.
  std::optional<std::array<int64_t, 2>> right;

  Accuracy summary(ArrayRef<OutputPart> parts, const Samples &samples) const;
};

/// `request.models` are the original, unless it has these samples, and then the written model.
/// `labels`, if any, are by the number of the sample, and for the first output.
Expected<Distortions> measureDistortions(const RunRequest &request, Original &original,
                                         ArrayRef<int64_t> labels = {});

/// The same, summed up.
Expected<Accuracy> measureAccuracy(const RunRequest &request, Original &original,
                                   ArrayRef<int64_t> labels);

} // namespace tac
