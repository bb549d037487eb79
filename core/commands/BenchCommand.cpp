#include "core/bench/BenchmarkRunner.h"
#include "core/bench/FittedSpec.h"
#include "core/commands/FlagChecks.h"
#include "core/commands/ProgressBar.h"
#include "core/execute/Timer.h"
#include "core/support/Text.h"

#include <filesystem>
#include <set>

namespace tac {
namespace {

constexpr const char *overview =
    R"(Times generated ops on a device, and writes a spec with costs that fit them.

  tac-driver bench --device CPU -o measured.yaml
  tac-driver bench --device NPU --export benchmarks --for-vela
  tac-driver bench --device NPU --measurements results --clock-mhz 500 -o fitted.yaml

A run that was stopped goes on where it ended when it is started again.
)";

/// The rest of the budget is for the fit.
constexpr double timingShare = 0.85;

struct Flags {
  cl::OptionCategory general{"1. General"}, attached{"2. An attached device"},
      apart{"3. A device elsewhere"};
  BackendFlags backends{general};
  Text device{"device", value_desc("NAME"), desc("The device to measure"), cat(general)};
  Text output{"o", value_desc("SPEC.yaml"), desc("The spec to write"), cat(general)};
  Text name{"name", value_desc("NAME"),
            desc("Its name (default: the device's, which it then replaces)"), cat(general)};
  Text saved{"save-measurements", value_desc("FILE.csv"), desc("Write the times too"),
             cat(general)};
  Flag quiet{"quiet", desc("Print no progress and no summary"), cat(general)};
  cl::opt<double> budgetSeconds{"time-budget", cl::init(170), value_desc("SECONDS"),
                                desc("For timing and fitting (default: 170)"), cat(attached)};
  cl::opt<unsigned> threads{"threads", cl::init(1), value_desc("N"),
                            desc("Of the measured device (default: 1)"), cat(attached)};
  Text exported{"export", value_desc("DIR"),
                desc("Write the benchmarks as .tflite files, and fit nothing"), cat(apart)};
  cl::opt<unsigned> count{"count", cl::init(2000), value_desc("N"),
                          desc("How many to export (default: 2000)"), cat(apart)};
  Flag forVela{"for-vela", desc("Export each op amid others, as Vela then lays it out in a model"),
               cat(apart)};
  MeasurementFlags measurements{
      apart, "Fit from a CSV file or a folder of them: ours, benchmark_model's or Vela's"};
  Text machine{"machine", value_desc("TEXT"), desc("What the times were taken on"), cat(apart)};
};

Error checkFlags(const Flags &flags) {
  TAC_TRY(refuseEmpty({&flags.output, &flags.name, &flags.saved, &flags.exported, &flags.machine}));
  if (flags.device.empty())
    return fail("name the device, with --device NAME");
  if (flags.output.empty() == flags.exported.empty())
    return fail("give either -o SPEC.yaml to fit costs, or --export DIR");
  if (!(flags.budgetSeconds >= 1 && flags.budgetSeconds <= 1e6) || flags.threads == 0 ||
      flags.count == 0)
    return fail("--time-budget, --threads and --count take numbers from 1 up");
  if (flags.exported.empty())
    TAC_TRY(refuseGiven({&flags.count, &flags.forVela}, "is only for --export"));
  else
    TAC_TRY(refuseGiven({&flags.name, &flags.threads, &flags.machine,
                         std::addressof(flags.measurements.paths), &flags.measurements.clockMhz},
                        "is for a fit, and --export fits nothing"));
  if (!flags.measurements.empty() || !flags.exported.empty())
    TAC_TRY(refuseGiven({&flags.saved, &flags.budgetSeconds},
                        "is for the times that this run takes itself"));
  TAC_TRY(refuseSharedOutput(flags.output, flags.saved));
  if (!flags.name.empty() && !isDeviceName(flags.name))
    return fail("--name takes up to 64 letters, digits, '_', '-' and '.'");
  return Error::success();
}

/// A spec from a plugin folder goes by its name, so that the result works on other machines too.
SpecHeading headingFor(const Flags &flags, const Registry &registry, const DeviceSpec &spec) {
  SpecHeading heading{flags.name.empty() ? spec.name : flags.name, spec.name};
  heading.isDefault = spec.isDefault && StringRef(heading.name).equals_insensitive(spec.name);
  if (llvm::is_contained(registry.ownSpecs(), &spec))
    heading.parent = std::filesystem::proximate(spec.path, folderOf(flags.output).value_or("."));
  return heading;
}

Expected<Measurements> measure(const Flags &flags, const Device &device, const std::string &journal,
                               std::vector<std::string> &notes) {
  TAC_ASSIGN(std::optional<Measurements> given, readGiven(flags.measurements));
  if (given)
    return std::move(*given);
  TAC_ASSIGN(BenchmarkResults result,
             runBenchmarks(device, {flags.budgetSeconds * timingShare, flags.threads, journal,
                                    flags.quiet ? nullptr : progressBar()}));
  if (result.wasResumed)
    notes.push_back("It went on from " + journal);
  return std::move(result.measurements);
}

Error fit(const Flags &flags, const Device &device, SpecHeading heading) {
  std::vector<std::string> inputs =
      flags.backends.andSpecs({flags.measurements.paths.begin(), flags.measurements.paths.end()});
  for (const SpecSource &source : device.spec.sources)
    if (llvm::sys::fs::equivalent(inputs.emplace_back(source.path), flags.output))
      return fail("{0}: the result extends this spec, so it must go to another file", source.path);
  const bool isAttached = flags.measurements.empty();
  const std::string journal = isAttached && flags.output != "-" ? flags.output + ".journal" : "";
  std::vector<std::string> notes;
  TAC_ASSIGN(const Measurements measurements, measure(flags, device, journal, notes));
  TAC_ASSIGN(CostModel model, fitCostModel(measurements, device));
  std::set<StringRef> unfitted(device.spec.ops.keys().begin(), device.spec.ops.keys().end());
  for (const auto &kind : llvm::make_first_range(model.ops))
    unfitted.erase(operatorFor(kind.first).name());
  if (!unfitted.empty())
    notes.push_back("These had too few times, and only keep a scaled estimate: " +
                    llvm::join(unfitted, ", "));
  heading.provenance = measurements.provenance();
  model.fit.threads = isAttached || flags.threads.getNumOccurrences() > 0
                          ? std::optional<int64_t>(flags.threads)
                          : std::nullopt;
  model.fit.machine = !flags.machine.empty()                              ? flags.machine.getValue()
                      : isAttached                                        ? describeMachine()
                      : measurements.source == Measurements::Source::Vela ? "Vela's estimates"
                                                                          : "not stated";
  TAC_TRY(writeFiles(
      {{flags.output, [&](llvm::raw_ostream &stream) { writeFittedSpec(model, heading, stream); }},
       {flags.saved, [&](llvm::raw_ostream &stream) { writeMeasurements(measurements, stream); }}},
      inputs));
  TAC_TRY(llvm::errorCodeToError(llvm::sys::fs::remove(journal)));
  if (flags.quiet) {
    writeMissing(measurements, llvm::errs());
    return Error::success();
  }
  llvm::raw_ostream &stream = summaryStream({flags.output, flags.saved});
  writeFitSummary(model, stream);
  notes.push_back(llvm::formatv("Wrote {0}, whose costs are {1}. Use it with --spec",
                                flags.output.getValue(), heading.provenance));
  stream << "\n";
  writeMissing(measurements, stream);
  for (const std::string &note : notes)
    stream << printable(note) << ".\n";
  return Error::success();
}

} // namespace

Error benchCommand(Arguments arguments) {
  static Flags flags;
  TAC_TRY(parseFlags(arguments, overview, {&flags.general, &flags.attached, &flags.apart}));
  TAC_TRY(asUsage(checkFlags(flags)));
  TAC_ASSIGN(const Registry registry, flags.backends.load());
  TAC_ASSIGN(const DeviceSpec *spec, registry.named(flags.device));
  TAC_ASSIGN(const std::unique_ptr<Device> device, registry.instantiate(*spec));
  if (flags.exported.empty())
    return fit(flags, *device, headingFor(flags, registry, *spec));
  TAC_TRY(exportBenchmarks(*device, flags.count, flags.forVela, flags.exported,
                           flags.quiet ? nullptr : progressBar()));
  if (!flags.quiet)
    llvm::outs() << "Wrote the benchmarks to " << printable(flags.exported) << ". "
                 << (flags.forVela ? "Run Vela on each" : "Fill in its times.csv")
                 << ", and fit with --measurements.\n";
  return Error::success();
}

} // namespace tac
