#include "core/pipeline/PricePath.h"

#include "core/solver/Solver.h"

namespace tac {
namespace {

/// Every form but float32 has a little noise, so that a high enough price removes it.
constexpr double leastNoise = 1e-6, mostNoise = 1e3;

double priceAt(int step) {
  return step == 0 ? 0 : step == PricePath::lastStep ? 1e9 : std::pow(10, (step - 33) / 8.0);
}

unsigned narrowestBits(const CompileContext &context) {
  return context.method == Method::Fp16 ? 16 : context.options.weights.bits;
}

} // namespace

int narrownessOf(const Variant &variant) {
  constexpr std::array order{Precision::F32,    Precision::Fp16, Precision::Int16x8,
                             Precision::Hybrid, Precision::Int8, Precision::Uint8};
  const unsigned bits = variant.storedBits();
  return static_cast<int>(llvm::find(order, variant.precision) - order.begin()) + (bits == 4 ? 8
                                                                                   : bits == 32
                                                                                       ? 0
                                                                                       : 2);
}

Expected<std::unique_ptr<PricePath>> PricePath::create(ModuleOp unplaced, CompileContext &context,
                                                       const NoiseModel *model, Noise weights) {
  std::unique_ptr<PricePath> path(new PricePath(context, model, std::move(weights)));
  path->module = unplaced.clone();
  if (context.method == Method::Ptq || context.method == Method::Fp16) {
    TAC_ASSIGN(Pricer * pricer, context.pricer());
    PrecisionPolicy policy = context.policy();
    policy.allowsWider = model != nullptr;
    TAC_ASSIGN(path->placer, Placer::create(*path->module, *pricer, policy, {}));
  }
  for (const FuncOp function : unplaced.getOps<FuncOp>())
    for (Operation *op : operatorsOf(function))
      if (const int64_t count =
              context.method == Method::Ptq ? 0 : roundedElements(op, context.method);
          count > 0)
        path->elements[keyOf(op)] = static_cast<double>(count);
  return path;
}

double PricePath::scalarOf(const OpKey &key, const Variant &variant) {
  const auto [found, isNew] = scalars.try_emplace({key, variant});
  if (isNew)
    found->second = std::min((model->ofOp(key, variant) * weights).maxCoeff(), mostNoise) +
                    leastNoise * narrownessOf(variant);
  return found->second;
}

Selection PricePath::withRoundedWeights(Selection selection,
                                        const CompileContext::Steering &steering) const {
  for (const auto &[key, count] : elements) {
    const auto found = steering.weightBits.find(key);
    const unsigned bits =
        found == steering.weightBits.end() ? narrowestBits(context) : found->second;
    if (bits != 32)
      selection.variants[key].weightBits = bits;
    selection.weightBytes += count * bits / 8;
  }
  return selection;
}

PricePath::Point PricePath::solve(Prices prices) {
  Point point{{std::move(prices), {}, model != nullptr}};
  const double price = point.steering.prices.noise;
  double total = 0;
  for (const double count : llvm::make_second_range(elements))
    total += count;
  for (const auto &[key, count] : elements) {
    const auto costOf = [&, &key = key, count = count](unsigned bits) {
      return count * bits / 32 / total +
             (bits == 32 || price == 0 ? 0 : price * scalarOf(key, {Precision::F32, true, bits}));
    };
    const unsigned narrowest = narrowestBits(context);
    if (const unsigned bits =
            std::min({narrowest, std::max(narrowest, 8U), 32U},
                     [&](unsigned one, unsigned other) { return costOf(one) < costOf(other); });
        bits != narrowest)
      point.steering.weightBits[key] = bits;
  }
  if (placer) {
    const solver::Problem problem =
        withPrices(placer->unpriced, *placer->graph, placer->candidateLists, point.steering.prices);
    solver::Router router(problem);
    if (const std::optional<solver::Solution> solution =
            context.options.strategy == Strategy::FirstFit ? solver::firstFit(problem, router)
                                                           : solver::solve(problem, router, {}))
      point.selection = selectionOf(placer->unpriced, solution->assignment, *placer->graph,
                                    placer->candidateLists);
  }
  point.selection = withRoundedWeights(std::move(point.selection), point.steering);
  return point;
}

const PricePath::Point &PricePath::at(int step) {
  constexpr int sizeSteps = 12;
  if (points.contains(step))
    return points.at(step);
  Prices prices{.noise = priceAt(step),
                .noiseOfOp = [this](const OpKey &key,
                                    const Variant &variant) { return scalarOf(key, variant); },
                .noiseOfConversion =
                    [this](const OpKey &key, Precision precision) {
                      return std::min((model->ofConversion(key, precision) * weights).maxCoeff(),
                                      mostNoise);
                    }};
  Point point = solve(prices);
  if (maxWeightBytes && point.selection.weightBytes > *maxWeightBytes) {
    prices.countsMemory = false;
    double low = Prices::tieBreak;
    double high = prices.size = 1e6 * std::max(prices.noise, 1.0);
    point = solve(prices);
    for (int round = 0; round < sizeSteps; ++round) {
      prices.size = std::sqrt(low * high);
      Point tried = solve(prices);
      const bool fits = tried.selection.weightBytes <= *maxWeightBytes;
      (fits ? high : low) = prices.size;
      if (fits)
        point = std::move(tried);
    }
  }
  return points[step] = std::move(point);
}

void PricePath::limitWeights(double bytes) {
  maxWeightBytes = bytes;
  points.clear();
}

} // namespace tac
