// Partitions and quantizes a model. docs/commands.md is the reference.

#include "core/report/PlanJson.h"
#include "core/report/Summary.h"
#include "core/support/Text.h"
#include "core/tools/Crashes.h"
#include "core/tools/DriverFlags.h"
#include "core/tools/ProgressBar.h"

namespace tac {
namespace {

enum ExitStatus : uint8_t { Done = 0, BadInput = 1, BadUsage = 2 };

Error compile(Invocation invocation, Registry backends) {
  if (!invocation.planToApply.empty()) {
    TAC_ASSIGN(const std::vector<Pin> pins, readPlanPins(invocation.planToApply));
    llvm::append_range(invocation.options.pins, pins);
  }
  const FileExporter::Paths &paths = invocation.outputs;
  auto exporter = std::make_unique<FileExporter>(paths);
  const FileExporter &written = *exporter;
  const bool summarizes = !invocation.quiet && !invocation.options.onlyCalibrates;
  invocation.options.progress = invocation.quiet ? nullptr : progressBar();
  // Never destroyed: freeing a large model op by op would only delay the exit.
  static auto *const pipeline = new TacModule(std::move(invocation.options), std::move(backends));
  pipeline->setImporter(std::make_unique<FileImporter>(invocation.input, invocation.inputKind));
  pipeline->setExporter(std::move(exporter));
  TAC_ASSIGN(const Plan plan, pipeline->run());
  if (summarizes)
    writeSummary(plan, paths.model + ", " + formatBytes(written.modelBytes),
                 paths.model == "-" || paths.plan == "-" ? llvm::errs() : llvm::outs());
  return Error::success();
}

Error run(Invocation invocation) {
  TAC_ASSIGN(Registry backends, Registry::discover(invocation.pluginFolders, invocation.specFiles));
  if (invocation.command == Invocation::Command::Devices)
    return writeDeviceList(backends, llvm::outs());
  return compile(std::move(invocation), std::move(backends));
}

int report(Error error, ExitStatus status) {
  if (!error)
    return Done;
  llvm::errs() << "tac-driver: error: " << printable(llvm::toString(std::move(error))) << "\n";
  if (status == BadUsage)
    llvm::errs() << "See tac-driver --help.\n";
  return status;
}

} // namespace
} // namespace tac

int main(int argc, char **argv) {
  tac::reportCrashes();
  llvm::Expected<tac::Invocation> invocation = tac::parseCommandLine(argc, argv);
  if (!invocation)
    return tac::report(invocation.takeError(), tac::BadUsage);
  return tac::report(tac::run(std::move(*invocation)), tac::BadInput);
}
