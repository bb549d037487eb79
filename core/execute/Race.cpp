#include "core/execute/Race.h"

#include "core/formats/tflite/Writer.h"

#include <chrono>

namespace tac {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double never = std::numeric_limits<double>::infinity();
constexpr std::chrono::milliseconds halfTime{250}, turnTime{3};
constexpr int fewestTurns = 3, fewestRuns = 2;
/// A racer that is so many times slower after the fewest turns needs no more.
constexpr double hopeless = 3;

} // namespace

Expected<std::unique_ptr<Racer>> Racer::load(ModuleOp module, ArrayRef<Samples> samples,
                                             const DeviceSet &devices) {
  auto racer = std::make_unique<Racer>();
  TAC_ASSIGN(racer->file, fileOf(module));
  TAC_TRY(callRuntime([&] { racer->program.emplace(racer->file->getBuffer(), /*threads=*/1); }));
  for (const Samples &each : samples) {
    Lap &lap = racer->laps.emplace_back(Lap{each.entry.signature});
    TAC_TRY(each.read(0, each.entry.withTypesOf(module.lookupSymbol<FuncOp>(each.entry.function)),
                      lap.inputs));
    TAC_TRY(loadOnDevices(*racer->program, lap.signature, devices));
    for (const runtime::Partition &partition : racer->program->partitions(lap.signature)) {
      if (!partition.fallback.empty())
        return fail(ErrorKind::Infeasible, "{0} cannot run it: {1}", partition.device,
                    partition.fallback);
      lap.partitionsUs.push_back(never);
    }
  }
  TAC_TRY(racer->runOnce());
  return racer;
}

Error Racer::runOnce() {
  lastUs = 0;
  for (Lap &lap : laps) {
    const SmallVector<TacBuffer> buffers = buffersOf(lap.inputs);
    const auto inputs = llvm::to_vector(llvm::make_pointer_range(buffers));
    const Clock::time_point start = Clock::now();
    TAC_TRY(callRuntime([&] { program->run(lap.signature, inputs); }));
    lastUs += std::chrono::duration<double, std::micro>(Clock::now() - start).count();
    for (auto [least, partition] : llvm::zip(lap.partitionsUs, program->partitions(lap.signature)))
      least = std::min(least, partition.lastRunUs);
  }
  return Error::success();
}

Error race(Racer &first, Racer &second) {
  first.halvesUs = second.halvesUs = {never, never};
  const auto isDecided = [&] {
    return std::max(first.leastUs(), second.leastUs()) >
           hopeless * std::min(first.leastUs(), second.leastUs());
  };
  for (const size_t half : {0, 1}) {
    const Clock::time_point end = Clock::now() + halfTime;
    for (int turn = 0; turn < fewestTurns || (Clock::now() < end && !isDecided()); ++turn) {
      for (Racer *racer : {&first, &second}) {
        const Clock::time_point turnEnd = Clock::now() + turnTime;
        for (int run = 0; run < fewestRuns || Clock::now() < turnEnd; ++run) {
          TAC_TRY(racer->runOnce());
          racer->halvesUs[half] = std::min(racer->halvesUs[half], racer->lastUs);
        }
      }
    }
  }
  return Error::success();
}

} // namespace tac
