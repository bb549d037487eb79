#include "core/tools/Crashes.h"

#include "core/devices/Plugin.h"

#include "llvm/Support/Signals.h"

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace tac {
namespace {

/// A backend may have redirected standard error at the moment of a crash.
int errorStream = STDERR_FILENO;

[[noreturn]] void stop(std::initializer_list<const char *> parts) {
  llvm::sys::RunInterruptHandlers();
  for (const llvm::StringRef part : parts)
    if (write(errorStream, part.data(), part.size()) < 0)
      break;
  _exit(1);
}

[[noreturn]] void outOfMemory() { stop({"tac-driver: error: out of memory\n"}); }

} // namespace

void reportCrashes() {
  errorStream = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3);
  llvm::sys::AddSignalHandler(
      [](void *) {
        if (const Plugin::Call *call = Plugin::currentCall())
          stop({"tac-driver: error: ", call->plugin, ": the plugin crashed in ", call->what, "\n"});
      },
      nullptr);
  std::set_new_handler(outOfMemory);
  llvm::install_bad_alloc_error_handler([](void *, const char *, bool) { outOfMemory(); });
  // A write past the limit on file size then fails like one to a full disk.
  (void)std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace tac
