#include "core/pipeline/TacModule.h"

#include "core/handoff/Metadata.h"
#include "core/handoff/NpuCalls.h"
#include "core/partition/Alternatives.h"
#include "core/partition/Legalize.h"
#include "core/partition/Prepare.h"
#include "core/partition/Raise.h"
#include "core/pipeline/InputShapes.h"
#include "core/pipeline/Verification.h"
#include "core/quantize/ApplyPrecisions.h"
#include "core/quantize/Calibrate.h"
#include "core/quantize/Ranges.h"
#include "core/rewrite/Fusion.h"
#include "core/text/MlirText.h"

#include "mlir/IR/Verifier.h"

namespace tac {
namespace {

/// Each round excludes all that the last one found, so few are ever needed.
constexpr int maxRounds = 12;

Expected<Method> methodOf(const Options &options) {
  const Method method =
      options.method.value_or(options.calibrationPath.empty() ? Method::None : Method::Ptq);
  if (method == Method::Ptq && options.calibrationPath.empty())
    return fail("ptq needs samples to measure ranges on; give them with --calibration");
  if (options.precision && method != Method::Ptq)
    return fail("--precision {0} needs ptq; give samples with --calibration",
                nameOf(*options.precision));
  return method;
}

Pricer::Rewrites rewritesFor(Method method, const Options &options) {
  return method == Method::None && !options.allowLossyRewrites ? Pricer::Rewrites::Exact
                                                               : Pricer::Rewrites::All;
}

Error exclude(ModuleOp module, ArrayRef<LateRefusal> refusals, const DeviceSet &devices) {
  std::vector<Pin> pins;
  for (const LateRefusal &refusal : refusals)
    pins.push_back({Selector::ofIndex(refusal.subgraph, refusal.origin),
                    "!" + Target{refusal.device, refusal.precision}.str(devices), refusal.message});
  return applyPins(module, pins, devices);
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
  TAC_ASSIGN(DeviceSet devices, backends.select(options.devices));
  for (const auto &[name, given] : options.limits) {
    TAC_ASSIGN(const int device, within("a limit", devices.find(name)));
    Limits &limits = devices.limitsOf(device);
    for (const auto limit : {&Limits::weightBytes, &Limits::activationBytes, &Limits::partitions})
      limits.*limit = given.*limit ? given.*limit : limits.*limit;
  }
  return devices;
}

Expected<Plan> TacModule::place(const DeviceSet &devices, Method method) {
  const PlacementOptions placing{options.strategy,
                                 {method == Method::Ptq, method == Method::Ptq, options.precision},
                                 rewritesFor(method, options) == Pricer::Rewrites::All,
                                 options.maxPartitions,
                                 options.explain};
  std::vector<std::string> wrapped;
  for (const std::string &name : options.npuCalls) {
    TAC_ASSIGN(const int device, within("--npu-calls", devices.find(name)));
    wrapped.push_back(devices[device].spec.name);
  }

  std::vector<LateRefusal> refusals;
  for (int round = 0; round < maxRounds; ++round) {
    TAC_TRY(exclude(*module, refusals, devices));
    // Only quantized ops and the caller's passes can be refused late; otherwise no copy is needed.
    const bool mayRetry = method != Method::None || !hooks.empty();
    mlir::OwningOpRef<ModuleOp> untouched = mayRetry ? module->clone() : nullptr;
    TAC_ASSIGN(Placement placement, annotate(*module, devices, placing));
    PlanBuilder builder;
    refusals = std::move(placement.refusals);
    if (refusals.empty()) {
      TAC_TRY(runHooks(Stage::AfterAnnotate, *module));
      TAC_TRY(roundConstants(*module, options.threads));
      annotated = options.inlineSubgraphs ? nullptr : module->clone();
      Pricer pricer(devices, rewritesFor(method, options));
      TAC_TRY(legalize(*module, pricer, options.fuseAfterRewrites));
      TAC_TRY(runHooks(Stage::BeforeExport, *module));
      TAC_ASSIGN(refusals, builder.price(*module, devices, placement, options.maxPartitions));
    }
    if (refusals.empty()) {
      if (!wrapped.empty())
        wrapInNpuCalls(*module, wrapped);
      return std::move(builder).finish(*module);
    }
    if (!mayRetry)
      break;
    module = std::move(untouched);
  }
  return fail("{0} keeps refusing op {1}: {2}", devices[refusals[0].device].name(),
              refusals[0].origin, refusals[0].message);
}

/// The search has already weighed these alternatives without building them.
Error TacModule::showAlternatives(const DeviceSet &devices, Method method) {
  module = std::move(annotated);
  raiseSubgraphs(*module, {nullptr, /*ignoreInferenceType=*/true, /*keepsOrder=*/true,
                           /*takesConstants=*/true});
  Pricer pricer(devices, rewritesFor(method, options));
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
  TAC_ASSIGN(const Verification verification, Verification::start(*module, options, devices));
  TAC_TRY(applyPins(*module, options.pins, devices));
  if (method == Method::Ptq) {
    // An activation that is fused first narrows the range that its producer must cover.
    for (const FuncOp function : module->getOps<FuncOp>())
      fuseBiasesAndActivations(function, [](Operation *producer, Operation *op, Operation *) {
        const Attribute pins = op->getDiscardableAttr(mark::pins);
        return !pins || pins == producer->getDiscardableAttr(mark::pins);
      });
    for (const Samples &samples : verification.calibration)
      TAC_TRY(calibrate(*module, samples, devices, options.threads));
  }

  TAC_ASSIGN(Plan plan, place(devices, method));
  plan.strategy = options.strategy;
  plan.method = method == Method::Ptq ? "ptq" : "none";
  recordPlacement(*module, plan);
  TAC_TRY(withDiagnostics(*context, [&] { return mlir::verify(*module); }));
  TAC_TRY(
      verification.check(*module, method == Method::Ptq ? options.minSqnrDb : std::nullopt, plan));
  if (!options.inlineSubgraphs)
    TAC_TRY(showAlternatives(devices, method));
  if (method == Method::Ptq)
    forgetRanges(*module);
  return plan;
}

Expected<Plan> TacModule::run() {
  if (!importer || !exporter)
    return fail("a TacModule needs an {0}",
                importer ? "exporter; call setExporter" : "importer; call setImporter");
  TAC_ASSIGN(const DeviceSet devices, selectDevices());
  module = nullptr;
  annotated = nullptr;
  context = std::make_unique<MLIRContext>(extraDialects, MLIRContext::Threading::DISABLED);
  context->printOpOnDiagnostic(false);
  context->loadDialect<TflDialect>();
  TAC_ASSIGN(module, importer->importModule(*context));
  if (!module)
    return fail("the importer gave no module");
  TAC_ASSIGN(Plan plan, within(importer->name(), compile(devices)));
  TAC_TRY(exporter->exportModule(*module, plan));
  return plan;
}

} // namespace tac
