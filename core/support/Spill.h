// Spills data to a temporary file, so that it takes no memory until it is written out.
#pragma once

#include "core/support/Files.h"

#include <mutex>

namespace tac {

class Spill {
public:
  static Expected<std::unique_ptr<Spill>> create();
  Spill(const Spill &) = delete;
  Spill &operator=(const Spill &) = delete;
  ~Spill();

  /// Appends the bytes and returns their offset, which is aligned for any numeric type.
  /// Thread-safe.
  uint64_t add(llvm::StringRef bytes);
  /// Maps all that was added. The mapping outlasts this object.
  Expected<SharedBuffer> map();

private:
  explicit Spill(llvm::sys::fs::TempFile temporary)
      : file(std::move(temporary)), stream(file.FD, /*shouldClose=*/false) {}

  llvm::sys::fs::TempFile file;
  llvm::raw_fd_ostream stream;
  std::mutex mutex;
};

} // namespace tac
