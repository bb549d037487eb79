// Measures how far a written model's outputs are from the original's, over many samples.
#pragma once

#include "core/accuracy/Metrics.h"

namespace tac {

struct OutputAccuracy {
  std::string name;
  /// Over all samples. Empty if the backend cannot read the output back, or for another metric.
  std::optional<double> sqnrDb;
  Metric metric = Metric::Sqnr;
  /// The pooled Distortion ratio, and an upper confidence bound on it for unseen samples.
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

/// The original model's outputs on some samples. Small outputs are cached, so it runs only once.
struct Original {
  Entry entry;
  std::vector<OutputPart> parts;
  /// By the number of the sample.
  std::map<int64_t, std::vector<InputValue>> outputs;
  /// False if it runs only once anyway.
  bool keepsOutputs = true;

  bool has(const Samples &samples) const;
  /// Caches the outputs of one sample, if those of all `samples` would fit. Thread-safe.
  void remember(int64_t number, Outputs given, int64_t samples);
};

/// The Distortion of each part on each sample.
struct Distortions {
  /// By the number of the sample.
  std::map<int64_t, std::vector<std::optional<Distortion>>> bySample;
  /// With labels: how many samples the original, and the written model, get right.
  std::optional<std::array<int64_t, 2>> right;
  /// Whether the model has integer activations, whose noise has a heavier tail.
  bool canClip = false;

  Accuracy summary(ArrayRef<OutputPart> parts, const Samples &samples) const;
};

/// `request.models` holds the original and then the written model. The original is omitted if its
/// outputs for these samples are cached. `labels`, if any, are indexed by sample number and apply
/// to the first output.
Expected<Distortions> measureDistortions(const RunRequest &request, Original &original,
                                         ArrayRef<int64_t> labels = {});

/// Like measureDistortions, but aggregated over the samples.
Expected<Accuracy> measureAccuracy(const RunRequest &request, Original &original,
                                   ArrayRef<int64_t> labels);

} // namespace tac
