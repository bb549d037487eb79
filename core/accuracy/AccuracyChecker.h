// Runs a written model beside the original.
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

  /// On calibration samples: at most so many of each entry point, unless they are a sequence.
  Expected<std::vector<Measurement>> check(ModuleOp written, int64_t most = INT64_MAX);
  /// On the samples that only judge. Too great a drop in top-1 is an error.
  Expected<std::vector<Measurement>> judge(ModuleOp written);

  /// Both models take turns on the first entry point that has samples. Nothing if they cannot run.
  Expected<std::optional<RunTimes>> time(ModuleOp written) const;

  /// Takes what the original gave on a calibration sample, so that it need not run again. Safe on
  /// several threads.
  void remember(const Entry &entry, int64_t number, Outputs outputs);

  /// Takes half of the calibration samples of each entry point that has enough, to fit weights to.
  /// Results
  /// are then checked on the other half alone. It must come before any check.
  std::vector<Samples> setAsideForWeights();

  /// The model as it was at the start; null if there are no samples.
  ModuleOp original() const { return reference.get(); }
  /// For each entry that has any: the samples that judge, or else those that check.
  std::vector<Samples> someSamples() const;

  /// The calibration samples to tune on.
  std::vector<Samples> tuning;
  /// Those that results are checked on.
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
  /// For the first set that judges.
  std::vector<int64_t> labels;
  mlir::OwningOpRef<ModuleOp> reference;
};

} // namespace tac
