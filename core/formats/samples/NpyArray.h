// Arrays in NumPy's .npy and .npz formats, read one sample at a time.
#pragma once

#include "core/ir/Constants.h"

#include "llvm/Support/MemoryBuffer.h"

#include <map>

namespace tac {

/// "f4"; empty if NumPy lacks the type.
StringRef numpyTypeOf(Storage storage);

class NpyArray {
public:
  static Expected<NpyArray> open(StringRef path);
  /// The arrays of an .npz file, by name.
  static Expected<std::map<std::string, NpyArray>> openArchive(StringRef path);

  /// An archive may also hold arrays of other things, such as file names.
  Error requireNumbers() const;

  /// The first axis counts samples.
  ArrayRef<int64_t> shape() const { return sizes; }

  /// The whole array as the only sample of another.
  NpyArray asOneSample() const {
    NpyArray whole = *this;
    whole.sizes.insert(whole.sizes.begin(), 1);
    return whole;
  }

  /// One sample in row-major order and this machine's byte order. Safe on several threads.
  Error read(int64_t sample, std::vector<char> &bytes) const;
  /// The type of what read() gives.
  Storage storage() const { return type; }

private:
  static Expected<NpyArray> fromDescriptor(int descriptor);
  Error parseHeader(StringRef header);
  Error readAt(uint64_t offset, llvm::MutableArrayRef<char> bytes) const;
  void gatherColumnMajor(int64_t sample, std::vector<char> &bytes) const;

  std::shared_ptr<const int> file;
  /// Only for column-major arrays, whose samples are spread over the whole file.
  std::shared_ptr<const llvm::MemoryBuffer> mapped;
  uint64_t dataStart = 0;
  Shape sizes;
  Storage type = Storage::FLOAT32;
  std::optional<std::string> foreignType;
  bool swapBytes = false;
  bool columnMajor = false;
};

} // namespace tac
