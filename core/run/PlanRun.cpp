#include "core/run/PlanRun.h"

#include "core/cost/Predict.h"
#include "core/devices/ProgramOnDevices.h"
#include "core/execute/PlannedFile.h"
#include "core/execute/SubModel.h"
#include "core/execute/Timer.h"
#include "core/export/Restore.h"
#include "core/formats/samples/SampleFiles.h"
#include "core/formats/tflite/Reader.h"
#include "core/formats/tflite/Writer.h"
#include "core/ir/Slices.h"
#include "core/support/Json.h"
#include "core/support/Median.h"
#include "core/support/Table.h"
#include "core/support/Text.h"

#include <chrono>

namespace tac {
namespace {

constexpr double timingUs = 100'000;
constexpr size_t mostTimedRuns = 101;

class PlanRunner {
public:
  PlanRunner(ModuleOp module, runtime::Program &program, const DeviceSet &devices,
             const PlanRunOptions &options)
      : module(module), program(program), devices(devices), options(options) {}

  Error run(const Samples &samples, bool namesSignature) {
    const Entry &entry = samples.entry;
    TAC_TRY(loadOnDevices(program, entry.signature, devices));
    Signature &signature = signatures.emplace_back(Signature{&entry, {}, result.partitions.size()});
    for (const runtime::Partition &partition : program.partitions(entry.signature)) {
      TAC_ASSIGN(result.partitions.emplace_back(), describe(partition, entry));
    }
    for (const int64_t sample : llvm::seq(samples.count())) {
      TAC_TRY(samples.read(sample, entry, signature.inputs));
      TAC_ASSIGN(
          const runtime::Buffers outputs,
          within("sample " + llvm::Twine(sample), runOnce(entry, buffersOf(signature.inputs))));
      for (const auto [end, output] : llvm::zip(entry.outputs, outputs))
        if (options.keepsOutputs)
          keepOutput((namesSignature ? entry.key + "/" : "") + end.name, sample, keep(*output));
      if (options.progress)
        options.progress("samples", sample + 1, samples.count());
    }
    result.samples += samples.count();
    return Error::success();
  }

  /// Timing reruns the last samples, which changes any state, so it comes after all outputs.
  Expected<PlanRun> finish() && {
    for (const Signature &signature : signatures)
      TAC_TRY(time(signature));
    if (llvm::any_of(result.partitions, [](const auto &each) { return !each.measuredUs; }))
      result.wholeUs.reset();
    return std::move(result);
  }

  PlanRun result;

private:
  struct Signature {
    const Entry *entry;
    std::vector<InputValue> inputs;
    size_t firstPartition;
  };

  Expected<runtime::Buffers> runOnce(const Entry &entry, ArrayRef<TacBuffer> inputs) {
    const auto pointers = llvm::to_vector(llvm::make_pointer_range(inputs));
    runtime::Buffers outputs;
    TAC_TRY(callRuntime([&] { outputs = program.run(entry.signature, pointers); }));
    return outputs;
  }

  /// Partitions are timed as they run in the chain, with the caches that the others leave.
  Error time(const Signature &signature) {
    using Clock = std::chrono::steady_clock;
    const std::span partitions = program.partitions(signature.entry->signature);
    const SmallVector<TacBuffer> inputs = buffersOf(signature.inputs);
    std::vector<std::vector<double>> parts(partitions.size());
    std::vector<double> whole;
    double spentUs = 0;
    while (spentUs < timingUs && whole.size() < mostTimedRuns) {
      const Clock::time_point start = Clock::now();
      TAC_TRY(runOnce(*signature.entry, inputs).takeError());
      whole.push_back(std::chrono::duration<double, std::micro>(Clock::now() - start).count());
      spentUs += whole.back();
      for (auto [times, partition] : llvm::zip(parts, partitions))
        times.push_back(partition.lastRunUs);
    }
    result.wholeUs = result.wholeUs.value_or(0) + medianOf(whole);
    for (auto [times, report] :
         llvm::zip(parts, llvm::drop_begin(result.partitions, signature.firstPartition)))
      if (report.note.empty())
        report.measuredUs = medianOf(times);
    return Error::success();
  }

  /// Outputs of a model without a signature may share a name.
  void keepOutput(std::string name, int64_t sample, InputValue value) {
    while (std::ssize(result.outputs[name]) > sample)
      name += "_";
    result.outputs[name].push_back(std::move(value));
  }

  /// The partition's ops, with those that decode their weights, as a model.
  SubModel modelOf(const runtime::Partition &partition, const Entry &entry) const {
    const auto all =
        llvm::to_vector(operatorsOf(ModuleOp(module).lookupSymbol<FuncOp>(entry.function)));
    llvm::SetVector<Operation *> own;
    for (const int32_t index : partition.ops)
      own.insert(all[index]);
    SmallVector<Value> outputs = outputsOf(own.getArrayRef());
    for (size_t index = 0; index < own.size(); ++index)
      for (const Value operand : own[index]->getOperands())
        if (decodesWeights(operand.getDefiningOp()))
          own.insert(operand.getDefiningOp());
    const auto ops = llvm::filter_to_vector(all, [&](Operation *op) { return own.contains(op); });
    return {ops, inputsOf(ops), outputs, module};
  }

  Expected<PlanRun::Partition> describe(const runtime::Partition &partition,
                                        const Entry &entry) const {
    TAC_ASSIGN(const int device, devices.find(partition.device));
    const SubModel part = modelOf(partition, entry);
    TAC_ASSIGN(const auto prediction, Predictor(devices, device).predict(part.function));
    if (prediction.refusal)
      return fail("{0} does not take {1}; give the specs that the model was compiled with",
                  partition.device, *prediction.refusal);
    TAC_ASSIGN(const bool isSimulated, devices[device].isSimulated());
    std::string note = isSimulated ? "simulated" : "";
    if (!partition.fallback.empty())
      note = "run on the host: " + partition.fallback;
    else if (!devices[device].executes())
      note = "run on " + devices.executor() + ": it does not execute models";
    return PlanRun::Partition{.signature = entry.key,
                              .device = partition.device,
                              .provenance = devices[device].spec.provenance,
                              .ops = prediction.value.opCostsUs.size(),
                              .predictedUs = prediction.value.computeUs + prediction.value.movesUs,
                              .note = std::move(note)};
  }

  ModuleOp module;
  runtime::Program &program;
  const DeviceSet &devices;
  const PlanRunOptions &options;
  std::vector<Signature> signatures;
};

} // namespace

Expected<PlanRun> runPlan(StringRef path, const Registry &registry, const PlanRunOptions &options) {
  const std::unique_ptr<MLIRContext> context = makeContext();
  TAC_ASSIGN(const mlir::OwningOpRef<ModuleOp> module, within(path, readModelFile(path, *context)));
  TAC_ASSIGN(const DeviceSet devices, within(path, restorePlacement(module.get(), registry)));
  TAC_ASSIGN(const std::vector<Entry> entries, within(path, entriesOf(module.get())));
  std::vector<Samples> sets;
  if (options.inputsPath.empty()) {
    for (const Entry &entry : entries)
      sets.push_back(randomSamples(entry, 1));
  } else {
    TAC_ASSIGN(sets, openSamples({options.inputsPath}, module.get(), options.pixels));
  }
  if (!options.pixels.empty() && llvm::none_of(sets, std::mem_fn(&Samples::hasPixels)))
    return fail("<input_range>, <input_mean>, <input_std> and <input_bgr> are for pictures and "
                "uint8 arrays, and <inputs> gives none");
  // Wrappers have been inlined, so the runtime gets the model as it now is.
  recordMarks(module.get(), [](Operation *op) { return textMark(op, mark::device); });
  TAC_ASSIGN(const auto file, within(path, fileOf(module.get())));
  std::optional<runtime::Program> program;
  TAC_TRY(within(path, callRuntime([&] { program.emplace(file->getBuffer(), options.threads); })));
  PlanRunner runner(module.get(), *program, devices, options);
  runner.result.skipped = sets.empty() ? std::nullopt : sets[0].skippedNote();
  for (const Samples &samples : sets)
    TAC_TRY(within(path, runner.run(samples, entries.size() > 1)));
  return within(path, std::move(runner).finish());
}

void writeRunTable(const PlanRun &run, llvm::raw_ostream &stream) {
  std::vector<Row> rows{
      headings({"Partition", "Device", "Ops", "Predicted", "Measured", "Costs", ""})};
  const bool namesSignatures = !llvm::all_equal(
      llvm::map_range(run.partitions, std::mem_fn(&PlanRun::Partition::signature)));
  double predictedUs = 0;
  for (const auto [index, partition] : llvm::enumerate(run.partitions)) {
    rows.push_back({(namesSignatures ? partition.signature + " " : "") + std::to_string(index),
                    partition.device, std::to_string(partition.ops),
                    formatTime(partition.predictedUs),
                    partition.measuredUs ? formatTime(*partition.measuredUs) : "-",
                    partition.provenance, partition.note});
    predictedUs += partition.predictedUs;
  }
  rows.push_back({heading("All"), "", "", formatTime(predictedUs),
                  run.wholeUs ? formatTime(*run.wholeUs) : "-"});
  writeTable(rows, "llrrrl", stream);
  stream << "\nRan " << counted(run.samples, "sample")
         << ". The last row times the whole model. Each time is a median, and includes moving the "
            "inputs and outputs.\n";
}

void writeRunJson(const PlanRun &run, llvm::raw_ostream &stream) {
  llvm::json::Array partitions;
  for (const PlanRun::Partition &partition : run.partitions)
    partitions.push_back(llvm::json::Object{{"signature", jsonText(partition.signature)},
                                            {"device", partition.device},
                                            {"provenance", partition.provenance},
                                            {"ops", partition.ops},
                                            {"predicted_us", partition.predictedUs},
                                            {"measured_us", partition.measuredUs},
                                            {"note", jsonText(partition.note)}});
  stream << llvm::formatv(
      "{0:2}\n", llvm::json::Value(llvm::json::Object{{"format", 1},
                                                      {"samples", run.samples},
                                                      {"measured_us", run.wholeUs},
                                                      {"partitions", std::move(partitions)}}));
}

} // namespace tac
