#include "core/partition/PlacedModel.h"

#include "core/partition/Legalize.h"
#include "core/partition/Limits.h"

namespace tac {

Expected<std::vector<OpRefusal>> PlacedModel::verify(std::optional<int64_t> maxPartitions) {
  const DeviceSet &devices = pricer.devices;
  std::vector<int> placed;
  for (const ModelGraph::Node &node : graph.nodes) {
    if (!operatorOf(node.op))
      return fail("{0} is not a TFLite operator, so no device can run it", describe(node.op));
    TAC_ASSIGN(placed.emplace_back(), deviceOf(node.op, devices));
  }
  evaluator.emplace(graph, pricer, problems);
  TAC_ASSIGN(std::vector<OpRefusal> refusals, findRefusals(graph, *evaluator, placed, devices));
  if (!refusals.empty())
    return refusals;
  TAC_ASSIGN(std::optional<Layout> priced, evaluator->evaluate(placed, graph.runsOf(placed)));
  if (!priced)
    return fail(ErrorKind::Infeasible, "the placed model needs a conversion that no device has");
  if (const std::optional<Violation> violation = findViolation(*priced, devices, maxPartitions))
    return fail(ErrorKind::Infeasible, "once its ops are rewritten, {0}", violation->str(devices));
  layout = std::move(*priced);
  return refusals;
}

} // namespace tac
