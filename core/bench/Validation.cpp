#include "core/bench/Validation.h"

#include "core/bench/BenchmarkGenerator.h"
#include "core/bench/Scores.h"
#include "core/cost/Predict.h"
#include "core/devices/OpModel.h"
#include "core/execute/Timer.h"
#include "core/formats/tflite/Reader.h"
#include "core/generate/OpBuilders.h"
#include "core/ir/Slices.h"
#include "core/support/Text.h"

#include "llvm/Support/Path.h"

namespace tac {
namespace {

using Line = Validation::Line;
using Predictions = std::vector<std::optional<Predictor::Prediction>>;

constexpr int passes = 3;
constexpr double modelTurnUs = 20'000, opTurnUs = 200;

class Validator {
public:
  Validator(const ValidationOptions &options, std::vector<DeviceSet> sets)
      : options(options), sets(std::move(sets)) {}

  Expected<Validation> run() {
    for (const DeviceSet &set : sets)
      result.specs.push_back({set[0].spec.name, set[0].spec.provenance});
    if (const auto &given = options.measurements) {
      result.source =
          given->source == Measurements::Source::Vela ? "estimated by Vela" : "measured elsewhere";
    } else {
      result.source = llvm::formatv("measured on {0}, {1}", describeMachine(),
                                    counted(options.threads, "thread"));
      TAC_TRY(requireHardware(device()));
      TAC_TRY(measureOverhead());
    }
    // Each pass reads the models anew, so that only one is in memory.
    const int64_t total = (options.measurements ? 1 : passes) * std::ssize(options.models);
    for (int64_t step = 0; step < total; ++step) {
      const std::string &path = options.models[step % options.models.size()];
      TAC_TRY(within(path, visit(path, /*isFirst=*/step < std::ssize(options.models))));
      if (options.progress)
        options.progress("models", step + 1, total);
    }
    for (Line &line : llvm::make_second_range(models))
      if (line.measuredUs >= options.leastUs && line.measuredUs > 0)
        result.models.push_back(std::move(line));
    llvm::append_range(result.kinds, llvm::make_second_range(kinds));
    std::ranges::sort(result.kinds, std::greater(), &Line::measuredUs);
    return std::move(result);
  }

private:
  const Device &device() const { return sets[0][0]; }

  Answer<Timing> time(const TimedModel &model, double turnUs) const {
    return timeInTurns(model, device(), 3, turnUs).front();
  }

  Error measureOverhead() {
    const std::unique_ptr<MLIRContext> context = makeContext();
    std::array<double, 2> timesUs{};
    for (auto [repeats, timeUs] : llvm::zip(std::array{int64_t{1}, longChain}, timesUs)) {
      TAC_ASSIGN(const std::optional<GeneratedModel> chain,
                 GeneratedModel::make({.sizes = {.channels = 16, .repeats = repeats}}, *context));
      TAC_ASSIGN(const TimedModel model,
                 TimedModel::of(chain->module.get(), chain->samples(1), options.threads));
      timeUs = time(model, opTurnUs).value.us();
    }
    overheadUs = std::max(withoutOpsUs(timesUs[0], timesUs[1]), 0.0);
    return Error::success();
  }

  Error visit(StringRef path, bool isFirst) {
    const std::unique_ptr<MLIRContext> context = makeContext();
    TAC_ASSIGN(const mlir::OwningOpRef<ModuleOp> module, readModelFile(path, *context));
    TAC_ASSIGN(const std::vector<Entry> entries, entriesOf(module.get()));
    const StringRef stem = llvm::sys::path::stem(path);
    // An imported time names only the file, so it is taken to be that of the first signature.
    for (const Entry &entry :
         ArrayRef(entries).take_front(options.measurements ? 1 : entries.size())) {
      const std::string name = entries.size() > 1 ? (stem + ":" + entry.key).str() : stem.str();
      const std::string key = (path + ":" + entry.key).str();
      if (!isFirst && !models.contains(key))
        continue;
      Answer<Timing> timing{{}, "no time is given for it"};
      if (!options.measurements) {
        Expected<TimedModel> model =
            TimedModel::of(module.get(), randomSamples(entry, 1), options.threads);
        timing = model ? time(*model, modelTurnUs)
                       : Answer<Timing>{{}, llvm::toString(model.takeError())};
      } else if (const std::optional<double> timeUs = options.measurements->find(stem)) {
        const bool isWhole = options.measurements->source == Measurements::Source::Own;
        timing = {{*timeUs, isWhole ? std::nullopt : timeUs}, std::nullopt};
      }
      if (timing.refusal && isFirst)
        result.skipped.emplace_back(name, *timing.refusal);
      else if (isFirst)
        TAC_TRY(addModel(key, {name, timing.value.us(), {}}, !timing.value.deviceUs,
                         module.get().lookupSymbol<FuncOp>(entry.function)));
      else if (!timing.refusal)
        models[key].measuredUs = std::min(models[key].measuredUs, timing.value.us());
    }
    return Error::success();
  }

  Error addModel(const std::string &key, Line line, bool includesMoves, FuncOp function) {
    Predictions predictions;
    for (const DeviceSet &set : sets) {
      TAC_ASSIGN(auto answer, Predictor(set, 0).predict(function));
      if (answer.refusal && predictions.empty()) {
        result.skipped.emplace_back(line.name, *answer.refusal);
        return Error::success();
      }
      line.predictedUs.push_back(
          answer.refusal
              ? std::nullopt
              : std::optional(answer.value.computeUs + (includesMoves ? answer.value.movesUs : 0)));
      predictions.push_back(answer.refusal ? std::nullopt : std::optional(std::move(answer.value)));
    }
    if (!options.measurements && !includesMoves && line.measuredUs >= options.leastUs)
      addOps(function, predictions);
    models[key] = std::move(line);
    return Error::success();
  }

  /// Times one op as a model. Returns nullopt if it cannot run alone, or would then copy data that
  /// it only views inside a model.
  std::optional<double> timeAlone(Operation *op) const {
    const OpCode code = operatorOf(op)->code;
    if (!llvm::is_contained(generatedOps(), code) || familyOf(code) == Family::View)
      return std::nullopt;
    Entry entry;
    for (const Value input : inputsOf(op))
      entry.inputs.push_back({"", "", input.getType()});
    TimedModel model{
        llvm::expectedToStdOptional(modelOf(op)).value_or(nullptr), {}, {0, options.threads}};
    if (!model.file || entry.inputs.empty() ||
        llvm::errorToBool(randomSamples(entry, 1).read(0, entry, model.inputs)))
      return std::nullopt;
    const Answer<Timing> timing = time(model, opTurnUs);
    return timing.refusal ? std::nullopt
                          : std::optional(std::max(timing.value.us() - overheadUs, 0.0));
  }

  void addOps(FuncOp function, const Predictions &predictions) {
    // Ops that differ only in the values of their constants take the same time.
    std::map<std::vector<const void *>, std::optional<double>> known;
    for (const auto [index, op] : llvm::enumerate(operatorsOf(function))) {
      if (predictions[0]->opCostsUs[index] == 0)
        continue;
      std::vector<const void *> key{op->getName().getAsOpaquePointer(),
                                    optionsOf(op).getAsOpaquePointer()};
      for (const TypeRange types :
           {TypeRange(op->getOperandTypes()), TypeRange(op->getResultTypes())})
        for (const Type type : types)
          key.push_back(type.getAsOpaquePointer());
      const auto [entry, isNew] = known.try_emplace(key);
      if (isNew)
        entry->second = timeAlone(op);
      if (!entry->second)
        continue;
      const std::string name = displayName(op) + " " + nameOf(precisionOf(op)).str();
      Line &kind =
          kinds.try_emplace(name, Line{name, 0, std::vector(sets.size(), std::optional(0.0))})
              .first->second;
      kind.measuredUs += *entry->second;
      for (auto [total, prediction] : llvm::zip(kind.predictedUs, predictions))
        total = total && prediction ? std::optional(*total + prediction->opCostsUs[index])
                                    : std::nullopt;
    }
  }

  const ValidationOptions &options;
  std::vector<DeviceSet> sets;
  Validation result;
  std::map<std::string, Line> models, kinds;
  double overheadUs = 0;
};

} // namespace

Validation::Score Validation::scoreOf(size_t spec, bool rescales) const {
  const auto scoreAt = [&](double scale) {
    std::vector<double> errors;
    for (const Line &line : models)
      errors.push_back(std::abs(scale * line.predictedUs[spec].value_or(0) / line.measuredUs - 1));
    return Score{scale, medianPercent(errors), percentWithin(errors, 0.1),
                 percentWithin(errors, 0.15)};
  };
  Score best = scoreAt(1);
  // Try as the scale each factor that makes one model's prediction exact, for a sample of the
  // models.
  for (size_t index = 0; rescales && index < models.size(); index += 1 + models.size() / 512)
    if (const double predictedUs = models[index].predictedUs[spec].value_or(0); predictedUs > 0)
      best = std::ranges::min(best, scoreAt(models[index].measuredUs / predictedUs), {},
                              &Score::medianErrorPercent);
  return best;
}

Expected<Validation> validate(const Registry &registry, const ValidationOptions &options) {
  std::vector<DeviceSet> sets;
  for (const std::string &name : options.devices) {
    TAC_ASSIGN(DeviceSet set, registry.select(name));
    sets.push_back(std::move(set));
  }
  TAC_ASSIGN(Validation validation, Validator(options, std::move(sets)).run());
  if (!validation.models.empty())
    return validation;
  return validation.skipped.empty()
             ? fail("every model is shorter than <min_time>")
             : fail("no model has both a time and a prediction; {0}: {1}. A model must run whole "
                    "on the device, as the files of <export_partitions> do",
                    validation.skipped[0].first, validation.skipped[0].second);
}

} // namespace tac
