#include "core/pipeline/MeasuredMix.h"

#include "core/execute/PlannedFile.h"
#include "core/execute/Race.h"

namespace tac {
namespace {

constexpr int stretchCount = 10;
/// The plan switches device only if the other is faster by this fraction, which exceeds timing
/// noise.
constexpr double leastGain = 0.1;

using OpIndex = std::pair<int, int>;

bool canTake(const Plan::Op &op, int device) {
  return op.device == device ||
         (device < std::ssize(op.on) && op.on[device].costUs && !op.on[device].refusal);
}

Pin pinOf(const Plan::Op &op, std::string target) {
  return {Selector::ofIndex(op.source->subgraph, op.source->index), std::move(target), "<tune>"};
}

/// Assigns each op to a stretch of consecutive ops. Stretches have about equal predicted times.
std::map<OpIndex, int> stretchesOf(const Plan &plan) {
  double totalUs = 0, beforeUs = 0;
  for (const Plan::Op &op : plan.ops)
    totalUs += op.costUs;
  std::map<OpIndex, int> stretches;
  int count = 0;
  for (const Plan::Op &op : plan.ops) {
    if (beforeUs > totalUs / stretchCount) {
      beforeUs = 0;
      ++count;
    }
    beforeUs += op.costUs;
    stretches[{op.subgraph, op.index}] = count;
  }
  return stretches;
}

} // namespace

std::vector<Pin> pinsToDevice(const Plan &plan, int device) {
  std::vector<Pin> pins;
  for (const Plan::Op &op : plan.ops)
    if (op.source && canTake(op, device))
      pins.push_back(pinOf(op, plan.devices[device].name));
  return pins;
}

Expected<std::vector<Pin>> measuredMix(ModuleOp placed, const Plan &plan, int device,
                                       ArrayRef<Samples> samples, const DeviceSet &devices) {
  const std::map<OpIndex, int> stretches = stretchesOf(plan);
  std::map<OpIndex, const Plan::Op *> ops;
  for (const Plan::Op &op : plan.ops)
    ops[{op.subgraph, op.index}] = &op;
  const mlir::OwningOpRef<ModuleOp> trial = placed.clone();
  DenseMap<Operation *, OpIndex> indices;
  llvm::StringMap<int> subgraphs;
  for (auto [subgraph, function] : llvm::enumerate(trial.get().getOps<FuncOp>())) {
    subgraphs[FuncOp(function).getName()] = static_cast<int>(subgraph);
    for (const auto [index, op] : llvm::enumerate(operatorsOf(function)))
      indices[op] = {subgraph, index};
  }

  // One chain has the even stretches on the device, and the other the odd ones.
  const StringRef host = devices[devices.host()].name();
  std::array<std::unique_ptr<Racer>, 2> chains;
  for (const int parity : {0, 1}) {
    recordMarks(*trial, [&](Operation *op) {
      const auto found = ops.find(indices[op]);
      return found != ops.end() && canTake(*found->second, device) &&
                     stretches.at(found->first) % 2 == parity
                 ? devices[device].name()
                 : host;
    });
    TAC_ASSIGN(chains[parity], Racer::load(*trial, samples, devices));
  }
  TAC_TRY(race(*chains[0], *chains[1]));

  // For each stretch, its time on the device and on the host. The time of a partition that spans
  // stretches is divided in proportion to its ops' predicted times.
  std::map<int, std::array<double, 2>> timesUs;
  for (const int parity : {0, 1}) {
    for (const auto [lap, set] : llvm::zip(chains[parity]->laps, samples)) {
      const int subgraph = subgraphs[set.entry.function];
      const auto weightOf = [&](int op) { return ops.at({subgraph, op})->costUs + 1e-3; };
      for (const auto [partition, measuredUs] :
           llvm::zip(chains[parity]->program->partitions(lap.signature), lap.partitionsUs)) {
        const double total = llvm::sum_of(llvm::map_range(partition.ops, weightOf));
        for (const int op : partition.ops) {
          const int stretch = stretches.at({subgraph, op});
          timesUs[stretch][stretch % 2 == parity ? 0 : 1] += measuredUs * weightOf(op) / total;
        }
      }
    }
  }

  std::vector<Pin> pins;
  std::optional<bool> isOnDevice;
  for (const Plan::Op &op : plan.ops) {
    const auto [deviceUs, hostUs] = timesUs[stretches.at({op.subgraph, op.index})];
    if (!isOnDevice || std::min(deviceUs, hostUs) < (1 - leastGain) * std::max(deviceUs, hostUs))
      isOnDevice = deviceUs < hostUs;
    if (op.source)
      pins.push_back(
          pinOf(op, ((*isOnDevice && canTake(op, device) ? devices[device].name() : host) + ":" +
                     nameOf(op.source->precision))
                        .str()));
  }
  return pins;
}

} // namespace tac
