#include "core/tools/ProgressBar.h"

#include "llvm/Support/Process.h"

#include <chrono>

namespace tac {

Progress progressBar() {
  using Clock = std::chrono::steady_clock;
  using namespace std::chrono_literals;
  constexpr int64_t width = 30;
  if (!llvm::sys::Process::StandardErrIsDisplayed())
    return nullptr;
  return [due = std::make_shared<Clock::time_point>(Clock::now() + 500ms)](
             StringRef activity, int64_t done, int64_t total) {
    // The cursor goes back to the start, so that any later text replaces the bar.
    if (done == total) {
      llvm::errs() << "\x1b[K";
    } else if (Clock::now() >= *due) {
      *due = Clock::now() + 100ms;
      llvm::errs() << llvm::formatv("\x1b[K[{0,-30}] {1}/{2} {3}\r",
                                    std::string(width * done / total, '#'), done, total, activity);
    }
  };
}

} // namespace tac
