#include "core/run/PlanRun.h"

#include "core/cost/Predict.h"
#include "core/execute/HalfSimulation.h"
#include "core/execute/Instrument.h"
#include "core/execute/Timer.h"
#include "core/export/Restore.h"
#include "core/formats/samples/SampleFiles.h"
#include "core/formats/tflite/Reader.h"
#include "core/partition/Split.h"
#include "core/support/Json.h"
#include "core/support/Table.h"
#include "core/support/Text.h"

namespace tac {
namespace {

constexpr double timingUs = 50'000;

using Tensors = llvm::StringMap<InputValue>;

/// A partition that is ready to run.
struct Stage {
  const SplitModel::Partition *partition;
  std::unique_ptr<llvm::MemoryBuffer> file;
  std::unique_ptr<LoadedModel> loaded;
  PlanRun::Partition report;
  std::vector<InputValue> inputs;

  Error run(Tensors &tensors) {
    inputs.clear();
    for (const std::string &name : partition->tensors.inputs)
      inputs.push_back(tensors.lookup(name));
    TAC_ASSIGN(const Outputs outputs, within(partition->stem, runOn(*loaded, inputs)));
    if (outputs.size() != partition->tensors.outputs.size())
      return fail("{0}: it gave {1}", partition->stem, counted(outputs.size(), "output"));
    for (const auto [name, output] : llvm::zip(partition->tensors.outputs, outputs)) {
      if (!output->data && output->bytes > 0)
        return fail("{0}: its backend cannot read back '{1}'", partition->stem, name);
      tensors[name] = keep(*output);
    }
    return Error::success();
  }
};

class PlanRunner {
public:
  PlanRunner(const DeviceSet &devices, const PlanRunOptions &options)
      : devices(devices), options(options) {}

  Error start(const SplitModel::Partition &initialState) {
    TAC_ASSIGN(Stage stage, prepare(initialState));
    return stage.run(state);
  }

  Error run(const SplitModel::Chain &chain, const Samples &samples, bool namesSignature) {
    std::vector<Stage> stages;
    for (const SplitModel::Partition &partition : chain.partitions) {
      TAC_ASSIGN(Stage stage, within(partition.stem, prepare(partition)));
      stages.push_back(std::move(stage));
    }
    for (const int64_t sample : llvm::seq(samples.count())) {
      TAC_ASSIGN(const Tensors tensors, runSample(chain, stages, samples, sample));
      for (const auto [end, name] : llvm::zip(chain.entry.outputs, chain.tensors.outputs))
        if (options.keepsOutputs)
          keepOutput((namesSignature ? chain.entry.key + "/" : "") + end.name, sample,
                     tensors.lookup(name));
      if (options.progress)
        options.progress("samples", sample + 1, samples.count());
    }
    result.samples += samples.count();
    // Timing reruns the last sample, so it waits until all outputs have been collected.
    for (Stage &stage : stages) {
      if (stage.partition->device.empty())
        continue;
      if (stage.report.note.empty()) {
        TAC_ASSIGN(const Timing timing, timeRuns(*stage.loaded, stage.inputs, timingUs));
        stage.report.measuredUs = stage.partition->device == devices[devices.host()].name()
                                      ? timing.us()
                                      : timing.wholeUs;
      }
      result.partitions.emplace_back(std::move(stage.report)).signature = chain.entry.key;
    }
    return Error::success();
  }

  PlanRun result;

private:
  /// Outputs of a model without a signature may share a name.
  void keepOutput(std::string name, int64_t sample, InputValue value) {
    while (std::ssize(result.outputs[name]) > sample)
      name += "_";
    result.outputs[name].push_back(std::move(value));
  }

  Expected<Tensors> runSample(const SplitModel::Chain &chain, std::vector<Stage> &stages,
                              const Samples &samples, int64_t sample) {
    std::vector<InputValue> values;
    TAC_TRY(samples.read(sample, chain.entry, values));
    Tensors tensors;
    for (auto [name, value] : llvm::zip(chain.tensors.inputs, values))
      tensors[name] = std::move(value);
    for (const SplitModel::Variable &variable : chain.state)
      tensors[variable.before] = state[variable.name];
    for (Stage &stage : stages)
      TAC_TRY(within("sample " + llvm::Twine(sample), stage.run(tensors)));
    for (const SplitModel::Variable &variable : chain.state)
      state[variable.name] = tensors[variable.after];
    return tensors;
  }

  Error predict(Stage &stage, int device) const {
    const SplitModel::Partition &partition = *stage.partition;
    TAC_ASSIGN(const auto prediction, Predictor(devices, device).predict(partition.function()));
    if (prediction.refusal)
      return fail("{0} does not take {1}; give the specs that the model was compiled with",
                  partition.device, *prediction.refusal);
    stage.report = {.device = partition.device,
                    .provenance = devices[device].spec.provenance,
                    .ops = prediction.value.opCostsUs.size(),
                    .predictedUs = prediction.value.computeUs + prediction.value.movesUs};
    return Error::success();
  }

  Expected<Stage> prepare(const SplitModel::Partition &partition) const {
    Stage stage{&partition};
    const ModuleOp module = partition.module.get();
    TAC_ASSIGN(const std::vector<Entry> entries, entriesOf(module));
    if (!partition.device.empty()) {
      TAC_ASSIGN(const int device, devices.find(partition.device));
      TAC_TRY(predict(stage, device));
      TAC_ASSIGN(stage.file, runnableModel(module, entries[0]));
      TAC_ASSIGN(auto loaded, devices[device].load(stage.file->getBuffer(),
                                                   {0, options.threads, partition.fp16}));
      TAC_ASSIGN(const bool isSimulated, devices[device].isSimulated());
      stage.loaded = std::move(loaded.value);
      stage.report.note = loaded.refusal ? "run on the host: " + *loaded.refusal
                          : isSimulated  ? "simulated"
                                         : "";
    }
    if (!stage.loaded) {
      simulateHalves(module);
      TAC_ASSIGN(stage.file, runnableModel(module, entries[0]));
      TAC_ASSIGN(stage.loaded, devices.load(stage.file->getBuffer(), 0, options.threads));
    }
    return stage;
  }

  const DeviceSet &devices;
  const PlanRunOptions &options;
  Tensors state;
};

} // namespace

Expected<PlanRun> runPlan(StringRef path, const Registry &registry, const PlanRunOptions &options) {
  const std::unique_ptr<MLIRContext> context = makeContext();
  TAC_ASSIGN(const mlir::OwningOpRef<ModuleOp> module, within(path, readModelFile(path, *context)));
  TAC_ASSIGN(const DeviceSet devices, within(path, restorePlacement(module.get(), registry)));
  TAC_ASSIGN(const SplitModel split, within(path, splitModel(module.get(), SharedState::Refuse)));
  std::vector<Samples> sets;
  if (options.inputsPath.empty()) {
    for (const SplitModel::Chain &chain : split.chains)
      sets.push_back(randomSamples(chain.entry, 1));
  } else {
    TAC_ASSIGN(sets, openSamples({options.inputsPath}, module.get(), options.pixels));
  }
  if (!options.pixels.empty() && llvm::none_of(sets, std::mem_fn(&Samples::hasPixels)))
    return fail("<input_range>, <input_mean>, <input_std> and <input_bgr> are for pictures and "
                "uint8 arrays, and <inputs> gives none");
  PlanRunner runner(devices, options);
  runner.result.skipped = sets.empty() ? std::nullopt : sets[0].skippedNote();
  if (split.initialState)
    TAC_TRY(within(path, runner.start(*split.initialState)));
  for (const Samples &samples : sets)
    TAC_TRY(within(
        path, runner.run(split.chains[samples.entry.signature], samples, split.chains.size() > 1)));
  return std::move(runner.result);
}

void writeRunTable(const PlanRun &run, llvm::raw_ostream &stream) {
  std::vector<Row> rows{
      headings({"Partition", "Device", "Ops", "Predicted", "Measured", "Costs", ""})};
  const bool namesSignatures = !llvm::all_equal(
      llvm::map_range(run.partitions, std::mem_fn(&PlanRun::Partition::signature)));
  double predictedUs = 0;
  std::optional<double> measuredUs = 0;
  for (const auto [index, partition] : llvm::enumerate(run.partitions)) {
    rows.push_back({(namesSignatures ? partition.signature + " " : "") + std::to_string(index),
                    partition.device, std::to_string(partition.ops),
                    formatTime(partition.predictedUs),
                    partition.measuredUs ? formatTime(*partition.measuredUs) : "-",
                    partition.provenance, partition.note});
    predictedUs += partition.predictedUs;
    measuredUs = measuredUs && partition.measuredUs
                     ? std::optional(*measuredUs + *partition.measuredUs)
                     : std::nullopt;
  }
  rows.push_back({heading("All"), "", "", formatTime(predictedUs),
                  measuredUs ? formatTime(*measuredUs) : "-"});
  writeTable(rows, "llrrrl", stream);
  stream << "\nRan " << counted(run.samples, "sample")
         << ". Times away from the host include moving the inputs and outputs.\n";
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
      "{0:2}\n",
      llvm::json::Value(llvm::json::Object{
          {"format", 1}, {"samples", run.samples}, {"partitions", std::move(partitions)}}));
}

} // namespace tac
