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
  /// With moving the inputs and outputs.
  double wholeUs = 0;
  /// Without, if the device tells.
  std::optional<double> deviceUs;

  double us() const { return deviceUs.value_or(wholeUs); }
  /// Other work on the machine only ever adds time, so the lower of two timings is the truer.
  void lower(const Timing &other);
};

/// The median of some runs after a first one, for about `budgetUs`.
Expected<Timing> timeRuns(LoadedModel &model, ArrayRef<InputValue> inputs, double budgetUs);

/// The models take turns, so that a disturbance spoils one turn of each and not all of one.
/// One that the device cannot load or run has the reason as its refusal.
std::vector<Answer<Timing>> timeInTurns(ArrayRef<TimedModel> models, const Device &device,
                                        int turns, double turnUs);

/// Fails for a device whose execution is simulated.
Error requireHardware(const Device &device);

/// This machine's processor.
std::string describeMachine();

} // namespace tac
