#include "core/commands/OptionFlags.h"

#include "core/support/Text.h"

namespace tac {
namespace {

Error readLimits(const OptionFlags &flags, Options &options) {
  for (const auto &[list, limit] :
       {std::pair(std::addressof(flags.maxWeights), &Limits::weightBytes),
        std::pair(std::addressof(flags.maxActivations), &Limits::activationBytes),
        std::pair(std::addressof(flags.maxPartitions), &Limits::partitions)}) {
    for (const StringRef text : *list) {
      const bool named = text.contains('=');
      if (!named && limit != &Limits::partitions)
        return fail("--{0} takes DEVICE=AMOUNT, such as NPU=512K", list->ArgStr);
      std::optional<int64_t> &amount =
          named ? options.limits[text.split('=').first.trim().upper()].*limit
                : options.maxPartitions;
      TAC_ASSIGN(amount,
                 within("--" + list->ArgStr, parseAmount(named ? text.split('=').second : text)));
    }
  }
  return Error::success();
}

Error readShapes(const OptionFlags &flags, Options &options) {
  for (const StringRef text : flags.inputShapes) {
    const auto [name, sizes] = text.contains('=') ? text.rsplit('=') : std::pair(StringRef(), text);
    SmallVector<StringRef> parts;
    llvm::SplitString(sizes, parts, "xX,[] ");
    Shape &shape = options.inputShapes[name.str()] = {};
    for (const StringRef part : parts)
      if (part.getAsInteger(10, shape.emplace_back()) || shape.back() <= 0)
        return fail("--input-shape {0}: write sizes above zero, such as 1x224x224x3", text);
  }
  return Error::success();
}

Error readTypes(const Texts &flag, Precision &all, std::map<std::string, Precision> &byName) {
  for (const StringRef text : flag) {
    const auto [name, word] = text.contains('=') ? text.rsplit('=') : std::pair(StringRef(), text);
    Precision &type = name.empty() ? all : byName[name.str()];
    type = llvm::expectedToStdOptional(parsePrecision(word)).value_or(Precision::Plain);
    if (type != Precision::F32 && !isInteger(type))
      return fail("--{0} takes f32, int8, uint8 or int16", flag.ArgStr);
  }
  return Error::success();
}

Error readMethod(const OptionFlags &flags, Options &options) {
  if (!flags.method.empty()) {
    TAC_ASSIGN(options.method, parseMethod(flags.method));
  }
  if (!flags.opset.empty()) {
    TAC_ASSIGN(options.opset, parseOpset(flags.opset));
  }
  if (flags.weightBits != 8 && flags.weightBits != 4)
    return fail("--weight-bits takes 8 or 4");
  options.weights.bits = flags.weightBits;
  if (flags.blockSize.getNumOccurrences() > 0 &&
      options.weights.blockSize.emplace(flags.blockSize) < 2)
    return fail("--block-size takes a number such as 32");
  TAC_TRY(readTypes(flags.inputTypes, options.inputType, options.inputTypes));
  return readTypes(flags.outputTypes, options.outputType, options.outputTypes);
}

Error readSamples(const OptionFlags &flags, Options &options) {
  options.calibrationPath = flags.calibration;
  options.evalPath = flags.eval;
  options.labelsPath = flags.labels;
  options.verify = flags.verify;
  options.statisticsPaths.assign(flags.statistics.begin(), flags.statistics.end());
  if (flags.maxTop1Drop.getNumOccurrences() > 0 &&
      !std::isfinite(options.maxTop1Drop.emplace(flags.maxTop1Drop)))
    return fail("--max-top1-drop takes points of percent, such as 0.5");
  TAC_ASSIGN(const PixelOptions pixels, flags.pixels.read());
  options.pixelRange = pixels.range;
  options.pixelMeans = pixels.means;
  options.pixelDeviations = pixels.deviations;
  options.bgr = pixels.isBgr;
  return Error::success();
}

Error readQuantization(const OptionFlags &flags, Options &options) {
  if (!StringRef(flags.precision).equals_insensitive("auto")) {
    options.precision = llvm::expectedToStdOptional(parsePrecision(flags.precision));
    if (options.precision != Precision::Int8 && options.precision != Precision::Int16x8)
      return fail("--precision takes auto, int8 or int16x8, not '{0}'", flags.precision.getValue());
  }
  const std::string algorithm = StringRef(flags.algorithm).lower();
  if (algorithm != "accurate" && algorithm != "minmax")
    return fail("--algorithm takes accurate or minmax, not '{0}'", flags.algorithm.getValue());
  options.algorithm = algorithm == "minmax" ? Algorithm::MinMax : Algorithm::Accurate;
  options.integerOnly = flags.integerOnly;
  if (flags.maxSize.getNumOccurrences() > 0) {
    TAC_ASSIGN(options.maxSize, within("--max-size", parseAmount(flags.maxSize)));
  }
  return Error::success();
}

Error readFloor(const OptionFlags &flags, Options &options) {
  for (const auto &[flag, value, most, example] :
       {std::tuple(&flags.minCosine, &options.minCosine, 1.0, "0.99"),
        std::tuple(&flags.minAgreement, &options.minAgreement, 100.0, "98"),
        std::tuple(&flags.maxKl, &options.maxKl, 1e9, "0.01"),
        std::tuple(&flags.timeBudget, &options.timeBudget, 1e9, "30")})
    if (flag->getNumOccurrences() > 0 && !(value->emplace(*flag) > 0 && *value <= most))
      return fail("--{0} takes a number such as {1}", flag->ArgStr, example);
  const bool hasOther = options.minCosine || options.minAgreement || options.maxKl;
  const bool hasSqnr = flags.minSqnr.getNumOccurrences() > 0;
  options.requiresFloor = hasSqnr || hasOther;
  if (const StringRef floor = flags.minSqnr; hasSqnr ? floor.equals_insensitive("off") : hasOther)
    options.minSqnrDb.reset();
  else if (hasSqnr &&
           (floor.getAsDouble(options.minSqnrDb.emplace()) || !std::isfinite(*options.minSqnrDb)))
    return fail("--min-sqnr takes a number of decibels or off, not '{0}'", floor);
  for (const StringRef text : flags.feedback) {
    const auto [input, output] = text.split('=');
    if (output.trim().empty() && !text.trim().equals_insensitive("none"))
      return fail("--feedback takes INPUT=OUTPUT or none, not '{0}'", text);
    auto &pairs = options.feedback ? *options.feedback : options.feedback.emplace();
    if (!output.empty())
      pairs[input.trim().str()] = output.trim();
  }
  return Error::success();
}

Error readPlacement(const OptionFlags &flags, Options &options) {
  llvm::copy_if(flags.devices, std::back_inserter(options.devices),
                [](StringRef name) { return !name.trim().empty(); });
  options.strategy = flags.strategy;
  options.allowLossyRewrites = flags.lossy;
  options.fuseAfterRewrites = flags.fuse;
  options.npuCalls.assign(flags.npuCalls.begin(), flags.npuCalls.end());
  for (const Texts *list : {std::addressof(flags.pins), std::addressof(flags.excludes)}) {
    for (const StringRef text : *list) {
      TAC_ASSIGN(options.pins.emplace_back(),
                 Pin::parse(text, list == std::addressof(flags.excludes)));
    }
  }
  return readLimits(flags, options);
}

} // namespace

Expected<Options> OptionFlags::read() const {
  Options options;
  options.threads = threads;
  options.spell = spellFlags;
  for (const auto step :
       {readShapes, readPlacement, readMethod, readSamples, readQuantization, readFloor})
    TAC_TRY(step(*this, options));
  return options;
}

} // namespace tac
