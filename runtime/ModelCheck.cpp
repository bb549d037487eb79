#include "runtime/ModelCheck.h"

#include <algorithm>
#include <stdexcept>

namespace tac::runtime {
namespace {

constexpr int maxCallDepth = 64;

void require(bool holds, const char *otherwise) {
  if (!holds)
    throw std::runtime_error(std::string("the model is damaged: ") + otherwise);
}

bool isIndex(int64_t index, size_t count) {
  return index >= 0 && static_cast<size_t>(index) < count;
}

void checkTensor(const format::TensorT &tensor, size_t tensorCount) {
  require(tensor.type >= format::TensorType::MIN && tensor.type <= format::TensorType::MAX,
          "a tensor has an unknown type");
  require(bitsOf(tensor.type) == 0 || bytesOf(tensor.type, shapeOf(tensor)),
          "a tensor has an impossible shape");
  require(tensor.shape_signature.empty() || std::ranges::equal(tensor.shape_signature, tensor.shape,
                                                               [](int32_t free, int32_t size) {
                                                                 return free == -1 || free == size;
                                                               }),
          "a tensor's two shapes disagree");
  const format::QuantizationParametersT *quantization = tensor.quantization.get();
  if (!quantization)
    return;
  require(quantization->details.value ||
              quantization->details.type == format::QuantizationDetails::NONE,
          "a tensor lacks its quantization");
  for (const int32_t *field : tensorFields(tensor))
    require(*field == -1 || isIndex(*field, tensorCount), "a tensor's scales are missing");
  const size_t scales = quantization->scale.size();
  const int32_t axis = quantization->quantized_dimension;
  // Old converters give a bias the axis of its weights.
  require(scales <= 1 || (tensor.shape.size() == 1 && std::cmp_equal(tensor.shape[0], scales)) ||
              (isIndex(axis, tensor.shape.size()) && std::cmp_equal(tensor.shape[axis], scales)),
          "a tensor's scales do not fit its shape");
}

void checkSubgraph(const Graph &graph, const Graph::Subgraph &subgraph) {
  const size_t count = subgraph.tensors.size();
  const auto checkAll = [&](const Indices &tensors, bool areOptional) {
    for (const int32_t tensor : tensors)
      require(isIndex(tensor, count) || (areOptional && tensor == -1),
              "it refers to a tensor that it lacks");
  };
  for (const auto &tensor : subgraph.tensors)
    checkTensor(*tensor, count);
  checkAll(subgraph.inputs, false);
  checkAll(subgraph.outputs, false);
  for (const auto &op : subgraph.operators) {
    require(op->opcode_index < graph.codes.size(), "an op has no code");
    checkAll(op->inputs, true);
    checkAll(op->outputs, false);
    checkAll(op->intermediates, false);
    require(
        (op->builtin_options.value || op->builtin_options.type == format::BuiltinOptions::NONE) &&
            (op->builtin_options_2.value ||
             op->builtin_options_2.type == format::BuiltinOptions2::NONE),
        "an op's options are missing, or newer than this runtime");
    for (const int32_t *callee : calleeFields(*op))
      require(isIndex(*callee, graph.subgraphs.size()), "it calls a subgraph that it lacks");
  }
}

void checkCalls(const Graph &graph, size_t subgraph, int depth, std::vector<bool> &isChecked) {
  require(depth <= maxCallDepth, "a subgraph calls itself");
  if (isChecked[subgraph])
    return;
  for (const auto &op : graph.subgraphs[subgraph].operators)
    for (const int32_t *callee : calleeFields(*op))
      checkCalls(graph, *callee, depth + 1, isChecked);
  isChecked[subgraph] = true;
}

} // namespace

void checkIndices(const Graph &graph) {
  require(!graph.subgraphs.empty(), "it has no subgraph");
  for (const Graph::Subgraph &subgraph : graph.subgraphs)
    checkSubgraph(graph, subgraph);
  std::vector<bool> isChecked(graph.subgraphs.size());
  for (size_t subgraph = 0; subgraph < isChecked.size(); ++subgraph)
    checkCalls(graph, subgraph, 0, isChecked);
  for (const format::SignatureDefT &signature : graph.signatures) {
    require(signature.subgraph_index < graph.subgraphs.size(), "a signature has no subgraph");
    const Graph::Subgraph &subgraph = graph.subgraphs[signature.subgraph_index];
    for (const auto &[ports, ends] : {std::pair(&signature.inputs, &subgraph.inputs),
                                      std::pair(&signature.outputs, &subgraph.outputs)})
      for (const auto &port : *ports)
        require(std::ranges::count(*ends, static_cast<int32_t>(port->tensor_index)) > 0,
                "a signature names a tensor that is not an input or output");
  }
}

Indices checkedProducers(const Graph::Subgraph &subgraph) {
  Indices producers(subgraph.tensors.size(), Graph::Subgraph::none);
  for (const int32_t tensor : subgraph.inputs)
    producers[tensor] = Graph::Subgraph::input;
  for (int32_t op = 0; op < std::ssize(subgraph.operators); ++op)
    for (const int32_t tensor : subgraph.op(op).outputs)
      if (!subgraph.tensor(tensor).is_variable)
        require(std::exchange(producers[tensor], op) == Graph::Subgraph::none,
                "a tensor is written twice");
  for (int32_t op = 0; op < std::ssize(subgraph.operators); ++op)
    for (const int32_t tensor : subgraph.op(op).inputs)
      require(tensor < 0 || producers[tensor] < op, "a tensor is read before it is written");
  return producers;
}

void checkConstants(const Graph &graph) {
  for (size_t index = 0; index < graph.subgraphs.size(); ++index) {
    const Graph::Subgraph &subgraph = graph.subgraphs[index];
    const auto checkAll = [&](const Indices &tensors) {
      for (const int32_t each : tensors) {
        if (each < 0 || !subgraph.isConstant(each))
          continue;
        const format::TensorT &tensor = subgraph.tensor(each);
        if (tensor.external_buffer != 0)
          throw std::runtime_error("its weights are in other files; compile it into another "
                                   "folder, which embeds them");
        require(tensor.sparsity || graph.weights(index, each).size() >=
                                       bytesOf(tensor.type, shapeOf(tensor)).value_or(0),
                "a constant has too little data");
      }
    };
    for (int32_t tensor = 0; tensor < std::ssize(subgraph.tensors); ++tensor)
      require(graph.weights(index, tensor).empty() || subgraph.producers[tensor] < 0,
              "an op writes to a constant");
    checkAll(subgraph.outputs);
    for (const auto &op : subgraph.operators)
      checkAll(op->inputs);
  }
}

} // namespace tac::runtime
