#include "core/pipeline/FloorSearch.h"

#include "core/accuracy/CrossValidation.h"
#include "core/accuracy/NoiseEstimator.h"
#include "core/formats/tflite/Writer.h"
#include "core/pipeline/RetryLoop.h"
#include "core/support/Text.h"

#include <ranges>

namespace tac {
namespace {

/// Once a plan has passed, the search stops after this many rounds in total.
constexpr size_t mostRounds = 6;
/// Another round runs only if it is expected to save this fraction of the cost.
constexpr double leastGain = 0.02;
/// A plan that can clip must save this much more to replace one that cannot.
constexpr double clippingRisk = 0.05;
/// With cross-validation, the written model itself is also checked on this many samples.
constexpr int64_t confirmingSamples = 8;
constexpr size_t maxNamedOps = 3;

/// The load (error divided by its limit) of each output part, maximized over the kinds of samples.
Noise loadsOf(ArrayRef<Measurement> measurements, size_t sets, const Floor &floor) {
  Noise loads;
  for (; !measurements.empty(); measurements = measurements.drop_front(sets)) {
    std::vector<double> own;
    // Only the last kind represents unseen data, so only it uses the confidence bound.
    for (const Measurement &measurement : measurements.take_front(sets))
      for (const OutputAccuracy &output : measurement.outputs)
        own.push_back(
            floor.load(output.metric, measurements.size() == sets ? output.bound : output.ratio));
    const Eigen::Map<Noise> mapped(own.data(), std::ssize(own));
    loads = loads.size() == 0 ? Noise(mapped) : Noise(loads.max(mapped));
  }
  return loads;
}

/// The share of `before` that `after` saves, with size counted as in the solver.
double gainOf(const Selection &before, const Selection &after, bool countsTime) {
  const double size = 1 - after.weightBytes / std::max(before.weightBytes, 1.0);
  return countsTime ? 1 - after.latencyUs / std::max(before.latencyUs, 1e-9) +
                          (before.weightBytes > 0 ? Prices::tieBreak * size : 0) -
                          (after.canClip() && !before.canClip() ? clippingRisk : 0)
                    : size;
}

} // namespace

bool FloorSearch::canSteer() const {
  return context.method != Method::None && context.method != Method::Qat &&
         !context.checker->checking.empty();
}

Expected<FloorSearch::Attempt> FloorSearch::measure(ModuleOp unplaced, Selection selection) {
  constexpr double farOff = 4;
  AccuracyChecker &checker = *context.checker;
  for (const Attempt &earlier : attempts)
    if (earlier.selection == selection && !context.options.maxSize)
      return Attempt{step, std::move(selection), earlier.accuracy, earlier.loads};
  const bool validates = context.folds.size() > 1 && selection.canClip();
  TAC_ASSIGN(std::vector<Measurement> accuracy,
             checker.check(module, validates ? confirmingSamples : INT64_MAX));
  if (validates && (floor.worst(accuracy).load < farOff || step == PricePath::lastStep)) {
    TAC_ASSIGN(const std::vector<Measurement> heldOut,
               crossValidate(unplaced, module, selection, context.folds, checker.checking));
    llvm::append_range(accuracy, heldOut);
  }
  Noise loads = loadsOf(accuracy, checker.checking.size(), floor);
  std::ranges::rotate(accuracy, accuracy.begin() + std::ssize(checker.checking));
  return Attempt{step, std::move(selection), std::move(accuracy), std::move(loads)};
}

Error FloorSearch::startPath(ModuleOp unplaced, bool withNoise) {
  if (noise || (path && !withNoise))
    return Error::success();
  const Options &options = context.options;
  Noise weights;
  if (withNoise) {
    const PrecisionPolicy policy = context.policy();
    const DeviceSet &devices = *context.devices();
    const TrialOptions trials{context.method, options.weights.blockSize,
                              options.weights.bits == 4 || policy.allowsFourBits,
                              policy.allowsFp16 && devices.size() > 1};
    TAC_ASSIGN(auto estimated,
               estimateNoise(unplaced, context.checker->checking, trials,
                             options.timeBudget ? std::optional(*options.timeBudget * 1e6)
                                                : std::nullopt));
    noise.emplace(std::move(estimated));
    std::vector<double> inverses;
    for (SampleSet &set : context.checker->checking)
      for (const OutputPart &part : llvm::cantFail(set.parts()))
        inverses.push_back(std::min(floor.load(part.metric, 1), 1e30));
    weights = perLimit = Eigen::Map<Noise>(inverses.data(), std::ssize(inverses));
  }
  TAC_ASSIGN(path,
             PricePath::create(unplaced, context, noise ? &*noise : nullptr, std::move(weights)));
  if (maxWeightBytes)
    path->limitWeights(*maxWeightBytes);
  return Error::success();
}

Expected<bool> FloorSearch::checkSize(ModuleOp unplaced) {
  const std::optional<int64_t> limit = context.options.maxSize;
  if (!limit)
    return true;
  TAC_ASSIGN(const auto file, fileOf(module));
  const auto bytes = static_cast<int64_t>(file->getBufferSize());
  const double weightBytes = context.round.placement.selection.weightBytes;
  if (bytes <= *limit)
    return true;
  if (context.method != Method::Ptq || (maxWeightBytes && weightBytes > *maxWeightBytes))
    return fail(ErrorKind::Infeasible, "the smallest file {0}has {1}, which is over <max_size>",
                step > 0 ? "that was tried for the accuracy floor " : "", formatBytes(bytes));
  TAC_TRY(startPath(unplaced, /*withNoise=*/!floor.empty()));
  path->limitWeights(maxWeightBytes.emplace(weightBytes - static_cast<double>(bytes - *limit)));
  context.steering = path->at(step).steering;
  return false;
}

/// The estimated loads, corrected by the measurements at nearby steps.
Noise FloorSearch::expectedLoads(const Selection &selection, int near) const {
  constexpr double most = 1e6;
  const Noise own = noise->of(selection) * perLimit;
  Noise logs = Noise::Zero(own.size());
  double total = 0;
  for (const Attempt &attempt : attempts) {
    // Its weights were fitted, and so say little about those of other plans.
    if (attempt.step == PricePath::unclipped && attempt.passes())
      continue;
    const Noise estimated = noise->of(attempt.selection) * perLimit;
    // Noise is not additive far from the floor, so such attempts get less weight.
    const double distance =
        std::abs(std::log(std::clamp(attempt.loads.maxCoeff(), 1 / most, most)));
    const double weight = 1 / std::pow(0.1 + distance + std::abs(attempt.step - near) / 16.0, 2);
    logs += weight * ((attempt.loads.min(most) + 1e-3) / (estimated + 1e-3)).log();
    total += weight;
  }
  return own * (logs / total).exp();
}

int FloorSearch::promisingStep() {
  const auto isHopeless = [&](int each) {
    const Selection &selection = path->at(each).selection;
    return each < PricePath::lastStep && ((expectedLoads(selection, each) > 1).any() ||
                                          llvm::any_of(
                                              attempts,
                                              [&](const Attempt &attempt) {
                                                return !attempt.passes() &&
                                                       attempt.selection == selection;
                                              }));
  };
  // If the predicted steps keep failing, the stride grows exponentially.
  const int stride =
      best || attempts.size() < 4 ? 1 : 1 << std::min<size_t>(attempts.size() - 3, 7);
  return *std::ranges::partition_point(
      std::views::iota(std::min(missed + stride, passed - 1), passed + 1),
      [&](int each) { return each < passed && isHopeless(each); });
}

std::optional<int> FloorSearch::nextStep() {
  constexpr double mostLoss = 0.15;
  if (missed + 1 >= passed || (best && attempts.size() >= mostRounds))
    return std::nullopt;
  const int next = promisingStep();
  if (next >= passed)
    return std::nullopt;
  const bool isPtq = context.method == Method::Ptq;
  const Selection &promising = path->at(next).selection;
  // Estimates are least reliable when tensors clip, so also measure the plan that cannot clip.
  if (isPtq && attempts.size() == 1 && attempts[0].selection.canClip() &&
      !context.options.precision && !context.options.maxSize)
    if (const Selection &safe = path->at(PricePath::unclipped).selection;
        !safe.canClip() && gainOf(promising, safe, isPtq) > -mostLoss)
      return PricePath::unclipped;
  if (best && gainOf(attempts[best->attempt].selection, promising, isPtq) < leastGain)
    return std::nullopt;
  return next;
}

Error FloorSearch::explainMiss() const {
  const Attempt &last = attempts.back();
  const std::string miss = floor.missText(*floor.worst(last.accuracy).output);
  if (!noise)
    return fail(ErrorKind::Infeasible, "{0}; lower it with <min_sqnr>", miss);
  std::multimap<double, std::string, std::greater<>> byLoad;
  for (const auto &[key, variant] : last.selection.variants)
    if (const Noise alone = noise->alone(key, variant); alone.maxCoeff() > 0)
      byLoad.emplace((alone * perLimit).maxCoeff(),
                     llvm::formatv("\n  {0} at {1} alone gives about {2:f1} dB",
                                   noise->describe(key), variant.name(),
                                   decibelsOf(alone.maxCoeff())));
  std::string culprits;
  for (const std::string &line : byLoad | std::views::values | std::views::take(maxNamedOps))
    culprits += line;
  return fail(
      ErrorKind::Infeasible, "{0}. {1}, or lower <min_sqnr>{2}", miss,
      culprits.empty() ? "No op is at fault: keep the inputs and outputs float"
      : context.options.maxSize
          ? "These ops cannot be wider: raise <max_size>"
          : "The pins and devices leave these ops no wider precision: drop a pin, add a device",
      culprits);
}

void FloorSearch::report() {
  Plan &plan = context.round.plan;
  const Attempt &chosen = attempts[best->attempt];
  plan.accuracy = chosen.accuracy;
  if (!noise)
    return;
  for (const auto &[key, fastest] : attempts[0].selection.variants) {
    const auto found = chosen.selection.variants.find(key);
    const Variant own = found == chosen.selection.variants.end() ? Variant() : found->second;
    if (narrownessOf(own) < narrownessOf(fastest) && key.origin != OpKey::unknown)
      plan.keptWide.push_back({noise->describe(key), own.name(), fastest.name(),
                               decibelsOf(noise->alone(key, fastest).maxCoeff())});
  }
  std::ranges::sort(plan.keptWide, {}, [](const Plan::KeptWide &kept) {
    return std::tie(kept.aloneDb, kept.op, kept.form, kept.cheapestForm);
  });
  if (!plan.keptWide.empty())
    context.note(llvm::formatv("{0} widened to meet the accuracy floor",
                               counted(plan.keptWide.size(), "op")));
  const auto limit = floor.limits.begin();
  const auto addPoint = [&](const Selection &selection, double ratio, bool isMeasured) {
    plan.curve.push_back({selection.latencyUs, static_cast<int64_t>(selection.weightBytes),
                          decibelsOf(ratio), isMeasured, &selection == &chosen.selection});
  };
  for (const Attempt &attempt : attempts)
    if (&attempt == &chosen || attempt.selection != chosen.selection)
      addPoint(attempt.selection, floor.worst(attempt.accuracy).load * limit->second, true);
  for (int each = 1; context.options.measuresLayers && each <= PricePath::lastStep; each += 3)
    if (const Selection &selection = path->at(each).selection;
        each == 1 || selection != path->at(each - 3).selection)
      addPoint(selection, (noise->of(selection) * perLimit).maxCoeff() * limit->second, false);
}

bool FloorSearch::wantsFitting() const {
  const Selection &placed = context.round.placement.selection;
  return context.method == Method::Ptq && context.options.algorithm == Algorithm::Accurate &&
         !context.steering.prices.avoidsClipping && !context.checker->tuning.empty() &&
         !placed.canClip() && llvm::any_of(placed.variants, [](const auto &entry) {
           return entry.second.precision == Precision::Hybrid;
         });
}

Expected<bool> FloorSearch::judge(ModuleOp unplaced) {
  if (wantsFitting()) {
    context.steering.prices.avoidsClipping = true;
    return false;
  }
  Expected<bool> isDone = judgeAsItIs(unplaced);
  if (context.method == Method::Ptq) {
    context.roundings.clear();
    for (SampleSet &set : context.checker->checking)
      set.heldOut.reset();
  }
  return isDone;
}

Expected<bool> FloorSearch::judgeAsItIs(ModuleOp unplaced) {
  Expected<bool> fits = checkSize(unplaced);
  if (!fits || !*fits)
    return fits;
  if (floor.empty() || context.checker->checking.empty()) {
    TAC_ASSIGN(context.round.plan.accuracy, context.checker->check(module));
    return true;
  }
  const Selection &placed = context.round.placement.selection;
  TAC_ASSIGN(Attempt attempt,
             measure(unplaced, path ? path->withRoundedWeights(placed, context.steering) : placed));
  const bool isLast = step == PricePath::lastStep || !canSteer();
  const bool passes = attempt.passes() || (isLast && floor.worst(attempt.accuracy).load <= 1);
  if (!passes && isLast) {
    attempts.push_back(std::move(attempt));
    return explainMiss();
  }
  if (passes && !attempt.passes())
    context.note(
        "the floor holds on the samples, but they are too few or too uneven to vouch for others");
  if (canSteer() && attempt.loads.size() > 0 && (!passes || context.options.measuresLayers) &&
      !noise) {
    TAC_TRY(startPath(unplaced, /*withNoise=*/true));
    attempt.selection = path->withRoundedWeights(placed, context.steering);
  }
  attempts.push_back(std::move(attempt));
  if (step != PricePath::unclipped)
    (passes ? passed : missed) = step;
  const bool isBest =
      passes && (!best || gainOf(attempts[best->attempt].selection, attempts.back().selection,
                                 context.method == Method::Ptq) > 0);
  if (isBest)
    best = {attempts.size() - 1, nullptr, std::move(context.round), context.steering};
  if (const std::optional<int> next = nextStep()) {
    if (isBest)
      best->module = module.clone();
    context.steering = path->at(step = *next).steering;
    return false;
  }
  if (!isBest)
    restore(module, *best->module);
  context.round = std::move(best->round);
  context.steering = best->steering;
  report();
  return true;
}

} // namespace tac
