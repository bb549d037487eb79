#include "core/check/Conformance.h"
#include "core/commands/FlagChecks.h"
#include "core/support/Text.h"

namespace tac {
namespace {

constexpr const char *overview =
    R"(Tests backends on generated ops, each check in a process of its own.

  tac-driver check --plugins build/plugins
  tac-driver check --spec acme.yaml --junit results.xml
)";

struct Flags {
  cl::OptionCategory options{"Check"};
  BackendFlags backends{options};
  Texts devices{"device", cl::CommaSeparated, value_desc("A,B"),
                desc("The devices to check (default: those of --plugins and --spec, else all)"),
                cat(options)};
  Text junit{"junit", value_desc("FILE.xml"), desc("Write the results as JUnit XML"), cat(options)};
  Text exclusions{"save-exclusions", value_desc("FILE.yaml"),
                  desc("Write a spec that extends the device, without the ops that failed"),
                  cat(options)};
  cl::opt<unsigned> timeLimit{"time-limit", cl::init(60), value_desc("SECONDS"),
                              desc("For each check (default: 60)"), cat(options)};
  cl::opt<unsigned> threads{"threads", value_desc("N"),
                            desc("Checks to run at once (default: all cores)"), cat(options)};
  Text step{"step", cl::ReallyHidden, cat(options)};
};

/// A host that was only added from the installed backends is not checked: it is not the vendor's.
Expected<std::vector<std::string>> devicesToCheck(const Flags &flags, const Registry &registry) {
  std::vector<std::string> names;
  for (const std::string &name : flags.devices) {
    TAC_ASSIGN(const DeviceSpec *spec, registry.named(name));
    names.push_back(spec->name);
  }
  if (!names.empty())
    return names;
  const bool takesAll = flags.backends.plugins.empty() && flags.backends.specs.empty();
  for (const DeviceSpec *spec : registry.specs()) {
    const auto holds = [&](const std::string &given) {
      return llvm::sys::fs::equivalent(given, spec->path) ||
             llvm::sys::fs::equivalent(given, folderOf(spec->path).value_or(""));
    };
    // OpenVINO is optional, and takes minutes, so it is checked only on request.
    if ((takesAll && spec->plugin != "openvino") || llvm::any_of(flags.backends.plugins, holds) ||
        llvm::any_of(flags.backends.specs, holds))
      names.push_back(spec->name);
  }
  return names;
}

} // namespace

Error checkCommand(Arguments arguments) {
  static Flags flags;
  TAC_TRY(parseFlags(arguments, overview, &flags.options));
  TAC_TRY(refuseEmpty({&flags.junit, &flags.exclusions}));
  TAC_TRY(refuseZero({&flags.timeLimit, &flags.threads}));
  if (!flags.step.empty()) {
    TAC_ASSIGN(const Registry registry, flags.backends.load());
    TAC_ASSIGN(const std::vector<std::string> devices, devicesToCheck(flags, registry));
    if (!flags.exclusions.empty() && devices.size() > 1)
      return fail(ErrorKind::BadOptions,
                  "--save-exclusions is for one device; name it with --device");
    return performStep(flags.step, registry, devices, flags.timeLimit, llvm::outs());
  }
  CheckOptions options{
      {llvm::sys::fs::getMainExecutable("", nullptr), "check"}, flags.timeLimit, flags.threads};
  options.child.insert(options.child.end(), arguments.begin() + 1, arguments.end());
  options.child.emplace_back("--step");
  TAC_ASSIGN(const std::vector<CheckResult> results, runChecks(options));
  writeCheckTable(results, summaryStream({flags.junit, flags.exclusions}));
  TAC_ASSIGN(const std::string exclusions, flags.exclusions.empty()
                                               ? Expected<std::string>("")
                                               : exclusionsFor(options, results, flags.exclusions));
  // Write the results even if the check failed, since that is when they are most useful.
  TAC_TRY(
      writeFiles({{flags.junit, [&](llvm::raw_ostream &stream) { writeJunit(results, stream); }},
                  {flags.exclusions, [&](llvm::raw_ostream &stream) { stream << exclusions; }}},
                 flags.backends.specs));
  const auto failed =
      std::ranges::count(results, CheckResult::Status::Failed, &CheckResult::status);
  return failed == 0 ? Error::success() : fail("{0} failed", counted(failed, "check"));
}

} // namespace tac
