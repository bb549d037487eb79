#include "core/commands/CompileFlags.h"

#include "core/support/Text.h"

#include "llvm/Support/FileSystem.h"

#include <deque>

namespace tac {
namespace {

constexpr const char *overview = R"(Partitions and quantizes a .tflite model across devices.

  tac-driver model.tflite -o out.tflite --calibration samples.npy --report plan.html
  tac-driver model.tflite -o out.tflite --device-specs GPU,CPU --explain SOFTMAX
  tac-driver model.tflite -o out.tflite --quantization-method drq --weight-bits 4

Other commands, each with its own --help:
  tac-driver devices    List the loaded backends
  tac-driver run        Run a compiled model by its plan, with timings
  tac-driver check      Test a backend for conformance
  tac-driver bench      Measure a device and fit its cost model
  tac-driver validate   Hold cost models against the times of whole models
  tac-driver advise     Rank what a device lacks by the time that it would save
  tac-driver compare    Plan models under several devices, in one table
)";

struct Flags {
  cl::OptionCategory files{"1. Files"}, reports{"2. Reports"}, backends{"3. Devices"},
      placement{"4. Placement"}, quantization{"5. Quantization"}, handoff{"6. Hand-off"};

  Texts words{cl::Positional, desc("MODEL"), cat(files)};
  Text output{"o", value_desc("FILE"), desc("The model to write; - for standard output"),
              cat(files)};
  Flag inputMlir{"input-mlir", desc("Read MLIR text (default: for .mlir)"), cat(files)};
  Flag outputMlir{"output-mlir", desc("Write MLIR text (default: for .mlir)"), cat(files)};
  Flag inlineSubgraphs{"inline-subgraphs", cl::init(true),
                       desc("With =false, MLIR text shows every alternative and its cost"),
                       cat(files)};
  Texts inputShapes{"input-shape", value_desc("[NAME=]1x49x10"),
                    desc("Fix the dynamic sizes of an input"), cat(files)};
  cl::opt<unsigned> threads{"threads", value_desc("N"), desc("Threads to use (default: all cores)"),
                            cat(files)};

  Text plan{"plan", value_desc("FILE.json"), desc("Write the plan as JSON"), cat(reports)};
  Text report{"report", value_desc("FILE.html"),
              desc("Write the plan as a page that works offline"), cat(reports)};
  Text dot{"dot", value_desc("FILE.dot"), desc("Write the placed graph for Graphviz"),
           cat(reports)};
  Text explain{"explain", cl::ValueOptional, value_desc("OP"),
               desc("Say why ops are where they are: an index, a kind, a name with *, or all"),
               cat(reports)};
  Flag quiet{"quiet", desc("Print no summary"), cat(reports)};

  BackendFlags loaded{backends};
  Texts devices{
      "device-specs", cl::CommaSeparated, value_desc("A,B"),
      desc("The devices to use, best first (default: CPU, and those of --plugins and --spec)"),
      cat(backends)};

  cl::opt<Strategy> strategy{
      "strategy", desc("How to place ops"), cl::init(Strategy::Optimal), cat(placement),
      cl::values(clEnumValN(Strategy::Optimal, "optimal", "The cheapest plan (default)"),
                 clEnumValN(Strategy::FirstFit, "first-fit",
                            "Each op on the first device that takes it"))};
  Texts pins{"pin", value_desc("OPS=TARGET"),
             desc("Hold op:TYPE, name:PATTERN, index:N-M or function:NAME to a DEVICE, PRECISION "
                  "or DEVICE:PRECISION"),
             cat(placement)};
  Texts excludes{"exclude", value_desc("OPS=TARGET"), desc("Keep ops from a target"),
                 cat(placement)};
  Text applyPlan{"apply-plan", value_desc("FILE.json"), desc("Pin every op as this plan has it"),
                 cat(placement)};
  Texts maxWeights{"max-weight-bytes", value_desc("DEVICE=512K"),
                   desc("Limit the weights on a device"), cat(placement)};
  Texts maxActivations{"max-activation-bytes", value_desc("DEVICE=2M"),
                       desc("Limit the peak activations on a device"), cat(placement)};
  Texts maxPartitions{"max-partitions", value_desc("[DEVICE=]N"),
                      desc("Limit the partitions of a device, or of the plan"), cat(placement)};
  Flag lossy{"allow-lossy-rewrites",
             desc("Allow rewrites that add rounding, even under method none"), cat(placement)};
  Flag fuse{"fuse-after-rewrites", cl::init(true),
            desc("With =false, biases and activations beside rewrites stay apart"), cat(placement)};

  Text method{
      "quantization-method", value_desc("METHOD"),
      desc("none, ptq, qat, drq, weight-only or fp16 (default: ptq with samples, else none)"),
      cat(quantization)};
  Text opset{"target-opset", value_desc("OPSET"),
             desc("UNIFORM_QUANTIZED, TF or XLA (default: each device's own)"), cat(quantization)};
  cl::opt<unsigned> weightBits{"weight-bits", value_desc("8|4"), cl::init(8),
                               desc("For drq and weight-only"), cat(quantization)};
  cl::opt<unsigned> blockSize{"block-size", value_desc("N"),
                              desc("For drq and weight-only: a scale for each N weights of a row"),
                              cat(quantization)};
  Texts inputTypes{"input-type", cl::CommaSeparated, value_desc("[NAME=]TYPE"),
                   desc("For ptq: f32, int8, uint8 or int16, for all inputs or one"),
                   cat(quantization)};
  Texts outputTypes{"output-type", cl::CommaSeparated, value_desc("[NAME=]TYPE"),
                    desc("The same for the outputs"), cat(quantization)};
  Text calibration{
      "calibration", value_desc("PATH"),
      desc("Samples to tune on: .npy, .npz, .raw, or a folder of such files or pictures"),
      cat(quantization)};
  PixelFlags pixels{quantization};
  Text saveStatistics{"save-statistics", value_desc("FILE.json"),
                      desc("Write what calibration measured; without -o, do nothing else"),
                      cat(quantization)};
  Texts statistics{"statistics", value_desc("FILE.json"), desc("Merge in saved statistics"),
                   cat(quantization)};
  Text labels{"labels", value_desc("FILE"),
              desc("The class of each --eval sample, to report top-1"), cat(quantization)};
  cl::opt<double> maxTop1Drop{"max-top1-drop", value_desc("POINTS"),
                              desc("Fail if top-1 falls by more"), cat(quantization)};
  Text eval{"eval", value_desc("PATH"), desc("Samples that only judge the result"),
            cat(quantization)};
  Text precision{"precision", value_desc("auto|int8|int16x8"), cl::init("auto"),
                 desc("The cheapest for each op (default), or one for all that can"),
                 cat(quantization)};
  Text minSqnr{"min-sqnr", value_desc("DB|off"),
               desc("The accuracy floor for each output (default: 20)"), cat(quantization)};
  Text algorithm{"algorithm", value_desc("accurate|minmax"), cl::init("accurate"),
                 desc("How to choose ranges and biases (default: accurate)"), cat(quantization)};
  Flag verify{"verify", desc("Run the written model even without samples"), cat(quantization)};

  Text partitions{"export-partitions", value_desc("DIR"),
                  desc("Write each partition as a model, with a manifest"), cat(handoff)};
  Texts npuCalls{"npu-calls", cl::CommaSeparated, value_desc("A,B"),
                 desc("Wrap the partitions of these devices in odml.npu_call"), cat(handoff)};
  Flag runtimeMetadata{"export-runtime-metadata", desc("Write TAC's .rtmeta file beside the model"),
                       cat(handoff)};
};

Error readLimits(const Flags &flags, Options &options) {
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

Error readShapes(const Flags &flags, Options &options) {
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

Error readMethod(const Flags &flags, Options &options) {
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

Error readSamples(const Flags &flags, Options &options) {
  options.calibrationPath = flags.calibration;
  options.evalPath = flags.eval;
  options.labelsPath = flags.labels;
  options.verify = flags.verify;
  options.statisticsPaths.assign(flags.statistics.begin(), flags.statistics.end());
  options.keepsStatistics = !flags.saveStatistics.empty();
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

Error readQuantization(const Flags &flags, Options &options) {
  if (!StringRef(flags.precision).equals_insensitive("auto")) {
    options.precision = llvm::expectedToStdOptional(parsePrecision(flags.precision));
    if (options.precision != Precision::Int8 && options.precision != Precision::Int16x8)
      return fail("--precision takes auto, int8 or int16x8, not '{0}'", flags.precision.getValue());
  }
  if (const StringRef floor = flags.minSqnr; floor.equals_insensitive("off"))
    options.minSqnrDb.reset();
  else if (flags.minSqnr.getNumOccurrences() > 0 &&
           (floor.getAsDouble(options.minSqnrDb.emplace()) || !std::isfinite(*options.minSqnrDb)))
    return fail("--min-sqnr takes a number of decibels or off, not '{0}'", floor);
  const std::string algorithm = StringRef(flags.algorithm).lower();
  if (algorithm != "accurate" && algorithm != "minmax")
    return fail("--algorithm takes accurate or minmax, not '{0}'", flags.algorithm.getValue());
  options.algorithm = algorithm == "minmax" ? Algorithm::MinMax : Algorithm::Accurate;
  options.requiresFloor = flags.minSqnr.getNumOccurrences() > 0;
  return Error::success();
}

Error readPlacement(const Flags &flags, Options &options) {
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

/// Refuses the options that the mode would ignore.
Error checkTakeEffect(const Flags &flags, const Invocation &invocation) {
  const Options &options = invocation.options;
  const auto refuse = [](bool applies, const char *reason, ArrayRef<const cl::Option *> unused) {
    for (const cl::Option *flag : unused)
      if (applies && flag->getNumOccurrences() > 0)
        return fail("--{0} has no effect {1}", flag->ArgStr, reason);
    return Error(Error::success());
  };
  using std::addressof;
  TAC_TRY(refuse(options.onlyCalibrates, "without -o, when only statistics are written",
                 {&flags.inlineSubgraphs,
                  &flags.explain,
                  &flags.strategy,
                  &flags.applyPlan,
                  addressof(flags.maxWeights),
                  addressof(flags.maxActivations),
                  addressof(flags.maxPartitions),
                  &flags.lossy,
                  &flags.fuse,
                  &flags.opset,
                  addressof(flags.inputTypes),
                  addressof(flags.outputTypes),
                  &flags.labels,
                  &flags.maxTop1Drop,
                  &flags.eval,
                  &flags.precision,
                  &flags.algorithm,
                  &flags.verify,
                  addressof(flags.npuCalls),
                  &flags.runtimeMetadata}));
  TAC_TRY(refuse(options.onlyCalibrates && options.minSqnrDb,
                 "without -o, when only statistics are written", {&flags.minSqnr}));
  TAC_TRY(refuse(!flags.inlineSubgraphs && options.inlineSubgraphs,
                 "on a .tflite file; write MLIR text", {&flags.inlineSubgraphs}));
  TAC_TRY(refuse(!options.inlineSubgraphs, "with --inline-subgraphs=false",
                 {addressof(flags.npuCalls)}));
  const bool isPtq = options.method.value_or(flags.calibration.empty() && flags.statistics.empty()
                                                 ? Method::None
                                                 : Method::Ptq) == Method::Ptq;
  const bool roundsWeights = options.method == Method::Drq || options.method == Method::WeightOnly;
  TAC_TRY(refuse(!isPtq && !(roundsWeights && options.algorithm == Algorithm::MinMax),
                 "here: it is for ptq, and drq and weight-only always use minmax",
                 {&flags.algorithm}));
  TAC_TRY(refuse(!flags.lossy && (isPtq || options.method.value_or(Method::None) != Method::None),
                 "when it is false under a quantization method, which always allows them",
                 {&flags.lossy}));
  return Error::success();
}

Error readFiles(const Flags &flags, Invocation &invocation) {
  // As with TAC's tac-translate, text comes from and goes to the standard streams by default.
  if (flags.words.empty() && !flags.inputMlir)
    return fail("name the model to read");
  const bool onlyCalibrates = invocation.options.onlyCalibrates =
      flags.output.empty() && !flags.outputMlir;
  if (onlyCalibrates && (flags.saveStatistics.empty() || !flags.plan.empty() ||
                         !flags.partitions.empty() || !flags.report.empty() || !flags.dot.empty()))
    return fail("name the model to write, with -o FILE");
  const auto kindOf = [](const Flag &text) {
    return text.getNumOccurrences() == 0 ? FileKind::ByExtension
           : text                        ? FileKind::Mlir
                                         : FileKind::Flatbuffer;
  };
  invocation.input = flags.words.empty() ? "-" : flags.words[0];
  invocation.inputKind = kindOf(flags.inputMlir);
  invocation.planToApply = flags.applyPlan;
  invocation.outputs = {flags.output.empty() && !onlyCalibrates ? "-" : flags.output.getValue(),
                        kindOf(flags.outputMlir),
                        flags.plan,
                        flags.partitions,
                        flags.runtimeMetadata,
                        invocation.input,
                        flags.saveStatistics,
                        flags.report,
                        flags.dot};
  std::vector<std::string> &inputs = invocation.outputs.inputs;
  inputs = {flags.calibration, flags.eval, flags.labels};
  llvm::append_range(inputs, flags.loaded.specs);
  // Statistics and a plan may be brought up to date in place.
  llvm::copy_if(flags.statistics, std::back_inserter(inputs), [&](StringRef path) {
    return !llvm::sys::fs::equivalent(path, flags.saveStatistics);
  });
  if (!llvm::sys::fs::equivalent(flags.applyPlan, flags.plan))
    inputs.push_back(flags.applyPlan);
  if (llvm::count(invocation.outputs.streamable(), "-") > 1)
    return fail("only one file can go to standard output");
  invocation.options.inlineSubgraphs = flags.inlineSubgraphs || !invocation.outputs.writesText();
  if (flags.explain.getNumOccurrences() > 0)
    invocation.explained = flags.explain.empty() ? "all" : flags.explain.getValue();
  invocation.options.measuresLayers = !flags.report.empty() || !invocation.explained.empty();
  invocation.options.explain =
      !flags.plan.empty() || !flags.quiet || invocation.options.measuresLayers;
  return readShapes(flags, invocation.options);
}

} // namespace

Expected<Invocation> parseCompileFlags(Arguments arguments) {
  // LLVM's registry points at the flags until the program ends.
  static Flags flags;
  // An optional value counts only after an equals sign, but people also write it apart.
  std::deque<std::string> joined;
  std::vector<const char *> words;
  for (const StringRef word : arguments) {
    if (!words.empty() && StringRef(words.back()) == "--explain" && !word.starts_with("-") &&
        !llvm::sys::fs::is_regular_file(word))
      words.back() = joined.emplace_back(("--explain=" + word).str()).c_str();
    else
      words.push_back(word.data());
  }
  TAC_TRY(parseFlags(words, overview,
                     {&flags.files, &flags.reports, &flags.backends, &flags.placement,
                      &flags.quantization, &flags.handoff}));
  if (flags.words.size() > 1)
    return fail("one model at a time: '{0}' follows '{1}'", flags.words[1], flags.words[0]);

  Invocation invocation;
  invocation.backends = &flags.loaded;
  invocation.quiet = flags.quiet;
  invocation.options.threads = flags.threads;
  TAC_TRY(readFiles(flags, invocation));
  TAC_TRY(readPlacement(flags, invocation.options));
  TAC_TRY(readMethod(flags, invocation.options));
  TAC_TRY(readSamples(flags, invocation.options));
  TAC_TRY(readQuantization(flags, invocation.options));
  TAC_TRY(checkTakeEffect(flags, invocation));
  return invocation;
}

} // namespace tac
