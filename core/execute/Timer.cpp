#include "core/execute/Timer.h"

#include "core/execute/Instrument.h"
#include "core/ir/Precision.h"
#include "core/support/Median.h"

#include "llvm/TargetParser/Host.h"

#include <chrono>
#include <fstream>

namespace tac {
namespace {

using Clock = std::chrono::steady_clock;
constexpr size_t mostRuns = 31;

} // namespace

Expected<TimedModel> TimedModel::of(ModuleOp module, const Samples &samples, unsigned threads) {
  TimedModel model{nullptr, {}, {0, threads, mayRunInHalves(module)}};
  TAC_ASSIGN(model.file, runnableModel(module, samples.entry));
  TAC_TRY(samples.read(
      0, samples.entry.withTypesOf(module.lookupSymbol<FuncOp>(samples.entry.function)),
      model.inputs));
  return model;
}

void Timing::lower(const Timing &other) {
  wholeUs = std::min(wholeUs, other.wholeUs);
  deviceUs = std::min(deviceUs, other.deviceUs);
}

Expected<Timing> timeRuns(LoadedModel &model, ArrayRef<InputValue> inputs, double budgetUs) {
  TAC_TRY(runOn(model, inputs).takeError());
  std::vector<double> whole;
  std::vector<double> onDevice;
  double spentUs = 0;
  while (spentUs < budgetUs && whole.size() < mostRuns) {
    const Clock::time_point start = Clock::now();
    TAC_TRY(runOn(model, inputs).takeError());
    whole.push_back(std::chrono::duration<double, std::micro>(Clock::now() - start).count());
    spentUs += whole.back();
    TAC_ASSIGN(const std::optional<double> deviceUs, model.lastRunUs());
    if (deviceUs)
      onDevice.push_back(*deviceUs);
  }
  return Timing{medianOf(whole),
                onDevice.empty() ? std::nullopt : std::optional(medianOf(onDevice))};
}

std::vector<Answer<Timing>> timeInTurns(ArrayRef<TimedModel> models, const Device &device,
                                        int turns, double turnUs) {
  std::vector<Answer<Timing>> timings(models.size());
  std::vector<std::unique_ptr<LoadedModel>> loaded(models.size());
  for (auto [model, timing, executable] : llvm::zip(models, timings, loaded)) {
    auto answer = device.load(model.file->getBuffer(), model.settings);
    timing.refusal = answer ? answer->refusal : llvm::toString(answer.takeError());
    if (!timing.refusal)
      executable = std::move(answer->value);
  }
  for (int turn = 0; turn < turns; ++turn) {
    for (auto [model, timing, executable] : llvm::zip(models, timings, loaded)) {
      if (timing.refusal)
        continue;
      if (Expected<Timing> taken = timeRuns(*executable, model.inputs, turnUs); !taken)
        timing.refusal = llvm::toString(taken.takeError());
      else if (turn == 0)
        timing.value = *taken;
      else
        timing.value.lower(*taken);
    }
  }
  return timings;
}

Error requireHardware(const Device &device) {
  TAC_ASSIGN(const bool isSimulated, device.isSimulated());
  return isSimulated ? fail("{0} is only simulated here, so its times would not be the device's. "
                            "Take times on the hardware, and give them with <measurements>",
                            device.name())
                     : Error::success();
}

std::string describeMachine() {
  std::ifstream facts("/proc/cpuinfo");
  std::string line;
  while (std::getline(facts, line) && !line.starts_with("model name")) {
  }
  return llvm::formatv("{0} ({1})", StringRef(line).split(':').second.trim(),
                       llvm::sys::getHostCPUName());
}

} // namespace tac
