// Any bytes, as an .npy, .npz or image file, give samples that can be read, or an error.

#include "core/formats/samples/Images.h"
#include "core/formats/samples/NpyArray.h"

#include <sys/mman.h>
#include <unistd.h>

namespace {

void readSome(const tac::NpyArray &array) {
  std::vector<char> bytes;
  const tac::NpyArray whole = array.asOneSample();
  llvm::consumeError(whole.read(0, bytes));
  if (!array.shape().empty() && array.shape()[0] > 0)
    llvm::consumeError(array.read(array.shape()[0] - 1, bytes));
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const int descriptor = memfd_create("samples", 0);
  llvm::raw_fd_ostream file(descriptor, /*shouldClose=*/true, /*unbuffered=*/true);
  file << llvm::toStringRef({data, size});
  const std::string path = "/proc/self/fd/" + std::to_string(descriptor);
  if (const auto array = llvm::expectedToStdOptional(tac::NpyArray::open(path)))
    readSome(*array);
  if (const auto arrays = llvm::expectedToStdOptional(tac::NpyArray::openArchive(path)))
    llvm::for_each(llvm::make_second_range(*arrays), readSome);
  tac::InputValue value;
  llvm::consumeError(tac::readImage(path, {{1, 4, 4, 3}, 3}, value));
  return 0;
}
