#include "core/commands/ProgressBar.h"

#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"

#include <chrono>
#include <fcntl.h>
#include <unistd.h>

namespace tac {

Progress progressBar() {
  using Clock = std::chrono::steady_clock;
  using namespace std::chrono_literals;
  constexpr int64_t width = 30;
  if (!llvm::sys::Process::StandardErrIsDisplayed())
    return nullptr;
  // A backend may redirect standard error while it loads a model on another thread.
  const auto terminal = std::make_shared<llvm::raw_fd_ostream>(
      fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3), /*shouldClose=*/true, /*unbuffered=*/true);
  return [terminal, due = std::make_shared<Clock::time_point>(Clock::now() + 500ms)](
             StringRef activity, int64_t done, int64_t total) {
    // The cursor goes back to the start, so that any later text replaces the bar.
    if (done == total) {
      *terminal << "\x1b[K";
    } else if (Clock::now() >= *due) {
      *due = Clock::now() + 100ms;
      *terminal << llvm::formatv("\x1b[K[{0,-30}] {1}/{2} {3}\r",
                                 std::string(width * done / total, '#'), done, total, activity);
    }
    // A closed terminal is not an error.
    terminal->clear_error();
  };
}

} // namespace tac
