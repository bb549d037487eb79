#include "core/accuracy/SampleSet.h"

#include "core/execute/HalfSimulation.h"
#include "core/execute/PlannedFile.h"
#include "core/formats/samples/Selection.h"

namespace tac {

void SampleSet::start(Settings given) {
  settings = std::move(given);
  original.entry =
      before.emplace(settings.original, samples.entry, settings.stopsAtCustomOps).entry;
}

JudgedModel SampleSet::judged(ModuleOp version) const {
  return {version, samples.entry, settings.stopsAtCustomOps, &before->entrances};
}

void SampleSet::remember(int64_t number, Outputs outputs) {
  if (!keepsState && !settings.stopsAtCustomOps && before->entrances.empty() &&
      std::ranges::binary_search(samples.numbers, number))
    original.remember(number, outputs, samples.count());
}

Expected<std::vector<PartFinder>> SampleSet::observeOutputs() {
  constexpr int64_t mostSamples = 64;
  Samples rest = samples;
  Samples some = takeSome(rest, mostSamples);
  if (isSequence())
    some.numbers = ArrayRef(samples.numbers).take_front(mostSamples);
  std::vector<PartFinder> finders(original.entry.outputs.size());
  if (original.has(some)) {
    for (const int64_t number : some.numbers)
      for (auto [finder, output] : llvm::zip(finders, buffersOf(original.outputs.at(number))))
        finder.add(output);
    return finders;
  }
  TAC_ASSIGN(const auto file, before->file());
  // In order, so that the sums do not depend on threads.
  const RunRequest request{*settings.devices,
                           {{{file->getBuffer(), "running the original"}, original.entry}},
                           some,
                           /*keepsState=*/true,
                           settings.threads};
  TAC_TRY(runSamples(request, [&](unsigned, int64_t sample, ArrayRef<Outputs> ran) {
    original.remember(some.numbers[sample], ran[0], samples.count());
    for (auto [finder, output] : llvm::zip(finders, ran[0]))
      finder.add(*output);
    return Error::success();
  }));
  return finders;
}

Expected<ArrayRef<OutputPart>> SampleSet::parts() {
  if (std::exchange(hasParts, true))
    return original.parts;
  TAC_ASSIGN(const std::vector<PartFinder> finders, observeOutputs());
  for (const auto [index, finder, end] : llvm::enumerate(finders, original.entry.outputs)) {
    if (!before->isJudged[index])
      continue;
    const std::vector<OutputPart> found = finder.parts(
        (samples.entry.signature > 0 ? samples.entry.key + "/" : "") + end.name, index);
    llvm::append_range(original.parts, found);
    for (const Metric metric : settings.metrics)
      if (metric == Metric::Cosine || (rankOf(end.type) > 0 && dimension(end.type, -1) > 1))
        original.parts.emplace_back(found[0]).metric = metric;
  }
  return original.parts;
}

Expected<Distortions> SampleSet::distortions(ModuleOp written, const Samples &some,
                                             ArrayRef<int64_t> labels) {
  TAC_TRY(parts().takeError());
  const JudgedModel after = judged(written);
  simulatedHalves = simulateHalves(after.module.get());
  RunRequest request{*settings.devices,    {}, some, keepsState, settings.threads,
                     samples.hasFeedback()};
  std::array<std::unique_ptr<llvm::MemoryBuffer>, 2> files;
  if (!original.has(some)) {
    TAC_ASSIGN(files[0], before->file());
    request.models.push_back({{files[0]->getBuffer(), "running the original"}, original.entry});
  }
  TAC_ASSIGN(executingDevices, executingDevicesOf(after.function, *settings.devices));
  // The casts that simulate fp16 run only on the host.
  if (simulatedHalves)
    executingDevices.clear();
  TAC_ASSIGN(files[1], executingDevices.empty()
                           ? after.file()
                           : plannedFile(after.function, executingDevices, *settings.devices));
  request.models.push_back({{files[1]->getBuffer(), "running the result"}, after.entry});
  return measureDistortions(request, original, labels);
}

Measurement SampleSet::summary(const Distortions &distortions, StringRef asKind) const {
  return {distortions.summary(original.parts, samples), asKind.str(),
          std::ssize(distortions.bySample),
          llvm::join(executingDevices, ", ") + (executingDevices.empty() ? "" : " and ") +
              settings.devices->executor() + (simulatedHalves ? ", fp16 simulated" : "")};
}

} // namespace tac
