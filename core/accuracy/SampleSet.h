// Samples of one entry point, and what the original model gives on them.
#pragma once

#include "core/accuracy/Accuracy.h"
#include "core/accuracy/JudgedModel.h"

namespace tac {

class SampleSet {
public:
  struct Settings {
    ModuleOp original;
    const DeviceSet *devices = nullptr;
    bool stopsAtCustomOps = false;
    /// Those to measure beside SQNR.
    SmallVector<Metric> metrics;
    unsigned threads = 0;
  };

  SampleSet(StringRef kind, Samples samples, bool keepsState)
      : kind(kind), samples(std::move(samples)), keepsState(keepsState) {}

  /// Must be called before any other method.
  void start(Settings given);

  /// Whether a sample's result depends on those before it.
  bool isSequence() const { return keepsState || samples.hasFeedback(); }

  /// The first call may run the original.
  Expected<ArrayRef<OutputPart>> parts();

  /// Another version of the model, with the outputs that the original is judged by.
  JudgedModel judged(ModuleOp version) const;

  /// `some` are among this set's samples, and its first ones if they are a sequence.
  Expected<Distortions> distortions(ModuleOp written, const Samples &some,
                                    ArrayRef<int64_t> labels = {});
  Measurement summary(const Distortions &distortions, StringRef asKind) const;

  /// Caches the original's outputs for a sample, so that it need not run again. Thread-safe.
  void remember(int64_t number, Outputs outputs);

  StringRef kind;
  Samples samples;
  bool keepsState;
  Settings settings;
  /// The samples that are left to check on, if the weights were fitted to the others.
  std::optional<Samples> heldOut;

private:
  Expected<std::vector<PartFinder>> observeOutputs();

  std::optional<JudgedModel> before;
  Original original;
  bool hasParts = false, simulatedHalves = false;
  /// The devices other than the host that the last measurement ran on.
  SmallVector<StringRef> executingDevices;
};

} // namespace tac
