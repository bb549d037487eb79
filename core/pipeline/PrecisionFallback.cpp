#include "core/pipeline/PrecisionFallback.h"

#include "core/quantize/Algorithm.h"
#include "core/quantize/ApplyPrecisions.h"

#include <Eigen/Core>

namespace tac {
namespace {

/// After so many rounds of careful choices, every op takes the widest precision that it can.
constexpr int carefulRounds = 12;
/// More ops than there are trials are tried in groups. Each trial loads all the weights, so a large
/// model gets fewer, and briefer ones.
constexpr int64_t mostTrials = 64, fewestTrials = 16, bytesForAllTrials = 400'000'000;
/// Each round aims this much further above the floor, since noise only roughly adds up.
constexpr double marginDbPerRound = 0.4;
constexpr size_t maxNamedOps = 3;

constexpr std::array narrowPrecisions{Precision::Uint8, Precision::Int8, Precision::Hybrid,
                                      Precision::Int16x8, Precision::Fp16};

/// Higher is more accurate.
int64_t widthOf(Precision precision) {
  return std::max<int64_t>(llvm::find(narrowPrecisions, precision) - narrowPrecisions.begin(), 1);
}

double fractionOf(double db) { return std::pow(10, -db / 10); }

std::vector<OutputAccuracy> outputsOf(ArrayRef<Plan::Measurement> measurements) {
  std::vector<OutputAccuracy> outputs;
  for (const Plan::Measurement &measurement : measurements)
    llvm::append_range(outputs, measurement.outputs);
  return outputs;
}

std::vector<double> noiseIn(ArrayRef<Plan::Measurement> measurements) {
  std::vector<double> noise;
  for (const OutputAccuracy &output : outputsOf(measurements))
    noise.push_back(output.sqnrDb.value_or(identicalDb) == identicalDb
                        ? 0
                        : fractionOf(output.sqnrDb.value_or(0)));
  return noise;
}

} // namespace

Expected<std::vector<PrecisionFallback::Suspect>> PrecisionFallback::suspectsOf(ModuleOp floatModel,
                                                                                const Plan &plan) {
  std::map<Key, const Plan::Op *> placed;
  for (const Plan::Op &op : plan.ops)
    if (op.source && llvm::is_contained(narrowPrecisions, op.source->precision))
      placed.try_emplace({op.source->subgraph, op.source->index}, &op);
  const ModelGraph graph(floatModel);
  policy.preferred.reset();
  policy.shrinksTables = false;
  TAC_ASSIGN(const auto candidateLists, candidatesFor(graph, pricer, policy));
  std::vector<Suspect> suspects;
  for (const auto [index, node, candidates] : llvm::enumerate(graph.nodes, candidateLists)) {
    const auto found =
        placed.find({node.function, integerMark(node.op, mark::origin).value_or(-1)});
    if (found == placed.end() || precisionOf(node.op) != Precision::F32)
      continue;
    const Plan::Op &op = *found->second;
    const Precision precision = op.source ? op.source->precision : op.precision;
    Suspect &suspect = suspects.emplace_back(Suspect{found->first,
                                                     operatorOf(node.op)->code,
                                                     {precision},
                                                     graph.describe(static_cast<int>(index)),
                                                     std::nullopt,
                                                     precision});
    for (const OpCandidates::Item &item : candidates->items) {
      if (item.device == op.device && item.precision == precision && item.variant)
        suspect.variant = *item.variant;
      if (widthOf(item.precision) <= widthOf(precision))
        continue;
      const double extraUs = std::max(item.lowering->verdict.costUs.value_or(0) - op.costUs, 0.0);
      suspect.extraUs = std::min(suspect.extraUs.value_or(extraUs), extraUs);
      suspect.widest =
          widthOf(item.precision) > widthOf(suspect.widest) ? item.precision : suspect.widest;
    }
  }
  return suspects;
}

Expected<std::vector<double>> PrecisionFallback::noiseOf(ModuleOp floatModel,
                                                         ArrayRef<Suspect *> group) const {
  std::map<Key, Variant> variants;
  for (const Suspect *suspect : group)
    variants[suspect->key] = suspect->variant;
  const mlir::OwningOpRef<ModuleOp> trial = floatModel.clone();
  int subgraph = 0;
  for (const FuncOp function : trial.get().getOps<FuncOp>()) {
    const auto variantOf = [&](Operation *op) {
      const auto found = variants.find({subgraph, integerMark(op, mark::origin).value_or(-1)});
      return found == variants.end() ? std::nullopt : std::optional(found->second);
    };
    applyPrecisions(function, {variantOf, [](OpOperand &) { return 0; }, [](Operation *, int) {}});
    ++subgraph;
  }
  TAC_TRY(refineConstants(trial.get(), algorithmsOf(Algorithm::Accurate),
                          {{}, pricer.devices, threads}));
  TAC_TRY(roundConstants(trial.get(), threads));
  TAC_ASSIGN(const std::vector<Plan::Measurement> measurements,
             checker.check(trial.get(), trials < mostTrials ? AccuracyChecker::Effort::Brief
                                                            : AccuracyChecker::Effort::Full));
  return noiseIn(measurements);
}

Error PrecisionFallback::measure(ModuleOp floatModel, std::vector<Suspect> &suspects) {
  auto fresh = llvm::filter_to_vector(llvm::make_pointer_range(suspects), [&](const Suspect *each) {
    return !known.contains({each->key, each->variant});
  });
  const size_t size = llvm::divideCeil(fresh.size(), trials);
  // Ops of one kind cost about the same to widen, and tend to share their faults.
  std::ranges::sort(fresh, {},
                    [](const Suspect *each) { return std::pair(each->code, each->key); });
  for (size_t first = 0; first < fresh.size(); first += size) {
    const ArrayRef<Suspect *> group = ArrayRef(fresh).drop_front(first).take_front(size);
    TAC_ASSIGN(std::vector<double> noise, noiseOf(floatModel, group));
    for (double &each : noise)
      each /= static_cast<double>(group.size());
    for (const Suspect *suspect : group)
      known[{suspect->key, suspect->variant}] = noise;
  }
  for (Suspect &suspect : suspects)
    suspect.noise = known.at({suspect.key, suspect.variant});
  return Error::success();
}

/// A covering problem, solved greedily: each output must lose a share of its noise.
std::vector<const PrecisionFallback::Suspect *>
PrecisionFallback::choose(ArrayRef<Suspect> suspects, ArrayRef<double> noise,
                          double slackUs) const {
  const double allowed = fractionOf(floorDb + marginDbPerRound * round);
  const auto outputs = static_cast<Eigen::Index>(noise.size());
  const auto arrayOf = [&](ArrayRef<double> values) {
    return Eigen::Map<const Eigen::ArrayXd>(values.data(), outputs);
  };
  Eigen::ArrayXd totals = Eigen::ArrayXd::Constant(outputs, std::numeric_limits<double>::min());
  for (const Suspect &suspect : suspects)
    totals += arrayOf(suspect.noise);
  Eigen::ArrayXd needed =
      (arrayOf(noise) > fractionOf(floorDb)).select(1 - allowed / arrayOf(noise), 0);
  const Eigen::ArrayXd weights = (needed > 0).cast<double>() / totals;
  const auto shareOf = [&](const Suspect *suspect) -> Eigen::ArrayXd {
    return arrayOf(suspect->noise) * weights;
  };

  std::multimap<double, const Suspect *, std::greater<>> byValue;
  for (const Suspect &suspect : suspects)
    if (suspect.extraUs)
      byValue.emplace(shareOf(&suspect).sum() / (*suspect.extraUs + slackUs), &suspect);
  std::vector<const Suspect *> chosen;
  for (const Suspect *suspect : llvm::make_second_range(byValue)) {
    if ((needed > 0 && shareOf(suspect) > 0).any()) {
      chosen.push_back(suspect);
      needed -= shareOf(suspect);
    }
  }
  // A late, large choice can make earlier ones needless.
  std::ranges::sort(chosen, std::greater(),
                    [](const Suspect *each) { return std::tie(each->extraUs, each->key); });
  std::erase_if(chosen, [&](const Suspect *suspect) {
    const bool isNeedless = (needed + shareOf(suspect) <= 0).all();
    needed += isNeedless ? shareOf(suspect) : Eigen::ArrayXd::Zero(outputs);
    return isNeedless;
  });
  return chosen;
}

Error PrecisionFallback::explainMiss(const Plan &plan, std::vector<Suspect> suspects) const {
  const std::vector<double> noise = noiseIn(plan.accuracy);
  const size_t worst = llvm::max_element(noise) - noise.begin();
  const OutputAccuracy output = outputsOf(plan.accuracy)[worst];
  std::ranges::sort(suspects, {},
                    [&](const Suspect &each) { return std::pair(-each.noise[worst], each.key); });
  std::string culprits;
  for (const Suspect &suspect : ArrayRef(suspects).take_front(maxNamedOps))
    if (suspect.noise[worst] > 0)
      culprits +=
          llvm::formatv("\n  {0} at {1} alone gives {2:f1} dB", suspect.description,
                        nameOf(suspect.variant.precision), -10 * std::log10(suspect.noise[worst]));
  return fail(
      ErrorKind::Infeasible,
      "the output '{0}' has an SQNR of {1:f1} dB, below the floor of {2:f1} dB. {3}, or lower "
      "<min_sqnr>{4}",
      output.name, output.sqnrDb.value_or(0), floorDb,
      culprits.empty()
          ? "No op is at fault: keep the inputs and outputs float"
          : "The pins and devices leave these ops no wider precision: drop a pin, add a device",
      culprits);
}

Expected<std::vector<OpRefusal>> PrecisionFallback::pinsFor(ModuleOp floatModel, const Plan &plan) {
  const std::vector<double> noise = noiseIn(plan.accuracy);
  std::vector<OpRefusal> pins;
  if (llvm::all_of(noise, [&](double each) { return each <= fractionOf(floorDb); }))
    return pins;
  ++round;
  int64_t weightBytes = 1;
  for (const Plan::Op &op : plan.ops)
    weightBytes += op.weightBytes;
  trials = std::clamp(bytesForAllTrials / weightBytes, fewestTrials, mostTrials);
  TAC_ASSIGN(std::vector<Suspect> suspects, suspectsOf(floatModel, plan));
  TAC_TRY(measure(floatModel, suspects));
  // Even an op that is free to widen brings conversions and moves.
  const double slackUs = plan.cost.totalUs() / static_cast<double>(4 * plan.ops.size() + 1) + 1e-6;
  std::vector<const Suspect *> chosen =
      round <= carefulRounds ? choose(suspects, noise, slackUs) : std::vector<const Suspect *>();
  const bool widensAll = chosen.empty();
  for (const Suspect &suspect : suspects)
    if (widensAll && suspect.extraUs)
      chosen.push_back(&suspect);
  if (chosen.empty())
    return explainMiss(plan, std::move(suspects));
  for (const Suspect *suspect : chosen) {
    widened.insert(suspect->key);
    const int64_t least =
        widensAll ? widthOf(suspect->widest) : widthOf(suspect->variant.precision) + 1;
    for (const Precision precision : narrowPrecisions)
      if (widthOf(precision) < least)
        pins.push_back({suspect->key.first, suspect->key.second, std::nullopt, precision,
                        ("the accuracy floor keeps it from " + nameOf(precision)).str()});
  }
  return pins;
}

} // namespace tac
