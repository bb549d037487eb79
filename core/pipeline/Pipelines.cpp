#include "core/pipeline/Pipelines.h"

#include "core/accuracy/LayerNoise.h"
#include "core/pipeline/PrecisionFallback.h"
#include "core/pipeline/RetryLoop.h"
#include "core/support/Text.h"

#include "mlir/IR/Verifier.h"
#include "llvm/Support/SaveAndRestore.h"

namespace tac {
namespace {

/// Our own passes are verified once, at the end. A caller's are not trusted so far.
struct Verify : mlir::PassWrapper<Verify, mlir::OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Verify)
  void runOnOperation() override {
    if (failed(mlir::verify(getOperation())))
      signalPassFailure();
  }
};

void addHooks(mlir::OpPassManager &passes, ArrayRef<Hook> hooks, Stage stage) {
  for (const auto &[at, add] : hooks) {
    if (at == stage) {
      add(passes);
      passes.addPass(std::make_unique<Verify>());
    }
  }
}

/// All that is done once, before placement.
void addFrontPasses(mlir::OpPassManager &passes, Method method, ArrayRef<Hook> hooks) {
  addHooks(passes, hooks, Stage::AfterImport);
  passes.addPass(createPrepare());
  passes.addPass(createFixInputShapes());
  addHooks(passes, hooks, Stage::AfterPrepare);
  passes.addPass(createDropStaleMetadata());
  // Pins select ops by their indices and names in the input, which fusion changes.
  passes.addPass(createFilter());
  // The copy that results are compared with must come before any method.
  passes.addPass(createOpenSamples());
  addMethodPasses(passes, method);
  if (method == Method::Ptq)
    passes.addPass(createCalibrate());
  passes.addPass(createMarkEnds());
}

/// Up to where each op has its device, its precision and its final constants.
void addAnnotationPasses(mlir::OpPassManager &passes, Method method, ArrayRef<Hook> hooks) {
  passes.addPass(createAnnotate());
  addHooks(passes, hooks, Stage::AfterAnnotate);
  if (method == Method::Ptq)
    passes.addPass(createRefineConstants());
  passes.addPass(createRoundConstants());
}

/// One round of placement.
void addPlacementPasses(mlir::OpPassManager &passes, Method method, ArrayRef<Hook> hooks) {
  addAnnotationPasses(passes, method, hooks);
  passes.addPass(createLegalize());
  addHooks(passes, hooks, Stage::BeforeExport);
  passes.addPass(createVerifyPlacement());
  // What follows changes only how the file holds the ops, and costs nothing when they run.
  passes.addPass(createPricePlan());
  passes.addPass(createStoreNarrowForms());
  passes.addPass(createWrapNpuCalls());
  passes.addPass(createRecordPlan());
}

/// Builds the alternatives that the search has weighed without building them.
void addAlternativePasses(mlir::OpPassManager &passes) {
  passes.addPass(createApplyPatterns());
  passes.addPass(createRaise({.ignoresType = true, .asPlaced = true}));
  passes.addPass(createAlternatives());
  passes.addPass(createOpCosts());
  passes.addPass(createFunctionCosts());
  passes.addPass(createRemoveDeadOps());
}

Error checkFloor(const Plan &plan, double floorDb) {
  for (const Plan::Measurement &measurement : plan.accuracy)
    for (const OutputAccuracy &output : measurement.outputs)
      if (output.sqnrDb.value_or(identicalDb) < floorDb)
        return fail(ErrorKind::Infeasible,
                    "the output '{0}' has an SQNR of {1:f1} dB, below the floor of {2:f1} dB",
                    output.name, *output.sqnrDb, floorDb);
  return Error::success();
}

Error addLayerNoise(ModuleOp floatModel, ModuleOp written, CompileContext &context) {
  for (const Samples &samples : context.checker->someSamples()) {
    TAC_ASSIGN(const auto decibels, measureLayers(floatModel, written, samples, *context.devices(),
                                                  context.options.threads));
    auto function = written.lookupSymbol<FuncOp>(samples.entry.function);
    const auto subgraph = llvm::count_if(
        written.getOps<FuncOp>(), [&](FuncOp each) { return each->isBeforeInBlock(function); });
    for (Plan::Op &op : context.round.plan.ops)
      if (op.subgraph == subgraph && decibels.contains(op.index))
        op.sqnrDb = decibels.at(op.index);
  }
  return Error::success();
}

/// Measures what does not bear on the result: the samples that only judge, times, and layers.
Error measureResult(ModuleOp module, ModuleOp unplaced, CompileContext &context) {
  const Options &options = context.options;
  const AccuracyChecker &checker = *context.checker;
  Plan &plan = context.round.plan;
  if (options.measuresTime) {
    TAC_ASSIGN(plan.times, checker.time(module));
  }
  TAC_ASSIGN(const std::vector<Measurement> judged, checker.judge(module));
  llvm::append_range(plan.accuracy, judged);
  if (!options.measuresLayers || checker.stopsAtCustomOps)
    return Error::success();
  // Equalization scales the inner tensors, so under ptq only the unplaced model has the same ones.
  return addLayerNoise(context.method == Method::Ptq ? unplaced : checker.original(), module,
                       context);
}

Expected<mlir::OwningOpRef<ModuleOp>> place(ModuleOp module, CompileContext &context,
                                            PassRunner runner, ArrayRef<Hook> hooks) {
  const Options &options = context.options;
  const DeviceSet &devices = *context.devices();
  TAC_ASSIGN(Pricer * pricer, context.pricer());
  std::optional<PrecisionFallback> fallback;
  if (context.hasFloor())
    fallback.emplace(*options.minSqnrDb, *context.checker, *pricer, context.policy(),
                     options.threads);
  const auto judge = [&](ModuleOp unplaced) -> Expected<std::vector<OpRefusal>> {
    Plan &plan = context.round.plan;
    TAC_ASSIGN(plan.accuracy, context.checker->check(module));
    if (fallback)
      return fallback->pinsFor(unplaced, plan);
    if (options.requiresFloor && options.minSqnrDb)
      TAC_TRY(checkFloor(plan, *options.minSqnrDb));
    return std::vector<OpRefusal>();
  };
  const bool mayRetry =
      context.method != Method::None || !hooks.empty() || !options.inlineSubgraphs ||
      !pricer->transformations->patterns.empty() ||
      llvm::any_of(llvm::seq(devices.size()), [&](int each) { return devices[each].compiles(); });
  TAC_ASSIGN(
      mlir::OwningOpRef<ModuleOp> unplaced,
      placeUntilAccepted(
          module, context, runner,
          [&](mlir::OpPassManager &passes) { addPlacementPasses(passes, context.method, hooks); },
          judge, mayRetry));
  if (fallback && fallback->widenedCount() > 0)
    context.note(llvm::formatv("{0} widened to meet the accuracy floor",
                               counted(fallback->widenedCount(), "op")));
  return unplaced;
}

} // namespace

void addMethodPasses(mlir::OpPassManager &passes, Method method) {
  using Maker = std::unique_ptr<mlir::Pass> (*)();
  // An activation that is fused first narrows the range that its producer must cover.
  static const std::map<Method, std::vector<Maker>> lists{
      {Method::None, {}},
      {Method::Ptq, {createDecodeWeights, createUseLookups, createFuse, createRemoveDeadOps}},
      {Method::Qat, {createDecodeWeights, createFuse, createUseTrainedRanges, createRemoveDeadOps}},
      {Method::Drq,
       {createDecodeWeights, createUseLookups, createQuantizeWeights, createRemoveDeadOps}},
      {Method::WeightOnly,
       {createDecodeWeights, createUseLookups, createQuantizeWeights, createRemoveDeadOps}},
      {Method::Fp16, {createDecodeWeights, createQuantizeWeights, createRemoveDeadOps}}};
  for (const Maker make : lists.at(method))
    passes.addPass(make());
}

Error compile(ModuleOp module, CompileContext &context, PassRunner runner, ArrayRef<Hook> hooks) {
  const Options &options = context.options;
  Plan &plan = context.round.plan;
  TAC_TRY(runPasses(context, runner, [&](mlir::OpPassManager &passes) {
    addFrontPasses(passes, context.method, hooks);
  }));
  if (!options.onlyCalibrates) {
    TAC_ASSIGN(mlir::OwningOpRef<ModuleOp> unplaced, place(module, context, runner, hooks));
    TAC_TRY(measureResult(module, *unplaced, context));
    if (context.method == Method::Ptq &&
        llvm::none_of(plan.ops, [](const Plan::Op &op) { return isInteger(op.precision); }))
      context.note("no op gained from integers; see <precision>, <device_specs> and <min_sqnr>");
    // The pins of the accepted round are on the unplaced model, so one more round repeats it.
    const llvm::SaveAndRestore looping(context.isInRetryLoop, true);
    if (!options.inlineSubgraphs)
      restore(module, *unplaced);
    TAC_TRY(runPasses(context, runner, [&](mlir::OpPassManager &passes) {
      if (!options.inlineSubgraphs) {
        addAnnotationPasses(passes, context.method, hooks);
        addAlternativePasses(passes);
      }
      if (context.method != Method::None)
        passes.addPass(createForgetRanges());
      passes.addPass(createExpandToTosa());
    }));
  }
  plan.statistics = std::move(context.statistics);
  plan.notes.insert(plan.notes.begin(), context.notes.begin(), context.notes.end());
  if (options.spell)
    for (std::string &note : plan.notes)
      note = options.spell(note);
  return Error::success();
}

mlir::LogicalResult runPipeline(ModuleOp module, PassList passes,
                                llvm::function_ref<void(mlir::PassManager &)> configure) {
  mlir::PassManager manager(module.getContext(), ModuleOp::getOperationName());
  manager.enableVerifier(false);
  if (configure)
    configure(manager);
  passes(manager);
  return manager.run(module);
}

} // namespace tac
