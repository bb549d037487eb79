// Keeps data that is made long before it is written in a temporary file, and not in memory.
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

  /// Gives the offset of the bytes, which is aligned for any number. Safe on several threads.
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
