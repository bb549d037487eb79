#include "core/quantize/LayerwiseRunner.h"

#include "core/execute/Instrument.h"
#include "core/execute/SubModel.h"
#include "core/ir/Verifier.h"
#include "core/ir/Work.h"
#include "core/quantize/ApplyPrecisions.h"
#include "core/support/Parallel.h"

#include <atomic>

namespace tac {

bool LayerwiseRunner::canRun(FuncOp function) {
  const auto canHold = [](Type type) {
    return isa<RankedTensorType>(type) && isObservable(type) && elementCount(type) > 0;
  };
  return llvm::all_of(function.getArgumentTypes(), canHold) && computedShapes(function).empty() &&
         llvm::all_of(operatorsOf(function), [&](Operation *op) {
           return !hasEffects(op) && calleesOf(op).empty() &&
                  llvm::all_of(op->getResultTypes(), canHold);
         });
}

Error LayerwiseRunner::start(const Samples &samples, const Entry &entry) {
  sampleCount = samples.count();
  for (const Value argument : function.getArguments())
    live[argument].resize(sampleCount);
  return parallelFor(sampleCount, threads, [&](size_t sample) -> Error {
    std::vector<InputValue> values;
    TAC_TRY(samples.read(static_cast<int64_t>(sample), entry, values));
    for (auto [argument, value] : llvm::zip(function.getArguments(), values))
      live.find(argument)->second[sample] = std::move(value);
    return Error::success();
  });
}

Expected<ArrayRef<InputValue>>
LayerwiseRunner::valuesOf(Value tensor, llvm::function_ref<bool(Operation *)> isFinal) {
  llvm::SetVector<Operation *> needed;
  const auto need = [&](Value each) {
    if (operatorOf(each.getDefiningOp()) && !done.contains(each.getDefiningOp()) &&
        !foldsToConstant(each))
      needed.insert(each.getDefiningOp());
  };
  need(tensor);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
  for (size_t index = 0; index < needed.size(); ++index)
    llvm::for_each(needed[index]->getOperands(), need);
  auto ops = needed.takeVector();
  llvm::sort(ops, std::mem_fn(&Operation::isBeforeInBlock));
  if (!ops.empty() && llvm::all_of(ops, isFinal))
    TAC_TRY(run(ops));
  const auto found = live.find(tensor);
  return found == live.end() ? ArrayRef<InputValue>() : ArrayRef(found->second);
}

Error LayerwiseRunner::run(ArrayRef<Operation *> ops) {
  done.insert_range(ops);
  const auto isReadLater = [&](Value tensor) {
    return llvm::any_of(tensor.getUsers(),
                        [&](Operation *user) { return operatorOf(user) && !done.contains(user); });
  };
  llvm::SetVector<Value> inputs;
  SmallVector<Value> outputs;
  for (Operation *op : ops) {
    inputs.insert_range(llvm::make_filter_range(
        op->getOperands(), [&](Value tensor) { return live.contains(tensor); }));
    llvm::copy_if(op->getResults(), std::back_inserter(outputs), isReadLater);
  }
  const SubModel subModel(ops, inputs.getArrayRef(), outputs,
                          function->getParentOfType<ModuleOp>());
  TAC_TRY(roundConstants(subModel.module.get(), 1));
  TAC_ASSIGN(const auto file, subModel.file());
  for (const Value output : outputs)
    live[output].resize(sampleCount);

  const auto isKept = llvm::map_to_vector(inputs, isReadLater);
  std::atomic<size_t> nextSample = 0;
  const unsigned workers = std::min<size_t>(threadCount(threads), sampleCount);
  TAC_TRY(parallelFor(workers, workers, [&](size_t) -> Error {
    TAC_ASSIGN(const std::unique_ptr<LoadedModel> model, devices.load(file->getBuffer(), 0, 1));
    for (size_t sample = nextSample++; sample < sampleCount; sample = nextSample++) {
      std::vector<InputValue> values;
      for (const auto [input, kept] : llvm::zip(inputs, isKept)) {
        InputValue &value = live.find(input)->second[sample];
        values.push_back(kept ? value : std::move(value));
      }
      TAC_ASSIGN(const Outputs results, runOn(*model, values));
      for (const auto [output, result] : llvm::zip(outputs, results))
        live.find(output)->second[sample] = keep(*result);
    }
    return Error::success();
  }));
  for (const auto [input, kept] : llvm::zip(inputs, isKept))
    if (!kept)
      live.erase(input);
  return Error::success();
}

} // namespace tac
