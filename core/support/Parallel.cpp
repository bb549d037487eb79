#include "core/support/Parallel.h"

#include "llvm/Support/Threading.h"

#include <atomic>
#include <map>
#include <mutex>
#include <thread>

namespace tac {

unsigned threadCount(unsigned requested) {
  return llvm::hardware_concurrency(requested).compute_thread_count();
}

Error parallelFor(size_t count, unsigned threads, llvm::function_ref<Error(size_t)> task) {
  std::atomic<size_t> next = 0;
  std::mutex mutex;
  std::map<size_t, std::string> failures;
  const auto work = [&] {
    for (size_t index = next++; index < count; index = next++) {
      if (Error error = task(index)) {
        next = count;
        const std::scoped_lock lock(mutex);
        failures[index] = llvm::toString(std::move(error));
      }
    }
  };
  {
    std::vector<std::jthread> helpers;
    try {
      while (helpers.size() + 1 < std::min<size_t>(threadCount(threads), count))
        helpers.emplace_back(work);
    } catch (const std::system_error &) { // NOLINT(bugprone-empty-catch)
      // Under a limit on memory or processes, the threads that did start share the work.
    }
    work();
  }
  return failures.empty() ? Error::success() : fail("{0}", failures.begin()->second);
}

} // namespace tac
