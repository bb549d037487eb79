#include "core/bench/CostModel.h"

#include "core/bench/BenchmarkGenerator.h"
#include "core/bench/LeastSquares.h"
#include "core/support/Parallel.h"

#include "llvm/Support/xxhash.h"

namespace tac {
namespace {

/// The finest resolution of timers and profiler reports.
constexpr double finestUs = 0.05;

struct Benchmark {
  Recipe recipe;
  double timeUs = 0;
  std::vector<double> unitsUs;
  /// The quantities of the op under test, or nullopt if the device does not support it.
  std::optional<Quantities> quantities;
  /// The total size and the number of the model's inputs and outputs.
  double endBytes = 0, ends = 0;
};

Error describe(Benchmark &benchmark, const Device &device, MLIRContext &context) {
  TAC_ASSIGN(const std::optional<GeneratedModel> generated,
             GeneratedModel::make(benchmark.recipe, context));
  const OpRule *rule = device.spec.ruleFor(benchmark.recipe.op);
  if (!generated || !rule)
    return Error::success();
  const auto ops = generated->ops();
  // If the op under test lies between two ADDs, skip the first of them.
  const auto inner =
      ArrayRef(ops).drop_front(ops.size() == 3 && benchmark.recipe.sizes.amid != 0 ? 1 : 0);
  const OpDescription op(
      *llvm::find_if(inner, [&](Operation *each) { return is(each, benchmark.recipe.op); }), false);
  TAC_ASSIGN(const Verdict verdict, device.price(op));
  if (!verdict.costUs)
    return Error::success();
  TAC_ASSIGN(benchmark.quantities.emplace(op)[Quantity::EstimateUs], device.estimateUs(op, *rule));
  FuncOp function = generated->function();
  for (const Type type :
       llvm::concat<const Type>(function.getArgumentTypes(), function.getResultTypes())) {
    benchmark.endBytes += static_cast<double>(byteSize(type));
    ++benchmark.ends;
  }
  return Error::success();
}

Expected<std::vector<Benchmark>> benchmarksIn(const Measurements &measurements,
                                              const Device &device) {
  constexpr size_t perContext = 16;
  std::vector<Benchmark> all;
  for (const auto &[name, timeUs] : measurements.timesUs) {
    TAC_ASSIGN(const Recipe recipe, Recipe::parse(name));
    if (recipe.sizes.amid == Sizes::framed && measurements.source != Measurements::Source::Vela)
      return fail("{0} was exported <for_vela>, but its time does not come from Vela", name);
    const auto units = measurements.unitsUs.find(name);
    all.push_back({recipe, timeUs,
                   units == measurements.unitsUs.end() ? std::vector<double>() : units->second});
  }
  // The order decides which benchmarks are held out, so it must be independent of their sizes.
  std::vector<std::pair<uint64_t, Benchmark>> keyed;
  for (const Benchmark &each : all)
    keyed.emplace_back(llvm::xxh3_64bits(each.recipe.name()), each);
  llvm::sort(keyed, llvm::less_first());
  llvm::copy(llvm::make_second_range(keyed), all.begin());
  TAC_TRY(parallelFor(llvm::divideCeil(all.size(), perContext), 0, [&](size_t chunk) -> Error {
    const std::unique_ptr<MLIRContext> context = makeContext();
    for (Benchmark &each :
         llvm::MutableArrayRef(all).drop_front(chunk * perContext).take_front(perContext))
      TAC_TRY(within(each.recipe.name(), describe(each, device, *context)));
    return Error::success();
  }));
  llvm::erase_if(all, [](const Benchmark &each) { return !each.quantities; });
  return all;
}

/// Estimates the overhead of a run, as the cost of a link. Half of its fixed part is for the
/// inputs, and half for the outputs.
std::optional<Link> overheadOf(ArrayRef<Benchmark> all, const Measurements &measurements,
                               int64_t withMoves, bool growsWithBytes) {
  std::vector<std::array<double, 3>> rows;
  for (const Benchmark &chain : all) {
    Recipe single = chain.recipe;
    single.sizes.repeats = 1;
    const std::optional<double> singleUs = measurements.find(single.name());
    if (chain.recipe.sizes.repeats != longChain || chain.recipe.sizes.withMoves != withMoves ||
        !singleUs || (!growsWithBytes && chain.endBytes > 1024))
      continue;
    const double scale = std::max(*singleUs, finestUs);
    rows.push_back({2 / scale, growsWithBytes ? chain.endBytes / scale : 0,
                    withoutOpsUs(*singleUs, chain.timeUs) / scale});
  }
  if (rows.empty())
    return std::nullopt;
  const Eigen::Map<Eigen::Matrix3Xd> table(rows[0].data(), 3, std::ssize(rows));
  const Eigen::VectorXd weights =
      nonNegativeLeastSquares(table.topRows(2).transpose(), table.row(2).transpose());
  return Link{weights[0], weights[1] > 0 ? std::optional(1 / (weights[1] * 1000)) : std::nullopt};
}

/// Detects fusions: a pair is fused if it takes little longer than its main op. Pairs that were not
/// timed keep the `earlier` rules.
std::optional<std::vector<FusionRule>> fusionsIn(ArrayRef<Benchmark> all,
                                                 const Measurements &measurements, double runUs,
                                                 ArrayRef<FusionRule> earlier) {
  std::map<std::tuple<Precision, OpCode, OpCode>, std::vector<double>> shares;
  for (const Benchmark &pair : all) {
    if (!pair.recipe.then)
      continue;
    std::optional<double> keptUs =
        measurements.find(baselineOf(pair.recipe).value_or(Recipe()).name());
    std::optional<double> hiddenUs = measurements.find(pair.recipe.second().name());
    if (pair.recipe.op == OpCode::PAD)
      std::swap(keptUs, hiddenUs);
    if (keptUs && hiddenUs > runUs)
      shares[{pair.recipe.precision, *pair.recipe.then, pair.recipe.op}].push_back(
          (pair.timeUs - *keptUs) / (*hiddenUs - runUs));
  }
  if (shares.empty())
    return std::nullopt;
  std::map<std::pair<Precision, OpCode>, FusionRule> rules;
  for (const auto &[key, observed] : shares) {
    const auto &[precision, then, first] = key;
    if (medianOf(observed) > 0.25)
      continue;
    FusionRule &rule =
        rules.try_emplace({precision, then}, FusionRule{{}, {then}, {}, first == OpCode::PAD})
            .first->second;
    rule.first.push_back(first);
    rule.precisions.insert(precision);
  }
  std::vector<FusionRule> found;
  llvm::append_range(found, llvm::make_second_range(rules));
  for (const FusionRule &rule : earlier) {
    for (const OpCode then : rule.then) {
      for (const Precision precision : allPrecisions) {
        FusionRule kept{rule.first, {then}, {}, rule.freesFirst};
        kept.precisions.insert(precision);
        llvm::erase_if(kept.first,
                       [&](OpCode first) { return shares.contains({precision, then, first}); });
        if (rule.precisions.contains(precision) && !kept.first.empty())
          found.push_back(std::move(kept));
      }
    }
  }
  return found;
}

using Observations = std::map<std::pair<OpCode, Precision>, std::vector<Observation>>;

Observations observe(ArrayRef<Benchmark> all, const Measurements &measurements, Link overhead) {
  Observations observations;
  for (const Benchmark &each : all) {
    const Recipe &recipe = each.recipe;
    if (recipe.then || recipe.sizes.repeats > 1 || recipe.sizes.withMoves != 0)
      continue;
    // The baseline of an op amid others has one input less.
    const std::optional<Recipe> baseline = baselineOf(recipe);
    const std::optional<double> othersUs = baseline ? measurements.find(baseline->name()) : 0;
    const double restUs =
        baseline ? overhead.costUs(std::llround(each.endBytes / each.ends)) - overhead.latencyUs
                 : 2 * overhead.costUs(std::llround(each.endBytes / 2));
    if (!othersUs)
      continue;
    const double timeUs = each.timeUs - *othersUs - restUs;
    observations[{recipe.op, recipe.precision}].push_back(
        {*each.quantities, timeUs, std::max(timeUs, 0.0) + *othersUs + restUs / 2 + finestUs,
         baseline ? std::vector<double>() : each.unitsUs});
  }
  return observations;
}

/// Summarizes the held-out errors, unless there are too few to be meaningful.
Fit judge(ArrayRef<double> heldOutErrors) {
  constexpr size_t fewestErrors = 5;
  return heldOutErrors.size() < fewestErrors
             ? Fit()
             : Fit{.medianErrorPercent = medianPercent(heldOutErrors),
                   .withinTenPercent = percentWithin(heldOutErrors, 0.1)};
}

} // namespace

Expected<CostModel> fitCostModel(const Measurements &measurements, const Device &device) {
  TAC_ASSIGN(const std::vector<Benchmark> all, benchmarksIn(measurements, device));
  CostModel model;
  // Profiles give the times of the ops only, so they have no overhead to subtract.
  Link overhead;
  if (measurements.source == Measurements::Source::Own) {
    const std::optional<Link> moves = overheadOf(all, measurements, 1, /*growsWithBytes=*/true);
    const std::optional<Link> own = overheadOf(all, measurements, 0, !moves && !device.spec.isHost);
    overhead = own.value_or(Link());
    model.link = device.spec.isHost ? std::nullopt : moves ? moves : own;
  }
  model.fusions = fusionsIn(all, measurements, 2 * overhead.latencyUs, device.spec.fusions);

  Observations observations = observe(all, measurements, overhead);
  std::erase_if(observations,
                [](const auto &entry) { return entry.second.size() < fewestObservations; });
  if (observations.empty())
    return fail("no kind of op has the {0} times that a fit needs; measure more benchmarks",
                fewestObservations);
  auto jobs = llvm::to_vector(llvm::make_pointer_range(observations));
  std::ranges::sort(jobs, std::greater(),
                    [](const auto *job) { return std::pair(job->second.size(), job->first); });
  for (const auto *job : jobs)
    model.ops[job->first].benchmarks = job->second.size();
  TAC_TRY(parallelFor(jobs.size(), 0, [&](size_t index) {
    const auto &[kind, observed] = *jobs[index];
    model.ops.at(kind).regression = fitFormula(observed, operatorFor(kind.first));
    return Error::success();
  }));

  std::vector<double> errors;
  std::vector<double> ratios;
  for (auto &[kind, op] : model.ops) {
    op.fit = judge(op.regression.heldOutErrors);
    llvm::append_range(errors, op.regression.heldOutErrors);
    for (const Observation &each : observations[kind]) {
      op.totalUs += each.timeUs;
      if (each.quantities[Quantity::EstimateUs] > 0 && each.timeUs > 0)
        ratios.push_back(each.timeUs / each.quantities[Quantity::EstimateUs]);
    }
  }
  model.fit = judge(errors);
  model.fit.benchmarks = all.size();
  model.fit.othersScale = ratios.empty() ? 1 : std::clamp(medianOf(ratios), 1e-9, 1e9);
  return model;
}

} // namespace tac
