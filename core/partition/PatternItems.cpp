#include "core/partition/PatternItems.h"

#include "core/cost/Pins.h"
#include "core/devices/patterns/Trial.h"
#include "core/partition/Legalize.h"
#include "core/quantize/ApplyPrecisions.h"
#include "core/quantize/Ranges.h"

namespace tac {
namespace {

class ItemMaker {
public:
  ItemMaker(const ModelGraph &graph, Pricer &pricer, const PrecisionPolicy &policy,
            CandidateLists &candidateLists)
      : graph(graph), pricer(pricer), policy(policy), candidateLists(candidateLists) {
    for (const auto [index, node] : llvm::enumerate(graph.nodes))
      nodeOf[node.op] = static_cast<int>(index);
  }

  Error offerAt(int root, const VendorPattern &pattern) {
    const auto openPrecisions = candidateLists[root]->openPrecisions;
    const bool isHeld = policy.preferred && llvm::is_contained(openPrecisions, *policy.preferred);
    if (!isHeld)
      TAC_TRY(offer(root, pattern, std::nullopt).takeError());
    bool takesInt8 = false;
    for (const Precision precision : openPrecisions) {
      const bool standsIn = precision == Precision::Uint8 && policy.preferred == Precision::Int8;
      if ((isHeld && precision != policy.preferred && !standsIn) ||
          (precision == Precision::Uint8 && takesInt8) ||
          (precision == Precision::Fp16 && pattern.device == pricer.devices.host()))
        continue;
      const bool perChannel = pricer.devices[pattern.device].spec.defaults.perChannel;
      TAC_ASSIGN(const bool offered, offer(root, pattern, Variant{precision, perChannel}));
      takesInt8 = takesInt8 || (offered && precision == Precision::Int8);
    }
    return Error::success();
  }

  std::vector<solver::Bond> bonds;

private:
  Expected<bool> offer(int root, const VendorPattern &pattern, std::optional<Variant> variant) {
    Trial trial(pattern, graph.nodes[root].op, [&](Operation *op) {
      return !variant ||
             llvm::is_contained(candidateLists[nodeOf.at(op)]->openPrecisions, variant->precision);
    });
    if (variant)
      convert(trial, *variant);
    TAC_ASSIGN(const bool applies, trial.apply(*pricer.transformations));
    if (!applies)
      return false;
    double costUs = 0;
    for (Operation *op : trial.made) {
      if (variant && variant->precision == Precision::Fp16)
        op->setDiscardableAttr(mark::fp16, mlir::UnitAttr::get(op->getContext()));
      TAC_ASSIGN(
          const Lowering *lowering,
          pricer.lower(pricer.canonical(op, graph.nodes[root].hasComputedShape), pattern.device));
      if (!lowering->verdict.costUs)
        return false;
      costUs += *lowering->verdict.costUs;
    }
    for (Operation *op : trial.absorbed) {
      TAC_ASSIGN(const auto pins, pinsOf(op, pricer.devices));
      if (llvm::any_of(pins, [&](const Target &pin) {
            return !pin.allows(pattern.device, variant ? variant->precision : precisionOf(op));
          }))
        return false;
    }
    ++groups;
    for (Operation *op : trial.absorbed)
      addItem(nodeOf.at(op), root, pattern, variant, costUs);
    return true;
  }

  static void convert(Trial &trial, Variant variant) {
    for (const auto [input, original] :
         llvm::zip(trial.function().getArguments(), trial.originalInputs()))
      if (const std::optional<Range> range = rangeOf(original))
        setRange(input, *range);
    applyPrecisions(trial.function(), {[&](Operation *op) {
                      return trial.originalOf(op) ? std::optional(variant) : std::nullopt;
                    }});
  }

  /// The root bears the whole cost.
  void addItem(int node, int root, const VendorPattern &pattern, std::optional<Variant> variant,
               double costUs) {
    CanonicalOp &own = pricer.canonical(graph.nodes[node]);
    const CanonicalOp &canonical = variant ? pricer.canonicalAt(own, *variant) : own;
    auto candidates = std::make_shared<OpCandidates>(*candidateLists[node]);
    candidates->ownLowerings.push_back(
        std::make_shared<Lowering>(directLowering(canonical, {node == root ? costUs : 0, ""})));
    candidates->items.push_back(
        {pattern.device, variant ? variant->precision : own.description->precision, variant,
         candidates->ownLowerings.back().get(), groups, node == root ? &pattern : nullptr});
    candidateLists[node] = std::move(candidates);
    if (node != root)
      bonds.push_back({node, root, groups});
  }

  const ModelGraph &graph;
  Pricer &pricer;
  const PrecisionPolicy &policy;
  CandidateLists &candidateLists;
  DenseMap<Operation *, int> nodeOf;
  int groups = 0;
};

} // namespace

Expected<std::vector<solver::Bond>> addPatternItems(const ModelGraph &graph, Pricer &pricer,
                                                    const PrecisionPolicy &policy,
                                                    CandidateLists &candidateLists) {
  if (!pricer.transformations || pricer.transformations->patterns.empty())
    return std::vector<solver::Bond>();
  ItemMaker maker(graph, pricer, policy, candidateLists);
  for (const VendorPattern &pattern : pricer.transformations->patterns)
    for (const auto [index, node] : llvm::enumerate(graph.nodes))
      if (is(node.op, pattern.root) && !hasEffects(node.op))
        TAC_TRY(maker.offerAt(static_cast<int>(index), pattern));
  return std::move(maker.bonds);
}

Error applyPatterns(ModuleOp module, const Pricer &pricer) {
  if (!pricer.transformations || pricer.transformations->patterns.empty())
    return Error::success();
  SmallVector<Operation *> roots;
  module.walk([&](Operation *op) {
    if (op->hasAttr(mark::pattern))
      roots.push_back(op);
  });
  mlir::SymbolTable symbols(module);
  // Last first, so that each pattern still finds the ops that it looked at without absorbing them.
  for (Operation *root : llvm::reverse(roots)) {
    TAC_ASSIGN(const int device, deviceOf(root, pricer.devices));
    Trial trial(*pricer.transformations->find(device, textMark(root, mark::pattern)), root,
                [](Operation *) { return true; });
    // With its final scales it may no longer apply. A device that lacks the ops then refuses them.
    TAC_ASSIGN(const bool applies, trial.apply(*pricer.transformations));
    if (applies && llvm::all_of(ArrayRef(trial.absorbed).drop_back(), [&](Operation *op) {
          return op->getAttr(mark::absorbed) == root->getAttr(mark::absorbed);
        }))
      std::move(trial).commit(symbols);
  }
  module.walk([](Operation *op) {
    op->removeDiscardableAttr(mark::pattern);
    op->removeDiscardableAttr(mark::absorbed);
  });
  return Error::success();
}

} // namespace tac
