#include "core/pipeline/WrongOps.h"

#include "core/execute/PlannedFile.h"

namespace tac {
namespace {

/// Two correct engines round differently, which alone can double the noise.
constexpr double tolerance = 4;

/// An op of the input that runs on a device.
struct Suspect {
  Operation *op;
  Attribute device;
  int64_t subgraph;
};

Expected<std::vector<Suspect>> suspectsIn(ModuleOp module, const DeviceSet &devices) {
  std::vector<Suspect> suspects;
  for (const auto [subgraph, function] : llvm::enumerate(module.getOps<FuncOp>())) {
    TAC_ASSIGN(const SmallVector<StringRef> used, executingDevicesOf(function, devices));
    for (Operation *op : operatorsOf(function))
      if (llvm::is_contained(used, textMark(op, mark::device)) && op->hasAttr(mark::origin))
        suspects.push_back(
            {op, op->getDiscardableAttr(mark::device), static_cast<int64_t>(subgraph)});
  }
  return suspects;
}

} // namespace

Expected<std::vector<OpRefusal>> findWrongOps(ModuleOp placed, AccuracyChecker &checker,
                                              const Floor &floor, const DeviceSet &devices) {
  std::vector<OpRefusal> refusals;
  if (floor.empty() || devices.size() == 1)
    return refusals;
  const mlir::OwningOpRef<ModuleOp> trial = placed.clone();
  TAC_ASSIGN(std::vector<Suspect> suspects, suspectsIn(*trial, devices));
  if (suspects.empty())
    return refusals;
  // A few samples are enough to bisect on, if they show the miss.
  int64_t probedSamples = 2;
  // The worst error, divided by its limit, when only the first `count` suspects stay on their
  // devices.
  const auto loadWith = [&](size_t count) -> Expected<double> {
    for (const auto [index, suspect] : llvm::enumerate(suspects))
      if (index < count)
        suspect.op->setDiscardableAttr(mark::device, suspect.device);
      else
        suspect.op->removeDiscardableAttr(mark::device);
    TAC_ASSIGN(const std::vector<Measurement> measured, checker.check(*trial, probedSamples));
    return floor.worst(measured).load;
  };
  TAC_ASSIGN(double load, loadWith(suspects.size()));
  if (load <= tolerance) {
    probedSamples = INT64_MAX;
    TAC_ASSIGN(load, loadWith(suspects.size()));
  }
  if (load <= 1)
    return refusals;
  TAC_ASSIGN(const double onHost, loadWith(0));
  const double limit = std::max(tolerance * onHost, 1.0);
  for (size_t sound = 0; load > limit && sound < suspects.size();) {
    for (size_t wrong = suspects.size(); wrong - sound > 1;) {
      const size_t middle = (sound + wrong) / 2;
      TAC_ASSIGN(load, loadWith(middle));
      (load > limit ? wrong : sound) = middle;
    }
    const Suspect culprit = suspects[sound];
    TAC_ASSIGN(const int device, devices.find(cast<StringAttr>(culprit.device)));
    refusals.push_back({culprit.subgraph, *integerMark(culprit.op, mark::origin), device,
                        std::nullopt, "it gave wrong results there"});
    culprit.op->removeDiscardableAttr(mark::device);
    suspects.erase(suspects.begin() + static_cast<ptrdiff_t>(sound));
    TAC_ASSIGN(load, loadWith(suspects.size()));
  }
  return refusals;
}

} // namespace tac
