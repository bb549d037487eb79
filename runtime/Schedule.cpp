#include "runtime/Schedule.h"

#include <algorithm>
#include <set>

namespace tac::runtime {
namespace {

/// The variable of a well-formed READ_VARIABLE or ASSIGN_VARIABLE.
std::optional<Step::Access> accessOf(const Graph &graph, const Graph::Subgraph &subgraph,
                                     const format::OperatorT &op) {
  const bool reads =
      graph.codeOf(op) == OpCode::READ_VARIABLE && op.inputs.size() == 1 && op.outputs.size() == 1;
  const bool writes = graph.codeOf(op) == OpCode::ASSIGN_VARIABLE && op.inputs.size() == 2 &&
                      op.inputs[1] >= 0 && op.outputs.empty();
  if ((!reads && !writes) || op.inputs[0] < 0 || subgraph.producers[op.inputs[0]] < 0)
    return std::nullopt;
  const auto *handle =
      subgraph.op(subgraph.producers[op.inputs[0]]).builtin_options.AsVarHandleOptions();
  const int32_t tensor = reads ? op.outputs[0] : op.inputs[1];
  if (!handle || !canCross(subgraph.tensor(tensor)))
    return std::nullopt;
  return Step::Access{handle->container + "/" + handle->shared_name, tensor};
}

bool isResource(const Graph::Subgraph &subgraph, int32_t tensor) {
  return tensor >= 0 && subgraph.tensor(tensor).type == format::TensorType::RESOURCE;
}

} // namespace

Placement placementOf(const Graph &graph, std::string_view text) {
  std::vector<size_t> opCounts;
  for (const Graph::Subgraph &subgraph : graph.subgraphs)
    opCounts.push_back(subgraph.operators.size());
  return parsePlacement(text, opCounts);
}

std::vector<Step> schedule(const Graph &graph, size_t index, const std::vector<Place> &places) {
  const Graph::Subgraph &subgraph = graph.subgraphs[index];
  std::vector<Step> steps;
  for (int32_t at = 0; at < std::ssize(places); ++at) {
    const format::OperatorT &op = subgraph.op(at);
    if (graph.decodesWeights(subgraph, at) || graph.codeOf(op) == OpCode::VAR_HANDLE)
      continue;
    const std::optional<Step::Access> access = accessOf(graph, subgraph, op);
    const bool reads = access && !op.outputs.empty();
    const auto *once = op.builtin_options.AsCallOnceOptions();
    if (steps.empty() || steps.back().place.device != places[at].device ||
        (reads &&
         std::ranges::count(steps.back().writes, access->variable, &Step::Access::variable) > 0))
      steps.push_back({places[at]});
    Step &step = steps.back();
    if (access)
      (reads ? step.reads : step.writes).push_back(*access);
    else if (once)
      step.initializers.push_back(once->init_subgraph_index);
    else
      step.ops.push_back(at);
  }
  for (Step &step : steps) {
    const auto isHalf = [&](int32_t op) { return places[op].fp16; };
    const auto staysWide = [&](int32_t op) {
      return !isHalf(op) && std::ranges::any_of(subgraph.op(op).outputs, [&](int32_t tensor) {
        return subgraph.tensor(tensor).type == format::TensorType::FLOAT32;
      });
    };
    step.place.fp16 =
        std::ranges::any_of(step.ops, isHalf) && std::ranges::none_of(step.ops, staysWide);
    step.border = borderOf(graph, index, step.ops);
  }
  return steps;
}

bool standsAlone(const Graph &graph, size_t index, const Step &step) {
  const Graph::Subgraph &subgraph = graph.subgraphs[index];
  const auto crosses = [&](int32_t tensor) { return canCross(subgraph.tensor(tensor)); };
  std::set<int32_t> variables;
  for (const int32_t op : step.ops)
    for (const int32_t tensor : subgraph.op(op).inputs)
      if (tensor >= 0 && subgraph.tensor(tensor).is_variable)
        variables.insert(tensor);
  for (int32_t op = 0; !variables.empty() && op < std::ssize(subgraph.operators); ++op)
    for (const int32_t tensor : subgraph.op(op).inputs)
      if (variables.contains(tensor) && !std::ranges::binary_search(step.ops, op))
        return false;
  return std::ranges::all_of(step.border.inputs, crosses) &&
         std::ranges::all_of(step.border.outputs, crosses);
}

bool hasOpaqueResources(const Graph &graph) {
  std::set<int32_t> bodies;
  for (const Graph::Subgraph &subgraph : graph.subgraphs)
    for (const auto &op : subgraph.operators)
      for (const int32_t *callee : calleeFields(*op))
        if (!op->builtin_options.AsCallOnceOptions())
          bodies.insert(*callee);
  for (int32_t index = 0; index < std::ssize(graph.subgraphs); ++index) {
    const Graph::Subgraph &subgraph = graph.subgraphs[index];
    for (const auto &op : subgraph.operators) {
      const bool usesResource =
          std::ranges::any_of(op->inputs, [&](int32_t each) { return isResource(subgraph, each); });
      if (bodies.contains(index) ? usesResource || op->builtin_options.AsCallOnceOptions()
                                 : usesResource && !accessOf(graph, subgraph, *op))
        return true;
    }
  }
  return false;
}

} // namespace tac::runtime
