#include "runtime/Chain.h"

#include <algorithm>
#include <chrono>

namespace tac::runtime {
namespace {

using Clock = std::chrono::steady_clock;

bool listsInOrder(const std::vector<std::unique_ptr<format::TensorMapT>> &ports,
                  const Indices &ends) {
  return std::ranges::equal(ports, ends, [](const auto &port, int32_t tensor) {
    return std::cmp_equal(port->tensor_index, tensor);
  });
}

bool hasVariables(const Graph &graph) {
  return std::ranges::count(graph.codes, OpCode::VAR_HANDLE, &format::OperatorCodeT::builtin_code) >
         0;
}

bool fits(const TacBuffer &value, const format::TensorT &tensor) {
  const std::span shape(value.shape, value.rank);
  const Indices &sizes = tensor.shape_signature.empty() ? tensor.shape : tensor.shape_signature;
  const auto allows = [](int32_t size, int64_t given) {
    return size == given || (size == -1 && given <= INT32_MAX);
  };
  return value.type == static_cast<int32_t>(tensor.type) && (value.data || value.bytes == 0) &&
         bytesOf(tensor.type, shape) == value.bytes &&
         ((sizes.empty() && !tensor.has_rank) || std::ranges::equal(sizes, shape, allows));
}

} // namespace

Chain::Chain(Program &program, size_t index, Backends &backends)
    : program(program), graph(*program.graph), index(index), subgraph(graph.subgraphs[index]),
      values(subgraph.tensors.size()) {
  for (const int32_t tensor : subgraph.outputs)
    results.push_back(&values[tensor]);
  std::vector<Step> steps = schedule(graph, index, program.placement[index]);
  if (loadWholeFile(steps, backends))
    return;
  if (hasOpaqueResources(graph) || !std::ranges::all_of(steps, [&](const Step &step) {
        return standsAlone(graph, index, step);
      })) {
    loadUncut(steps, backends);
    return;
  }
  for (const int32_t tensor : subgraph.outputs)
    addConstant(tensor, backends);
  for (Step &step : steps) {
    for (const Step::Access &write : step.writes)
      addConstant(write.tensor, backends);
    for (const int32_t callee : step.initializers)
      initializers[callee] = std::make_unique<Chain>(program, callee, backends);
    addStage(std::move(step), backends);
  }
}

/// A plan for the host alone needs no cut, and so no copy of the weights.
bool Chain::loadWholeFile(const std::vector<Step> &steps, Backends &backends) {
  const std::vector<size_t> entries = graph.entries();
  const size_t signature = std::ranges::find(entries, index) - entries.begin();
  const auto isOnHost = [&](const Step &step) { return backends.isHost(step.place.device); };
  if (steps.empty() || signature == entries.size() || !std::ranges::all_of(steps, isOnHost) ||
      (entries.size() > 1 && hasVariables(graph)) ||
      std::ranges::any_of(subgraph.outputs,
                          [&](int32_t each) { return needsCopy(graph, subgraph, each); }))
    return false;
  // LiteRT numbers the inputs and outputs as the signature does.
  if (!graph.signatures.empty() &&
      (!listsInOrder(graph.signatures[signature].inputs, subgraph.inputs) ||
       !listsInOrder(graph.signatures[signature].outputs, subgraph.outputs)))
    return false;
  TacModel request = requestFor(graph.file, program.threads, false, {});
  request.signature = signature;
  stages.push_back(
      {{.border = {subgraph.inputs, subgraph.outputs}}, {}, backends.loadOnHost(request), 0});
  partitions.push_back({steps[0].place.device, "", allOps(subgraph)});
  return true;
}

/// Runs the whole subgraph on the host, for a model whose partitions share more than buffers.
void Chain::loadUncut(const std::vector<Step> &steps, Backends &backends) {
  if (graph.entries().size() > 1 && hasVariables(graph))
    throw std::runtime_error(
        "its signatures share variables that the runtime cannot hold for them; "
        "run it on LiteRT, with the delegate");
  const Border border{subgraph.inputs, subgraph.outputs};
  const AlignedBytes file = cut(graph, index, allOps(subgraph), border);
  stages.push_back({{.border = border},
                    file,
                    backends.loadOnHost(requestFor(file.view(), program.threads, false, {})),
                    0});
  for (const Step &step : steps)
    partitions.push_back({step.place.device,
                          backends.isHost(step.place.device)
                              ? ""
                              : "the partitions share state that cannot be passed as tensors",
                          step.ops});
  if (partitions.empty())
    stages.back().partition.reset();
}

/// Gives a value to a constant that is needed outside any cut.
void Chain::addConstant(int32_t tensor, Backends &backends) {
  const format::TensorT &type = subgraph.tensor(tensor);
  if (subgraph.isConstant(tensor)) {
    const std::string_view data = graph.weights(index, tensor);
    held[tensor].assign(
        bufferOf(static_cast<int32_t>(type.type), shapeOf(type), data.data(),
                 std::min(data.size(), bytesOf(type.type, shapeOf(type)).value_or(data.size()))));
    values[tensor] = held[tensor].buffer();
  } else if (graph.foldsToConstant(subgraph, tensor)) {
    const Border border{{}, {tensor}};
    const AlignedBytes file = cut(graph, index, {subgraph.producers[tensor]}, border);
    stages.push_back(
        {{.border = border}, file, backends.loadOnHost(requestFor(file.view(), 1, false, {}))});
  }
}

void Chain::addStage(Step given, Backends &backends) {
  Stage &stage = stages.emplace_back(Stage{std::move(given)});
  const Step &step = stage.step;
  if (step.ops.empty())
    return;
  stage.partition = partitions.size();
  partitions.push_back({step.place.device, "", step.ops});
  if (step.border.outputs.empty())
    return;
  stage.file = cut(graph, index, step.ops, step.border);
  try {
    if (!backends.isHost(step.place.device))
      stage.executable = backends.load(
          step.place.device, requestFor(stage.file.view(), program.threads, step.place.fp16,
                                        program.package.blobFor(index, step.ops).view()));
  } catch (const Refused &refusal) {
    partitions.back().fallback = *refusal.what() != '\0' ? refusal.what() : "it gave no reason";
  }
  if (!stage.executable)
    stage.executable =
        backends.loadOnHost(requestFor(stage.file.view(), program.threads, false, {}));
}

void Chain::checkInputs(Buffers inputs) const {
  if (inputs.size() != subgraph.inputs.size())
    throw std::runtime_error("the signature has " + std::to_string(subgraph.inputs.size()) +
                             " inputs, and got " + std::to_string(inputs.size()));
  for (size_t at = 0; at < inputs.size(); ++at)
    if (!inputs[at] || !TAC_HAS(TacBuffer, inputs[at], bytes) ||
        !fits(*inputs[at], subgraph.tensor(subgraph.inputs[at])))
      throw std::runtime_error("input " + std::to_string(at) +
                               " has the wrong type, shape or size");
}

void Chain::execute(Stage &stage) {
  const Border &border = stage.step.border;
  arguments.clear();
  for (const int32_t tensor : border.inputs)
    arguments.push_back(&values[tensor]);
  const Clock::time_point start = Clock::now();
  const Buffers outputs = stage.executable->run(arguments);
  if (stage.partition)
    partitions[*stage.partition].lastRunUs =
        std::chrono::duration<double, std::micro>(Clock::now() - start).count();
  if (outputs.size() != border.outputs.size())
    throw std::runtime_error("a backend gave the wrong number of outputs");
  for (size_t at = 0; at < outputs.size(); ++at) {
    if (!outputs[at]->data && outputs[at]->bytes > 0)
      throw std::runtime_error("a backend cannot read back '" +
                               subgraph.tensor(border.outputs[at]).name + "'");
    values[border.outputs[at]] = *outputs[at];
  }
}

Buffers Chain::run(Buffers inputs) {
  checkInputs(inputs);
  const auto hold = [&](int32_t tensor, const TacBuffer &value) {
    held[tensor].assign(value);
    values[tensor] = held[tensor].buffer();
  };
  for (size_t at = 0; at < inputs.size(); ++at) {
    const int32_t tensor = subgraph.inputs[at];
    values[tensor] = *inputs[at];
    if (std::ranges::count(subgraph.outputs, tensor) > 0)
      hold(tensor, *inputs[at]);
  }
  for (Stage &stage : stages) {
    for (const int32_t callee : stage.step.initializers)
      if (!std::exchange(program.isInitialized[callee], true))
        initializers[callee]->run({});
    for (const Step::Access &read : stage.step.reads) {
      const auto variable = program.variables.find(read.variable);
      if (variable == program.variables.end())
        throw std::runtime_error("the variable '" + read.variable +
                                 "' is read before it has a value");
      hold(read.tensor, variable->second.buffer());
    }
    if (stage.executable)
      execute(stage);
    for (const Step::Access &write : stage.step.writes)
      program.variables[write.variable].assign(values[write.tensor]);
  }
  return results;
}

} // namespace tac::runtime
