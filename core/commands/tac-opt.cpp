// Runs single passes on MLIR text. docs/mlir.md lists them.

#include "core/commands/OptionFlags.h"
#include "core/formats/mlir/Spelling.h"
#include "core/ir/Dialect.h"
#include "core/pipeline/CompileContext.h"
#include "core/pipeline/Passes.h"
#include "core/support/Files.h"

#include "mlir/Pass/PassManager.h"
#include "mlir/Support/FileUtilities.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "mlir/Transforms/Passes.h"

namespace {

/// Gives the exit status.
int report(llvm::Error error) {
  if (!error)
    return 0;
  llvm::errs() << "tac-opt: error: " << tac::spellFlags(llvm::toString(std::move(error))) << "\n";
  return 1;
}

/// The pass manager owns the shared state, so that state is destroyed before the MLIR context.
struct ContextOwner : mlir::PassInstrumentation {
  ContextOwner(mlir::MLIRContext &mlir, const tac::Options &options, tac::Method method,
               const tac::Registry &backends)
      : context(mlir, options, method, backends) {}
  tac::CompileContext context;
};

llvm::Error run(llvm::StringRef inputPath, llvm::StringRef outputPath,
                mlir::DialectRegistry &dialects, const tac::OptionFlags &flags) {
  TAC_ASSIGN(const tac::Options options, flags.read());
  TAC_ASSIGN(const tac::Method method, tac::methodOf(options));
  TAC_ASSIGN(const tac::Registry backends, flags.loaded.load());
  mlir::MlirOptMainConfig config = mlir::MlirOptMainConfig::createFromCLOptions();
  config.setPassPipelineSetupFn([&, asked = config](mlir::PassManager &passes) {
    passes.getContext()->disableMultithreading();
    passes.addInstrumentation(
        std::make_unique<ContextOwner>(*passes.getContext(), options, method, backends));
    // --pass-pipeline replaces a manager's contents, so the requested passes get their own manager.
    mlir::PassManager middle(passes.getContext(), passes.getOpAnchorName(), passes.getNesting());
    if (failed(asked.setupPassPipeline(middle)))
      return mlir::failure();
    std::string text;
    llvm::raw_string_ostream stream(text);
    llvm::interleaveComma(middle, stream,
                          [&](mlir::Pass &pass) { pass.printAsTextualPipeline(stream); });
    passes.addPass(tac::createFromTensorFlowSpelling());
    if (!text.empty() && failed(mlir::parsePassPipeline(text, passes)))
      return mlir::failure();
    passes.addPass(tac::createToTensorFlowSpelling());
    return mlir::success();
  });

  if (config.shouldEmitBytecode() || config.shouldVerifyRoundtrip())
    return tac::fail("`tfl` ops have no bytecode, which that option needs");
  std::string problem;
  auto input = mlir::openInputFile(inputPath, &problem);
  if (!input)
    return tac::fail("{0}", problem);
  std::string text;
  llvm::raw_string_ostream stream(text);
  if (failed(mlir::MlirOptMain(stream, std::move(input), dialects, config)))
    return tac::fail("the passes failed");
  tac::OutputFiles files;
  TAC_TRY(files.stage(outputPath, [&](llvm::raw_ostream &file) { file << text; }));
  return files.commit();
}

} // namespace

int main(int argc, char **argv) {
  mlir::DialectRegistry dialects;
  tac::registerDialects(dialects);
  tac::registerTextDialects(dialects);
  tac::registerPasses();
  mlir::registerCanonicalizerPass();
  mlir::registerCSEPass();
  mlir::registerSymbolDCEPass();
  static tac::OptionFlags flags;
  const auto [inputPath, outputPath] =
      mlir::registerAndParseCLIOptions(argc, argv, "Runs TAC's passes on MLIR text\n", dialects);

  return report(run(inputPath, outputPath, dialects, flags));
}
