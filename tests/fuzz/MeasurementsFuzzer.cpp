// Any text gives times that are numbers, or an error that names the file.

#include "core/bench/Measurements.h"
#include "core/generate/GeneratedModel.h"

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  tac::Measurements measurements;
  if (llvm::Error error =
          tac::parseMeasurements(llvm::toStringRef({data, size}), "times.csv", 500, measurements)) {
    if (!llvm::toString(std::move(error)).starts_with("times.csv:"))
      llvm::report_fatal_error("the error does not name the file");
    return 0;
  }
  for (const auto &[name, timeUs] : measurements.timesUs) {
    if (!std::isfinite(timeUs) || timeUs < 0)
      llvm::report_fatal_error("a time is not a number from 0 up");
    // A name says which model to build.
    if (const auto recipe = llvm::expectedToStdOptional(tac::Recipe::parse(name))) {
      const std::unique_ptr<mlir::MLIRContext> context = tac::makeContext();
      llvm::consumeError(tac::GeneratedModel::make(*recipe, *context).takeError());
    }
  }
  return 0;
}
