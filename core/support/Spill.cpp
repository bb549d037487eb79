#include "core/support/Spill.h"

#include "llvm/Support/Path.h"

namespace tac {
namespace {

constexpr llvm::StringLiteral culprit = "a temporary file (set TMPDIR to a folder with room)";

} // namespace

Expected<std::unique_ptr<Spill>> Spill::create() {
  llvm::SmallString<64> path;
  llvm::sys::path::system_temp_directory(/*erasedOnReboot=*/true, path);
  llvm::sys::path::append(path, "tac-%%%%%%%%%%%%.tmp");
  TAC_ASSIGN(llvm::sys::fs::TempFile file,
             within(culprit, llvm::sys::fs::TempFile::create(
                                 path, llvm::sys::fs::owner_read | llvm::sys::fs::owner_write)));
  return std::unique_ptr<Spill>(new Spill(std::move(file)));
}

Spill::~Spill() {
  stream.flush();
  stream.clear_error();
  llvm::consumeError(file.discard());
}

uint64_t Spill::add(llvm::StringRef bytes) {
  const std::scoped_lock lock(mutex);
  const uint64_t offset = stream.tell();
  (stream << bytes).write_zeros(llvm::offsetToAlignment(bytes.size(), llvm::Align(16)));
  return offset;
}

Expected<SharedBuffer> Spill::map() {
  stream.flush();
  TAC_TRY(within(culprit, llvm::errorCodeToError(stream.error())));
  return within(culprit, readFile(file.TmpName, UINT64_MAX));
}

} // namespace tac
