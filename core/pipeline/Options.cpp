#include "core/pipeline/Options.h"

namespace tac {

Expected<Method> methodOf(const Options &options) {
  const bool isCalibrated = !options.calibration().empty() || !options.statisticsPaths.empty();
  const Method method = options.method.value_or(isCalibrated ? Method::Ptq : Method::None);
  const bool shrinksWeights = method == Method::Drq || method == Method::WeightOnly;
  if (method != Method::Ptq && (options.keepsStatistics || !options.statisticsPaths.empty()))
    return fail(ErrorKind::BadOptions,
                "statistics are for ptq, and the method is {0}; give samples with <calibration>",
                nameOf(method));
  if (method == Method::Ptq && isCalibrated && options.calibration().empty() &&
      !floorOf(options).empty() && !options.onlyCalibrates)
    return fail(ErrorKind::BadOptions,
                "the accuracy floor is measured on samples, and statistics hold none; give some "
                "with <calibration>, or <min_sqnr> off");
  if (options.maxTop1Drop && options.labelsPath.empty())
    return fail(ErrorKind::BadOptions, "<max_top1_drop> needs <labels>");
  if (method == Method::Ptq && !isCalibrated)
    return fail(ErrorKind::BadOptions,
                "ptq needs samples to measure ranges on; give them with <calibration>");
  if (method != Method::Ptq && (options.precision || options.inputType != Precision::F32 ||
                                options.outputType != Precision::F32 ||
                                !options.inputTypes.empty() || !options.outputTypes.empty()))
    return fail(ErrorKind::BadOptions,
                "<precision>, <input_type> and <output_type> are for ptq, and the method is {0}; "
                "give samples with <calibration>",
                nameOf(method));
  if (!shrinksWeights && options.weights.blockSize)
    return fail(ErrorKind::BadOptions,
                "<block_size> is for drq and weight-only, and the method is {0}", nameOf(method));
  if (!shrinksWeights && method != Method::Ptq && options.weights.bits != 8)
    return fail(ErrorKind::BadOptions,
                "<weight_bits> is for ptq, drq and weight-only, and the method is {0}",
                nameOf(method));
  if (options.integerOnly && method != Method::Ptq && method != Method::Qat &&
      method != Method::None)
    return fail(ErrorKind::BadOptions,
                "<integer_only> cannot hold under {0}, which computes in float", nameOf(method));
  if ((options.timeBudget && options.calibration().empty()) ||
      (options.feedback && options.calibration().empty() && options.eval().empty()))
    return fail(ErrorKind::BadOptions,
                "<time_budget> and <feedback> need samples; give them with <calibration>");
  if (method == Method::None && options.opset)
    return fail(ErrorKind::BadOptions,
                "<target_opset> is for quantized ops, and the method is none");
  if (options.requiresFloor && !floorOf(options).empty() && options.calibration().empty() &&
      options.eval().empty())
    return fail(ErrorKind::BadOptions, "the floor of <min_sqnr> and its like is measured on "
                                       "samples; give them with <calibration>");
  if (options.weights.blockSize && options.opset == Opset::Tf)
    return fail(ErrorKind::BadOptions, "the op set TF has no functions for <block_size>");
  return method;
}

Floor floorOf(const Options &options) {
  Floor floor;
  if (options.minSqnrDb)
    floor.limits[Metric::Sqnr] = std::pow(10, -*options.minSqnrDb / 10);
  if (options.minCosine)
    floor.limits[Metric::Cosine] = 1 - *options.minCosine;
  if (options.minAgreement)
    floor.limits[Metric::Top1] = 1 - *options.minAgreement / 100;
  if (options.maxKl)
    floor.limits[Metric::Kl] = *options.maxKl;
  for (double &limit : llvm::make_second_range(floor.limits))
    limit = std::max(limit, 1e-30);
  return floor;
}

} // namespace tac
