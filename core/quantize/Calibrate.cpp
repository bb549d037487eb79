#include "core/quantize/Calibrate.h"

#include "core/execute/Instrument.h"
#include "core/execute/SubModel.h"
#include "core/formats/samples/Selection.h"
#include "core/ir/Precision.h"
#include "core/quantize/Ranges.h"

#include <deque>

namespace tac {
namespace {

/// Means are taken over as many samples as fit this budget of tensor elements, approximately.
constexpr int64_t elementBudget = int64_t{1} << 26, fewestSamples = 8, mostSamples = 256;

bool canShow(Value tensor) {
  return isa<mlir::TensorType>(tensor.getType()) && isObservable(tensor.getType()) &&
         !isSparse(tensor.getType());
}

/// The float tensors that an op with an integer kernel reads or writes.
SmallVector<Value> tensorsToObserve(FuncOp function) {
  llvm::SetVector<Value> tensors;
  const auto add = [&](Value tensor) {
    if (isFloat32(tensor.getType()) && !isConstant(tensor) && canShow(tensor))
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

/// A function, as a model whose outputs are all that calibration needs of it. A runtime does not
/// show what happens inside a loop or a branch, so those run again as models of their own.
struct ObservedFunction {
  struct Flow {
    Operation *op;
    /// The condition and the body, or the two branches.
    std::array<const ObservedFunction *, 2> callees;
  };

  FuncOp function;
  /// The model's outputs. The first `recorded` of them have statistics.
  llvm::SetVector<Value> shown;
  size_t recorded = 0;
  StatisticsRequest request;
  DenseMap<Value, size_t> positions;
  std::vector<Flow> flows;
  std::unique_ptr<llvm::MemoryBuffer> file;
};

class ObservedFunctions {
public:
  ObservedFunctions(ModuleOp module, const CalibrationOptions &options)
      : module(module), options(options) {}

  Error addEntry(const Entry &entry) {
    ObservedFunction &observed = all.emplace_back();
    observed.function = module.lookupSymbol<FuncOp>(entry.function);
    if (options.stopsAtCustomOps) {
      const BeforeCustomOps part(observed.function);
      TAC_TRY(choose(observed, part.ops, part.beyond, ValueRange()));
      TAC_ASSIGN(observed.file, SubModel(part.ops, observed.function.getArguments(),
                                         observed.shown.getArrayRef(), module)
                                    .file());
      return Error::success();
    }
    TAC_TRY(choose(observed, llvm::to_vector(operatorsOf(observed.function)), DenseSet<Value>(),
                   ValueRange()));
    TAC_ASSIGN(observed.file, instrumentedModel(module, entry, observed.shown.getArrayRef()));
    return Error::success();
  }

  std::deque<ObservedFunction> all;

private:
  Error choose(ObservedFunction &observed, ArrayRef<Operation *> ops, const DenseSet<Value> &hidden,
               ValueRange results) {
    observed.shown.insert_range(
        llvm::make_filter_range(tensorsToObserve(observed.function),
                                [&](Value tensor) { return !hidden.contains(tensor); }));
    observed.recorded = observed.shown.size();
    for (const QuantizationAlgorithm *algorithm : options.algorithms)
      algorithm->request(observed.function, observed.shown.getArrayRef(), observed.request);
    const auto show = [&](ValueRange tensors) {
      observed.shown.insert_range(llvm::make_filter_range(tensors, std::not_fn(constantAttribute)));
    };
    show(results);
    for (Operation *op : ops) {
      const bool isLoop = is(op, OpCode::WHILE);
      const auto one = op->getAttrOfType<mlir::FlatSymbolRefAttr>(isLoop ? "cond" : "then_branch");
      const auto other =
          op->getAttrOfType<mlir::FlatSymbolRefAttr>(isLoop ? "body" : "else_branch");
      if ((!isLoop && !is(op, OpCode::IF)) || !one || !other ||
          !llvm::all_of(op->getOperands(), canShow))
        continue;
      TAC_ASSIGN(const ObservedFunction *first, addCallee(one.getAttr()));
      TAC_ASSIGN(const ObservedFunction *second, addCallee(other.getAttr()));
      if (!first || !second)
        continue;
      observed.flows.push_back({op, {first, second}});
      show(op->getOperands());
    }
    for (const auto [position, tensor] : llvm::enumerate(observed.shown))
      observed.positions[tensor] = position;
    return Error::success();
  }

  /// Null for a function that would not give the same results if it ran again.
  Expected<const ObservedFunction *> addCallee(StringAttr name) {
    if (const auto known = callees.find(name); known != callees.end())
      return known->second;
    auto function = module.lookupSymbol<FuncOp>(name);
    const auto ops = llvm::to_vector(operatorsOf(function));
    const ValueRange results = function.front().getTerminator()->getOperands();
    if (!llvm::all_of(results, canShow) || keepsState(function))
      return callees[name] = nullptr;
    ObservedFunction &observed = all.emplace_back();
    observed.function = function;
    TAC_TRY(choose(observed, ops, DenseSet<Value>(), results));
    TAC_ASSIGN(observed.file,
               SubModel(ops, function.getArguments(), observed.shown.getArrayRef(), module).file());
    return callees[name] = &observed;
  }

  ModuleOp module;
  const CalibrationOptions &options;
  DenseMap<StringAttr, const ObservedFunction *> callees;
};

/// One for each thread.
class Observer {
public:
  explicit Observer(const CalibrationOptions &options)
      : folds(std::max<size_t>(options.folds.size(), 1)), options(options) {}

  void startSample(int64_t number, size_t fold, bool takesSums) {
    seen = &folds[fold];
    seed = number;
    this->takesSums = takesSums;
  }

  void observe(const ObservedFunction &observed, Outputs outputs) {
    for (const auto [tensor, buffer] :
         llvm::zip(observed.shown, outputs.take_front(observed.recorded))) {
      TensorStatistics &statistics = (*seen)[tensor];
      const ArrayRef values(static_cast<const float *>(buffer->data),
                            buffer->data ? buffer->bytes / sizeof(float) : 0);
      statistics.isComplete = statistics.isComplete && buffer->data;
      statistics.addRun(values, observed.request.histograms, seed);
      if (observed.request.channelPeaks.contains(tensor))
        statistics.addChannelPeaks(values, dimension(tensor.getType(), -1));
      if (const int64_t channels = observed.request.channelSums.lookup(tensor);
          takesSums && channels > 0)
        statistics.addRows(values, channels);
    }
    for (const ObservedFunction::Flow &flow : observed.flows) {
      if (Error error = follow(flow, valuesOf(flow.op->getOperands(), observed, outputs))) {
        problems.try_emplace(describe(flow.op), llvm::toString(std::move(error)));
        llvm::for_each(flow.callees, [&](const ObservedFunction *callee) { giveUpOn(*callee); });
      }
    }
  }

  std::vector<Statistics> folds;
  /// For each loop or branch that could not run on its own, the reason.
  std::map<std::string, std::string> problems;

private:
  using Values = std::vector<InputValue>;

  static Values valuesOf(ValueRange tensors, const ObservedFunction &observed, Outputs outputs) {
    Values values;
    for (const Value tensor : tensors) {
      const Bytes constant = constantAttribute(tensor) ? constantBytes(tensor) : Bytes();
      values.push_back(constantAttribute(tensor)
                           ? InputValue{storageOf(tensor.getType()),
                                        storedShape(tensor.getType()),
                                        {constant.data.begin(), constant.data.end()}}
                           : keep(*outputs[observed.positions.at(tensor)]));
    }
    return values;
  }

  static bool isTrue(ArrayRef<InputValue> values) {
    return !values.empty() && !values[0].bytes.empty() && values[0].bytes[0] != 0;
  }

  void giveUpOn(const ObservedFunction &observed) {
    for (const Value tensor : observed.shown.getArrayRef().take_front(observed.recorded))
      (*seen)[tensor].isComplete = false;
    for (const ObservedFunction::Flow &flow : observed.flows)
      llvm::for_each(flow.callees, [&](const ObservedFunction *callee) { giveUpOn(*callee); });
  }

  Expected<Values> call(const ObservedFunction &observed, ArrayRef<InputValue> arguments) {
    Outputs outputs;
    if (!observed.shown.empty()) {
      std::unique_ptr<LoadedModel> &model = loaded[&observed];
      if (!model) {
        TAC_ASSIGN(model, options.devices.load(observed.file->getBuffer(), 0, 1));
      }
      TAC_ASSIGN(outputs, runOn(*model, arguments));
    }
    if (llvm::any_of(outputs, [](const TacBuffer *output) { return !output->data; }))
      return fail("a tensor cannot be read back");
    observe(observed, outputs);
    return valuesOf(FuncOp(observed.function).front().getTerminator()->getOperands(), observed,
                    outputs);
  }

  Error follow(const ObservedFunction::Flow &flow, Values values) {
    if (is(flow.op, OpCode::IF))
      return call(*flow.callees[isTrue(values) ? 0 : 1], ArrayRef(values).drop_front()).takeError();
    while (true) {
      TAC_ASSIGN(const Values condition, call(*flow.callees[0], values));
      if (!isTrue(condition))
        return Error::success();
      TAC_ASSIGN(values, call(*flow.callees[1], values));
    }
  }

  const CalibrationOptions &options;
  std::map<const ObservedFunction *, std::unique_ptr<LoadedModel>> loaded;
  Statistics *seen = nullptr;
  int64_t seed = 0;
  bool takesSums = false;
};

} // namespace

Statistics emptyStatistics(ModuleOp module) {
  Statistics statistics;
  for (const FuncOp function : module.getOps<FuncOp>())
    for (const Value tensor : tensorsToObserve(function))
      statistics.try_emplace(tensor);
  return statistics;
}

Error calibrate(ModuleOp module, const Samples &samples, const CalibrationOptions &options,
                Statistics &statistics) {
  ObservedFunctions functions(module, options);
  TAC_TRY(functions.addEntry(samples.entry));
  const ObservedFunction &top = functions.all.front();
  if (top.shown.empty())
    return Error::success();

  const RunRequest request{options.devices,
                           {{{top.file->getBuffer(), "calibrating"}, samples.entry}},
                           samples,
                           keepsState(top.function),
                           options.threads};
  const std::vector<int64_t> averaged = samplesToAverage(top.function, samples).numbers;
  const ValueRange results = FuncOp(top.function).front().getTerminator()->getOperands();
  const bool showsResults = options.onOutputs && llvm::all_of(results, [&](Value result) {
                              return top.positions.contains(result);
                            });
  std::deque<Observer> observers;
  while (observers.size() < request.workerCount())
    observers.emplace_back(options);
  TAC_TRY(runSamples(request, [&](unsigned worker, int64_t sample, ArrayRef<Outputs> outputs) {
    observers[worker].startSample(samples.numbers[sample],
                                  foldOf(sample, samples.count(), options.folds.size()),
                                  std::ranges::binary_search(averaged, samples.numbers[sample]));
    observers[worker].observe(top, outputs[0]);
    if (showsResults)
      options.onOutputs(samples.numbers[sample], llvm::map_to_vector(results, [&](Value result) {
                          return outputs[0][top.positions.at(result)];
                        }));
    return Error::success();
  }));
  std::map<std::string, std::string> problems;
  for (Observer &observer : observers) {
    for (const auto [fold, own] : llvm::enumerate(observer.folds)) {
      for (const auto &[tensor, seen] : own) {
        statistics[tensor].merge(seen);
        if (!options.folds.empty())
          options.folds[fold][tensor].merge(seen);
      }
    }
    problems.merge(observer.problems);
  }
  for (const auto &[op, problem] : problems)
    if (options.onNote)
      options.onNote(llvm::formatv("the body of {0} stays float, since calibrating it failed: {1}",
                                   op, problem));
  return Error::success();
}

Samples samplesToAverage(FuncOp function, Samples samples) {
  int64_t elements = 1;
  // Only ops of the input count, so that the answer is the same before and after placement.
  for (Operation *op : operatorsOf(function))
    if (op->getNumResults() > 0 && op->hasAttr(mark::origin))
      elements += elementCount(op->getResult(0).getType());
  return takeSome(samples, std::clamp(elementBudget / elements, fewestSamples, mostSamples));
}

size_t foldOf(int64_t sample, int64_t samples, size_t folds) {
  return static_cast<size_t>(sample) * folds / samples;
}

} // namespace tac
