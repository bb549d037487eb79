#include "core/accuracy/AccuracyChecker.h"

#include "core/execute/Instrument.h"
#include "core/execute/Timer.h"
#include "core/formats/samples/Labels.h"
#include "core/formats/samples/SampleFiles.h"
#include "core/formats/samples/Selection.h"
#include "core/support/Text.h"

namespace tac {
namespace {

constexpr int64_t randomSampleCount = 3;
/// Without a floor, one in every `samplesPerChecked` calibration samples is checked, up to a limit.
constexpr int64_t samplesPerChecked = 5, mostChecked = 128;

constexpr int timingTurns = 2;
constexpr double turnUs = 2000;

} // namespace

Error AccuracyChecker::addCalibration(Samples samples) {

  const bool isStateful = stateful.contains(samples.entry.signature);
  TAC_ASSIGN(const std::vector<int64_t> wild,
             samples.hasFeedback() ? std::vector<int64_t>() : dropOutliers(samples));
  if (!wild.empty())
    notes.push_back(llvm::formatv(
        "{0} left out of calibration for values far beyond all others: {1:$[, ]}",
        counted(wild.size(), "sample"), llvm::iterator_range(ArrayRef(wild).take_front(10))));
  const int64_t checked = std::min(samples.count() / samplesPerChecked, mostChecked);
  Samples rest = samples;
  checking.emplace_back("calibration",
                        options.floor.empty() && checked > 0
                            ? takeSome(rest, checked, isStateful || samples.hasFeedback())
                            : samples,
                        isStateful);
  tuning.push_back(std::move(samples));
  return Error::success();
}

Error AccuracyChecker::open(ModuleOp original) {
  TAC_ASSIGN(const std::vector<Entry> entries, entriesOf(original));
  TAC_TRY(checkInputNames(options.feedback, entries));
  for (const mlir::SymbolTable symbols(original); const Entry &entry : entries)
    if (keepsState(symbols.lookup<FuncOp>(entry.function)))
      stateful.insert(entry.signature);
  for (const auto &[source, kind] :
       {std::pair(&options.eval, "eval"), std::pair(&options.calibration, "calibration")}) {
    TAC_ASSIGN(std::vector<Samples> sets,
               source->empty()
                   ? std::vector<Samples>()
                   : openSamples(*source, original, options.pixels, /*mayLackState=*/true));
    for (Samples &samples : sets) {
      samples.progress = options.progress;
      TAC_TRY(closeLoop(samples, original, options.feedback, *devices));
      hasPixels = hasPixels || samples.hasPixels();
      for (const std::optional<std::string> &note : {samples.skippedNote(), feedbackNote(samples)})
        if (note && !llvm::is_contained(notes, *note))
          notes.push_back(*note);
      if (source == &options.eval || (judging.empty() && !options.labelsPath.empty()))
        judging.emplace_back(kind, samples, stateful.contains(samples.entry.signature));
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
      judging.emplace_back("random", randomSamples(entry, randomSampleCount),
                           stateful.contains(entry.signature));
  return Error::success();
}

/// Only running the model tells whether the runtime has its custom ops.
Error AccuracyChecker::tryCustomOps() {
  for (const SampleSet &set : llvm::concat<SampleSet>(checking, judging)) {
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
    // The runtime's error names a missing op. Any other failure is due to the model or the sample.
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
  auto metrics = llvm::to_vector(llvm::make_first_range(result.options.floor.limits));
  llvm::erase(metrics, Metric::Sqnr);
  for (SampleSet &set : llvm::concat<SampleSet>(result.checking, result.judging))
    set.start({result.reference.get(), &devices, result.stopsAtCustomOps,
               SmallVector<Metric>(metrics.begin(), metrics.end()), result.options.threads});
  return result;
}

void AccuracyChecker::remember(const Entry &entry, int64_t number, Outputs outputs) {
  for (SampleSet &set : checking)
    if (set.samples.entry.signature == entry.signature)
      set.remember(number, outputs);
}

std::vector<Samples> AccuracyChecker::setAsideForWeights() {
  constexpr int64_t fewest = 8, most = 128;
  std::vector<Samples> taken;
  for (auto [all, set] : llvm::zip(tuning, checking)) {
    if (all.count() < fewest || stopsAtCustomOps || set.isSequence())
      continue;
    Samples rest = all;
    taken.push_back(takeSome(rest, std::min(all.count() / 2, most)));
    Samples &left = set.heldOut.emplace(set.samples);
    std::erase_if(left.numbers,
                  [&](int64_t number) { return llvm::is_contained(taken.back().numbers, number); });
    if (left.numbers.empty())
      left = takeSome(rest, set.samples.count());
  }
  return taken;
}

std::vector<Samples> AccuracyChecker::someSamples() const {
  std::vector<Samples> found;
  DenseSet<size_t> signatures;
  for (const SampleSet &set : llvm::concat<const SampleSet>(judging, checking))
    if (signatures.insert(set.samples.entry.signature).second)
      found.push_back(set.samples);
  return found;
}

Expected<std::vector<Measurement>> AccuracyChecker::check(ModuleOp written, int64_t most) {
  std::vector<Measurement> measurements;
  for (SampleSet &set : checking) {
    Samples samples = set.heldOut.value_or(set.samples);
    TAC_ASSIGN(const Distortions distortions,
               set.distortions(written, set.isSequence() ? samples : takeSome(samples, most)));
    measurements.push_back(set.summary(distortions, set.heldOut ? "held-out" : set.kind));
  }
  return measurements;
}

Expected<std::vector<Measurement>> AccuracyChecker::judge(ModuleOp written) {
  std::vector<Measurement> measurements;
  for (SampleSet &set : judging) {
    TAC_ASSIGN(const Distortions distortions,
               set.distortions(written, set.samples,
                               &set == judging.data() ? ArrayRef(labels) : ArrayRef<int64_t>()));
    Measurement measured = set.summary(distortions, set.kind);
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
