// Times models through a device's execute hook.
#pragma once

#include "core/execute/Runner.h"

namespace tac {

struct TimedModel {
  std::unique_ptr<llvm::MemoryBuffer> file;
  std::vector<InputValue> inputs;
  LoadSettings settings;

  static Expected<TimedModel> of(ModuleOp module, const Samples &samples, unsigned threads);
};

struct Timing {
  /// The time of a run, including input and output transfers.
  double wholeUs = 0;
  /// The time without those transfers, if the device reports it.
  std::optional<double> deviceUs;

  double us() const { return deviceUs.value_or(wholeUs); }
  /// Keeps the minimum of the two timings, since other work on the machine only ever adds time.
  void lower(const Timing &other);
};

/// Returns the median time of runs that fill about `budgetUs`, after one warm-up run.
Expected<Timing> timeRuns(LoadedModel &model, ArrayRef<InputValue> inputs, double budgetUs);

/// Times the models round-robin, so that a disturbance affects one turn of each rather than every
/// turn of one. A model that the device cannot load or run gets a refusal with the reason.
std::vector<Answer<Timing>> timeInTurns(ArrayRef<TimedModel> models, const Device &device,
                                        int turns, double turnUs);

/// Fails for a device whose execution is simulated.
Error requireHardware(const Device &device);

/// This machine's processor.
std::string describeMachine();

} // namespace tac
