#include "core/partition/OpCandidates.h"

#include "core/cost/Pins.h"
#include "core/cost/ProblemBuilder.h"
#include "core/quantize/Eligibility.h"
#include "core/quantize/Ranges.h"
#include "core/quantize/ScaleGroups.h"

namespace tac {
namespace {

constexpr std::array integerPrecisions{Precision::Int8, Precision::Uint8, Precision::Int16x8};
/// Half of fp16's largest value, since other inputs may go further than the samples did.
constexpr float fp16Reach = 32752;

/// The other precisions that an op could have on some device.
struct OpenPrecisions {
  SmallVector<Precision, 4> precisions;
  std::string whyFloat;

  bool operator<(const OpenPrecisions &other) const {
    return std::tie(precisions, whyFloat) < std::tie(other.precisions, other.whyFloat);
  }
};

bool fitsFp16(Operation *op, bool needsRanges) {
  const bool converts = is(op, OpCode::QUANTIZE) || is(op, OpCode::DEQUANTIZE);
  if ((!converts && precisionOf(op) != Precision::F32) || hasEffects(op))
    return false;
  bool anyFloat = false;
  for (const Value tensor : llvm::concat<Value>(op->getOperands(), op->getResults())) {
    if (!isFloat32(tensor.getType()))
      continue;
    anyFloat = true;
    const std::optional<Range> range = rangeOf(tensor);
    if (range ? !range->isFinite() || range->reach() > fp16Reach : needsRanges)
      return false;
  }
  return anyFloat;
}

bool isNarrow(const OpCandidates::Item &item) {
  return item.variant && item.precision != Precision::Fp16;
}

class CandidateFinder {
public:
  CandidateFinder(const ModelGraph &graph, Pricer &pricer, const PrecisionPolicy &policy)
      : pricer(pricer), devices(pricer.devices), policy(policy) {
    for (const Precision precision : integerPrecisions)
      groups.emplace_back(precision);
    for (const ModelGraph::Node &node : graph.nodes)
      openByNode.push_back(openPrecisionsOf(node.op));
    llvm::for_each(groups, std::mem_fn(&ScaleGroups::settle));
    for (auto [node, openPrecisions] : llvm::zip(graph.nodes, openByNode))
      closeUnsafe(node.op, openPrecisions);
  }

  Expected<std::shared_ptr<const OpCandidates>> candidatesOf(const ModelGraph::Node &node,
                                                             size_t index) {
    CanonicalOp &canonical = pricer.canonical(node);
    const OpenPrecisions &openPrecisions = openByNode[index];
    const void *pins = node.op->getDiscardableAttr(mark::pins).getAsOpaquePointer();
    std::shared_ptr<const OpCandidates> &candidates =
        known[{&canonical, pins, node.op->getDiscardableAttr(mark::skipAnnotation) != nullptr,
               openPrecisions}];
    if (!candidates) {
      TAC_ASSIGN(const auto targets, pinsOf(node.op, devices));
      TAC_ASSIGN(OpCandidates made, makeCandidates(canonical, openPrecisions, targets));
      candidates = std::make_shared<const OpCandidates>(std::move(made));
    }
    return candidates;
  }

private:
  OpenPrecisions openPrecisionsOf(Operation *op) {
    OpenPrecisions openPrecisions{{}, textMark(op, mark::whyFloat).str()};
    if (policy.allowsFp16 && fitsFp16(op, policy.allowsIntegers))
      openPrecisions.precisions.push_back(Precision::Fp16);
    if (!policy.allowsIntegers || precisionOf(op) != Precision::F32)
      return openPrecisions;
    if (is(op, OpCode::EMBEDDING_LOOKUP) && readsLargeTable(op)) {
      openPrecisions.precisions.push_back(Precision::Hybrid);
      return openPrecisions;
    }
    if (std::optional<std::string> reason = whyNotQuantizable(op)) {
      openPrecisions.whyFloat = std::move(*reason);
      return openPrecisions;
    }
    for (auto [precision, group] : llvm::zip(integerPrecisions, groups)) {
      if (!hasKernel(*operatorOf(op), precision))
        continue;
      if (group.add(op))
        openPrecisions.precisions.push_back(precision);
      else if (precision == Precision::Int8)
        openPrecisions.whyFloat =
            "its operands must share one scale, and one of them has a fixed scale "
            "that the others exceed";
    }
    return openPrecisions;
  }

  void closeUnsafe(Operation *op, OpenPrecisions &openPrecisions) const {
    for (const auto [precision, group] : llvm::zip(integerPrecisions, groups)) {
      const std::optional<std::string> reason =
          llvm::is_contained(openPrecisions.precisions, precision) ? group.whyUnsafe(op)
                                                                   : std::nullopt;
      if (reason)
        llvm::erase(openPrecisions.precisions, precision);
      if (reason && (precision == Precision::Int8 || precision == policy.preferred))
        openPrecisions.whyFloat = *reason;
    }
  }

  std::string reasonFor(const Target &pin) const {
    return !pin.reason.empty()
               ? pin.reason
               : (pin.isExcluded ? "it is excluded from " : "it is pinned to ") + pin.str(devices);
  }

  /// Adds the device's items, and gives the reason to show if there are none.
  Expected<std::string> addItems(OpCandidates &candidates, CanonicalOp &canonical, int device,
                                 const OpenPrecisions &openPrecisions, ArrayRef<Target> pins) {
    const OpRule *rule = devices[device].spec.ruleFor(
        canonical.description->row.code, canonical.description->view().raw->custom_code);
    SmallVector<std::optional<Variant>, 5> variants{std::nullopt};
    for (const Precision precision : openPrecisions.precisions)
      if (precision != Precision::Fp16 || device != devices.host())
        variants.emplace_back(Variant{precision, !rule || rule->perChannel});

    std::string wrongPrecision;
    std::string reason;
    bool takesInt8 = false;
    for (const std::optional<Variant> &variant : variants) {
      const Precision precision = variant ? variant->precision : canonical.description->precision;
      // uint8 is the less accurate of the two, so it is only for devices that lack int8.
      if (variant && precision == Precision::Uint8 && takesInt8 &&
          llvm::none_of(pins, [](const Target &pin) { return pin.precision == Precision::Uint8; }))
        continue;
      CanonicalOp &atPrecision = variant ? pricer.canonicalAt(canonical, *variant) : canonical;
      TAC_ASSIGN(const bool isCovered, variant &&isInteger(precision) && pricer.libraries
                                           ? pricer.libraries->covers(atPrecision.op, device)
                                           : true);
      if (!isCovered) {
        reason = reason.empty() ? llvm::formatv("its {0} library has no function for this op",
                                                nameOf(pricer.libraries->opsetOf(device)))
                                      .str()
                                : reason;
        continue;
      }
      TAC_ASSIGN(const Lowering *lowering, pricer.lower(atPrecision, device));
      if (variant && lowering->rewrite && lowering->rewrite->runsInFloat)
        continue;
      if (!lowering->verdict.costUs) {
        std::string &kept = lowering->verdict.wrongPrecision ? wrongPrecision : reason;
        if (kept.empty() && reason.empty())
          candidates.constraints[device] = lowering->verdict.constraint;
        kept = kept.empty() ? lowering->verdict.reason : kept;
        continue;
      }
      takesInt8 = takesInt8 || precision == Precision::Int8;
      const auto *against =
          llvm::find_if(pins, [&](const Target &pin) { return !pin.allows(device, precision); });
      if (against == pins.end())
        candidates.items.push_back({device, precision, variant, lowering});
      else
        reason = reasonFor(*against);
    }
    if (reason.empty() && !openPrecisions.whyFloat.empty())
      return wrongPrecision + ", and " + openPrecisions.whyFloat;
    return reason.empty() ? wrongPrecision : reason;
  }

  void keepPreferred(OpCandidates &candidates) const {
    const auto isPreferred = [&](const OpCandidates::Item &item) {
      return item.variant &&
             (item.variant->precision == policy.preferred ||
              (item.variant->precision == Precision::Uint8 && policy.preferred == Precision::Int8));
    };
    if (!policy.preferred || llvm::none_of(candidates.items, isPreferred))
      return;
    for (const OpCandidates::Item &item : candidates.items)
      if (candidates.refusals[item.device].empty())
        candidates.refusals[item.device] =
            ("it does not run the op at " + nameOf(*policy.preferred) + ", which was asked for")
                .str();
    llvm::erase_if(candidates.items, std::not_fn(isPreferred));
  }

  Expected<OpCandidates> makeCandidates(CanonicalOp &canonical,
                                        const OpenPrecisions &openPrecisions,
                                        ArrayRef<Target> pins) {
    OpCandidates candidates{.whyFloat = openPrecisions.whyFloat,
                            .openPrecisions = openPrecisions.precisions};
    candidates.constraints.resize(devices.size());
    for (const int device : llvm::seq(devices.size())) {
      const size_t before = candidates.items.size();
      TAC_ASSIGN(const std::string reason,
                 addItems(candidates, canonical, device, openPrecisions, pins));
      candidates.refusals.push_back(candidates.items.size() == before ? reason : "");
    }
    keepPreferred(candidates);
    // A lookup costs the same at any width, but its table is most of many a file.
    if (policy.shrinksTables && readsLargeTable(canonical.op))
      for (const OpCandidates::Item &item :
           llvm::to_vector(llvm::make_filter_range(candidates.items, isNarrow)))
        llvm::erase_if(candidates.items, [&](const OpCandidates::Item &other) {
          return other.device == item.device && !isNarrow(other);
        });
    for (const OpCandidates::Item &item : candidates.items)
      candidates.refusals[item.device] = candidates.constraints[item.device] = "";
    return candidates;
  }

  Pricer &pricer;
  const DeviceSet &devices;
  const PrecisionPolicy &policy;
  std::vector<ScaleGroups> groups;
  std::vector<OpenPrecisions> openByNode;
  std::map<std::tuple<CanonicalOp *, const void *, bool, OpenPrecisions>,
           std::shared_ptr<const OpCandidates>>
      known;
};

} // namespace

solver::Choices OpCandidates::choices() const {
  return llvm::map_to_vector<4>(items, [](const Item &item) {
    return solver::Choice{{static_cast<uint8_t>(item.device),
                           item.variant ? formatOf(item.variant->precision) : uint8_t{0}},
                          item.lowering->verdict.costUs.value_or(0),
                          item.group};
  });
}

Expected<CandidateLists> candidatesFor(const ModelGraph &graph, Pricer &pricer,
                                       const PrecisionPolicy &policy) {
  for (const ModelGraph::Node &node : graph.nodes)
    if (!operatorOf(node.op))
      return fail("{0} is not a TFLite operator, so no device can run it", describe(node.op));
  CandidateFinder maker(graph, pricer, policy);
  CandidateLists candidateLists;
  for (const auto [index, node] : llvm::enumerate(graph.nodes)) {
    TAC_ASSIGN(candidateLists.emplace_back(), maker.candidatesOf(node, index));
  }
  return candidateLists;
}

Error requireItems(const ModelGraph &graph, const CandidateLists &candidateLists,
                   const DeviceSet &devices) {
  for (const auto [index, candidates] : llvm::enumerate(candidateLists)) {
    if (!candidates->items.empty())
      continue;
    std::string reasons;
    for (const auto [device, reason] : llvm::enumerate(candidates->refusals))
      reasons += llvm::formatv("\n  {0}: {1}", devices[static_cast<int>(device)].name(), reason);
    return fail(ErrorKind::Infeasible, "no device can run {0}{1}",
                graph.describe(static_cast<int>(index)), reasons);
  }
  return Error::success();
}

} // namespace tac
