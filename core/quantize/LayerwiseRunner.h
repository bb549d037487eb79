// Runs a quantized function a few ops at a time, so that each can be changed before it runs.
#pragma once

#include "core/execute/Runner.h"

namespace tac {

class LayerwiseRunner {
public:
  /// Whether the function's ops can run apart from each other.
  static bool canRun(FuncOp function);

  /// Holds the live tensors of all the samples at once.
  LayerwiseRunner(FuncOp function, const DeviceSet &devices, unsigned threads)
      : function(function), devices(devices), threads(threads) {}
  Error start(const Samples &samples, const Entry &entry);

  /// The tensor on each sample. There are none if an op that is not yet final would have to run.
  Expected<ArrayRef<InputValue>> valuesOf(Value tensor,
                                          llvm::function_ref<bool(Operation *)> isFinal);

private:
  Error run(ArrayRef<Operation *> ops);

  FuncOp function;
  const DeviceSet &devices;
  unsigned threads;
  DenseSet<Operation *> done;
  size_t sampleCount = 0;
  DenseMap<Value, std::vector<InputValue>> live;
};

} // namespace tac
