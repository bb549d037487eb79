// Runs a written model beside the original.
#pragma once

#include "core/accuracy/Accuracy.h"
#include "core/formats/samples/SampleFiles.h"

namespace tac {

struct CheckerOptions {
  SampleSource calibration, eval;
  std::string labelsPath;
  PixelOptions pixels;
  /// Whether some calibration samples are held out to measure a floor on.
  bool hasFloor = false;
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

  /// A brief check lets a few samples stand for all those of their signature.
  enum class Effort : uint8_t { Full, Brief };

  /// On the calibration samples that are kept for this.
  Expected<std::vector<Measurement>> check(ModuleOp written, Effort effort = Effort::Full) const;
  /// On the samples that only judge. Too great a drop in top-1 is an error.
  Expected<std::vector<Measurement>> judge(ModuleOp written) const;

  /// Both models take turns on the first entry point that has samples. Nothing if they cannot run.
  Expected<std::optional<RunTimes>> time(ModuleOp written) const;

  /// Takes what the original gave on a calibration sample, so that it need not run again. Safe on
  /// several threads.
  void remember(const Entry &entry, int64_t number, Outputs outputs) const;

  /// The model as it was at the start; null if there are no samples.
  ModuleOp original() const { return reference.get(); }
  /// For each entry that has any: the samples that judge, or else those that check.
  std::vector<Samples> someSamples() const;

  /// The calibration samples to tune on.
  std::vector<Samples> tuning;
  bool stopsAtCustomOps = false, hasPixels = false;
  std::vector<std::string> notes;

private:
  struct Set {
    StringRef kind;
    Samples samples;
    mutable Original original;
  };

  AccuracyChecker(CheckerOptions options, const DeviceSet &devices)
      : options(std::move(options)), devices(&devices) {}

  Error open(ModuleOp original);
  Error addCalibration(Samples samples);

  Error tryCustomOps();
  Expected<Measurement> measure(ModuleOp written, const Set &set, const Samples &samples,
                                ArrayRef<int64_t> classes) const;

  CheckerOptions options;
  const DeviceSet *devices;
  /// The signatures whose runs depend on earlier ones.
  DenseSet<size_t> stateful;
  std::vector<Set> checking, judging;
  /// For the first set that judges.
  std::vector<int64_t> labels;
  mlir::OwningOpRef<ModuleOp> reference;
};

} // namespace tac
