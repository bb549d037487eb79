// Any text gives a spec that can be put to use, or an error that names the file.

#include "core/devices/Registry.h"
#include "core/devices/SpecFile.h"

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  llvm::Expected<tac::DeviceSpec> spec =
      tac::parseSpec(llvm::toStringRef({data, size}), "spec.yaml");
  if (!spec) {
    if (!llvm::toString(spec.takeError()).starts_with("spec.yaml:"))
      llvm::report_fatal_error("the error does not name the file");
    return 0;
  }
  tac::Registry registry;
  registry.addSpec(std::move(*spec));
  llvm::consumeError(registry.select({}).takeError());
  return 0;
}
