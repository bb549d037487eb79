#include "core/bench/ValidationReport.h"
#include "core/commands/FlagChecks.h"
#include "core/commands/ProgressBar.h"

namespace tac {
namespace {

constexpr const char *overview = R"(Holds what specs predict against the times of whole models.

  tac-driver validate models --spec measured.yaml --plot scatter.svg
  tac-driver validate models --spec new.yaml --device-specs NEW,CPU
  tac-driver validate partitions --device-specs NPU --measurements results --clock-mhz 500
)";

struct Flags {
  cl::OptionCategory options{"Validate"};
  Texts models{cl::Positional, desc("MODEL or FOLDER..."), cat(options)};
  BackendFlags backends{options};
  Texts devices{
      "device-specs", cl::CommaSeparated, value_desc("A,B"),
      desc("The specs to show; the first runs the models (default: those of --spec, else CPU)"),
      cat(options)};
  MeasurementFlags measurements{options, "Times from elsewhere, as for bench"};
  cl::opt<unsigned> threads{"threads", value_desc("N"),
                            desc("Of the measured device (default: as it was fitted, else 1)"),
                            cat(options)};
  cl::opt<double> least{"min-time", value_desc("US"), desc("Leave out models that take less"),
                        cat(options)};
  Text json{"json", value_desc("FILE.json"), desc("Write all results as JSON"), cat(options)};
  Text plot{"plot", value_desc("FILE.svg"), desc("Write a scatter plot"), cat(options)};
};

Error checkFlags(const Flags &flags) {
  if (flags.models.empty())
    return fail("name the models, or a folder of them");
  if (!(flags.least >= 0) || !std::isfinite(flags.least))
    return fail("--min-time takes microseconds, from 0 up");
  if (!flags.measurements.empty())
    TAC_TRY(refuseGiven({&flags.threads}, "is for the times that this run takes itself"));
  TAC_TRY(refuseEmpty({&flags.json, &flags.plot}));
  TAC_TRY(refuseZero({&flags.threads}));
  return refuseSharedOutput(flags.json, flags.plot);
}

} // namespace

Error validateCommand(Arguments arguments) {
  static Flags flags;
  TAC_TRY(parseFlags(arguments, overview, &flags.options));
  TAC_TRY(asUsage(checkFlags(flags)));
  TAC_ASSIGN(const Registry registry, flags.backends.load());
  ValidationOptions options{
      .devices = flags.devices, .leastUs = flags.least, .progress = progressBar()};
  TAC_ASSIGN(options.models, filesIn(flags.models, ".tflite"));
  if (flags.devices.empty() && registry.ownSpecs().size() < flags.backends.specs.size())
    return fail("two of the specs have the same name, so only the last would be shown. Give it "
                "another `name`, as `bench --name` does, or choose it with --device-specs");
  if (flags.devices.empty())
    for (const DeviceSpec *spec : registry.ownSpecs())
      options.devices.push_back(spec->name);
  if (options.devices.empty())
    options.devices = {"CPU"};
  TAC_ASSIGN(const DeviceSpec *first, registry.named(options.devices[0]));
  options.threads = flags.threads > 0
                        ? flags.threads
                        : std::clamp<int64_t>(first->fit.threads.value_or(1), 1, 1024);
  TAC_ASSIGN(options.measurements, readGiven(flags.measurements));
  TAC_ASSIGN(const Validation validation, validate(registry, options));
  TAC_TRY(writeFiles(
      {{flags.json, [&](llvm::raw_ostream &stream) { writeValidationJson(validation, stream); }},
       {flags.plot, [&](llvm::raw_ostream &stream) { writeValidationPlot(validation, stream); }}},
      llvm::to_vector(llvm::concat<std::string>(options.models, flags.measurements.paths,
                                                flags.backends.specs))));
  writeValidationTable(validation, summaryStream({flags.json, flags.plot}));
  return Error::success();
}

} // namespace tac
