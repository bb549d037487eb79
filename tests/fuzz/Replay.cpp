// Runs a fuzzer's entry point on the files that are named.

#include "core/support/Files.h"

#include "llvm/ADT/ArrayRef.h"

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int main(int argc, char **argv) {
  const llvm::ExitOnError check;
  for (const char *path : llvm::ArrayRef(argv, argc).drop_front()) {
    const tac::SharedBuffer file = check(tac::readFile(path, UINT32_MAX));
    LLVMFuzzerTestOneInput(file->getBuffer().bytes_begin(), file->getBufferSize());
  }
  llvm::outs() << "replayed " << argc - 1 << " inputs\n";
  return argc > 1 ? 0 : 1;
}
