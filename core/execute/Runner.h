// Streams samples through models on a backend.
#pragma once

#include "core/devices/DeviceSet.h"
#include "core/formats/samples/Samples.h"

#include "llvm/Support/MemoryBuffer.h"

namespace tac {

using Outputs = ArrayRef<const TacBuffer *>;

SmallVector<TacBuffer> buffersOf(ArrayRef<InputValue> values);

Expected<Outputs> runOn(LoadedModel &model, ArrayRef<InputValue> values);

/// Copies an output, so that it survives the next run and can be the input of another model.
InputValue keep(const TacBuffer &output);

struct RunRequest {
  const DeviceSet &devices;
  struct Model {
    llvm::MemoryBufferRef file; ///< From instrumentedModel, with a name for messages.
    const Entry &entry;         ///< Its types may be quantized where the samples are float.
  };
  SmallVector<Model, 2> models;
  const Samples &samples;
  /// Whether the models are stateful. The samples must then run one after another, in order.
  bool keepsState = false;
  unsigned threads = 0;
  /// Whether each model's own outputs are fed back, in place of the state that the samples hold.
  bool closesLoop = false;

  /// Each worker has its own copy of the models.
  unsigned workerCount() const;
};

/// Calls `observe(worker, sample, outputs of each model)` for every sample, on the worker's thread.
Error runSamples(const RunRequest &request,
                 llvm::function_ref<Error(unsigned, int64_t, ArrayRef<Outputs>)> observe);

} // namespace tac
