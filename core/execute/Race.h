// Times whole plans on the runtime.
#pragma once

#include "core/devices/ProgramOnDevices.h"
#include "core/execute/Runner.h"

namespace tac {

/// A file that holds a plan, loaded on one thread, with an input for each signature that is timed.
class Racer {
public:
  /// `samples` are for the same signatures of any version of the model. It is an error if a
  /// partition cannot run on its own device.
  static Expected<std::unique_ptr<Racer>> load(ModuleOp module, ArrayRef<Samples> samples,
                                               const DeviceSet &devices);

  /// Runs each signature once, and lowers the least times.
  Error runOnce();

  struct Lap {
    size_t signature;
    std::vector<InputValue> inputs;
    /// The least time of each partition.
    std::vector<double> partitionsUs;
  };

  std::unique_ptr<llvm::MemoryBuffer> file;
  std::optional<runtime::Program> program;
  std::vector<Lap> laps;
  /// The least time of all signatures together, in each half of the last race. Other work on the
  /// machine only ever adds time.
  std::array<double, 2> halvesUs{};

  double leastUs() const { return std::min(halvesUs[0], halvesUs[1]); }

private:
  friend Error race(Racer &first, Racer &second);
  double lastUs = 0;
};

/// The two take short turns, so that a disturbance meets both.
Error race(Racer &first, Racer &second);

} // namespace tac
