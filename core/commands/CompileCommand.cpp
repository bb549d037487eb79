#include "core/commands/CompileFlags.h"
#include "core/commands/ProgressBar.h"
#include "core/export/Explain.h"
#include "core/export/PlanJson.h"
#include "core/export/Summary.h"
#include "core/support/Text.h"

#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Support/Timing.h"

namespace tac {
namespace {

/// An --explain that names no op must fail before anything is written.
class ExplainingExporter : public FileExporter {
public:
  explicit ExplainingExporter(const Invocation &invocation)
      : FileExporter(invocation.outputs), wanted(invocation.explained) {}

  Error exportModule(ModuleOp module, const Plan &plan) override {
    if (!wanted.empty()) {
      TAC_ASSIGN(explained, selectOps(plan, wanted));
    }
    return FileExporter::exportModule(module, plan);
  }

  std::vector<size_t> explained;

private:
  std::string wanted;
};

/// Times passes by name. MLIR's own timing identifies them by address, and later rounds reuse
/// addresses.
class TimingByName : public mlir::PassInstrumentation {
public:
  explicit TimingByName(mlir::TimingScope &root) : root(root) {}

  void runBeforePass(mlir::Pass *pass, Operation *) override {
    running.push_back((running.empty() ? root : running.back()).nest(pass->getName()));
  }
  void runAfterPass(mlir::Pass *, Operation *) override { running.pop_back(); }
  void runAfterPassFailed(mlir::Pass *, Operation *) override { running.pop_back(); }

private:
  mlir::TimingScope &root;
  std::vector<mlir::TimingScope> running;
};

Error compile(Invocation invocation, Registry backends) {
  if (!invocation.planToApply.empty()) {
    TAC_ASSIGN(const std::vector<Pin> pins, readPlanPins(invocation.planToApply));
    llvm::append_range(invocation.options.pins, pins);
  }
  const FileExporter::Paths &paths = invocation.outputs;
  auto exporter = std::make_unique<ExplainingExporter>(invocation);
  const ExplainingExporter &written = *exporter;
  const bool summarizes = !invocation.quiet && !invocation.options.onlyCalibrates;
  invocation.options.progress = invocation.quiet ? nullptr : progressBar();
  invocation.options.measuresTime = summarizes;
  invocation.options.keepsBlobs = !paths.partitionFolder.empty();
  uint64_t inputBytes = 0;
  const bool comparesSize =
      !llvm::sys::fs::file_size(invocation.input, inputBytes) && inputBytes > 0;
  // Never destroyed: freeing a large model op by op would only delay the exit.
  static auto *const pipeline = new TacModule(std::move(invocation.options), std::move(backends));
  pipeline->setImporter(std::make_unique<FileImporter>(invocation.input, invocation.inputKind));
  pipeline->setExporter(std::move(exporter));
  mlir::DefaultTimingManager timing;
  mlir::applyDefaultTimingManagerCLOptions(timing);
  mlir::TimingScope root = timing.getRootScope();
  pipeline->instrumentPasses([&](mlir::PassManager &passes) {
    std::ignore = mlir::applyPassManagerCLOptions(passes);
    if (timing.isEnabled())
      passes.addInstrumentation(std::make_unique<TimingByName>(root));
  });
  TAC_ASSIGN(const Plan plan, pipeline->run());

  for (const std::string &warning : plan.warnings)
    llvm::errs() << "tac-driver: warning: " << printable(warning) << "\n";
  llvm::raw_ostream &stream = summaryStream(paths.streamable());
  if (summarizes)
    writeSummary(plan,
                 paths.model + ", " + formatBytes(written.modelBytes) +
                     (comparesSize ? " (was " + formatBytes(inputBytes) + ")" : ""),
                 spellFlags, stream);
  if (!summarizes && !invocation.quiet)
    for (const std::string &note : plan.notes)
      stream << "Note  " << printable(note) << "\n";
  writeExplanations(plan, written.explained, stream);
  return Error::success();
}

} // namespace

Error compileCommand(Arguments arguments) {
  Expected<Invocation> invocation = parseCompileFlags(arguments);
  if (!invocation)
    return asUsage(invocation.takeError());
  TAC_ASSIGN(Registry backends, invocation->backends->load());
  return compile(std::move(*invocation), std::move(backends));
}

} // namespace tac
