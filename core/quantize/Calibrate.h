// Measures the float tensors of a model by running it on samples.
#pragma once

#include "core/execute/Runner.h"
#include "core/quantize/Statistics.h"

namespace tac {

enum class Algorithm : uint8_t { Accurate, MinMax };

struct CalibrationOptions {
  const DeviceSet &devices;
  /// Otherwise only the extremes are measured.
  bool withDetail = true;
  /// Runs only what comes before the custom ops, which the runtime lacks.
  bool stopsAtCustomOps = false;
  unsigned threads = 0;
  /// Gets the number of each sample and the function's outputs, if all are seen. On any thread.
  llvm::function_ref<void(int64_t, Outputs)> onOutputs;
  llvm::function_ref<void(std::string)> onNote;
};

/// An empty entry for each tensor that calibration can observe.
Statistics emptyStatistics(ModuleOp module);

/// Adds what the samples show of their function, and of the loops and branches that it runs.
Error calibrate(ModuleOp module, const Samples &samples, const CalibrationOptions &options,
                Statistics &statistics);

/// Gives each tensor that was seen its ranges. `accurate` also equalizes channels, and marks the
/// means that biases are corrected to.
void adoptStatistics(ModuleOp module, Statistics statistics, Algorithm algorithm);

} // namespace tac
