// The passes that open samples, calibrate and round.

#include "core/ir/Names.h"
#include "core/ir/Tensors.h"
#include "core/partition/Composites.h"
#include "core/pipeline/PassSupport.h"
#include "core/quantize/ApplyPrecisions.h"
#include "core/quantize/CompensatedRounding.h"
#include "core/quantize/Ends.h"
#include "core/quantize/Ranges.h"
#include "core/quantize/Smoothing.h"
#include "core/quantize/StatisticsFile.h"
#include "core/quantize/TrainedRanges.h"
#include "core/support/Parallel.h"
#include "core/transforms/NarrowForms.h"
#include "core/transforms/Prepare.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

namespace tac {

#define GEN_PASS_DEF_CALIBRATE
#define GEN_PASS_DEF_EXPANDTOTOSA
#define GEN_PASS_DEF_FORGETRANGES
#define GEN_PASS_DEF_INSERTFUNCTIONS
#define GEN_PASS_DEF_LIFT
#define GEN_PASS_DEF_MARKENDS
#define GEN_PASS_DEF_OPENSAMPLES
#define GEN_PASS_DEF_QUANTIZEWEIGHTS
#define GEN_PASS_DEF_REFINECONSTANTS
#define GEN_PASS_DEF_ROUNDCONSTANTS
#define GEN_PASS_DEF_SPECIALIZE
#define GEN_PASS_DEF_STORENARROWFORMS
#define GEN_PASS_DEF_TUNEWEIGHTS
#define GEN_PASS_DEF_USETRAINEDRANGES
#include "Passes.h.inc"

namespace {

/// Why a method that decides before placement must leave an op alone; empty if it need not.
std::string objectionTo(Operation *op, Method method, const DeviceSet &devices,
                        const Libraries &libraries) {
  const Precision precision = method == Method::Qat    ? Precision::Int8
                              : method == Method::Fp16 ? Precision::Fp16
                                                       : Precision::Hybrid;
  // Under weight-only and fp16 an op still computes in float, so a pin to float does not object.
  const bool changesOp = method == Method::Qat || method == Method::Drq;
  for (const Target &pin :
       llvm::expectedToStdOptional(pinsOf(op, devices)).value_or(SmallVector<Target, 1>()))
    if (pin.isExcluded ? !pin.device && pin.precision == precision
                       : changesOp && pin.precision == Precision::F32)
      return "a pin keeps it so";
  for (const int device : llvm::seq(devices.size()))
    if (libraries.opsetOf(device) == Opset::UniformQuantized ||
        llvm::any_of(libraries.functionsOf(device), [&](const Libraries::Function &each) {
          return textMark(each.op, mark::implements).equals_insensitive(operatorOf(op)->name());
        }))
      return "";
  return "the op set's library has no function for it";
}

Error requireStaticInputs(ModuleOp module) {
  for (FuncOp function : module.getOps<FuncOp>())
    if (isEntryPoint(function) && !llvm::all_of(function.getArgumentTypes(), hasStaticShape))
      return fail(ErrorKind::BadOptions,
                  "the op set XLA needs static shapes; fix the dynamic ones with <input_shape>");
  return Error::success();
}

bool isPinnedToFloat(Operation *op, const DeviceSet &devices) {
  return llvm::any_of(llvm::cantFail(pinsOf(op, devices)), [](const Target &pin) {
    return !pin.isExcluded && pin.precision == Precision::F32 && pin.weightBits != 4 &&
           pin.weightBits != 8;
  });
}

Error openSamplesOf(ModuleOp module, CompileContext &context) {
  const Options &options = context.options;
  TAC_ASSIGN(
      context.checker,
      AccuracyChecker::start(module,
                             {options.calibration(), options.eval(), options.labelsPath,
                              options.pixels(), context.floor(), options.feedback, options.verify,
                              options.maxTop1Drop, options.threads, options.progress},
                             *context.devices()));
  for (const std::string &note : context.checker->notes)
    context.note(note);
  if (context.method == Method::Ptq || context.method == Method::Fp16)
    context.fingerprint.emplace(module);
  return Error::success();
}

/// Under fp16, the ranges only show what would overflow.
Algorithms algorithmsFor(const CompileContext &context) {
  return algorithmsOf(context.method == Method::Fp16 ? Algorithm::MinMax
                                                     : context.options.algorithm);
}

Expected<Statistics> gatherStatistics(ModuleOp module, CompileContext &context) {
  const Options &options = context.options;
  AccuracyChecker &checker = *context.checker;
  // The original's outputs are then those of this run, and it need not run again.
  const bool isOriginal = context.fingerprint == mlir::OperationFingerPrint(module);
  markWeightRanges(module, options.threads);
  Statistics statistics = emptyStatistics(module);
  // Biases are corrected on the samples at hand, so the means must be theirs.
  for (const std::string &path : options.statisticsPaths)
    TAC_TRY(within(path, mergeStatisticsFile(path, module, /*withSums=*/checker.tuning.empty() ||
                                                               options.onlyCalibrates,
                                             statistics)));
  // Saved statistics must serve any algorithm.
  const Algorithms algorithms =
      options.keepsStatistics ? algorithmsOf(Algorithm::Accurate) : algorithmsFor(context);
  int64_t foldCount =
      context.method == Method::Ptq && !context.floor().empty() ? FoldRanges::mostFolds : 0;
  for (const Samples &samples : checker.tuning)
    foldCount = std::min(foldCount, samples.count());
  std::vector<Statistics> folds(foldCount > 1 ? foldCount : 0);
  const Statistics saved = folds.empty() ? Statistics() : statistics;
  for (const Samples &samples : checker.tuning) {
    const auto remember = [&](int64_t number, Outputs outputs) {
      if (isOriginal)
        checker.remember(samples.entry, number, outputs);
    };
    TAC_TRY(calibrate(module, samples,
                      {*context.devices(), algorithms, checker.stopsAtCustomOps, options.threads,
                       remember, [&](std::string note) { context.note(std::move(note)); }, folds},
                      statistics));
  }
  context.folds = FoldRanges(module, algorithmsFor(context), saved, folds);
  return statistics;
}

/// The op set that a pass names, or else that of the context.
Expected<Libraries> librariesFor(StringRef method, StringRef opset, CompileContext &context) {
  TAC_ASSIGN(const Method chosen, parseMethod(method));
  std::optional<Opset> target = context.options.opset;
  if (!opset.empty()) {
    TAC_ASSIGN(target, parseOpset(opset));
  }
  return Libraries::load(*context.devices(), chosen, target, context.mlir);
}

struct OpenSamples : DevicePass<impl::OpenSamplesBase<OpenSamples>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &devices) override {
    TAC_TRY(openSamplesOf(module, context));
    for (const DeviceSpec *spec : context.backends.ownSpecs())
      if (llvm::errorToBool(devices.find(spec->name).takeError()))
        context.note(spec->name + " is loaded but not in use; add it to <device_specs>");
    TAC_ASSIGN(const Libraries *libraries, context.libraries());
    return libraries && libraries->uses(Opset::Xla) ? requireStaticInputs(module)
                                                    : Error::success();
  }
};

struct UseTrainedRanges : DevicePass<impl::UseTrainedRangesBase<UseTrainedRanges>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &devices) override {
    context.method = Method::Qat;
    TAC_ASSIGN(const Libraries *libraries, context.libraries());
    const auto objection = [&](Operation *op) {
      return objectionTo(op, Method::Qat, devices, *libraries);
    };
    const auto trained = llvm::count_if(module.getOps<FuncOp>(), [&](FuncOp function) {
      return useTrainedRanges(function, objection);
    });
    return trained > 0 ? Error::success()
                       : fail("qat needs the FAKE_QUANT or QUANTIZE ops of a model that was "
                              "trained with them, and this has none; use <calibration>");
  }
};

struct TuneWeights : DevicePass<impl::TuneWeightsBase<TuneWeights>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &devices) override {
    const Options &options = context.options;
    if (!context.checker || options.algorithm == Algorithm::MinMax)
      return Error::success();
    for (const Samples &samples : context.checker->setAsideForWeights()) {
      TAC_ASSIGN(std::vector<LayerInput> inputs,
                 observeLayerInputs(module, samples, devices, options.threads));
      smoothLayers(module, inputs, context.method, options.weights);
      std::vector<std::shared_ptr<const CompensatedRounding>> made(inputs.size());
      const auto layers = llvm::map_to_vector(inputs, std::mem_fn(&LayerInput::layers));
      TAC_TRY(parallelFor(inputs.size(), options.threads, [&](size_t index) {
        made[index] = std::make_shared<CompensatedRounding>(std::move(inputs[index]));
        return Error::success();
      }));
      for (const auto [ops, rounding] : llvm::zip(layers, made))
        for (Operation *op : ops)
          if (keyOf(op).origin != OpKey::unknown)
            context.roundings[keyOf(op)] = rounding;
    }
    if (options.measuresLayers && context.isInRetryLoop)
      context.round.smoothed = module.clone();
    return Error::success();
  }
};

struct QuantizeWeights : DevicePass<impl::QuantizeWeightsBase<QuantizeWeights>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &devices) override {
    const Method method = context.method;
    if (!llvm::is_contained({Method::Drq, Method::WeightOnly, Method::Fp16}, method))
      return fail(ErrorKind::BadOptions,
                  "it needs a <quantization_method> of drq, weight-only or fp16");
    TAC_ASSIGN(const Libraries *libraries, context.libraries());
    const auto objection = [&](Operation *op) {
      return objectionTo(op, method, devices, *libraries);
    };
    const auto bitsOf = [&](Operation *op) {
      for (const Target &pin :
           llvm::expectedToStdOptional(pinsOf(op, devices)).value_or(SmallVector<Target, 1>()))
        if (!pin.isExcluded && pin.weightBits != 0 &&
            (method != Method::Fp16 || pin.weightBits == 32))
          return pin.weightBits;
      const auto found = context.steering.weightBits.find(keyOf(op));
      return found == context.steering.weightBits.end() ? 0 : found->second;
    };
    const auto roundingOf = [&](Operation *op) { return context.roundingOf(op); };
    TAC_ASSIGN(const double noise,
               quantizeWeights(module, method, context.options.weights, context.options.threads,
                               {objection, bitsOf, roundingOf}));
    context.estimatedDb = noise > 0 ? std::optional(decibelsOf(noise)) : std::nullopt;
    return Error::success();
  }
};

struct Calibrate : DevicePass<impl::CalibrateBase<Calibrate>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &) override {
    Options &options = context.options;
    if (!samples.empty()) {
      options.calibrationPath = samples;
      options.minSqnrDb.reset();
      TAC_TRY(prepare(module));
    }
    if (!samples.empty() || !context.checker)
      TAC_TRY(openSamplesOf(module, context));
    TAC_ASSIGN(Statistics statistics, gatherStatistics(module, context));
    context.statistics = options.keepsStatistics ? statisticsText(module, statistics) : "";
    applyStatistics(module, algorithmsFor(context), statistics);
    // Equalization has replaced some weights.
    markWeightRanges(module, options.threads);
    return Error::success();
  }
};

struct MarkEnds : ModulePass<impl::MarkEndsBase<MarkEnds>> {
  using ModulePass::ModulePass;
  Error apply(ModuleOp module, CompileContext &context) override {
    const Options &options = context.options;
    TAC_ASSIGN(const std::vector<std::string> notes,
               markEnds(module, {options.inputType, options.inputTypes},
                        {options.outputType, options.outputTypes}, options.pixels()));
    for (const std::string &note : notes)
      context.note(note);
    const bool hasPixels = context.checker && context.checker->hasPixels;
    if (options.pixels().empty() || hasPixels ||
        (!options.bgr && llvm::any_of(module.getOps<FuncOp>(), hasPixelInputs)))
      return Error::success();
    return fail(
        ErrorKind::BadOptions,
        "<input_range>, <input_mean>, <input_std> and <input_bgr> are for pictures, uint8 arrays "
        "and 8-bit image inputs, and this run has none. Float samples are taken as they are");
  }
};

struct RefineConstants : DevicePass<impl::RefineConstantsBase<RefineConstants>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &devices) override {
    const ArrayRef<Samples> samples =
        context.checker ? ArrayRef(context.checker->tuning) : ArrayRef<Samples>();
    return refineConstants(module, algorithmsOf(context.options.algorithm),
                           {samples, devices, context.options.threads});
  }
};

struct RoundConstants : ModulePass<impl::RoundConstantsBase<RoundConstants>> {
  using ModulePass::ModulePass;
  Error apply(ModuleOp module, CompileContext &context) override {
    return roundConstants(module, context.options.threads, nullptr, [&](Operation *op) {
      return precisionOf(op) == Precision::Hybrid ? context.roundingOf(op) : nullptr;
    });
  }
};

struct StoreNarrowForms : PricingPass<impl::StoreNarrowFormsBase<StoreNarrowForms>> {
  using PricingPass::PricingPass;
  Error applyPriced(ModuleOp module, CompileContext &, Pricer &pricer) override {
    storeNarrowForms(module, [&](Operation *op, const NarrowForm &form) {
      return !isPinnedToFloat(op, pricer.devices) &&
             (!form.isRounded || integerMark(op, mark::weightBits) != 32) &&
             llvm::expectedToStdOptional(pricer.hostDecodes(form.type)).value_or(false);
    });
    return Error::success();
  }
};

struct ForgetRanges : ModulePass<impl::ForgetRangesBase<ForgetRanges>> {
  using ModulePass::ModulePass;
  Error apply(ModuleOp module, CompileContext &) override {
    forgetRanges(module);
    return Error::success();
  }
};

struct Lift : DevicePass<impl::LiftBase<Lift>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &, const DeviceSet &) override {
    TAC_ASSIGN(const Method chosen, parseMethod(method));
    liftComposites(module, chosen);
    return Error::success();
  }
};

struct InsertFunctions : DevicePass<impl::InsertFunctionsBase<InsertFunctions>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &devices) override {
    TAC_ASSIGN(const Libraries libraries, librariesFor(method, opset, context));
    return insertLibraryFunctions(module, libraries, devices);
  }
};

struct Specialize : ModulePass<impl::SpecializeBase<Specialize>> {
  using ModulePass::ModulePass;
  Error apply(ModuleOp module, CompileContext &) override { return specializeComposites(module); }
};

struct ExpandToTosa : DevicePass<impl::ExpandToTosaBase<ExpandToTosa>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &devices) override {
    TAC_ASSIGN(const Libraries *libraries, context.libraries());
    if (!libraries || !libraries->uses(Opset::Xla))
      return Error::success();
    context.note(
        "the costs and accuracy of the XLA ops are those of their UNIFORM_QUANTIZED equivalents");
    return expandToTosa(module, *libraries, devices);
  }
};

} // namespace
} // namespace tac
