#include "core/accuracy/CrossValidation.h"

#include "core/quantize/ApplyPrecisions.h"
#include "core/quantize/Calibrate.h"
#include "core/quantize/Eligibility.h"
#include "core/quantize/Guards.h"
#include "core/quantize/ScaleGroups.h"
#include "core/transforms/NarrowForms.h"

namespace tac {
namespace {

/// The chosen forms of the function's ops, less those that kernels cannot run with its ranges.
DenseMap<Operation *, Variant> safeVariants(FuncOp function, const Selection &selection) {
  DenseMap<Operation *, Variant> variants;
  std::map<Precision, ScaleGroups> groups;
  for (Operation *op : operatorsOf(function)) {
    const auto found = selection.variants.find(keyOf(op));
    if (found == selection.variants.end())
      continue;
    const Precision precision = found->second.precision;
    if (!isInteger(precision) ||
        (!whyNotQuantizable(op) && groups.try_emplace(precision, precision).first->second.add(op)))
      variants[op] = found->second;
  }
  llvm::for_each(llvm::make_second_range(groups), std::mem_fn(&ScaleGroups::settle));
  for (const auto &[op, variant] : llvm::to_vector(variants))
    if (isInteger(variant.precision) && groups.at(variant.precision).whyUnsafe(op))
      variants.erase(op);
  return variants;
}

void copyBiases(ModuleOp from, ModuleOp to) {
  const auto biasOf = [](Operation *op) {
    return operatorOf(op) && isInteger(precisionOf(op)) ? operandFor(op, Role::Bias) : Value();
  };
  std::map<OpKey, Value> biases;
  from.walk([&](Operation *op) {
    if (const Value bias = biasOf(op))
      biases[keyOf(op)] = bias;
  });
  to.walk([&](Operation *op) {
    const Value own = biasOf(op);
    const auto found = own ? biases.find(keyOf(op)) : biases.end();
    if (found == biases.end() ||
        elementCount(own.getType()) != elementCount(found->second.getType()))
      return;
    OpBuilder builder(op);
    if (std::optional<Bytes> values = realValues(found->second))
      op->replaceUsesOfWith(
          own, createUnrounded(builder, own.getLoc(), own.getType(), std::move(*values)));
  });
}

Error quantize(ModuleOp model, ModuleOp written, const Selection &selection, unsigned threads) {
  for (const FuncOp function : model.getOps<FuncOp>()) {
    const DenseMap<Operation *, Variant> variants = safeVariants(function, selection);
    const auto variantOf = [&](Operation *op) {
      return variants.contains(op) ? std::optional(variants.at(op)) : std::nullopt;
    };
    applyPrecisions(function, {.variantOf = variantOf, .convertsEnds = true});
    guardDomains(function);
  }
  copyBiases(written, model);
  TAC_TRY(roundConstants(model, threads));
  storeNarrowForms(model, [](Operation *op, const NarrowForm &form) {
    return form.isRounded && integerMark(op, mark::weightBits).value_or(32) < 32;
  });
  return Error::success();
}

} // namespace

Expected<std::vector<Measurement>> crossValidate(ModuleOp unplaced, ModuleOp written,
                                                 const Selection &selection,
                                                 const FoldRanges &folds,
                                                 llvm::MutableArrayRef<SampleSet> sets) {
  const bool hasPixels =
      llvm::any_of(sets, [](const SampleSet &set) { return set.samples.hasPixels(); });
  std::vector<Distortions> pooled(sets.size(), {.canClip = true});
  for (const size_t fold : llvm::seq(folds.size())) {
    const mlir::OwningOpRef<ModuleOp> model = unplaced.clone();
    folds.narrow(model.get(), fold, /*keepsInputs=*/hasPixels);
    TAC_TRY(quantize(model.get(), written, selection, sets[0].settings.threads));
    for (auto [set, all] : llvm::zip(sets, pooled)) {
      Samples some = set.samples;
      some.numbers.clear();
      // A sequence must run from its start. Samples before this fold already have their results.
      for (const auto [index, number] : llvm::enumerate(set.samples.numbers))
        if (const size_t own =
                foldOf(static_cast<int64_t>(index), set.samples.count(), folds.size());
            own == fold || (own < fold && set.isSequence()))
          some.numbers.push_back(number);
      if (some.numbers.empty())
        continue;
      TAC_ASSIGN(Distortions distortions, set.distortions(model.get(), some));
      all.bySample.merge(distortions.bySample);
    }
  }
  std::vector<Measurement> measurements;
  for (const auto [set, all] : llvm::zip(sets, pooled))
    measurements.push_back(set.summary(all, "held-out"));
  return measurements;
}

} // namespace tac
