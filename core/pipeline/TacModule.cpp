#include "core/pipeline/TacModule.h"

#include "core/accuracy/LayerNoise.h"
#include "core/accuracy/PrecisionFallback.h"
#include "core/execute/InputShapes.h"
#include "core/export/Metadata.h"
#include "core/export/NpuCalls.h"
#include "core/formats/mlir/MlirText.h"
#include "core/formats/tflite/Format.h"
#include "core/ir/Names.h"
#include "core/partition/Alternatives.h"
#include "core/partition/CompilePartitions.h"
#include "core/partition/Composites.h"
#include "core/partition/Legalize.h"
#include "core/partition/PatternItems.h"
#include "core/partition/Raise.h"
#include "core/pipeline/Methods.h"
#include "core/quantize/ApplyPrecisions.h"
#include "core/quantize/BiasCorrection.h"
#include "core/quantize/Ends.h"
#include "core/quantize/Ranges.h"
#include "core/support/Text.h"
#include "core/transforms/CleanUp.h"
#include "core/transforms/NarrowForms.h"
#include "core/transforms/Prepare.h"

#include "mlir/IR/Verifier.h"

namespace tac {
namespace {

bool hasFloor(Method method, const Options &options) {
  return method == Method::Ptq && options.minSqnrDb && !options.onlyCalibrates;
}

/// The default devices, and those that a pin, a limit or a hand-off names.
std::vector<std::string> impliedDevices(const Options &options, const Registry &backends) {
  llvm::StringSet<> named;
  for (const Pin &pin : options.pins)
    named.insert(StringRef(pin.target).ltrim('!').split(':').first.trim().upper());
  for (const StringRef name :
       llvm::concat<const std::string>(options.npuCalls, llvm::make_first_range(options.limits)))
    named.insert(name.upper());
  const std::vector<const DeviceSpec *> defaults = backends.defaults();
  std::vector<std::string> names;
  for (const DeviceSpec *spec : backends.specs())
    if (llvm::is_contained(defaults, spec) ||
        (!spec->isHost && named.contains(StringRef(spec->name).upper())))
      names.push_back(spec->name);
  return names;
}

bool isPinnedToFloat(Operation *op, const DeviceSet &devices) {
  return llvm::any_of(llvm::cantFail(pinsOf(op, devices)), [](const Target &pin) {
    return !pin.isExcluded && pin.precision == Precision::F32;
  });
}

/// The writer numbers tensors anew, and a changed model has other lifetimes.
std::optional<std::string> dropOfflineMemoryPlan(ModuleOp module) {
  const auto entries = module->getAttrOfType<DictionaryAttr>(model_key::metadata);
  if (!entries || !entries.contains(metadata_name::offlineMemoryPlan))
    return std::nullopt;
  setMetadata(module, metadata_name::offlineMemoryPlan, std::nullopt);
  return "the metadata OfflineMemoryAllocation no longer fits the tensors, and was dropped; TFLite "
         "Micro will plan the arena when it starts, so check its size";
}

Error checkFloor(const Plan &plan, double floorDb) {
  for (const Plan::Measurement &measurement : plan.accuracy)
    for (const OutputAccuracy &output : measurement.outputs)
      if (output.sqnrDb.value_or(identicalDb) < floorDb)
        return fail("the output '{0}' has an SQNR of {1:f1} dB, below the floor of {2:f1} dB",
                    output.name, *output.sqnrDb, floorDb);
  return Error::success();
}

Expected<std::vector<Plan::End>> quantizedEndsOf(ModuleOp module) {
  TAC_ASSIGN(const std::vector<Entry> entries, entriesOf(module));
  std::vector<Plan::End> ends;
  for (const Entry &entry : entries)
    for (const auto *side : {&entry.inputs, &entry.outputs})
      for (const Entry::End &end : *side)
        if (const Quantization own = quantizationOf(end.type); own.scales.size() == 1)
          ends.push_back({(entries.size() > 1 ? entry.key + "/" : "") + end.name,
                          side == &entry.inputs, storageOf(end.type), own.scales[0],
                          own.zeroPoints[0]});
  return ends;
}

PrecisionPolicy policyFor(Method method, const Options &options) {
  return {method == Method::Ptq, method == Method::Ptq || method == Method::Fp16,
          options.precision};
}

} // namespace

TacModule::TacModule(Options options, Registry backends)
    : options(std::move(options)), backends(std::move(backends)) {}

TacModule::~TacModule() = default;

Error TacModule::runHooks(Stage stage, ModuleOp target) {
  if (!llvm::is_contained(llvm::make_first_range(hooks), stage))
    return Error::success();
  mlir::PassManager passes(context.get(), ModuleOp::getOperationName());
  for (const auto &[at, add] : hooks)
    if (at == stage)
      add(passes);
  return withDiagnostics(*context, [&] { return passes.run(target); });
}

Expected<DeviceSet> TacModule::selectDevices() const {
  TAC_ASSIGN(DeviceSet devices,
             backends.select(options.devices.empty() ? impliedDevices(options, backends)
                                                     : options.devices));
  for (const auto &[name, given] : options.limits) {
    TAC_ASSIGN(const int device, within("a limit", devices.find(name)));
    Limits &limits = devices[device].spec.limits;
    for (const auto limit : {&Limits::weightBytes, &Limits::activationBytes, &Limits::partitions})
      limits.*limit = given.*limit ? given.*limit : limits.*limit;
  }
  return devices;
}

Expected<TacModule::Attempt> TacModule::placeOnce(Pricer &pricer, Method method,
                                                  const AccuracyChecker &checker) {
  const DeviceSet &devices = pricer.devices;
  std::vector<std::string> wrapped;
  for (const std::string &name : options.npuCalls) {
    TAC_ASSIGN(const int device, within("<npu_calls>", devices.find(name)));
    wrapped.push_back(devices[device].spec.name);
  }
  TAC_ASSIGN(const Placement placement, annotate(*module, pricer,
                                                 {options.strategy, policyFor(method, options),
                                                  options.maxPartitions, options.explain}));
  TAC_TRY(runHooks(Stage::AfterAnnotate, *module));
  if (method == Method::Ptq)
    TAC_TRY(correctBiases(*module, checker.tuning, devices, options.threads));
  TAC_TRY(roundConstants(*module, options.threads));
  TAC_TRY(applyPatterns(*module, pricer));
  annotated = options.inlineSubgraphs ? nullptr : module->clone();
  TAC_TRY(legalize(*module, pricer, options.fuseAfterRewrites));
  TAC_TRY(runHooks(Stage::BeforeExport, *module));

  PlanBuilder builder;
  TAC_ASSIGN(std::vector<LateRefusal> refusals,
             builder.price(*module, devices, placement, options.maxPartitions));
  if (refusals.empty()) {
    TAC_ASSIGN(refusals, compilePartitions(*module, devices, builder.plan));
  }
  if (!refusals.empty())
    return Attempt{{}, std::move(refusals)};
  storeNarrowForms(*module, [&](Operation *op) { return !isPinnedToFloat(op, devices); });
  if (!wrapped.empty())
    wrapInNpuCalls(*module, wrapped);
  TAC_TRY(withDiagnostics(*context, [&] { return mlir::verify(*module); }));
  return Attempt{std::move(builder).finish(*module), {}};
}

/// Places the untouched model again, with more pins, until all devices and the floor are content.
Expected<Plan> TacModule::place(Pricer &pricer, Method method, const AccuracyChecker &checker) {
  const DeviceSet &devices = pricer.devices;
  std::optional<PrecisionFallback> fallback;
  if (hasFloor(method, options))
    fallback.emplace(*options.minSqnrDb, checker, pricer, policyFor(method, options),
                     options.threads);
  const bool mayRetry =
      method != Method::None || !hooks.empty() || !pricer.transformations->patterns.empty() ||
      llvm::any_of(llvm::seq(devices.size()), [&](int each) { return devices[each].compiles(); });
  for (int refusalRounds = 0;; module = std::move(unplaced)) {
    unplaced = mayRetry ? module->clone() : nullptr;
    TAC_ASSIGN(Attempt attempt, placeOnce(pricer, method, checker));
    if (!attempt.refusals.empty()) {
      TAC_TRY(mayRetry ? excludeRefused(*unplaced, attempt.refusals, devices, refusalRounds++)
                       : attempt.refusals[0].asError(devices));
      continue;
    }
    Plan &plan = attempt.plan;
    TAC_ASSIGN(plan.accuracy, checker.check(*module));
    TAC_ASSIGN(const std::vector<Pin> pins,
               fallback ? fallback->pinsFor(*unplaced, plan) : std::vector<Pin>());
    if (pins.empty() && fallback && fallback->widenedCount() > 0)
      plan.notes.insert(plan.notes.begin(), llvm::formatv("{0} widened to meet the accuracy floor",
                                                          counted(fallback->widenedCount(), "op")));
    if (pins.empty())
      return std::move(plan);
    TAC_TRY(applyPins(*unplaced, pins, devices));
  }
}

/// The search has already weighed these alternatives without building them.
Error TacModule::showAlternatives(Pricer &pricer) {
  module = std::move(annotated);
  (*module)->removeAttr(mark::narrowForms);
  raiseSubgraphs(*module, {nullptr, /*ignoreInferenceType=*/true, /*keepsOrder=*/true,
                           /*takesConstants=*/true});
  TAC_TRY(addAlternatives(*module, pricer, options.fuseAfterRewrites));
  TAC_TRY(markOpCosts(*module, pricer));
  TAC_TRY(markFunctionCosts(*module, pricer));
  removeDeadOps(*module);
  return Error::success();
}

Expected<Plan> TacModule::compile(const DeviceSet &devices) {
  TAC_ASSIGN(const Method method, methodOf(options));
  TAC_TRY(runHooks(Stage::AfterImport, *module));
  TAC_TRY(prepare(*module));
  TAC_TRY(fixInputShapes(*module, options.inputShapes, devices));
  TAC_TRY(runHooks(Stage::AfterPrepare, *module));
  const std::optional<std::string> dropped = dropOfflineMemoryPlan(*module);
  TAC_ASSIGN(AccuracyChecker checker,
             AccuracyChecker::start(*module, options, hasFloor(method, options), devices));
  if (dropped)
    checker.notes.push_back(*dropped);
  for (const DeviceSpec *spec : backends.ownSpecs())
    if (llvm::errorToBool(devices.find(spec->name).takeError()))
      checker.notes.push_back(spec->name + " is loaded but not in use; add it to <device_specs>");
  TAC_TRY(applyPins(*module, options.pins, devices));
  const std::optional<mlir::OperationFingerPrint> before =
      method == Method::Ptq ? std::optional(mlir::OperationFingerPrint(*module)) : std::nullopt;
  std::optional<Libraries> libraries;
  if (method != Method::None) {
    TAC_ASSIGN(libraries, Libraries::load(devices, method, options.opset, *context));
    TAC_TRY(applyMethod(*module, method, options, devices, *libraries));
  }
  TAC_ASSIGN(std::string statistics,
             method == Method::Ptq
                 ? calibrateModel(*module, before == mlir::OperationFingerPrint(*module), checker,
                                  options, devices)
                 : std::string());
  if (method == Method::Ptq) {
    TAC_ASSIGN(const std::vector<std::string> notes,
               markEnds(*module, {options.inputType, options.inputTypes},
                        {options.outputType, options.outputTypes}, options.pixels()));
    llvm::append_range(checker.notes, notes);
  }
  if (!options.pixels().empty() && !checker.hasPixels &&
      (options.bgr || llvm::none_of(module->getOps<FuncOp>(), [](FuncOp function) {
         return function->hasAttr(mark::pixelInputs);
       })))
    return fail("<input_range>, <input_mean>, <input_std> and <input_bgr> are for pictures, uint8 "
                "arrays and 8-bit image inputs, and this run has none. Float samples are taken as "
                "they are");
  if (options.onlyCalibrates)
    return Plan{.statistics = std::move(statistics), .notes = checker.notes};

  const bool allowsLossy = method != Method::None || options.allowLossyRewrites;
  TAC_ASSIGN(const Transformations transformations, Transformations::load(devices, *context));
  Pricer pricer(devices, allowsLossy ? Pricer::Rewrites::All : Pricer::Rewrites::Exact,
                libraries ? &*libraries : nullptr, &transformations);
  TAC_ASSIGN(Plan plan, place(pricer, method, checker));
  if (options.requiresFloor && options.minSqnrDb)
    TAC_TRY(checkFloor(plan, *options.minSqnrDb));
  plan.statistics = std::move(statistics);
  TAC_ASSIGN(plan.quantizedEnds, quantizedEndsOf(*module));
  if (options.measuresTime) {
    TAC_ASSIGN(plan.times, checker.time(*module));
  }
  plan.notes.insert(plan.notes.begin(), checker.notes.begin(), checker.notes.end());
  if (method == Method::Ptq &&
      llvm::none_of(plan.ops, [](const Plan::Op &op) { return isInteger(op.precision); }))
    plan.notes.emplace_back(
        "no op gained from integers; see <precision>, <device_specs> and <min_sqnr>");
  plan.strategy = options.strategy;
  plan.method = nameOf(method);
  recordPlacement(*module, plan);
  TAC_ASSIGN(const std::vector<Plan::Measurement> judged, checker.judge(*module));
  llvm::append_range(plan.accuracy, judged);
  // Equalization scales the inner tensors, so under ptq only the unplaced model has the same ones.
  if (options.measuresLayers && !checker.stopsAtCustomOps)
    for (const Samples &samples : checker.someSamples())
      TAC_TRY(measureLayers(method == Method::Ptq ? *unplaced : checker.original(), *module,
                            samples, devices, options.threads, plan));
  if (!options.inlineSubgraphs)
    TAC_TRY(showAlternatives(pricer));
  if (method == Method::Ptq)
    forgetRanges(*module);
  if (libraries && libraries->uses(Opset::Xla)) {
    TAC_TRY(expandToTosa(*module, *libraries, devices));
    plan.notes.emplace_back(
        "the costs and accuracy of the XLA ops are those of their UNIFORM_QUANTIZED equivalents");
  }
  return plan;
}

Expected<Plan> TacModule::run() {
  if (!importer || !exporter)
    return fail("a TacModule needs an {0}",
                importer ? "exporter; call setExporter" : "importer; call setImporter");
  TAC_ASSIGN(const DeviceSet devices, selectDevices());
  module = nullptr;
  unplaced = nullptr;
  annotated = nullptr;
  context = makeContext(extraDialects);
  TAC_ASSIGN(module, importer->importModule(*context));
  if (!module)
    return fail("the importer gave no module");
  TAC_ASSIGN(Plan plan, within(importer->name(), compile(devices)));
  TAC_TRY(exporter->exportModule(*module, plan));
  return plan;
}

} // namespace tac
