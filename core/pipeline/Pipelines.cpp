#include "core/pipeline/Pipelines.h"

#include "core/accuracy/LayerNoise.h"
#include "core/pipeline/FloorSearch.h"
#include "core/pipeline/RetryLoop.h"
#include "core/pipeline/WrongOps.h"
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

/// With samples, a named method rounds its weights anew in each round.
bool roundsInLoop(const CompileContext &context) {
  return llvm::is_contained({Method::Drq, Method::WeightOnly, Method::Fp16}, context.method) &&
         !context.options.calibration().empty();
}

/// All that is done once, before placement.
void addFrontPasses(mlir::OpPassManager &passes, const CompileContext &context,
                    ArrayRef<Hook> hooks) {
  const Method method = context.method;
  addHooks(passes, hooks, Stage::AfterImport);
  passes.addPass(createPrepare());
  passes.addPass(createFixInputShapes());
  addHooks(passes, hooks, Stage::AfterPrepare);
  passes.addPass(createDropStaleMetadata());
  // Pins select ops by their indices and names in the input, which fusion changes.
  passes.addPass(createFilter());
  // The copy that results are compared with must come before any method.
  passes.addPass(createOpenSamples());
  addMethodPasses(passes, method, !roundsInLoop(context));
  if (method == Method::Ptq || (method == Method::Fp16 && roundsInLoop(context)))
    passes.addPass(createCalibrate());
  else if (roundsInLoop(context))
    passes.addPass(createTuneWeights());
  passes.addPass(createMarkEnds());
  passes.addPass(createAskCompilers());
}

/// Up to where each op has its device, its precision and its final constants.
void addAnnotationPasses(mlir::OpPassManager &passes, const CompileContext &context,
                         ArrayRef<Hook> hooks) {
  if (roundsInLoop(context)) {
    passes.addPass(createQuantizeWeights());
    passes.addPass(createRemoveDeadOps());
  }
  // Smoothing outdates the ranges, so ptq fits its weights only in a plan that needs none.
  const bool fitsWeights =
      context.steering.prices.avoidsClipping && context.options.algorithm == Algorithm::Accurate;
  if (fitsWeights)
    passes.addPass(createTuneWeights());
  passes.addPass(createAnnotate());
  addHooks(passes, hooks, Stage::AfterAnnotate);
  if (context.method == Method::Ptq && !fitsWeights)
    passes.addPass(createRefineConstants());
  passes.addPass(createRoundConstants());
}

/// One round of placement.
void addPlacementPasses(mlir::OpPassManager &passes, const CompileContext &context,
                        ArrayRef<Hook> hooks) {
  addAnnotationPasses(passes, context, hooks);
  passes.addPass(createLegalize());
  passes.addPass(createOrderForArena());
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

Error requireIntegers(const Plan &plan) {
  for (const Plan::Op &op : plan.ops)
    if (op.source && !isInteger(op.precision) && op.precision != Precision::Plain)
      return fail(ErrorKind::Infeasible, "<integer_only>: op {0} ({1}) runs in {2}{3}",
                  op.source->index, op.kind, nameOf(op.precision),
                  op.rewrite.empty() ? "" : ", after the rewrite " + op.rewrite);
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
  AccuracyChecker &checker = *context.checker;
  Plan &plan = context.round.plan;
  if (options.measuresTime) {
    TAC_ASSIGN(plan.times, checker.time(module));
  }
  TAC_ASSIGN(const std::vector<Measurement> judged, checker.judge(module));
  llvm::append_range(plan.accuracy, judged);
  const Floor floor = floorOf(options);
  if (const Floor::Worst worst = floor.worst(judged);
      worst.load > 1 && worst.measurement->samples == "eval")
    plan.warnings.push_back("on the samples of <eval>, " + floor.missText(*worst.output) +
                            (checker.checking.empty()
                                 ? "; give some to <calibration> to enforce it"
                                 : "; calibrate on samples more like them, or raise the floor"));
  if (plan.accuracy.empty())
    plan.estimatedDb = context.estimatedDb;
  if (!options.measuresLayers || checker.stopsAtCustomOps)
    return Error::success();
  // Equalization scales the inner tensors, as does smoothing, so only the unplaced model has the
  // same ones.
  if (context.round.smoothed)
    return addLayerNoise(*context.round.smoothed, module, context);
  return addLayerNoise(context.method == Method::Ptq || roundsInLoop(context) ? unplaced
                                                                              : checker.original(),
                       module, context);
}

Expected<mlir::OwningOpRef<ModuleOp>> place(ModuleOp module, CompileContext &context,
                                            PassRunner runner, ArrayRef<Hook> hooks,
                                            FloorSearch &search) {
  const Options &options = context.options;
  const DeviceSet &devices = *context.devices();
  TAC_ASSIGN(Pricer * pricer, context.pricer());
  const auto judge = [&](ModuleOp unplaced) -> Expected<bool> {
    if (options.integerOnly)
      TAC_TRY(requireIntegers(context.round.plan));
    TAC_ASSIGN(const auto wrong, findWrongOps(module, *context.checker, context.floor(), devices));
    if (wrong.empty())
      return search.judge(unplaced);
    applyRefusals(unplaced, wrong, devices);
    return false;
  };
  const bool mayRetry = context.method != Method::None || !hooks.empty() ||
                        !options.inlineSubgraphs || !pricer->transformations->patterns.empty() ||
                        (devices.size() > 1 && !context.floor().empty()) ||
                        llvm::any_of(llvm::seq(devices.size()), [&](int each) {
                          return devices[each].compiles() || devices[each].checksGraphs();
                        });
  return placeUntilAccepted(
      module, context, runner,
      [&](mlir::OpPassManager &passes) { addPlacementPasses(passes, context, hooks); }, judge,
      mayRetry);
}

} // namespace

void addMethodPasses(mlir::OpPassManager &passes, Method method, bool roundsWeights) {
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
    if (roundsWeights || make != Maker{createQuantizeWeights})
      passes.addPass(make());
}

Error compile(ModuleOp module, CompileContext &context, PassRunner runner, ArrayRef<Hook> hooks) {
  const Options &options = context.options;
  Plan &plan = context.round.plan;
  TAC_TRY(runPasses(context, runner,
                    [&](mlir::OpPassManager &passes) { addFrontPasses(passes, context, hooks); }));
  if (!options.onlyCalibrates) {
    FloorSearch search(module, context);
    TAC_ASSIGN(mlir::OwningOpRef<ModuleOp> unplaced, place(module, context, runner, hooks, search));
    TAC_TRY(measureResult(module, *unplaced, context));
    if (context.method == Method::Ptq && llvm::none_of(plan.ops, [](const Plan::Op &op) {
          return isInteger(op.precision) || (op.source && op.source->weightBits.value_or(32) < 32);
        }))
      context.note("no op gained from integers; see <precision>, <device_specs> and <min_sqnr>");
    // The pins of the accepted round are on the unplaced model, so one more round repeats it.
    const llvm::SaveAndRestore looping(context.isInRetryLoop, true);
    if (!options.inlineSubgraphs)
      restore(module, *unplaced);
    TAC_TRY(runPasses(context, runner, [&](mlir::OpPassManager &passes) {
      if (!options.inlineSubgraphs) {
        addAnnotationPasses(passes, context, hooks);
        addAlternativePasses(passes);
      }
      if (context.method != Method::None)
        passes.addPass(createForgetRanges());
      passes.addPass(createDeploy());
      passes.addPass(createExpandToTosa());
    }));
  }
  plan.statistics = std::move(context.statistics);
  plan.notes.insert(plan.notes.begin(), context.notes.begin(), context.notes.end());
  if (options.spell)
    for (std::string &note : llvm::concat<std::string>(plan.notes, plan.warnings))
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
