// Arrays in NumPy's .npy and .npz formats, read one sample at a time.
#pragma once

#include "core/ir/Constants.h"

#include "llvm/Support/MemoryBuffer.h"

#include <map>

namespace tac {

/// Returns NumPy's type code, such as "f4", or an empty string if NumPy lacks the type.
StringRef numpyTypeOf(Storage storage);

class NpyArray {
public:
  static Expected<NpyArray> open(StringRef path);
  /// The arrays of an .npz file, by name.
  static Expected<std::map<std::string, NpyArray>> openArchive(StringRef path);

  /// Fails unless the array is numeric. An archive may also hold others, such as file names.
  Error requireNumbers() const;

  /// The first axis counts samples.
  ArrayRef<int64_t> shape() const { return sizes; }

  /// Returns the array with a leading axis of size 1, so that all of it is one sample.
  NpyArray asOneSample() const {
    NpyArray whole = *this;
    whole.sizes.insert(whole.sizes.begin(), 1);
    return whole;
  }

  /// Reads one sample in row-major order and native byte order. Thread-safe.
  Error read(int64_t sample, std::vector<char> &bytes) const;
  /// The type of what read() gives.
  Storage storage() const { return type; }

private:
  static Expected<NpyArray> fromDescriptor(int descriptor);
  Error parseHeader(StringRef header);
  Error readAt(uint64_t offset, llvm::MutableArrayRef<char> bytes) const;
  void gatherColumnMajor(int64_t sample, std::vector<char> &bytes) const;

  std::shared_ptr<const int> file;
  /// The mapped file. Only column-major arrays need it, as their samples are not contiguous.
  std::shared_ptr<const llvm::MemoryBuffer> mapped;
  uint64_t dataStart = 0;
  Shape sizes;
  Storage type = Storage::FLOAT32;
  std::optional<std::string> foreignType;
  bool swapBytes = false;
  bool columnMajor = false;
};

} // namespace tac
