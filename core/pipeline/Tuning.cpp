#include "core/pipeline/Tuning.h"

#include "core/execute/Race.h"
#include "core/execute/Timer.h"
#include "core/pipeline/MeasuredMix.h"
#include "core/pipeline/RetryLoop.h"
#include "core/support/Text.h"

#include "llvm/Support/xxhash.h"

#include <chrono>

namespace tac {
namespace {

using Clock = std::chrono::steady_clock;

/// A candidate must beat the best so far by this fraction, in both halves of the timing runs.
constexpr double leastGain = 0.015;

struct Candidate {
  std::string name;
  mlir::OwningOpRef<ModuleOp> module;
  Plan plan;
  std::unique_ptr<Racer> racer;
};

class Tuner {
public:
  Tuner(ModuleOp source, const Options &options, const DeviceSet &devices, CompileOnce compile)
      : source(source), options(options), devices(devices), compile(compile) {}

  Expected<Candidate> run() {
    TAC_ASSIGN(leader, build("the predicted plan", options));
    TAC_TRY(within("<tune>", load(leader)));
    TAC_TRY(race(*leader.racer, *leader.racer));
    lines.push_back(leader.name + " takes " + formatTime(leader.racer->leastUs()));
    // Try each device with all the ops that it supports. The host is first, as the simplest to
    // deploy.
    std::vector<std::pair<std::string, std::vector<Pin>>> layouts{
        {devices[devices.host()].spec.name, {}}};
    if (devices.size() > 1)
      layouts[0].second.push_back(
          {llvm::cantFail(Selector::parse("op:*")), layouts[0].first, "<tune>"});
    for (const int device : otherDevices())
      layouts.emplace_back(devices[device].spec.name, pinsToDevice(leader.plan, device));
    for (const std::optional<Precision> precision : precisions())
      for (const auto &[device, pins] : layouts)
        if (devices.size() > 1 || precision != options.precision)
          TAC_TRY(challenge(device + (precision ? " at " + nameOf(*precision).str() : ""), pins,
                            precision));
    for (const int device : otherDevices())
      TAC_TRY(challengeWithMix(device));
    report();
    // `plan.times` was measured on the host alone. Tuning reports the time of the plan itself.
    if (llvm::any_of(leader.plan.ops,
                     [&](const Plan::Op &op) { return op.device != devices.host(); }))
      leader.plan.times.reset();
    return std::move(leader);
  }

private:
  SmallVector<int> otherDevices() const {
    return llvm::filter_to_vector(llvm::seq(devices.size()),
                                  [&](int each) { return each != devices.host(); });
  }

  SmallVector<std::optional<Precision>> precisions() const {
    SmallVector<std::optional<Precision>> all{options.precision};
    if (isPtq && !options.precision) {
      all.append({Precision::Hybrid, Precision::F32, Precision::Int8});
      if (llvm::any_of(otherDevices(), [&](int each) {
            return devices[each].spec.defaults.precisions.contains(Precision::Fp16);
          }))
        all.push_back(Precision::Fp16);
    }
    return all;
  }

  bool isOutOfTime() const {
    return std::chrono::duration<double>(Clock::now() - start).count() > options.tuningSeconds;
  }

  Expected<Candidate> build(std::string name, Options chosen) {
    chosen.explain = true;
    Candidate candidate{std::move(name), source.clone()};
    TAC_ASSIGN(CompileContext * context, compile(*candidate.module, chosen));
    isPtq = context->method == Method::Ptq;
    candidate.plan = std::move(context->round.plan);
    if (samples.empty())
      samples = context->checker->someSamples();
    if (samples.empty()) {
      TAC_ASSIGN(const std::vector<Entry> entries, entriesOf(*candidate.module));
      for (const Entry &entry : entries)
        samples.push_back(randomSamples(entry, 1));
    }
    return candidate;
  }

  Error load(Candidate &candidate) {
    TAC_ASSIGN(candidate.racer, Racer::load(*candidate.module, samples, devices));
    raced.try_emplace(llvm::xxh3_64bits(candidate.racer->file->getBuffer()), candidate.name);
    return Error::success();
  }

  /// A candidate that cannot be built or run is skipped. That is not an error.
  void drop(const std::string &name, Error error) {
    lines.push_back(
        name + " is out: " + StringRef(llvm::toString(std::move(error))).split('\n').first.str());
  }

  Error challenge(const std::string &name, ArrayRef<Pin> pins, std::optional<Precision> precision) {
    if (isOutOfTime()) {
      untried.push_back(name);
      return Error::success();
    }
    Options chosen = options;
    chosen.precision = precision;
    llvm::append_range(chosen.pins, pins);
    Expected<Candidate> candidate = build(name, std::move(chosen));
    if (Error error = candidate ? load(*candidate) : candidate.takeError()) {
      drop(name, std::move(error));
      return Error::success();
    }
    Racer &racer = *candidate->racer;
    if (const std::string &first = raced.at(llvm::xxh3_64bits(racer.file->getBuffer()));
        first != name) {
      lines.push_back(name + " is the same file as " + first);
      return Error::success();
    }
    TAC_TRY(race(*leader.racer, racer));
    lines.push_back(llvm::formatv("{0} takes {1}, against {2} for {3}", name,
                                  formatTime(racer.leastUs()), formatTime(leader.racer->leastUs()),
                                  leader.name));
    if (llvm::all_of_zip(racer.halvesUs, leader.racer->halvesUs,
                         [](double own, double other) { return own < (1 - leastGain) * other; })) {
      leader = std::move(*candidate);
      leadingPrecision = precision;
    }
    return Error::success();
  }

  Error challengeWithMix(int device) {
    const std::string name = "the measured mix with " + devices[device].spec.name;
    // The runtime cannot partition ops that are inside composites.
    if (!options.npuCalls.empty())
      return Error::success();
    Expected<std::vector<Pin>> pins =
        isOutOfTime() ? std::vector<Pin>()
                      : measuredMix(*leader.module, leader.plan, device, samples, devices);
    if (pins)
      return challenge(name, *pins, leadingPrecision);
    drop(name, pins.takeError());
    return Error::success();
  }

  void report() {
    if (!untried.empty())
      lines.push_back("<tune_seconds> left no time for " + llvm::join(untried, ", "));
    lines.push_back(
        llvm::formatv("kept {0}, at {1}. These are least times, measured on one thread of {2}",
                      leader.name, formatTime(leader.racer->leastUs()), describeMachine()));
    for (const std::string &line : lines)
      leader.plan.race.push_back(options.spell ? options.spell(line) : line);
  }

  ModuleOp source;
  const Options &options;
  const DeviceSet &devices;
  CompileOnce compile;
  Clock::time_point start = Clock::now();
  bool isPtq = false;
  std::vector<Samples> samples;
  Candidate leader;
  std::optional<Precision> leadingPrecision = options.precision;
  /// Maps the hash of a file to the first candidate that produced it.
  std::map<uint64_t, std::string> raced;
  std::vector<std::string> lines, untried;
};

} // namespace

Expected<Plan> tune(ModuleOp module, const Options &options, const DeviceSet &devices,
                    CompileOnce compile) {
  if (options.onlyCalibrates || !options.inlineSubgraphs)
    return fail(ErrorKind::BadOptions, "<tune> needs a whole model to be written");
  for (const int index : llvm::seq(devices.size())) {
    TAC_ASSIGN(const bool executes, devices[index].executesForReal());
    if (!executes)
      return fail(ErrorKind::BadOptions,
                  "<tune> times plans on their devices, and {0} cannot execute here; leave it out "
                  "of <device_specs>",
                  devices[index].name());
  }
  TAC_ASSIGN(Candidate fastest, Tuner(module, options, devices, compile).run());
  restore(module, *fastest.module);
  return std::move(fastest.plan);
}

} // namespace tac
