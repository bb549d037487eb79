#include "core/accuracy/AccuracyChecker.h"

#include "core/execute/HalfSimulation.h"
#include "core/execute/Instrument.h"
#include "core/execute/SubModel.h"
#include "core/execute/Timer.h"
#include "core/formats/samples/Labels.h"
#include "core/formats/samples/SampleFiles.h"
#include "core/formats/samples/Selection.h"
#include "core/ir/Slices.h"
#include "core/support/Text.h"

namespace tac {
namespace {

constexpr int64_t randomSampleCount = 3, briefSamples = 4;
/// The result is checked on one calibration sample in so many, up to a limit.
constexpr int64_t samplesPerChecked = 5, mostChecked = 128;
/// Fewer held-out samples are too few to trust alone, so the floor must also hold on others.
constexpr int64_t fewestTrusted = 32;

constexpr int timingTurns = 2;
constexpr double turnUs = 2000;

/// What is run of a module: all of it, or what comes before its custom ops.
struct Runnable {
  static Runnable of(ModuleOp module, const Entry &entry, bool stopsAtCustomOps) {
    auto function = module.lookupSymbol<FuncOp>(entry.function);
    Runnable made{entry.withTypesOf(function), function};
    if (stopsAtCustomOps) {
      const BeforeCustomOps part(made.function);
      made.subModel.emplace(part.ops, made.function.getArguments(), part.outputs, module);
      made.entry = made.subModel->entry;
      made.function = made.subModel->function;
    }
    return made;
  }

  Expected<std::unique_ptr<llvm::MemoryBuffer>> file() const {
    return subModel ? subModel->file()
                    : runnableModel(function->getParentOfType<ModuleOp>(), entry);
  }

  Entry entry;
  FuncOp function;
  std::optional<SubModel> subModel;
};

} // namespace

Error AccuracyChecker::addCalibration(Samples samples) {
  const bool hasFloor = options.hasFloor;
  const bool isStateful = stateful.contains(samples.entry.signature);
  TAC_ASSIGN(const std::vector<int64_t> wild, dropOutliers(samples));
  if (!wild.empty())
    notes.push_back(llvm::formatv(
        "{0} left out of calibration for values far beyond all others: {1:$[, ]}",
        counted(wild.size(), "sample"), llvm::iterator_range(ArrayRef(wild).take_front(10))));
  const int64_t checked = std::min(samples.count() / samplesPerChecked, mostChecked);
  Samples rest = samples;
  checking.push_back({hasFloor && checked > 0 ? "held-out" : "calibration",
                      checked > 0 ? takeSome(rest, checked, isStateful) : samples});
  if (Samples others = rest; hasFloor && checked > 0 && checked < fewestTrusted)
    checking.push_back({"calibration", takeSome(others, fewestTrusted - checked, isStateful)});
  tuning.push_back(hasFloor ? std::move(rest) : std::move(samples));
  return Error::success();
}

Error AccuracyChecker::open(ModuleOp original) {
  TAC_ASSIGN(const std::vector<Entry> entries, entriesOf(original));
  for (const mlir::SymbolTable symbols(original); const Entry &entry : entries)
    if (keepsState(symbols.lookup<FuncOp>(entry.function)))
      stateful.insert(entry.signature);
  for (const auto &[source, kind] :
       {std::pair(&options.eval, "eval"), std::pair(&options.calibration, "calibration")}) {
    TAC_ASSIGN(std::vector<Samples> sets, source->empty()
                                              ? std::vector<Samples>()
                                              : openSamples(*source, original, options.pixels));
    for (Samples &samples : sets) {
      samples.progress = options.progress;
      hasPixels = hasPixels || samples.hasPixels();
      if (const std::optional<std::string> note = samples.skippedNote();
          note && !llvm::is_contained(notes, *note))
        notes.push_back(*note);
      if (source == &options.eval || (judging.empty() && !options.labelsPath.empty()))
        judging.push_back({kind, samples});
      if (source == &options.calibration)
        TAC_TRY(addCalibration(std::move(samples)));
    }
  }
  if (!options.labelsPath.empty()) {
    TAC_ASSIGN(labels, judging.empty() ? fail(ErrorKind::BadOptions,
                                              "<labels> needs samples; give them with <eval>")
                                       : readLabels(options.labelsPath, judging[0].samples));
  }
  if (checking.empty() && judging.empty() && options.verify)
    for (const Entry &entry : entries)
      judging.push_back({"random", randomSamples(entry, randomSampleCount)});
  return Error::success();
}

/// Only running the model tells whether the runtime has its custom ops.
Error AccuracyChecker::tryCustomOps() {
  for (const Set &set : llvm::concat<Set>(checking, judging)) {
    const Entry &entry = set.samples.entry;
    const auto customOps =
        llvm::filter_to_vector(operatorsOf(reference->lookupSymbol<FuncOp>(entry.function)),
                               [](Operation *op) { return is(op, OpCode::CUSTOM); });
    if (stopsAtCustomOps || customOps.empty())
      continue;
    TAC_ASSIGN(const auto file, runnableModel(*reference, entry));
    Samples all = set.samples;
    const Samples one = takeSome(all, 1);
    Error error =
        runSamples({*devices, {{{file->getBuffer(), "running the original"}, entry}}, one},
                   [](auto...) { return Error::success(); });
    if (!error)
      continue;
    // A runtime names the op that it lacks. Any other failure is the model's or the sample's.
    const std::string message = llvm::toString(std::move(error));
    stopsAtCustomOps = llvm::any_of(customOps, [&](Operation *op) {
      return StringRef(message).contains("custom op: " + displayName(op)) ||
             (displayName(op).starts_with("Flex") && StringRef(message).contains("Flex"));
    });
    if (!stopsAtCustomOps)
      return fail("{0}", message);
  }
  if (stopsAtCustomOps && !labels.empty())
    return fail(ErrorKind::BadOptions, "<labels>: the runtime cannot run the model's custom ops");
  if (stopsAtCustomOps)
    notes.emplace_back("the runtime cannot run the custom ops, so only what comes before them was "
                       "calibrated and measured");
  return Error::success();
}

Expected<AccuracyChecker> AccuracyChecker::start(ModuleOp original, CheckerOptions options,
                                                 const DeviceSet &devices) {
  AccuracyChecker result(std::move(options), devices);
  TAC_TRY(result.open(original));
  if (!result.checking.empty() || !result.judging.empty())
    result.reference = original.clone();
  TAC_TRY(result.tryCustomOps());
  return result;
}

Expected<Measurement> AccuracyChecker::measure(ModuleOp written, const Set &set,
                                               const Samples &samples,
                                               ArrayRef<int64_t> classes) const {
  mlir::IRMapping copies;
  const mlir::OwningOpRef<ModuleOp> simulated =
      copyWithCallees(written.lookupSymbol<FuncOp>(samples.entry.function), copies);
  const bool hasHalves = simulateHalves(simulated.get());
  RunRequest request{
      *devices, {}, samples, stateful.contains(samples.entry.signature), options.threads};
  const Runnable before = Runnable::of(reference.get(), samples.entry, stopsAtCustomOps);
  const Runnable after = Runnable::of(simulated.get(), samples.entry, stopsAtCustomOps);
  std::array<std::unique_ptr<llvm::MemoryBuffer>, 2> files;
  set.original.entry = before.entry;
  set.original.parts = partsOf(before.function, before.entry);
  if (!set.original.has(samples)) {
    TAC_ASSIGN(files[0], before.file());
    request.models.push_back({{files[0]->getBuffer(), "running the original"}, before.entry});
  }
  TAC_ASSIGN(files[1], after.file());
  request.models.push_back({{files[1]->getBuffer(), "running the result"}, after.entry});
  TAC_ASSIGN(Accuracy accuracy, measureAccuracy(request, set.original, classes));
  return Measurement{std::move(accuracy), set.kind.str(), samples.count(),
                     devices->executor() + (hasHalves ? ", fp16 simulated" : "")};
}

void AccuracyChecker::remember(const Entry &entry, int64_t number, Outputs outputs) const {
  for (const Set &set : checking)
    if (set.samples.entry.signature == entry.signature && !stateful.contains(entry.signature) &&
        std::ranges::binary_search(set.samples.numbers, number))
      set.original.remember(number, outputs, set.samples.count());
}

std::vector<Samples> AccuracyChecker::someSamples() const {
  std::vector<Samples> found;
  DenseSet<size_t> signatures;
  for (const Set &set : llvm::concat<const Set>(judging, checking))
    if (signatures.insert(set.samples.entry.signature).second)
      found.push_back(set.samples);
  return found;
}

Expected<std::vector<Measurement>> AccuracyChecker::check(ModuleOp written, Effort effort) const {
  const bool isBrief = effort == Effort::Brief && stateful.empty();
  std::vector<Measurement> measurements;
  for (const auto [index, set] : llvm::enumerate(checking)) {
    if (isBrief && index > 0 &&
        checking[index - 1].samples.entry.signature == set.samples.entry.signature) {
      measurements.push_back(measurements.back());
      continue;
    }
    Samples samples = set.samples;
    TAC_ASSIGN(measurements.emplace_back(),
               measure(written, set, isBrief ? takeSome(samples, briefSamples) : samples, {}));
  }
  return measurements;
}

Expected<std::vector<Measurement>> AccuracyChecker::judge(ModuleOp written) const {
  std::vector<Measurement> measurements;
  for (const Set &set : judging) {
    TAC_ASSIGN(Measurement measured,
               measure(written, set, set.samples,
                       &set == judging.data() ? ArrayRef(labels) : ArrayRef<int64_t>()));
    if (const auto &top1 = measured.top1;
        top1 && options.maxTop1Drop && (*top1)[0] - (*top1)[1] > *options.maxTop1Drop + 1e-9)
      return fail(ErrorKind::Infeasible,
                  "top-1 falls from {0:f2}% to {1:f2}%, by more than <max_top1_drop> allows. Raise "
                  "<min_sqnr> to widen more ops",
                  (*top1)[0], (*top1)[1]);
    measurements.push_back(std::move(measured));
  }
  return measurements;
}

Expected<std::optional<RunTimes>> AccuracyChecker::time(ModuleOp written) const {
  const std::vector<Samples> sets = someSamples();
  const Device *device = devices->executingDevice();
  if (sets.empty() || stopsAtCustomOps || !device || llvm::errorToBool(requireHardware(*device)))
    return std::nullopt;
  std::vector<TimedModel> models;
  for (const ModuleOp module : {reference.get(), written}) {
    TAC_ASSIGN(models.emplace_back(), TimedModel::of(module, sets[0], /*threads=*/1));
    models.back().settings.fp16 = false;
  }
  const std::vector<Answer<Timing>> timings = timeInTurns(models, *device, timingTurns, turnUs);
  if (timings[0].refusal || timings[1].refusal)
    return std::nullopt;
  return RunTimes{timings[0].value.wholeUs, timings[1].value.wholeUs, devices->executor(),
                  describeMachine(), sets.size() > 1 ? sets[0].entry.key : ""};
}

} // namespace tac
