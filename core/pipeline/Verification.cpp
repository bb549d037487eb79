#include "core/pipeline/Verification.h"

#include "core/execute/Excerpt.h"
#include "core/execute/HalfSimulation.h"
#include "core/execute/Probe.h"
#include "core/execute/SampleFiles.h"
#include "core/execute/Selection.h"
#include "core/support/Text.h"

namespace tac {
namespace {

constexpr int64_t randomSampleCount = 3, briefSamples = 4;
/// The result is checked on one calibration sample in so many, up to a limit.
constexpr int64_t samplesPerChecked = 5, mostChecked = 128;
/// Fewer held-out samples are too few to trust alone, so the floor must also hold on others.
constexpr int64_t fewestTrusted = 32;

/// What is run of a module: all of it, or what comes before its custom ops.
struct Runnable {
  static Expected<Runnable> of(ModuleOp module, size_t signature, bool stopsAtCustomOps) {
    TAC_ASSIGN(const std::vector<Entry> entries, entriesOf(module));
    Runnable made{entries[signature], module.lookupSymbol<FuncOp>(entries[signature].function)};
    if (stopsAtCustomOps) {
      const BeforeCustomOps part(made.function);
      made.excerpt.emplace(part.ops, made.function.getArguments(), part.outputs, module);
      made.entry = made.excerpt->entry;
      made.function = made.excerpt->function;
    }
    return made;
  }

  Expected<std::unique_ptr<llvm::MemoryBuffer>> file() const {
    return excerpt ? excerpt->file() : runnableModel(function->getParentOfType<ModuleOp>(), entry);
  }

  Entry entry;
  FuncOp function;
  std::optional<Excerpt> excerpt;
};

} // namespace

Error Verification::addCalibration(Samples samples, bool hasFloor) {
  TAC_ASSIGN(const std::vector<int64_t> wild, dropWildSamples(samples));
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

Error Verification::readLabelsFor(const Samples &samples) {
  TAC_ASSIGN(labels, within(options->labelsPath, readLabels(options->labelsPath)));
  if (std::ssize(labels) != samples.count())
    return fail("{0} has {1}, but {2} has {3}", options->labelsPath,
                counted(labels.size(), "label"), samples.origin,
                counted(samples.count(), "sample"));
  return Error::success();
}

Error Verification::open(ModuleOp original, bool hasFloor) {
  isStateful = keepsState(original);
  for (const auto &[path, kind] : {std::pair(&options->evalPath, "eval"),
                                   std::pair(&options->calibrationPath, "calibration")}) {
    TAC_ASSIGN(std::vector<Samples> sets, path->empty()
                                              ? std::vector<Samples>()
                                              : openSamples(*path, original, options->pixelRange));
    for (Samples &samples : sets) {
      samples.progress = options->progress;
      if (path == &options->evalPath || (judging.empty() && !options->labelsPath.empty()))
        judging.push_back({kind, samples});
      if (path == &options->calibrationPath)
        TAC_TRY(addCalibration(std::move(samples), hasFloor));
    }
  }
  if (!options->labelsPath.empty())
    return judging.empty() ? fail("--labels needs samples; give them with --eval")
                           : readLabelsFor(judging[0].samples);
  TAC_ASSIGN(const std::vector<Entry> entries, entriesOf(original));
  if (checking.empty() && judging.empty() && options->verify)
    for (const Entry &entry : entries)
      judging.push_back({"random", randomSamples(entry, randomSampleCount)});
  return Error::success();
}

/// Only running the model tells whether the runtime has its custom ops.
Error Verification::tryCustomOps() {
  for (const Set &set : llvm::concat<Set>(checking, judging)) {
    const Entry &entry = set.samples.entry;
    if (stopsAtCustomOps ||
        llvm::none_of(operatorsOf(reference->lookupSymbol<FuncOp>(entry.function)),
                      [](Operation *op) { return is(op, OpCode::CUSTOM); }))
      continue;
    TAC_ASSIGN(const auto file, runnableModel(*reference, entry));
    Samples all = set.samples;
    const Samples one = takeSome(all, 1);
    stopsAtCustomOps =
        llvm::errorToBool(runSamples({*devices, {{file->getMemBufferRef(), entry}}, one},
                                     [](auto...) { return Error::success(); }));
  }
  if (stopsAtCustomOps && !labels.empty())
    return fail("--labels: the runtime cannot run the model's custom ops");
  if (stopsAtCustomOps)
    notes.emplace_back("the runtime cannot run the custom ops, so only what comes before them was "
                       "calibrated and measured");
  return Error::success();
}

Expected<Verification> Verification::start(ModuleOp original, const Options &options, bool hasFloor,
                                           const DeviceSet &devices) {
  Verification result(options, devices);
  TAC_TRY(result.open(original, hasFloor));
  if (!result.checking.empty() || !result.judging.empty())
    result.reference = original.clone();
  TAC_TRY(result.tryCustomOps());
  return result;
}

Expected<Plan::Measurement> Verification::measure(ModuleOp written, const Set &set,
                                                  const Samples &samples,
                                                  ArrayRef<int64_t> classes) const {
  const mlir::OwningOpRef<ModuleOp> simulated = written.clone();
  const bool hasHalves = simulateHalves(simulated.get());
  RunRequest request{*devices, {}, samples, keepsState(written), options->threads};
  TAC_ASSIGN(const Runnable before,
             Runnable::of(reference.get(), samples.entry.signature, stopsAtCustomOps));
  TAC_ASSIGN(const Runnable after,
             Runnable::of(simulated.get(), samples.entry.signature, stopsAtCustomOps));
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
  return Plan::Measurement{std::move(accuracy), set.kind.str(), samples.count(),
                           devices->executor() + (hasHalves ? ", fp16 simulated" : "")};
}

void Verification::remember(const Entry &entry, int64_t number, Outputs outputs) const {
  for (const Set &set : checking)
    if (!isStateful && set.samples.entry.signature == entry.signature &&
        std::ranges::binary_search(set.samples.numbers, number))
      set.original.remember(number, outputs, set.samples.count());
}

std::vector<Samples> Verification::someSamples() const {
  std::vector<Samples> found;
  DenseSet<size_t> signatures;
  for (const Set &set : llvm::concat<const Set>(judging, checking))
    if (signatures.insert(set.samples.entry.signature).second)
      found.push_back(set.samples);
  return found;
}

Expected<std::vector<Plan::Measurement>> Verification::check(ModuleOp written,
                                                             Effort effort) const {
  const bool isBrief = effort == Effort::Brief && !keepsState(written);
  std::vector<Plan::Measurement> measurements;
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

Expected<std::vector<Plan::Measurement>> Verification::judge(ModuleOp written) const {
  std::vector<Plan::Measurement> measurements;
  for (const Set &set : judging) {
    TAC_ASSIGN(Plan::Measurement measured,
               measure(written, set, set.samples,
                       &set == judging.data() ? ArrayRef(labels) : ArrayRef<int64_t>()));
    if (const auto &top1 = measured.top1;
        top1 && options->maxTop1Drop && (*top1)[0] - (*top1)[1] > *options->maxTop1Drop + 1e-9)
      return fail("top-1 falls from {0:f2}% to {1:f2}%, by more than --max-top1-drop allows. Raise "
                  "--min-sqnr to widen more ops",
                  (*top1)[0], (*top1)[1]);
    measurements.push_back(std::move(measured));
  }
  return measurements;
}

} // namespace tac
