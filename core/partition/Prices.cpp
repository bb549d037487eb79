#include "core/partition/Prices.h"

#include "core/cost/ProblemBuilder.h"
#include "core/quantize/Eligibility.h"
#include "core/solver/Checker.h"
#include "core/transforms/NarrowForms.h"

namespace tac {
namespace {

/// A fallback's penalty is this factor times the sum of its op's cost and the mean op cost. It
/// doubles if the weights stay float.
constexpr double fallbackFactor = 10;
constexpr double fourBitsFactor = 10;

/// The bytes in the file of the weights of each form.
class WeightSizes {
public:
  WeightSizes(const ModelGraph &graph, const CandidateLists &candidateLists) {
    for (const auto [node, candidates] : llvm::zip(graph.nodes, candidateLists))
      if (candidates->weightElements > 0 && ++readers[dataOf(node.op)] == 1)
        floatBytes += 4 * static_cast<double>(candidates->weightElements);
    if (floatBytes > 0)
      stored = narrowFormsOf(graph.functions[0].op->getParentOfType<ModuleOp>());
  }

  double of(Operation *op, const OpCandidates &candidates, const Variant &variant) const {
    if (candidates.weightElements == 0)
      return 0;
    const char *data = dataOf(op);
    unsigned bits =
        std::min(variant.storedBits(), variant.precision == Precision::Fp16 ? 16U : 32U);
    if (const auto form = stored.find(data); form != stored.end() && variant.isFloat())
      bits = std::min(bits, bitWidth(storageOf(form->second.type)));
    return static_cast<double>(candidates.weightElements) * bits / 8 / readers.lookup(data);
  }

  double floatBytes = 0;

private:
  static const char *dataOf(Operation *op) {
    return constantBytes(floatWeightsOf(op)[0]->get()).data.data();
  }

  DenseMap<const char *, int> readers;
  DenseMap<const char *, NarrowForm> stored;
};

double leastCostUs(const solver::Choices &choices) {
  return std::ranges::min(choices, {}, &solver::Choice::costUs).costUs;
}

/// Gives the tensor its own table of transfer costs, in which quantizing it has a noise penalty.
void priceConversions(solver::Problem &problem, solver::Tensor &tensor, const OpKey &key,
                      const Prices &prices, double noiseUs) {
  solver::Transfers transfers = problem.transfers[tensor.kind];
  for (const Precision precision : integerPrecisions) {
    const double extraUs = noiseUs * prices.noiseOfConversion(key, precision);
    for (const int device : llvm::seq(problem.deviceCount))
      for (const int from : llvm::seq(solver::maxFormats))
        if (const auto costUs = transfers.conversionUs(device, from, formatOf(precision));
            costUs && from != formatOf(Precision::Int8) && from != formatOf(Precision::Uint8))
          transfers.setConversion(device, from, formatOf(precision), *costUs + extraUs);
  }
  tensor.kind = static_cast<int>(problem.transfers.size());
  problem.transfers.push_back(std::move(transfers));
}

} // namespace

solver::Problem withPrices(solver::Problem problem, const ModelGraph &graph,
                           const CandidateLists &candidateLists, const Prices &prices) {
  const WeightSizes sizes(graph, candidateLists);
  double unitUs = 1e-3;
  for (const solver::Choices &choices : problem.ops)
    unitUs += leastCostUs(choices);
  for (auto [index, node, choices, candidates] :
       llvm::enumerate(graph.nodes, problem.ops, candidateLists)) {
    const double slowestUs =
        std::ranges::max(choices, {}, &solver::Choice::costUs).costUs + unitUs / graph.size();
    const double fallbackUs = fallbackFactor * (leastCostUs(choices) + unitUs / graph.size());
    for (auto [choice, item] : llvm::zip(choices, candidates->items)) {
      const Variant variant = item.variant.value_or(Variant());
      double bytes = sizes.of(node.op, *candidates, variant);
      if (prices.countsMemory && variant.isFloat())
        bytes += sizes.of(node.op, *candidates, {}) / 4;
      choice.costUs += (bytes > 0 ? unitUs * prices.size * bytes / sizes.floatBytes : 0);
      // Only a high price of size selects 4-bit weights, first for the least noisy or earliest ops.
      if (variant.weightBits == 4 && prices.avoidsFourBits)
        choice.costUs +=
            unitUs * (bytes / sizes.floatBytes *
                          (fourBitsFactor + static_cast<double>(index) / graph.size()) +
                      (prices.noiseOfOp ? prices.noiseOfOp(keyOf(node.op), variant) : 0));
      if (item.isFallback)
        choice.costUs +=
            fallbackUs * (candidates->weightElements > 0 && variant.storedBits() == 32 ? 2 : 1);
      const double noiseUs = prices.avoidsClipping && isInteger(variant.precision)
                                 ? fallbackFactor * unitUs
                             : item.variant && prices.noise > 0
                                 ? unitUs * prices.noise * prices.noiseOfOp(keyOf(node.op), variant)
                                 : 0;
      choice.costUs += noiseUs;
      choice.isLastResort = noiseUs > slowestUs;
    }
  }
  for (auto [tensor, source] : llvm::zip(problem.tensors, graph.tensors))
    if (prices.noise > 0 && isFloat32(source.value.getType()))
      priceConversions(problem, tensor, keyOf(source.value), prices, unitUs * prices.noise);
  return problem;
}

Selection selectionOf(const solver::Problem &problem, const solver::Assignment &assignment,
                      const ModelGraph &graph, const CandidateLists &candidateLists) {
  Selection selection;
  const WeightSizes sizes(graph, candidateLists);
  for (const auto [node, candidates, choice] : llvm::zip(graph.nodes, candidateLists, assignment)) {
    const std::optional<Variant> &variant = candidates->items[choice].variant;
    if (variant && keyOf(node.op).origin != OpKey::unknown)
      selection.variants[keyOf(node.op)] = *variant;
    selection.weightBytes += sizes.of(node.op, *candidates, variant.value_or(Variant()));
  }
  for (const auto [tensor, source] : llvm::zip(problem.tensors, graph.tensors)) {
    const uint8_t own = problem.copyAt(tensor.producer, assignment).format;
    for (const Precision precision : integerPrecisions) {
      const auto wants = [&](solver::Port reader) {
        return problem.copyAt(reader, assignment).format == formatOf(precision);
      };
      if (own != formatOf(precision) && own != formatOf(Precision::Int8) &&
          own != formatOf(Precision::Uint8) && llvm::any_of(tensor.readers, wants))
        selection.conversions.emplace_back(keyOf(source.value), precision);
    }
  }
  solver::Router router(problem);
  selection.latencyUs =
      solver::check(problem, assignment, router).value_or(solver::Cost()).totalUs();
  return selection;
}

} // namespace tac
