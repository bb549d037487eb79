#include "core/partition/OpCandidates.h"

#include "core/cost/Pins.h"
#include "core/cost/ProblemBuilder.h"
#include "core/execute/HalfSimulation.h"
#include "core/quantize/Eligibility.h"
#include "core/quantize/Ranges.h"
#include "core/quantize/ScaleGroups.h"

namespace tac {
namespace {

/// Half of fp16's largest value, since other inputs may go further than the samples did.
constexpr float fp16Reach = 32752;

/// The other precisions that an op could have on some device.
struct OpenPrecisions {
  SmallVector<Precision, 4> precisions;
  std::string whyFloat;
  bool roundsWeights = false;

  bool operator<(const OpenPrecisions &other) const {
    return std::tie(precisions, whyFloat, roundsWeights) <
           std::tie(other.precisions, other.whyFloat, other.roundsWeights);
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
  // A mean is a sum until it is divided.
  const double terms =
      operatorOf(op)->limit == KernelLimit::LongSum && !is(op, OpCode::SUM) ? summedTerms(op) : 1;
  return anyFloat &&
         (terms == 1 || terms * rangeOf(op->getResult(0)).value_or(Range()).reach() <= fp16Reach);
}

class CandidateFinder {
public:
  CandidateFinder(const ModelGraph &graph, Pricer &pricer, const PrecisionPolicy &policy)
      : pricer(pricer), devices(pricer.devices), policy(policy) {
    for (const Precision precision : integerPrecisions)
      groups.emplace_back(precision);
    for (const ModelGraph::Tensor &tensor :
         policy.allowsIntegers ? ArrayRef(graph.tensors) : ArrayRef<ModelGraph::Tensor>())
      if (rangeOf(tensor.value))
        calibrated.insert(Value(tensor.value).getParentBlock()->getParentOp());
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
    if (policy.allowsIntegers && !openPrecisions.whyFloat.empty())
      return openPrecisions;
    if (policy.allowsFp16 && fitsFp16(op, policy.allowsIntegers))
      openPrecisions.precisions.push_back(Precision::Fp16);
    if (!policy.allowsIntegers || precisionOf(op) != Precision::F32)
      return openPrecisions;
    // Without samples for its function, nothing would measure what rounding the weights does.
    openPrecisions.roundsWeights =
        calibrated.contains(op->getParentOp()) && !floatWeightsOf(op).empty();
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

  /// The op as it is, and then its other forms, the more accurate first among equals.
  Expected<SmallVector<std::optional<Variant>, 8>> variantsOf(Operation *op, int device,
                                                              bool perChannel,
                                                              const OpenPrecisions &open,
                                                              ArrayRef<Target> pins) {
    SmallVector<std::optional<Variant>, 8> variants{std::nullopt};
    for (const Precision precision : open.precisions)
      if (precision != Precision::Fp16 || device != devices.host())
        variants.emplace_back(Variant{precision, perChannel});
    if (!open.roundsWeights)
      return variants;
    const bool hasHalves = llvm::is_contained(variants, Variant{Precision::Fp16, perChannel});
    const bool isNative =
        !pricer.libraries || pricer.libraries->opsetOf(device) == Opset::UniformQuantized;
    const Value weights = floatWeightsOf(op)[0]->get();
    for (const unsigned bits : {8U, 4U}) {
      if (bits == 4 && !policy.allowsFourBits &&
          llvm::none_of(pins, [](const Target &pin) { return pin.weightBits == 4; }))
        continue;

      TAC_ASSIGN(const bool decodes,
                 pricer.hostDecodes(roundedType(weights, bits, channelAxisOf(op, weights.getType()),
                                                /*readsWeights=*/false)));
      if (decodes)
        variants.emplace_back(Variant{Precision::F32, true, bits});
      if (decodes && hasHalves)
        variants.emplace_back(Variant{Precision::Fp16, true, bits});
      if (isNative && hasHybridKernel(op, bits))
        variants.emplace_back(Variant{Precision::Hybrid, true, bits});
      if (bits == 4 && isNative && hasHybridKernel(op, 4) &&
          llvm::is_contained(open.precisions, Precision::Int8))
        variants.emplace_back(Variant{Precision::Int8, perChannel, 4});
    }
    return variants;
  }

  /// Adds the device's items, and gives the reason to show if there are none.
  Expected<std::string> addItems(OpCandidates &candidates, CanonicalOp &canonical, int device,
                                 const OpenPrecisions &openPrecisions, ArrayRef<Target> pins) {
    const OpRule *rule = devices[device].spec.ruleFor(
        canonical.description->row.code, canonical.description->view().raw->custom_code);
    TAC_ASSIGN(const auto variants,
               variantsOf(canonical.op, device, !rule || rule->perChannel, openPrecisions, pins));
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
      if (policy.integerOnly && !isInteger(precision) && precision != Precision::Plain) {
        reason = "only integers were asked for, and " + (openPrecisions.whyFloat.empty()
                                                             ? "it has no integer form here"
                                                             : openPrecisions.whyFloat);
        continue;
      }
      const unsigned bits =
          openPrecisions.roundsWeights ? variant.value_or(Variant()).storedBits() : 0;
      const auto *against = llvm::find_if(
          pins, [&](const Target &pin) { return !pin.allows(device, precision, bits); });
      if (against == pins.end())
        candidates.items.push_back({device, precision, variant, lowering});
      else
        reason = reasonFor(*against);
    }
    if (reason.empty() && !openPrecisions.whyFloat.empty())
      return wrongPrecision + ", and " + openPrecisions.whyFloat;
    return reason.empty() ? wrongPrecision : reason;
  }

  /// If any item is `preferred`, drops the others. If the policy allows wider forms for the
  /// accuracy floor, items that are `wider` stay as fallbacks.
  void prefer(OpCandidates &candidates, StringRef name,
              llvm::function_ref<bool(const Variant &)> preferred,
              llvm::function_ref<bool(const Variant &)> wider) const {
    const auto isPreferred = [&](const OpCandidates::Item &item) {
      return item.variant && preferred(*item.variant);
    };
    if (llvm::none_of(candidates.items, isPreferred))
      return;
    for (OpCandidates::Item &item : candidates.items) {
      item.isFallback = item.isFallback || !isPreferred(item);
      if (candidates.refusals[item.device].empty())
        candidates.refusals[item.device] =
            ("it does not run the op at " + name + ", which was asked for").str();
    }
    llvm::erase_if(candidates.items, [&](const OpCandidates::Item &item) {
      return !isPreferred(item) && !(policy.allowsWider && wider(item.variant.value_or(Variant())));
    });
  }

  void keepPreferred(OpCandidates &candidates) const {
    if (const std::optional<Precision> wanted = policy.preferred)
      prefer(
          candidates, nameOf(*wanted),
          [&](const Variant &each) {
            return each.precision == wanted ||
                   (each.precision == Precision::Uint8 && wanted == Precision::Int8);
          },
          [&](const Variant &each) { return wanted == Precision::Int8 || each.isFloat(); });
    if (policy.prefersFourBits)
      prefer(
          candidates, "4 bits", [](const Variant &each) { return each.weightBits == 4; },
          [](const Variant &) { return true; });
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
    for (const OpOperand *weights : openPrecisions.roundsWeights ? floatWeightsOf(canonical.op)
                                                                 : SmallVector<OpOperand *, 1>())
      candidates.weightElements += elementCount(weights->get().getType());
    for (const OpCandidates::Item &item : candidates.items)
      candidates.refusals[item.device] = candidates.constraints[item.device] = "";
    return candidates;
  }

  Pricer &pricer;
  const DeviceSet &devices;
  const PrecisionPolicy &policy;
  std::vector<ScaleGroups> groups;
  DenseSet<Operation *> calibrated;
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
  constexpr int maxNamed = 8;
  int count = 0;
  std::string message;
  for (const auto [index, candidates] : llvm::enumerate(candidateLists)) {
    if (!candidates->items.empty())
      continue;
    std::string reasons;
    for (const auto [device, reason] : llvm::enumerate(candidates->refusals))
      reasons += llvm::formatv("\n  {0}: {1}", devices[static_cast<int>(device)].name(), reason);
    if (++count <= maxNamed)
      message += llvm::formatv("{0}no device can run {1}{2}", count > 1 ? "\n" : "",
                               graph.describe(static_cast<int>(index)), reasons);
  }
  if (count > maxNamed)
    message += llvm::formatv("\nand {0} more", count - maxNamed);
  return count == 0 ? Error::success() : fail(ErrorKind::Infeasible, "{0}", message);
}

} // namespace tac
