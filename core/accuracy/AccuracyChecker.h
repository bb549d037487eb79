// Runs a written model and the original, and compares their outputs.
#pragma once

#include "core/accuracy/Feedback.h"
#include "core/accuracy/Floor.h"
#include "core/accuracy/SampleSet.h"
#include "core/formats/samples/SampleFiles.h"

namespace tac {

struct CheckerOptions {
  SampleSource calibration, eval;
  std::string labelsPath;
  PixelOptions pixels;
  /// With a floor, all calibration samples are checked, and otherwise some.
  Floor floor;
  FeedbackPairs feedback;
  /// Whether random inputs stand in if there are no samples.
  bool verify = false;
  std::optional<double> maxTop1Drop;
  unsigned threads = 0;
  Progress progress;
};

class AccuracyChecker {
public:
  /// Opens the samples, and keeps a copy of the model to compare with.
  static Expected<AccuracyChecker> start(ModuleOp original, CheckerOptions options,
                                         const DeviceSet &devices);

  /// Measures on calibration samples: at most `most` per entry point, unless they are a sequence.
  Expected<std::vector<Measurement>> check(ModuleOp written, int64_t most = INT64_MAX);
  /// Measures on the evaluation samples. A top-1 drop beyond the limit is an error.
  Expected<std::vector<Measurement>> judge(ModuleOp written);

  /// Times both models alternately on the first entry point with samples. Empty if they cannot run.
  Expected<std::optional<RunTimes>> time(ModuleOp written) const;

  /// Caches the original's outputs for a calibration sample, so it need not run again. Thread-safe.
  void remember(const Entry &entry, int64_t number, Outputs outputs);

  /// Takes half of the calibration samples of each entry point that has enough, to fit weights to.
  /// Results are then checked on the other half alone.
  std::vector<Samples> setAsideForWeights();

  /// The model as it was at the start; null if there are no samples.
  ModuleOp original() const { return reference.get(); }
  /// For each entry point with samples: the evaluation samples, or else the checking samples.
  std::vector<Samples> someSamples() const;

  /// The calibration samples to tune on.
  std::vector<Samples> tuning;
  /// The calibration samples that results are checked on.
  std::vector<SampleSet> checking;
  bool stopsAtCustomOps = false, hasPixels = false;
  std::vector<std::string> notes;

private:
  AccuracyChecker(CheckerOptions options, const DeviceSet &devices)
      : options(std::move(options)), devices(&devices) {}

  Error open(ModuleOp original);
  Error addCalibration(Samples samples);

  Error tryCustomOps();

  CheckerOptions options;
  const DeviceSet *devices;
  /// The signatures whose runs depend on earlier ones.
  DenseSet<size_t> stateful;
  std::vector<SampleSet> judging;
  /// The labels for the first set in `judging`.
  std::vector<int64_t> labels;
  mlir::OwningOpRef<ModuleOp> reference;
};

} // namespace tac
