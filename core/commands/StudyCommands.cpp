#include "core/advise/Comparison.h"
#include "core/commands/FlagChecks.h"
#include "core/commands/ProgressBar.h"

namespace tac {
namespace {

constexpr const char *adviseOverview =
    R"(Ranks the ops and limits that keep models off a device, by the time that lifting each would save.

  tac-driver advise models --device NPU
  tac-driver advise a.tflite b.tflite --spec acme.yaml --device ACME --device-specs GPU
)";

constexpr const char *compareOverview =
    R"(Gives the cheapest plan of each model under each of several devices.

  tac-driver compare models
  tac-driver compare models --device-specs CPU,NPU,ETHOS-U85,NPU+GPU
)";

struct Flags {
  explicit Flags(const char *devicesHelp)
      : devices("device-specs", cl::CommaSeparated, value_desc("A,B"), desc(devicesHelp),
                cat(options)) {}

  Expected<StudyOptions> read() const {
    if (models.empty())
      return asUsage(fail("name the models, or a folder of them"));
    TAC_TRY(refuseEmpty({&json}));
    TAC_ASSIGN(std::vector<std::string> files, filesIn(models, ".tflite"));
    return StudyOptions{std::move(files), !asWritten, 0, progressBar()};
  }

  /// The table, with what was assumed.
  template <typename Result>
  Error write(const Result &result, const StudyOptions &study,
              void (*table)(const Result &, llvm::raw_ostream &),
              void (*data)(const Result &, llvm::raw_ostream &)) const {
    TAC_TRY(writeFiles({{json, [&](llvm::raw_ostream &stream) { data(result, stream); }}},
                       backends.andSpecs(study.models)));
    table(result, summaryStream(json));
    if (study.quantizes)
      summaryStream(json) << "Float ops may take any precision here, with no accuracy floor; "
                             "--as-written keeps them.\n";
    return Error::success();
  }

  cl::OptionCategory options{"Models and devices"};
  Texts models{cl::Positional, desc("MODEL or FOLDER..."), cat(options)};
  BackendFlags backends{options};
  Texts devices;
  Flag asWritten{"as-written",
                 desc("Keep each op's precision (default: float ops may be quantized)"),
                 cat(options)};
  Text json{"json", value_desc("FILE.json"), desc("Write the results as JSON"), cat(options)};
};

/// Every device with `default: true`, and those of --spec. The first is the host, and is the
/// baseline for the others. It is the user's own host if there is one.
std::vector<std::string> defaultColumns(const Registry &registry) {
  const std::vector<const DeviceSpec *> own = registry.ownSpecs();
  const std::vector<const DeviceSpec *> all = registry.specs();
  std::vector<std::string> names;
  for (const DeviceSpec *spec : llvm::reverse(all))
    if (const bool isOwn = llvm::is_contained(own, spec); isOwn || spec->isDefault)
      names.insert(isOwn && spec->isHost ? names.begin() : names.end(), spec->name);
  return names;
}

} // namespace

Error adviseCommand(Arguments arguments) {
  static Flags flags("Other devices beside it (default: only the host)");
  static Text device("device", value_desc("NAME"), desc("The device to improve"),
                     cat(flags.options));
  TAC_TRY(parseFlags(arguments, adviseOverview, &flags.options));
  if (device.empty())
    return asUsage(fail("name the device, with --device NAME"));
  TAC_ASSIGN(const StudyOptions options, flags.read());
  TAC_ASSIGN(const Registry registry, flags.backends.load());
  TAC_ASSIGN(const Advice advice, advise(registry, device, flags.devices, options));
  return flags.write(advice, options, writeAdviceTable, writeAdviceJson);
}

Error compareCommand(Arguments arguments) {
  static Flags flags(
      "The columns, each a device or several joined by + (default: each default device)");
  static cl::opt<unsigned> threads("threads", value_desc("N"),
                                   desc("Plans to make at once (default: all cores)"),
                                   cat(flags.options));
  TAC_TRY(parseFlags(arguments, compareOverview, &flags.options));
  TAC_TRY(refuseZero({&threads}));
  TAC_ASSIGN(StudyOptions options, flags.read());
  options.threads = threads;
  TAC_ASSIGN(const Registry registry, flags.backends.load());
  const std::vector<std::string> sets =
      flags.devices.empty() ? defaultColumns(registry) : flags.devices;
  TAC_ASSIGN(const Comparison comparison, compare(registry, sets, options));
  return flags.write(comparison, options, writeComparisonTable, writeComparisonJson);
}

} // namespace tac
