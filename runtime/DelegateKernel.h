// A partition as one node of a TFLite graph.
#pragma once

#include "runtime/Backends.h"
#include "runtime/Schedule.h"
#include "runtime/TfLite.h"

namespace tac::runtime {

/// Its functions throw on failure. It keeps no reference to the graph or the backends.
class DelegateKernel {
public:
  DelegateKernel(const Graph &graph, size_t subgraph, const Step &step, AlignedBytes blob,
                 tflite::Context &context, Backends &backends);

  /// Gives the outputs their shapes, or leaves that to each run.
  void prepare(tflite::Context &context);
  void invoke(tflite::Context &context);

private:
  struct End {
    int32_t tensor;
    format::TensorType type;
    std::vector<int64_t> shape;
    TacBuffer buffer{};
    TacDestination destination{TAC_END_OF(TacDestination, bytes)};
  };

  /// Points the arguments at TFLite's tensors. Returns whether any shape has changed.
  bool readInputs(const tflite::Context &context);
  Buffers runChecked();

  AlignedBytes file, blob;
  std::unique_ptr<Executable> executable;
  std::vector<End> inputs, outputs;
  std::vector<const TacBuffer *> arguments;
  std::vector<const TacDestination *> destinations;
  bool isResized = false, hasComputedShapes = false, writesInPlace = true;
};

/// The caller owns the result, and releases it with free().
tflite::Integers *makeIntegers(const Indices &values);

} // namespace tac::runtime
