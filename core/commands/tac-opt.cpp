// Runs single passes on MLIR text. docs/mlir.md lists them.

#include "core/formats/mlir/Spelling.h"
#include "core/ir/Dialect.h"
#include "core/pipeline/Passes.h"
#include "core/support/Files.h"

#include "mlir/Pass/PassManager.h"
#include "mlir/Support/FileUtilities.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "mlir/Transforms/Passes.h"

namespace {

/// Gives the exit status.
int report(llvm::Error error) {
  const int status = error ? 1 : 0;
  llvm::logAllUnhandledErrors(std::move(error), llvm::errs(), "tac-opt: error: ");
  return status;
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
  const auto [inputPath, outputPath] =
      mlir::registerAndParseCLIOptions(argc, argv, "Runs TAC's passes on MLIR text\n", dialects);

  mlir::MlirOptMainConfig config = mlir::MlirOptMainConfig::createFromCLOptions();
  config.setPassPipelineSetupFn([asked = config](mlir::PassManager &passes) {
    // --pass-pipeline replaces whatever is there, so the asked passes are set up apart.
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
    return report(tac::fail("`tfl` ops have no bytecode, which that option needs"));
  std::string problem;
  auto input = mlir::openInputFile(inputPath, &problem);
  if (!input)
    return report(tac::fail("{0}", problem));
  std::string text;
  llvm::raw_string_ostream stream(text);
  if (failed(mlir::MlirOptMain(stream, std::move(input), dialects, config)))
    return 1;
  tac::OutputFiles files;
  if (llvm::Error error = files.stage(outputPath, [&](llvm::raw_ostream &file) { file << text; }))
    return report(std::move(error));
  return report(files.commit());
}
