#include "core/commands/Crashes.h"

#include "core/devices/Plugin.h"

#include "llvm/Support/Signals.h"

#include <atomic>
#include <csignal>
#include <cxxabi.h>
#include <fcntl.h>
#include <unistd.h>

namespace tac {
namespace {

/// A backend may have redirected standard error at the moment of a crash.
int errorStream = STDERR_FILENO;

void report(std::initializer_list<const char *> parts) {
  const auto say = [](llvm::StringRef text) {
    std::ignore = write(errorStream, text.data(), text.size());
  };
  say("tac-driver: error: ");
  llvm::for_each(parts, say);
  say("\n");
}

[[noreturn]] void stop(std::initializer_list<const char *> parts) {
  // Threads tend to run out of memory together; only the first one reports it.
  static std::atomic_flag isStopping;
  while (isStopping.test_and_set())
    pause();
  llvm::sys::RunInterruptHandlers();
  report(parts);
  _exit(1);
}

[[noreturn]] void outOfMemory() { stop({"out of memory"}); }

/// A crash outside a plugin goes on to end the program by its signal.
void crashed(void *) {
  // Some libraries dereference the null pointer from a failed allocation.
  const bool lackedMemory = errno == ENOMEM;
  if (const Plugin::Call *call = Plugin::currentCall())
    stop({call->plugin, ": the plugin crashed in ", call->what,
          lackedMemory ? ", after running out of memory" : ""});
  if (lackedMemory)
    outOfMemory();
  report({"the driver crashed, or a thread that a plugin started"});
}

std::terminate_handler defaultTerminate = nullptr;

/// Libraries that allocate with `malloc` throw without calling the new-handler.
void uncaughtException() {
  if (const std::type_info *type = abi::__cxa_current_exception_type();
      type && *type == typeid(std::bad_alloc))
    outOfMemory();
  defaultTerminate();
}

} // namespace

void reportCrashes() {
  errorStream = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3);
  llvm::sys::AddSignalHandler(crashed, nullptr);
  defaultTerminate = std::set_terminate(uncaughtException);
  std::set_new_handler(outOfMemory);
  llvm::install_bad_alloc_error_handler([](void *, const char *, bool) { outOfMemory(); });
  // A write past the limit on file size then fails like one to a full disk.
  (void)std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace tac
