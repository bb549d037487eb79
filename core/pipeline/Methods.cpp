#include "core/pipeline/Methods.h"

#include "core/ir/Names.h"
#include "core/quantize/Ranges.h"
#include "core/quantize/StatisticsFile.h"
#include "core/quantize/TrainedRanges.h"
#include "core/transforms/CleanUp.h"
#include "core/transforms/Folding.h"
#include "core/transforms/Fusion.h"
#include "core/transforms/Lookups.h"

namespace tac {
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
      return fail("the op set XLA needs static shapes; fix the dynamic ones with <input_shape>");
  return Error::success();
}

} // namespace

Expected<Method> methodOf(const Options &options) {
  const bool isCalibrated = !options.calibrationPath.empty() || !options.statisticsPaths.empty();
  const Method method = options.method.value_or(isCalibrated ? Method::Ptq : Method::None);
  const bool shrinksWeights = method == Method::Drq || method == Method::WeightOnly;
  if (method != Method::Ptq && (options.keepsStatistics || !options.statisticsPaths.empty()))
    return fail("statistics are for ptq, and the method is {0}; give samples with <calibration>",
                nameOf(method));
  if (method == Method::Ptq && isCalibrated && options.calibrationPath.empty() &&
      options.minSqnrDb && !options.onlyCalibrates)
    return fail("the accuracy floor is measured on samples, and statistics hold none; give some "
                "with <calibration>, or <min_sqnr> off");
  if (options.maxTop1Drop && options.labelsPath.empty())
    return fail("<max_top1_drop> needs <labels>");
  if (method == Method::Ptq && !isCalibrated)
    return fail("ptq needs samples to measure ranges on; give them with <calibration>");
  if (method != Method::Ptq && (options.precision || options.inputType != Precision::F32 ||
                                options.outputType != Precision::F32 ||
                                !options.inputTypes.empty() || !options.outputTypes.empty()))
    return fail("<precision>, <input_type> and <output_type> are for ptq, and the method is {0}; "
                "give samples with <calibration>",
                nameOf(method));
  if (!shrinksWeights && (options.weights.bits != 8 || options.weights.blockSize))
    return fail("<weight_bits> and <block_size> are for drq and weight-only, and the method is {0}",
                nameOf(method));
  if (method == Method::None && options.opset)
    return fail("<target_opset> is for quantized ops, and the method is none");
  if (options.requiresFloor && options.minSqnrDb && options.calibrationPath.empty())
    return fail("<min_sqnr> is measured on samples; give them with <calibration>");
  if (options.weights.blockSize && options.opset == Opset::Tf)
    return fail("the op set TF has no functions for <block_size>");
  return method;
}

Expected<std::string> calibrateModel(ModuleOp module, bool isOriginal, AccuracyChecker &checker,
                                     const Options &options, const DeviceSet &devices) {
  const bool withDetail = options.algorithm == Algorithm::Accurate || options.keepsStatistics;
  markWeightRanges(module, options.threads);
  Statistics statistics = emptyStatistics(module);
  // Biases are corrected on the samples at hand, so the means must be theirs.
  for (const std::string &path : options.statisticsPaths)
    TAC_TRY(within(path, mergeStatisticsFile(path, module, /*withSums=*/checker.tuning.empty() ||
                                                               options.onlyCalibrates,
                                             statistics)));
  for (const Samples &samples : checker.tuning) {
    const auto recall = [&](int64_t number, Outputs outputs) {
      if (isOriginal)
        checker.remember(samples.entry, number, outputs);
    };
    TAC_TRY(calibrate(module, samples,
                      {devices, withDetail, checker.stopsAtCustomOps, options.threads, recall,
                       [&](std::string note) { checker.notes.push_back(std::move(note)); }},
                      statistics));
  }
  std::string text = options.keepsStatistics ? statisticsText(module, statistics) : "";
  adoptStatistics(module, std::move(statistics), options.algorithm);
  // Equalization has replaced some.
  markWeightRanges(module, options.threads);
  return text;
}

Error applyMethod(ModuleOp module, Method method, const Options &options, const DeviceSet &devices,
                  const Libraries &libraries) {
  if (libraries.uses(Opset::Xla))
    TAC_TRY(requireStaticInputs(module));
  const auto objection = [&](Operation *op) { return objectionTo(op, method, devices, libraries); };
  bool hasTrainedRanges = false;
  decodeWeights(module, /*quantizedToo=*/method == Method::Ptq);
  if (method != Method::Qat && method != Method::Fp16 && !libraries.uses(Opset::Xla))
    useEmbeddingLookups(module, /*always=*/options.weights.bits == 4);
  for (const FuncOp function : module.getOps<FuncOp>()) {
    // An activation that is fused first narrows the range that its producer must cover.
    if (method == Method::Ptq || method == Method::Qat)
      fuseBiasesAndActivations(function, [](Operation *producer, Operation *op, Operation *) {
        const Attribute pins = op->getDiscardableAttr(mark::pins);
        return !pins || pins == producer->getDiscardableAttr(mark::pins);
      });
    if (method == Method::Qat)
      hasTrainedRanges = useTrainedRanges(function, objection) || hasTrainedRanges;
  }
  if (method == Method::Qat && !hasTrainedRanges)
    return fail("qat needs the FAKE_QUANT or QUANTIZE ops of a model that was trained with them, "
                "and this has none; use <calibration>");
  if (method != Method::Ptq && method != Method::Qat)
    TAC_TRY(quantizeWeights(module, method, options.weights, options.threads, objection));
  removeDeadOps(module);
  return Error::success();
}

} // namespace tac
