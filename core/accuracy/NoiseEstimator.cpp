#include "core/accuracy/NoiseEstimator.h"

#include "core/accuracy/Segments.h"
#include "core/execute/Instrument.h"
#include "core/execute/SubModel.h"
#include "core/formats/samples/Selection.h"
#include "core/ir/Elements.h"
#include "core/ir/Slices.h"
#include "core/quantize/Ranges.h"
#include "core/support/Parallel.h"

#include <deque>

namespace tac {
namespace {

/// The noise assigned to a non-finite output or a changed index.
constexpr double ruined = 1e3;
/// An error in state also affects later runs, so it is weighted by this factor.
constexpr double stateGain = 3;

/// The granularity of the trials.
struct Scale {
  int64_t segments = 1, samples = 1, groupSize = 1;
};

Scale scaleFor(Effort effort, int64_t trials, int64_t samples, bool canCut, double budgetUs) {
  constexpr double trialUs = 400;
  constexpr int64_t mostSegments = 128, mostSamples = 32;
  const auto costUs = [&](const Scale &scale) {
    const double runUs = effort.runUs * static_cast<double>(scale.samples);
    const auto cuts = static_cast<double>(scale.segments - 1);
    return static_cast<double>(trials) * (trialUs + (effort.loadUs + runUs) / (cuts + 1)) +
           cuts * runUs;
  };
  Scale cheapest;
  for (const int64_t least : {4, 2, 1}) {
    for (Scale scale{1, std::min(least, samples)}; scale.segments <= (canCut ? mostSegments : 1);
         scale.segments *= 2) {
      cheapest = costUs(scale) < costUs(cheapest) ? scale : cheapest;
      if (costUs(scale) > budgetUs)
        continue;
      while (scale.samples < std::min(samples, mostSamples) &&
             costUs({scale.segments, scale.samples + 1}) <= budgetUs)
        ++scale.samples;
      return scale;
    }
  }
  cheapest.groupSize = static_cast<int64_t>(
      std::ceil(std::min(costUs(cheapest) / budgetUs, static_cast<double>(trials))));
  return cheapest;
}

/// The values of some tensors on each sample.
using Values = std::vector<InputValue>;
using Store = DenseMap<Value, Values>;

auto floatsOf(const InputValue &value) {
  return elementsOf<float>(value.bytes.data(), value.bytes.size());
}

/// The squared error, or infinity if the values differ in a way that cannot be measured.
double errorEnergy(const Values &want, const Values &got) {
  double sum = 0;
  for (const auto [one, other] : llvm::zip(want, got)) {
    if (one.bytes == other.bytes)
      continue;
    if (one.storage != Storage::FLOAT32 || one.bytes.size() != other.bytes.size())
      return INFINITY;
    sum += (floatsOf(one) == floatsOf(other))
               .select(0, floatsOf(one) - floatsOf(other))
               .cast<double>()
               .square()
               .sum();
  }
  return std::isnan(sum) ? INFINITY : sum;
}

/// A segment, as a model of its own.
struct Stage {
  Stage(Segment given, FuncOp function, bool isWhole)
      : ops(std::move(given)),
        inputs(isWhole ? llvm::to_vector_of<Value>(function.getArguments()) : inputsOf(ops)),
        exits(outputsOf(ops)), model(ops, inputs, exits, function->getParentOfType<ModuleOp>()) {
    for (const auto [input, copy] : llvm::zip(inputs, model.function.getArguments())) {
      if (const std::optional<Range> range = rangeOf(input)) {
        setRange(copy, *range);
        setRange8Bit(copy, rangeAt(input, Precision::Int8));
      }
    }
  }

  Segment ops;
  SmallVector<Value> inputs, exits;
  SubModel model;
  std::unique_ptr<llvm::MemoryBuffer> file;
  std::unique_ptr<LoadedModel> loaded;
};

/// The sum of the trials' errors at one output of a segment, each normalized to unit energy.
struct TypicalError {
  std::vector<Eigen::ArrayXf> sum;
  double logEnergies = 0, count = 0;

  void add(const Values &want, const Values &got, double energy) {
    for (const auto [index, one, other] : llvm::enumerate(want, got)) {
      if (count == 0)
        sum.emplace_back(Eigen::ArrayXf::Zero(floatsOf(one).size()));
      sum[index] += (floatsOf(one) == floatsOf(other)).select(0, floatsOf(other) - floatsOf(one)) /
                    static_cast<float>(std::sqrt(energy));
    }
    logEnergies += std::log(energy);
    ++count;
  }

  Values addedTo(Values values) const {
    for (auto [value, error] : llvm::zip(values, sum))
      Eigen::Map<Eigen::ArrayXf>(reinterpret_cast<float *>(value.bytes.data()), error.size()) +=
          error * static_cast<float>(std::exp(logEnergies / count / 2));
    return values;
  }
};

class Estimator {
public:
  Estimator(const JudgedModel &judged, const SampleSet &set, ArrayRef<OutputPart> parts,
            const TrialOptions &options)
      : judged(judged), function(judged.function), set(set), parts(parts), options(options) {}

  using Sink = llvm::function_ref<void(Change, const OpKey &, const Noise &)>;

  /// The sink is called only if all goes well.
  Error run(const Scale &scale, Sink sink) {
    TAC_TRY(readSamples(scale.samples));
    std::vector<Segment> segments =
        segmentsOf(llvm::to_vector(operatorsOf(function)), scale.segments);
    for (Segment &segment : segments) {
      Stage &stage = stages.emplace_back(std::move(segment), function, segments.size() == 1);
      TAC_ASSIGN(stage.file, stage.model.file());
      TAC_ASSIGN(stage.loaded, load(*stage.file, set.settings.threads));
      TAC_TRY(runStage(stage, *stage.loaded, stored));
    }
    for (const size_t index : llvm::seq(stages.size()))
      TAC_TRY(tryStage(index, scale.groupSize));
    for (const auto &[change, key, noise] : results)
      sink(change, key, noise);
    return Error::success();
  }

private:
  /// Trials that run together, and what they gave.
  struct Group {
    ArrayRef<Trial> trials;
    std::unique_ptr<llvm::MemoryBuffer> file;
    Store exits;
    Noise noise;
    /// The squared error at each output of the segment.
    SmallVector<double> energies;
  };

  Expected<std::unique_ptr<LoadedModel>> load(const llvm::MemoryBuffer &file,
                                              unsigned threads) const {
    return set.settings.devices->load(file.getBuffer(), 0, threadCount(threads));
  }

  Error readSamples(int64_t count) {
    Samples rest = set.samples;
    const Samples some = takeSome(rest, count, set.keepsState);
    sampleCount = some.count();
    Values values;
    for (const int64_t sample : llvm::seq(sampleCount)) {
      TAC_TRY(some.read(sample, judged.entry, values));
      for (const auto [argument, value] : llvm::zip(function.getArguments(), values))
        stored[argument].push_back(value);
    }
    return Error::success();
  }

  /// Runs a stage, preferring tensors in `changed` to stored ones. Adds its outputs to `changed`.
  Error runStage(const Stage &stage, LoadedModel &model, Store &changed) const {
    for (const int64_t sample : llvm::seq(sampleCount)) {
      SmallVector<TacBuffer> buffers;
      for (const Value input : stage.inputs)
        buffers.push_back(
            buffersOf((changed.contains(input) ? changed : stored).at(input)[sample])[0]);
      TAC_ASSIGN(const Outputs outputs,
                 model.run(llvm::to_vector(llvm::make_pointer_range(buffers))));
      for (const auto [exit, output] : llvm::zip(stage.exits, outputs))
        changed[exit].push_back(keep(*output));
    }
    return Error::success();
  }

  /// The noise in those outputs of the model that are among the changed tensors.
  Noise noiseIn(const Store &changed) const {
    Noise noise = Noise::Zero(std::ssize(parts));
    double ofState = 0;
    for (auto [index, part] : llvm::enumerate(parts)) {
      const Value output = FuncOp(function).front().getTerminator()->getOperand(part.output);
      if (!changed.contains(output))
        continue;
      OutputPart smooth = part;
      smooth.metric = part.metric == Metric::Top1 ? Metric::Sqnr : part.metric;
      Distortion sum;
      for (const auto [want, got] : llvm::zip(stored.at(output), changed.at(output)))
        sum.add(distortionOf(buffersOf(want)[0], buffersOf(got)[0], smooth).value_or(Distortion()));
      const double ratio = noise[static_cast<int64_t>(index)] = std::min(sum.ratio(), ruined);
      if (part.metric == Metric::Sqnr &&
          llvm::any_of(set.samples.inputs, [&, &part = part](const Samples::Input &input) {
            return input.fedBy == part.output;
          }))
        ofState = std::max(ofState, ratio);
    }
    return noise + stateGain * ofState;
  }

  /// The noise for each unit of squared error in a tensor that later stages read.
  Expected<Noise> sensitivity(size_t index, Value exit, const TypicalError &error) {
    Store changed{{exit, error.addedTo(stored.at(exit))}};
    const double energy = errorEnergy(stored.at(exit), changed.at(exit));
    for (const Stage &stage : llvm::drop_begin(stages, index + 1))
      if (llvm::any_of(stage.inputs, [&](Value input) { return changed.contains(input); }))
        TAC_TRY(runStage(stage, *stage.loaded, changed));
    changed.erase(exit);
    return Noise(noiseIn(changed) / (energy > 0 ? energy : INFINITY));
  }

  Error build(const Stage &stage, Group &group) const {
    mlir::IRMapping copies;
    const mlir::OwningOpRef<ModuleOp> module =
        cast<ModuleOp>(stage.model.module.get()->clone(copies));
    const auto trials = llvm::map_to_vector(group.trials, [&](const Trial &trial) {
      return trial.op ? Trial{trial.change, copies.lookup(trial.op)}
                      : Trial{trial.change, nullptr, copies.lookup(trial.tensor)};
    });
    TAC_TRY(applyTrials(module.get(), trials, options));
    TAC_ASSIGN(group.file, runnableModel(module.get(), stage.model.entry));
    return Error::success();
  }

  /// Measures each group's noise in the model's outputs, and its error in the stage's other
  /// outputs.
  Error runGroups(const Stage &stage, llvm::MutableArrayRef<Group> groups,
                  llvm::MutableArrayRef<TypicalError> errors) const {
    for (Group &group : groups)
      TAC_TRY(build(stage, group));
    TAC_TRY(parallelFor(groups.size(), set.settings.threads, [&](size_t index) -> Error {
      Group &group = groups[index];
      TAC_ASSIGN(const std::unique_ptr<LoadedModel> model, load(*group.file, 1));
      TAC_TRY(runStage(stage, *model, group.exits));
      group.noise = noiseIn(group.exits);
      for (const Value exit : stage.exits)
        group.energies.push_back(
            isReadLater(stage, exit) ? errorEnergy(stored.at(exit), group.exits.at(exit)) : 0);
      return Error::success();
    }));
    for (Group &group : groups) {
      for (auto [exit, error, energy] : llvm::zip(stage.exits, errors, group.energies))
        if (std::isnormal(static_cast<float>(energy)))
          error.add(stored.at(exit), group.exits.at(exit), energy);
      group.exits.clear();
      group.file.reset();
    }
    return Error::success();
  }

  static bool isReadLater(const Stage &stage, Value exit) {
    return llvm::any_of(exit.getUsers(), [&](Operation *user) {
      return operatorOf(user) && stage.ops.back()->isBeforeInBlock(user);
    });
  }

  /// Maps a trial on the stage's copy to its key in the whole model.
  OpKey keyIn(const Stage &stage, const Trial &trial) const {
    OpKey key = trial.op ? keyOf(trial.op) : ownKeyOf(trial.tensor);
    if (key.function != stage.model.entry.function)
      return key;
    if (key.origin == OpKey::input)
      return ownKeyOf(stage.inputs[key.index]);
    key.function = judged.entry.function;
    return key;
  }

  Error tryStage(size_t index, int64_t groupSize) {
    const Stage &stage = stages[index];
    SmallVector<Operation *> ops;
    for (const FuncOp each : stage.model.module.get().getOps<FuncOp>())
      llvm::append_range(ops, operatorsOf(each));
    std::vector<Trial> trials = trialsOf(ops, options);
    // A tensor of an earlier stage had its trial there.
    llvm::erase_if(trials, [&](const Trial &trial) {
      return trial.tensor && !trial.tensor.getDefiningOp() &&
             keyIn(stage, trial).origin != OpKey::input;
    });
    std::vector<Group> groups;
    for (ArrayRef<Trial> rest = trials; !rest.empty();
         rest = rest.drop_front(groups.back().trials.size())) {
      // Integer ops that share a scale may be unsafe together.
      groups.emplace_back().trials =
          rest.take_front(rest[0].change == Change::Integer ? 1 : groupSize)
              .take_while([&](const Trial &trial) { return trial.change == rest[0].change; });
    }
    std::vector<TypicalError> errors(stage.exits.size());
    const size_t batch = size_t{threadCount(set.settings.threads)} *
                         (stage.file->getBufferSize() < (size_t{8} << 20) ? 4 : 1);
    for (size_t first = 0; first < groups.size(); first += batch)
      TAC_TRY(runGroups(stage, llvm::MutableArrayRef(groups).drop_front(first).take_front(batch),
                        errors));
    for (const auto [position, exit, error] : llvm::enumerate(stage.exits, errors)) {
      TAC_ASSIGN(const Noise perEnergy, error.count > 0 ? sensitivity(index, exit, error)
                                                        : Noise(Noise::Zero(std::ssize(parts))));
      for (Group &group : groups) {
        const double energy = group.energies[position];
        group.noise = (std::isinf(energy) ? Noise(group.noise + ruined)
                                          : Noise(group.noise + perEnergy * energy))
                          .min(ruined);
      }
    }
    for (const Group &group : groups)
      for (const Trial &trial : group.trials)
        results.emplace_back(trial.change, keyIn(stage, trial),
                             group.noise / static_cast<double>(group.trials.size()));
    return Error::success();
  }

  const JudgedModel &judged;
  FuncOp function;
  const SampleSet &set;
  ArrayRef<OutputPart> parts;
  const TrialOptions &options;
  int64_t sampleCount = 0;
  /// The inputs, and the exits of each stage, in the float model.
  Store stored;
  std::deque<Stage> stages;
  std::vector<std::tuple<Change, OpKey, Noise>> results;
};

} // namespace

Expected<NoiseModel> estimateNoise(ModuleOp floatModel, llvm::MutableArrayRef<SampleSet> sets,
                                   const TrialOptions &options, std::optional<double> budgetUs) {
  constexpr double leastBudgetUs = 2e6, calibrations = 3;
  int64_t count = 0;
  for (SampleSet &set : sets) {
    TAC_ASSIGN(const ArrayRef<OutputPart> parts, set.parts());
    count += std::ssize(parts);
  }
  NoiseModel model(count);
  model.addOps(floatModel);
  for (int64_t first = 0; SampleSet &set : sets) {
    TAC_ASSIGN(const ArrayRef<OutputPart> parts, set.parts());
    const JudgedModel judged = set.judged(floatModel);
    SmallVector<Operation *> ops;
    for (const FuncOp function : judged.module.get().getOps<FuncOp>())
      llvm::append_range(ops, operatorsOf(function));
    const Effort effort = effortOf(ops);
    const double ownUs =
        budgetUs.value_or(
            std::max(leastBudgetUs,
                     calibrations * (effort.loadUs +
                                     effort.runUs * static_cast<double>(set.samples.count())))) /
        static_cast<double>(sets.size());
    const auto run = [&](bool canCut) {
      const Scale scale =
          scaleFor(effort, std::ssize(trialsOf(ops, options)), set.samples.count(), canCut, ownUs);
      return Estimator(judged, set, parts, options)
          .run(scale, [&](Change change, const OpKey &key, const Noise &noise) {
            model.add(change, key, first, noise);
          });
    };
    // A runtime may be unable to start at a tensor whose shape is computed.
    if (llvm::errorToBool(run(/*canCut=*/!set.keepsState)))
      TAC_TRY(within("estimating noise", run(/*canCut=*/false)));
    first += std::ssize(parts);
  }
  return model;
}

} // namespace tac
