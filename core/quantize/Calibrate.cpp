#include "core/quantize/Calibrate.h"

#include "core/execute/Probe.h"
#include "core/quantize/Ranges.h"

namespace tac {
namespace {

/// The float tensors that an op with an integer kernel reads or writes.
SmallVector<Value> tensorsToObserve(FuncOp function) {
  llvm::SetVector<Value> tensors;
  const auto add = [&](Value tensor) {
    const Type type = tensor.getType();
    if (isFloat32(type) && !isConstant(tensor) && isObservable(type))
      tensors.insert(tensor);
  };
  for (Operation *op : operatorsOf(function)) {
    if (operatorOf(op)->scales == Scales::NoKernel)
      continue;
    llvm::for_each(op->getOperands(), add);
    llvm::for_each(op->getResults(), add);
  }
  llvm::for_each(function.getArguments(), add);
  llvm::for_each(function.front().getTerminator()->getOperands(), add);
  return tensors.takeVector();
}

struct Observation {
  Range range;
  bool isComplete = true;

  void add(const Observation &other) {
    range =
        range.isFinite() && other.range.isFinite() ? range.joined(other.range) : Range{NAN, NAN};
    isComplete = isComplete && other.isComplete;
  }
};

} // namespace

Error calibrate(ModuleOp module, const Samples &samples, const DeviceSet &devices,
                unsigned threads) {
  const SmallVector<Value> observed =
      tensorsToObserve(module.lookupSymbol<FuncOp>(samples.entry.function));
  if (observed.empty())
    return Error::success();
  TAC_ASSIGN(const auto probe, probeModel(module, samples.entry, observed));
  const RunRequest request{devices,
                           {{{probe->getBuffer(), "calibrating"}, samples.entry}},
                           samples,
                           keepsState(module),
                           threads};
  std::vector<std::vector<Observation>> seen(request.workerCount(),
                                             std::vector<Observation>(observed.size()));
  TAC_TRY(runSamples(request, [&](unsigned worker, int64_t, ArrayRef<Outputs> outputs) {
    for (auto [observation, buffer] : llvm::zip(seen[worker], outputs[0])) {
      const size_t count = buffer->data ? buffer->bytes / sizeof(float) : 0;
      observation.add({rangeOfValues({static_cast<const float *>(buffer->data), count}),
                       buffer->data != nullptr});
    }
  }));
  for (const auto [index, tensor] : llvm::enumerate(observed)) {
    Observation total{rangeOf(tensor).value_or(Range())};
    for (const std::vector<Observation> &ofWorker : seen)
      total.add(ofWorker[index]);
    if (total.isComplete)
      setRange(tensor, total.range);
  }
  return Error::success();
}

} // namespace tac
