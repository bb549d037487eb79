#include "core/pipeline/Passes.h"

#include "core/cost/Pins.h"
#include "core/devices/Registry.h"
#include "core/formats/mlir/Spelling.h"
#include "core/formats/samples/SampleFiles.h"
#include "core/partition/Alternatives.h"
#include "core/partition/Composites.h"
#include "core/partition/Legalize.h"
#include "core/partition/Raise.h"
#include "core/quantize/ApplyPrecisions.h"
#include "core/quantize/Calibrate.h"
#include "core/transforms/CleanUp.h"
#include "core/transforms/NormalizeTypes.h"
#include "core/transforms/Prepare.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

namespace tac {

#define GEN_PASS_DEF_ALTERNATIVES
#define GEN_PASS_DEF_ANNOTATE
#define GEN_PASS_DEF_CALIBRATE
#define GEN_PASS_DEF_FILTER
#define GEN_PASS_DEF_FOLDCONSTANTS
#define GEN_PASS_DEF_FROMTENSORFLOWSPELLING
#define GEN_PASS_DEF_FUNCTIONCOSTS
#define GEN_PASS_DEF_INLINE
#define GEN_PASS_DEF_INSERTFUNCTIONS
#define GEN_PASS_DEF_LEGALIZE
#define GEN_PASS_DEF_LIFT
#define GEN_PASS_DEF_NORMALIZETYPES
#define GEN_PASS_DEF_OPCOSTS
#define GEN_PASS_DEF_PICK
#define GEN_PASS_DEF_PREPARE
#define GEN_PASS_DEF_RAISE
#define GEN_PASS_DEF_ROUNDCONSTANTS
#define GEN_PASS_DEF_SPECIALIZE
#define GEN_PASS_DEF_TOTENSORFLOWSPELLING
#define GEN_PASS_REGISTRATION
#include "Passes.h.inc"

namespace {

/// A pass whose work is one function that gives an Error.
template <typename Base>
struct ModulePass : Base {
  using Base::Base;
  virtual Error apply(ModuleOp module) = 0;

  void runOnOperation() final {
    if (Error error = apply(this->getOperation())) {
      mlir::emitError(this->getOperation().getLoc(), llvm::toString(std::move(error)));
      this->signalPassFailure();
    }
  }
};

template <typename Base>
struct DevicePass : ModulePass<Base> {
  using ModulePass<Base>::ModulePass;
  virtual Error applyWith(ModuleOp module, Pricer &pricer) = 0;

  Error apply(ModuleOp module) final {
    TAC_ASSIGN(const Registry registry, Registry::discover(*this->pluginFolders, *this->specFiles));
    TAC_ASSIGN(const DeviceSet devices, registry.select(*this->deviceNames));
    Pricer pricer(devices, this->allowsLossy ? Pricer::Rewrites::All : Pricer::Rewrites::Exact);
    return applyWith(module, pricer);
  }
};

struct FromTensorFlowSpelling
    : ModulePass<impl::FromTensorFlowSpellingBase<FromTensorFlowSpelling>> {
  Error apply(ModuleOp module) override { return fromTensorFlowSpelling(module); }
};

struct ToTensorFlowSpelling : impl::ToTensorFlowSpellingBase<ToTensorFlowSpelling> {
  void runOnOperation() override { toTensorFlowSpelling(getOperation()); }
};

struct Prepare : ModulePass<impl::PrepareBase<Prepare>> {
  Error apply(ModuleOp module) override { return prepare(module); }
};

struct Calibrate : DevicePass<impl::CalibrateBase<Calibrate>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, Pricer &pricer) override {
    TAC_TRY(prepare(module));
    TAC_ASSIGN(const std::vector<Samples> sets, openSamples(samples, module));
    Statistics statistics;
    for (const Samples &set : sets)
      TAC_TRY(calibrate(module, set, {pricer.devices, /*withDetail=*/false}, statistics));
    adoptStatistics(module, std::move(statistics), Algorithm::MinMax);
    return Error::success();
  }
};

struct Filter : DevicePass<impl::FilterBase<Filter>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, Pricer &pricer) override {
    std::vector<Pin> all;
    for (const bool excluding : {false, true}) {
      for (const StringRef text : excluding ? *excludes : *pins) {
        TAC_ASSIGN(all.emplace_back(), Pin::parse(text, excluding));
      }
    }
    for (const StringRef text : skips) {
      TAC_ASSIGN(Selector selector, within("skip=" + text, Selector::parse(text)));
      all.push_back({std::move(selector), "", "skip=" + text.str()});
    }
    return applyPins(module, all, pricer.devices);
  }
};

struct Annotate : DevicePass<impl::AnnotateBase<Annotate>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, Pricer &pricer) override {
    PlacementOptions options{strategy,
                             {!precision.empty(), !precision.empty(), std::nullopt},
                             std::nullopt,
                             /*explains=*/false};
    if (!precision.empty() && precision != "auto") {
      TAC_ASSIGN(options.precisions.preferred, parsePrecision(precision));
    }
    return annotate(module, pricer, options).takeError();
  }
};

struct RoundConstants : ModulePass<impl::RoundConstantsBase<RoundConstants>> {
  Error apply(ModuleOp module) override {
    TAC_TRY(roundConstants(module, /*threads=*/0));
    module->removeAttr(mark::narrowForms);
    return Error::success();
  }
};

struct Raise : DevicePass<impl::RaiseBase<Raise>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, Pricer &pricer) override {
    const StringRef host = pricer.devices[pricer.devices.host()].name();
    raiseSubgraphs(module, {[&](Operation *op) {
                              return skipsHost &&
                                     textMark(op, mark::device).equals_insensitive(host);
                            },
                            ignoresType});
    return Error::success();
  }
};

struct FoldConstants : impl::FoldConstantsBase<FoldConstants> {
  using FoldConstantsBase::FoldConstantsBase;
  void runOnOperation() override { foldConstantsIntoSubgraphs(getOperation(), all); }
};

struct Alternatives : DevicePass<impl::AlternativesBase<Alternatives>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, Pricer &pricer) override {
    return addAlternatives(module, pricer, fuse);
  }
};

struct Legalize : DevicePass<impl::LegalizeBase<Legalize>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, Pricer &pricer) override {
    return legalize(module, pricer, fuse);
  }
};

struct OpCosts : DevicePass<impl::OpCostsBase<OpCosts>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, Pricer &pricer) override { return markOpCosts(module, pricer); }
};

struct FunctionCosts : DevicePass<impl::FunctionCostsBase<FunctionCosts>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, Pricer &pricer) override {
    return markFunctionCosts(module, pricer);
  }
};

struct Pick : DevicePass<impl::PickBase<Pick>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, Pricer &pricer) override {
    return pickSubgraphs(module, pricer);
  }
};

struct Inline : ModulePass<impl::InlineBase<Inline>> {
  Error apply(ModuleOp module) override {
    TAC_TRY(inlineCalls(module));
    cleanUp(module);
    return Error::success();
  }
};

struct Lift : DevicePass<impl::LiftBase<Lift>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, Pricer &) override {
    TAC_ASSIGN(const Method chosen, parseMethod(method));
    liftComposites(module, chosen);
    return Error::success();
  }
};

struct InsertFunctions : DevicePass<impl::InsertFunctionsBase<InsertFunctions>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, Pricer &pricer) override {
    TAC_ASSIGN(const Method chosen, parseMethod(method));
    std::optional<Opset> target;
    if (!opset.empty()) {
      TAC_ASSIGN(target, parseOpset(opset));
    }
    TAC_ASSIGN(const Libraries libraries,
               Libraries::load(pricer.devices, chosen, target, getContext()));
    return insertLibraryFunctions(module, libraries, pricer.devices);
  }
};

struct Specialize : ModulePass<impl::SpecializeBase<Specialize>> {
  Error apply(ModuleOp module) override { return specializeComposites(module); }
};

struct NormalizeTypes : impl::NormalizeTypesBase<NormalizeTypes> {
  void runOnOperation() override { normalizeQuantTypes(getOperation()); }
};

} // namespace

void registerPasses() { registerTacPasses(); }

} // namespace tac
