#include "core/cost/ProblemBuilder.h"

#include "core/ir/Rounding.h"
#include "core/quantize/Ends.h"
#include "core/solver/Solver.h"

namespace tac {
namespace {

using solver::Port;

constexpr std::array<Precision, solver::maxFormats> formats{
    Precision::F32, Precision::Fp16, Precision::Int8, Precision::Uint8, Precision::Int16x8};

bool fusesAt(const Device &device, Operation *first, Operation *second, bool freesFirst,
             Precision precision) {
  return llvm::any_of(device.spec.fusions, [&](const FusionRule &rule) {
    return rule.freesFirst == freesFirst && (!freesFirst || first->getNumResults() == 1) &&
           rule.precisions.contains(precision) &&
           llvm::is_contained(rule.first, operatorOf(first)->code) &&
           llvm::is_contained(rule.then, operatorOf(second)->code);
  });
}

/// The copies at which a device's spec fuses the two.
solver::Copies fusedCopies(const DeviceSet &devices, Operation *first, Operation *second,
                           bool freesFirst) {
  solver::Copies copies = 0;
  for (const uint8_t device : llvm::seq<uint8_t>(devices.size())) {
    if (devices[device].spec.fusions.empty())
      continue;
    for (const uint8_t format : llvm::seq<uint8_t>(formats.size()))
      if (format == 0 ? fuses(devices[device], first, second, freesFirst)
                      : fusesAt(devices[device], first, second, freesFirst, formats[format]))
        copies |= solver::Copies{1} << solver::Copy{device, format}.bit();
  }
  return copies;
}

bool hasComputedShape(const ModelGraph &graph, const ModelGraph::Tensor &tensor) {
  return tensor.producer != ModelGraph::outside && graph.nodes[tensor.producer].hasComputedShape &&
         !hasStaticShape(tensor.value.getType());
}

Expected<std::optional<double>> conversionUs(Pricer &pricer, Type type, Precision from,
                                             Precision to, bool isComputed, int device) {
  if (isInteger(from) && isInteger(to) &&
      convertsThroughFloat(activationStorage(from), activationStorage(to))) {
    TAC_ASSIGN(const auto firstUs,
               conversionUs(pricer, type, from, Precision::F32, isComputed, device));
    TAC_ASSIGN(const auto secondUs,
               conversionUs(pricer, type, Precision::F32, to, isComputed, device));
    return firstUs && secondUs ? std::optional(*firstUs + *secondUs) : std::nullopt;
  }
  TAC_ASSIGN(const Lowering *lowering,
             pricer.lower(pricer.canonicalConversion(type, from, to, isComputed), device));
  return lowering->verdict.costUs;
}

} // namespace

uint8_t formatOf(Precision precision) {
  return llvm::is_contained(formats, precision) ? llvm::find(formats, precision) - formats.begin()
                                                : 0;
}

bool fuses(const Device &device, Operation *first, Operation *second, bool freesFirst) {
  return !device.spec.fusions.empty() &&
         fusesAt(device, first, second, freesFirst, precisionOf(second)) &&
         precisionOf(first) == precisionOf(second);
}

Expected<solver::Transfers> ProblemBuilder::priceTransfers(Kind kind) {
  const auto [type, used, computed] = kind;
  const int deviceCount = pricer.devices.size();
  solver::Transfers transfers(deviceCount);
  const auto inUse =
      llvm::filter_to_vector(llvm::seq(solver::maxFormats),
                             [used = used](int format) { return (used >> format & 1) != 0; });
  for (const int format : inUse) {
    const int64_t bytes =
        format == 0 ? byteSize(type)
                    : elementCount(type) * (formats[format] == Precision::Fp16
                                                ? 2
                                                : bitWidth(activationStorage(formats[format])) / 8);
    for (const int device : llvm::seq(deviceCount)) {
      for (const int other : llvm::seq(deviceCount)) {
        if (other == device)
          continue;
        TAC_ASSIGN(const std::optional<double> costUs, pricer.devices.moveUs(device, other, bytes));
        transfers.setMove(format, device, other, costUs);
      }
      for (const int target : inUse) {
        if (target == format)
          continue;
        // The host's own QUANTIZE and DEQUANTIZE are those in the file, which are float32.
        if (device == pricer.devices.host() &&
            std::min(formats[format], formats[target]) == Precision::Fp16)
          continue;
        TAC_ASSIGN(
            const std::optional<double> costUs,
            conversionUs(pricer, type, formats[format], formats[target], computed != 0, device));
        transfers.setConversion(device, format, target, costUs);
      }
    }
  }
  return transfers;
}

solver::Problem ProblemBuilder::start(std::vector<solver::Choices> choices) const {
  return {.deviceCount = pricer.devices.size(),
          .host = pricer.devices.host(),
          .ops = std::move(choices)};
}

Error ProblemBuilder::add(solver::Problem &problem, solver::Tensor tensor, Kind kind,
                          DenseMap<Kind, int> &numbers) {
  const auto [entry, isNew] = numbers.try_emplace(kind, problem.transfers.size());
  if (isNew) {
    if (!known.contains(kind)) {
      TAC_ASSIGN(solver::Transfers transfers, priceTransfers(kind));
      known.try_emplace(kind, std::move(transfers));
    }
    problem.transfers.push_back(known.at(kind));
  }
  tensor.kind = entry->second;
  problem.tensors.push_back(std::move(tensor));
  return Error::success();
}

Expected<solver::Problem> ProblemBuilder::forOps(const ModelGraph &graph,
                                                 std::vector<solver::Choices> choices) {
  solver::Problem problem = start(std::move(choices));
  problem.tensors.reserve(graph.tensors.size());
  DenseMap<Kind, int> numbers;
  for (const ModelGraph::Tensor &source : graph.tensors) {
    const Type type = source.value.getType();
    unsigned used = 1;
    const auto portOf = [&](int node, Precision (*atEnd)(Value)) {
      if (!isFloat32(type))
        return Port{node, 0};
      if (node == ModelGraph::outside) {
        const uint8_t format = formatOf(atEnd(source.value));
        used |= 1U << format;
        return Port{node, format};
      }
      for (const solver::Choice &choice : problem.ops[node])
        used |= 1U << choice.at.format;
      return Port{node, std::nullopt};
    };
    solver::Tensor tensor{0, portOf(source.producer, inputPrecision), {}};
    for (const int reader : source.readers)
      tensor.readers.push_back(portOf(reader, outputPrecision));
    TAC_TRY(
        add(problem, std::move(tensor), {type, used, hasComputedShape(graph, source)}, numbers));
  }
  for (const int node : llvm::seq(graph.size()))
    if (const int feeder = graph.soleFeeder(node); feeder != ModelGraph::outside)
      for (const bool freesFirst : {false, true})
        if (const solver::Copies where = fusedCopies(pricer.devices, graph.nodes[feeder].op,
                                                     graph.nodes[node].op, freesFirst))
          problem.fusions.push_back(
              {freesFirst ? node : feeder, freesFirst ? feeder : node, where});
  return problem;
}

Expected<solver::Problem> ProblemBuilder::forGroups(const ModelGraph &graph, ArrayRef<int> groupOf,
                                                    std::vector<solver::Choices> choices) {
  solver::Problem problem = start(std::move(choices));
  problem.tensors.reserve(graph.tensors.size());
  DenseMap<Kind, int> numbers;
  for (const ModelGraph::Tensor &source : graph.tensors) {
    const Type type = source.value.getType();
    unsigned used = 1;
    const auto portOf = [&](int node) {
      if (node == ModelGraph::outside)
        return Port{Port::host, 0};
      const bool half = isHalf(graph.nodes[node].op) && isFloat32(type);
      const uint8_t format = formatOf(half ? Precision::Fp16 : Precision::F32);
      used |= 1U << format;
      return Port{groupOf[node], format};
    };
    solver::Tensor tensor{0, portOf(source.producer), {}};
    for (const int reader : source.readers) {
      const Port port = portOf(reader);
      if (port != tensor.producer && (tensor.readers.empty() || port != tensor.readers.back()))
        tensor.readers.push_back(port);
    }
    if (!tensor.readers.empty())
      TAC_TRY(
          add(problem, std::move(tensor), {type, used, hasComputedShape(graph, source)}, numbers));
  }
  return problem;
}

Expected<std::optional<solver::Assignment>>
ProblemBuilder::pick(const ModelGraph &graph, ArrayRef<int> groupOf,
                     std::vector<solver::Choices> choices, ArrayRef<solver::Assignment> known) {
  TAC_ASSIGN(const solver::Problem problem, forGroups(graph, groupOf, std::move(choices)));
  solver::Router router(problem);
  std::optional<solver::Solution> best = solver::solve(problem, router, known);
  return best ? std::optional(std::move(best->assignment)) : std::nullopt;
}

} // namespace tac
