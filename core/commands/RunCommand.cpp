#include "core/commands/CommandLine.h"
#include "core/commands/ProgressBar.h"
#include "core/run/PlanRun.h"
#include "core/support/Text.h"

namespace tac {
namespace {

constexpr const char *overview =
    R"(Runs a compiled model by its plan, each partition on its own backend.

  tac-driver run out.tflite
  tac-driver run out.tflite --inputs samples.npy -o outputs.npz
)";

struct Flags {
  cl::OptionCategory options{"Run"};
  Text model{cl::Positional, desc("MODEL"), cat(options)};
  BackendFlags backends{options};
  Text inputs{"inputs", value_desc("PATH"),
              desc("Samples, as for --calibration (default: random ones)"), cat(options)};
  PixelFlags pixels{options};
  Text output{"o", value_desc("FILE.npz"), desc("Write the outputs of all samples"), cat(options)};
  Text json{"json", value_desc("FILE.json"), desc("Write the times as JSON"), cat(options)};
  cl::opt<unsigned> threads{"threads", cl::init(1), value_desc("N"),
                            desc("For each backend (default: 1)"), cat(options)};
};

} // namespace

Error runCommand(Arguments arguments) {
  static Flags flags;
  TAC_TRY(parseFlags(arguments, overview, &flags.options));
  if (flags.model.empty())
    return asUsage(fail("name the compiled model to run"));
  PlanRunOptions options{flags.inputs,
                         {},
                         !flags.output.empty(),
                         std::max(flags.threads.getValue(), 1U),
                         progressBar()};
  TAC_ASSIGN(options.pixels, flags.pixels.read());
  TAC_ASSIGN(const Registry registry, flags.backends.load());
  TAC_ASSIGN(const PlanRun run, runPlan(flags.model, registry, options));
  TAC_ASSIGN(const std::string outputs,
             options.keepsOutputs ? within(flags.output, npzOf(run.outputs)) : std::string());
  TAC_TRY(writeFiles({{flags.output, [&](llvm::raw_ostream &stream) { stream << outputs; }},
                      {flags.json, [&](llvm::raw_ostream &stream) { writeRunJson(run, stream); }}},
                     flags.backends.andSpecs({flags.model, flags.inputs})));
  llvm::raw_ostream &stream = summaryStream({flags.output, flags.json});
  writeRunTable(run, stream);
  if (run.skipped)
    stream << "It " << printable(*run.skipped) << ".\n";
  return Error::success();
}

} // namespace tac
