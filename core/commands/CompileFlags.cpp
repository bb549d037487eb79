#include "core/commands/CompileFlags.h"

#include "core/commands/FlagChecks.h"
#include "core/commands/OptionFlags.h"

#include "mlir/IR/AsmState.h"
#include "mlir/Support/Timing.h"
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

struct Flags : OptionFlags {
  Texts words{cl::Positional, desc("MODEL"), cat(files)};
  Text output{"o", value_desc("FILE"), desc("The model to write; - for standard output"),
              cat(files)};
  Flag inputMlir{"input-mlir", desc("Read MLIR text (default: for .mlir)"), cat(files)};
  Flag outputMlir{"output-mlir", desc("Write MLIR text (default: for .mlir)"), cat(files)};
  Flag inlineSubgraphs{"inline-subgraphs", cl::init(true),
                       desc("With =false, MLIR text shows every alternative and its cost"),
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
  Text applyPlan{"apply-plan", value_desc("FILE.json"), desc("Pin every op as this plan has it"),
                 cat(placement)};
  Flag tune{"tune", desc("Time candidate plans, and keep the fastest that meets the floor"),
            cat(placement)};
  cl::opt<double> tuneSeconds{
      "tune-seconds", cl::init(Options().tuningSeconds), value_desc("SECONDS"),
      desc("Start no candidate after this long (default: 120)"), cat(placement)};
  Text saveStatistics{"save-statistics", value_desc("FILE.json"),
                      desc("Write what calibration measured; without -o, do nothing else"),
                      cat(quantization)};
  Text partitions{"export-partitions", value_desc("DIR"),
                  desc("Write each partition as a model, with a manifest"), cat(handoff)};
  Flag runtimeMetadata{"export-runtime-metadata", desc("Write TAC's .rtmeta file beside the model"),
                       cat(handoff)};
};

/// Refuses the options that the mode would ignore.
Error checkTakeEffect(const Flags &flags, const Invocation &invocation) {
  const Options &options = invocation.options;
  const auto refuse = [](bool applies, StringRef reason,
                         std::initializer_list<const cl::Option *> unused) {
    return applies ? refuseGiven(unused, ("has no effect " + reason).str()) : Error::success();
  };
  using std::addressof;
  TAC_TRY(refuse(!options.tunes, "without --tune", {&flags.tuneSeconds}));
  TAC_TRY(refuse(!flags.applyPlan.empty(), "with --apply-plan", {&flags.tune}));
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
                  &flags.minCosine,
                  &flags.minAgreement,
                  &flags.maxKl,
                  &flags.maxSize,
                  &flags.integerOnly,
                  &flags.timeBudget,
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
  TAC_TRY(refuse(!isPtq && !(roundsWeights && (options.algorithm == Algorithm::MinMax ||
                                               !flags.calibration.empty())),
                 "here: it is for ptq, and for drq and weight-only with --calibration",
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
  invocation.options.tunes = flags.tune;
  invocation.options.tuningSeconds = flags.tuneSeconds;
  if (!(flags.tuneSeconds > 0))
    return fail("--tune-seconds takes a number such as 60");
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
  invocation.options.keepsStatistics = !flags.saveStatistics.empty();
  return Error::success();
}

} // namespace

Expected<Invocation> parseCompileFlags(Arguments arguments) {
  // LLVM's registry points at the flags until the program ends.
  static Flags flags;
  mlir::registerPassManagerCLOptions();
  mlir::registerDefaultTimingManagerCLOptions();
  mlir::registerAsmPrinterCLOptions();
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
  TAC_ASSIGN(invocation.options, flags.read());
  TAC_TRY(readFiles(flags, invocation));
  TAC_TRY(checkTakeEffect(flags, invocation));
  return invocation;
}

} // namespace tac
