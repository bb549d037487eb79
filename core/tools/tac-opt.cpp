// Runs single passes on MLIR text. docs/mlir.md lists them.

#include "core/ir/Dialect.h"
#include "core/passes/Passes.h"
#include "core/text/Spelling.h"

#include "mlir/Pass/PassManager.h"
#include "mlir/Support/FileUtilities.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/Support/ToolOutputFile.h"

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

  std::string problem;
  auto input = mlir::openInputFile(inputPath, &problem);
  const auto output = input ? mlir::openOutputFile(outputPath, &problem) : nullptr;
  if (!output) {
    llvm::errs() << "tac-opt: error: " << problem << "\n";
    return 1;
  }
  if (failed(mlir::MlirOptMain(output->os(), std::move(input), dialects, config)))
    return 1;
  output->keep();
  return 0;
}
