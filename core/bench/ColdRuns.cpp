#include "core/bench/ColdRuns.h"

#include <chrono>

namespace tac {

Expected<double> timeWithColdCaches(const TimedModel &model, const Device &device) {
  using Clock = std::chrono::steady_clock;
  constexpr int runs = 5;
  constexpr size_t sweptBytes = size_t{8} << 20, lineBytes = 64;
  TAC_ASSIGN(const auto loaded, device.load(model.file->getBuffer(), model.settings));
  if (loaded.refusal)
    return fail(ErrorKind::Backend, "{0} refuses a benchmark that it has run: {1}", device.name(),
                *loaded.refusal);
  std::vector<char> other(sweptBytes);
  volatile char *swept = other.data();
  double leastUs = INFINITY;
  for (int run = 0; run < runs; ++run) {
    for (size_t at = 0; at < sweptBytes; at += lineBytes)
      swept[at] = static_cast<char>(run);
    const Clock::time_point start = Clock::now();
    TAC_TRY(runOn(*loaded.value, model.inputs).takeError());
    leastUs =
        std::min(leastUs, std::chrono::duration<double, std::micro>(Clock::now() - start).count());
  }
  return leastUs;
}

} // namespace tac
