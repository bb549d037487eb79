// The passes that place ops, check the placement and hand it off.

#include "core/export/GuessedCosts.h"
#include "core/export/Metadata.h"
#include "core/export/NpuCalls.h"
#include "core/export/RuntimePackage.h"
#include "core/formats/mlir/MlirText.h"
#include "core/partition/Alternatives.h"
#include "core/partition/Legalize.h"
#include "core/partition/PatternItems.h"
#include "core/partition/Raise.h"
#include "core/pipeline/PassSupport.h"
#include "core/pipeline/Pipelines.h"
#include "core/pipeline/RetryLoop.h"

#include "mlir/IR/Verifier.h"

namespace tac {

#define GEN_PASS_DEF_ALTERNATIVES
#define GEN_PASS_DEF_ANNOTATE
#define GEN_PASS_DEF_APPLYPATTERNS
#define GEN_PASS_DEF_COMPILE
#define GEN_PASS_DEF_FILTER
#define GEN_PASS_DEF_FOLDCONSTANTS
#define GEN_PASS_DEF_FUNCTIONCOSTS
#define GEN_PASS_DEF_LEGALIZE
#define GEN_PASS_DEF_OPCOSTS
#define GEN_PASS_DEF_PICK
#define GEN_PASS_DEF_PRICEPLAN
#define GEN_PASS_DEF_RAISE
#define GEN_PASS_DEF_RECORDPLAN
#define GEN_PASS_DEF_VERIFYPLACEMENT
#define GEN_PASS_DEF_WRAPNPUCALLS
#include "Passes.h.inc"

namespace {

Error verifyPlacement(ModuleOp module, CompileContext &context) {
  CompileContext::Round &round = context.round;
  round.placed = std::make_unique<PlacedModel>(module, *context.devices());
  TAC_ASSIGN(round.refusals, round.placed->verify(context.options.maxPartitions));
  if (round.refusals.empty()) {
    Blobs *blobs = context.options.keepsBlobs ? &round.blobs : nullptr;
    TAC_ASSIGN(round.refusals, compilePartitions(module, *context.devices(), blobs));
  }
  return Error::success();
}

Error annotateOnce(ModuleOp module, CompileContext &context) {
  const Options &options = context.options;
  TAC_ASSIGN(Pricer * pricer, context.pricer());
  context.steering.prices.avoidsFourBits = context.avoidsFourBits();
  TAC_ASSIGN(auto result, annotate(module, *pricer,
                                   {options.strategy, context.policy(), options.maxPartitions,
                                    options.explain, context.steering.prices}));
  if (auto *placement = std::get_if<Placement>(&result))
    context.round.placement = std::move(*placement);
  else
    context.round.refusals = std::get<std::vector<OpRefusal>>(std::move(result));
  return Error::success();
}

struct Filter : DevicePass<impl::FilterBase<Filter>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &devices) override {
    std::vector<Pin> all = std::exchange(context.options.pins, {});
    for (const bool excluding : {false, true}) {
      for (const StringRef text : excluding ? *excludes : *pins) {
        TAC_ASSIGN(all.emplace_back(), Pin::parse(text, excluding));
      }
    }
    for (const StringRef text : skips) {
      TAC_ASSIGN(Selector selector, within("skip=" + text, Selector::parse(text)));
      all.push_back({std::move(selector), "", "skip=" + text.str()});
    }
    return applyPins(module, all, devices);
  }
};

struct Annotate : DevicePass<impl::AnnotateBase<Annotate>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &) override {
    if (strategy.hasValue())
      context.options.strategy = strategy;
    if (!precision.empty()) {
      context.method = Method::Ptq;
      context.forgetPrices();
    }
    if (!precision.empty() && precision != "auto") {
      TAC_ASSIGN(context.options.precision, parsePrecision(precision));
    }
    if (context.isInRetryLoop)
      return annotateOnce(module, context);
    return placeUntilAccepted(
               module, context, [&](PassList passes) { return runNested(passes); },
               [](mlir::OpPassManager &passes) { passes.addPass(createAnnotate()); })
        .takeError();
  }
};

struct ApplyPatterns : PricingPass<impl::ApplyPatternsBase<ApplyPatterns>> {
  using PricingPass::PricingPass;
  Error applyPriced(ModuleOp module, CompileContext &, Pricer &pricer) override {
    return applyPatterns(module, pricer);
  }
};

struct Legalize : PricingPass<impl::LegalizeBase<Legalize>> {
  using PricingPass::PricingPass;
  Error applyPriced(ModuleOp module, CompileContext &context, Pricer &pricer) override {
    TAC_TRY(applyPatterns(module, pricer));
    return legalize(module, pricer, fuse && context.options.fuseAfterRewrites);
  }
};

struct VerifyPlacement : DevicePass<impl::VerifyPlacementBase<VerifyPlacement>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &) override {
    return verifyPlacement(module, context);
  }
};

struct PricePlan : DevicePass<impl::PricePlanBase<PricePlan>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &) override {
    CompileContext::Round &round = context.round;
    if (!round.placed)
      TAC_TRY(verifyPlacement(module, context));
    const std::unique_ptr<PlacedModel> placed = std::move(round.placed);
    return round.refusals.empty() ? round.builder.price(*placed, round.placement)
                                  : Error::success();
  }
};

struct WrapNpuCalls : DevicePass<impl::WrapNpuCallsBase<WrapNpuCalls>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &devices) override {
    std::vector<std::string> names;
    for (const std::string &name : context.options.npuCalls) {
      TAC_ASSIGN(const int device, within("<npu_calls>", devices.find(name)));
      names.push_back(devices[device].spec.name);
    }
    if (!names.empty())
      wrapInNpuCalls(module, names);
    return Error::success();
  }
};

struct RecordPlan : ModulePass<impl::RecordPlanBase<RecordPlan>> {
  using ModulePass::ModulePass;
  Error apply(ModuleOp module, CompileContext &context) override {
    CompileContext::Round &round = context.round;
    if (round.builder.plan.devices.empty())
      return fail(ErrorKind::BadOptions, "there is no plan; run tac-price-plan first");
    TAC_TRY(withDiagnostics(context.mlir, [&] { return mlir::verify(module); }));
    round.plan = std::exchange(round.builder, {}).finish(module);
    round.plan.blobs = std::move(round.blobs);
    round.plan.strategy = context.options.strategy;
    round.plan.method = nameOf(context.method);
    recordPlacement(module, round.plan);
    noteGuessedCosts(module, *context.devices(), round.plan);
    return packForRuntime(module, *context.devices(), round.plan);
  }
};

struct Raise : DevicePass<impl::RaiseBase<Raise>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &, const DeviceSet &devices) override {
    const StringRef host = devices[devices.host()].name();
    const auto skips = [&](Operation *op) {
      return skipsHost && textMark(op, mark::device).equals_insensitive(host);
    };
    raiseSubgraphs(module,
                   {skips, ignoresType, /*keepsOrder=*/asPlaced, /*takesConstants=*/asPlaced});
    return Error::success();
  }
};

struct FoldConstants : ModulePass<impl::FoldConstantsBase<FoldConstants>> {
  using ModulePass::ModulePass;
  Error apply(ModuleOp module, CompileContext &) override {
    foldConstantsIntoSubgraphs(module, all);
    return Error::success();
  }
};

struct Alternatives : PricingPass<impl::AlternativesBase<Alternatives>> {
  using PricingPass::PricingPass;
  Error applyPriced(ModuleOp module, CompileContext &context, Pricer &pricer) override {
    return addAlternatives(module, pricer, fuse && context.options.fuseAfterRewrites);
  }
};

struct OpCosts : PricingPass<impl::OpCostsBase<OpCosts>> {
  using PricingPass::PricingPass;
  Error applyPriced(ModuleOp module, CompileContext &, Pricer &pricer) override {
    return markOpCosts(module, pricer);
  }
};

struct FunctionCosts : PricingPass<impl::FunctionCostsBase<FunctionCosts>> {
  using PricingPass::PricingPass;
  Error applyPriced(ModuleOp module, CompileContext &, Pricer &pricer) override {
    return markFunctionCosts(module, pricer);
  }
};

struct Pick : PricingPass<impl::PickBase<Pick>> {
  using PricingPass::PricingPass;
  Error applyPriced(ModuleOp module, CompileContext &, Pricer &pricer) override {
    return pickSubgraphs(module, pricer);
  }
};

struct Compile : DevicePass<impl::CompileBase<Compile>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &) override {
    return compile(module, context, [&](PassList passes) { return runNested(passes); }, {});
  }
};

} // namespace
} // namespace tac
