#include "core/pipeline/Verification.h"

#include "core/execute/Probe.h"

namespace tac {
namespace {

constexpr int64_t randomSampleCount = 3;

} // namespace

Expected<Verification> Verification::start(ModuleOp original, const Options &options,
                                           const DeviceSet &devices) {
  Verification result(devices, options.threads);
  TAC_ASSIGN(const std::vector<Entry> entries, entriesOf(original));
  for (const auto &[path, samples] : {std::pair(&options.calibrationPath, &result.calibration),
                                      std::pair(&options.evalPath, &result.evaluation)}) {
    if (!path->empty()) {
      TAC_ASSIGN(*samples, openSamples(*path, entries));
    }
  }
  const bool hasSamples = !result.calibration.empty() || !result.evaluation.empty();
  if (!hasSamples && options.verify)
    for (const Entry &entry : entries)
      result.random.push_back(randomSamples(entry, randomSampleCount));
  if (hasSamples || options.verify)
    result.reference = original.clone();
  return result;
}

Error Verification::check(ModuleOp written, std::optional<double> floorDb, Plan &plan) const {
  if (!reference)
    return Error::success();
  TAC_ASSIGN(const std::vector<Entry> entries, entriesOf(written));
  for (const auto &[name, sets] : {std::pair("calibration", &calibration),
                                   std::pair("eval", &evaluation), std::pair("random", &random)}) {
    for (const Samples &samples : *sets) {
      TAC_ASSIGN(const auto original, runnableModel(reference.get(), samples.entry));
      TAC_ASSIGN(const auto file, runnableModel(written, samples.entry));
      const RunRequest request{
          *devices,
          {{{original->getBuffer(), "running the original"}, samples.entry},
           {{file->getBuffer(), "running the result"}, entries[samples.entry.signature]}},
          samples,
          keepsState(written),
          threads};
      TAC_ASSIGN(std::vector<OutputAccuracy> outputs, measureAccuracy(request));
      for (const OutputAccuracy &output : outputs)
        if (sets == &calibration && floorDb && output.sqnrDb && output.sqnrDb < floorDb)
          return fail("the output '{0}' has an SQNR of {1:f1} dB, below the floor of {2:f1} dB. "
                      "Keep more ops in float "
                      "with --pin, or lower --min-sqnr",
                      output.name, *output.sqnrDb, *floorDb);
      plan.accuracy.push_back({name, samples.count, std::move(outputs)});
    }
  }
  return Error::success();
}

} // namespace tac
