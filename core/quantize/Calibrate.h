// Measures the float tensors of a model by running it on samples.
#pragma once

#include "core/execute/Runner.h"
#include "core/quantize/Algorithm.h"
#include "core/quantize/Statistics.h"

namespace tac {

struct CalibrationOptions {
  const DeviceSet &devices;
  /// The algorithms whose requests decide what is recorded.
  Algorithms algorithms;
  /// Runs only what comes before the custom ops, which the runtime lacks.
  bool stopsAtCustomOps = false;
  unsigned threads = 0;
  /// Gets the number of each sample and the function's outputs, if all are seen. On any thread.
  llvm::function_ref<void(int64_t, Outputs)> onOutputs;
  llvm::function_ref<void(std::string)> onNote;
  /// If given, each also gets the statistics of its own fold of the samples.
  llvm::MutableArrayRef<Statistics> folds;
};

/// An empty entry for each tensor that calibration can observe.
Statistics emptyStatistics(ModuleOp module);

/// Adds what the samples show of their function, and of the loops and branches that it runs.
Error calibrate(ModuleOp module, const Samples &samples, const CalibrationOptions &options,
                Statistics &statistics);

/// A fold holds consecutive samples, since neighbours tend to be alike or to share state.
size_t foldOf(int64_t sample, int64_t samples, size_t folds);

/// The samples over which channel sums are taken: as many as fit a budget of memory and time.
Samples samplesToAverage(FuncOp function, Samples samples);

} // namespace tac
