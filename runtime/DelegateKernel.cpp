#include "runtime/DelegateKernel.h"

#include <algorithm>
#include <cstring>

namespace tac::runtime {
namespace {

void resize(tflite::Context &context, int32_t index, const TacBuffer &like) {
  tflite::Tensor &tensor = context.tensors[index];
  const std::span shape(like.shape, like.rank);
  const bool needsMemory = tensor.allocation == tflite::Tensor::dynamic && !tensor.data;
  if ((needsMemory || !std::ranges::equal(tensor.shape->all(), shape)) &&
      context.resizeTensor(&context, &tensor, makeIntegers({shape.begin(), shape.end()})) !=
          tflite::ok)
    throw std::runtime_error("LiteRT could not resize an output");
}

} // namespace

tflite::Integers *makeIntegers(const Indices &values) {
  auto *memory = static_cast<int *>(std::malloc((values.size() + 1) * sizeof(int)));
  if (!memory)
    throw std::bad_alloc();
  memory[0] = static_cast<int>(values.size());
  std::ranges::copy(values, memory + 1);
  return reinterpret_cast<tflite::Integers *>(memory);
}

DelegateKernel::DelegateKernel(const Graph &graph, size_t index, const Step &step,
                               AlignedBytes compiled, tflite::Context &context, Backends &backends)
    : file(cut(graph, index, step.ops, step.border)), blob(std::move(compiled)) {
  // The weights came from LiteRT, so only now can they be held against their shapes.
  const Graph checked(file.view());
  const Graph::Subgraph &subgraph = graph.subgraphs[index];
  for (const int32_t tensor : step.border.inputs)
    inputs.push_back({tensor, subgraph.tensor(tensor).type, shapeOf(subgraph.tensor(tensor))});
  for (const int32_t tensor : step.border.outputs)
    outputs.push_back({tensor, subgraph.tensor(tensor).type});
  for (const End &input : inputs)
    arguments.push_back(&input.buffer);
  for (const End &output : outputs)
    destinations.push_back(&output.destination);
  for (const int32_t op : step.ops)
    for (const int32_t tensor : subgraph.op(op).outputs)
      hasComputedShapes |= needsCopy(graph, subgraph, tensor) &&
                           std::ranges::count(subgraph.tensor(tensor).shape_signature, -1) > 0;

  isResized = readInputs(context);
  for (End &input : inputs)
    input.buffer.data = nullptr;
  TacModel request =
      requestFor(file.view(), std::max(context.threads, 1), step.place.fp16, blob.view());
  request.planned_inputs = arguments.data();
  request.planned_input_count = arguments.size();
  executable = backends.load(step.place.device, request);
}

bool DelegateKernel::readInputs(const tflite::Context &context) {
  bool changed = false;
  for (End &input : inputs) {
    const tflite::Tensor &tensor = context.tensors[input.tensor];
    if (const std::span shape = tensor.shape->all(); !std::ranges::equal(shape, input.shape)) {
      input.shape.assign(shape.begin(), shape.end());
      changed = true;
    }
    input.buffer =
        bufferOf(static_cast<int32_t>(input.type), input.shape, tensor.data, tensor.bytes);
  }
  return changed;
}

Buffers DelegateKernel::runChecked() {
  const Buffers results = executable->run(arguments);
  if (!std::ranges::equal(results, outputs, [](const TacBuffer *result, const End &output) {
        return result->type == static_cast<int32_t>(output.type) &&
               (result->data || result->bytes == 0);
      }))
    throw std::runtime_error("a backend's outputs are not those of its partition");
  return results;
}

void DelegateKernel::prepare(tflite::Context &context) {
  isResized |= readInputs(context);
  if (hasComputedShapes) {
    for (const End &output : outputs)
      if (tflite::Tensor &tensor = context.tensors[output.tensor];
          std::exchange(tensor.allocation, tflite::Tensor::dynamic) != tflite::Tensor::dynamic)
        tensor.data = nullptr;
    return;
  }
  if (!std::exchange(isResized, false))
    return;
  // Only a run tells the shapes that new input shapes lead to.
  size_t mostBytes = 0;
  for (const End &input : inputs)
    mostBytes = std::max(mostBytes, input.buffer.bytes);
  const AlignedBytes zeros(std::string(mostBytes, '\0'));
  for (End &input : inputs)
    input.buffer.data = zeros.view().data();
  const Buffers results = runChecked();
  for (size_t index = 0; index < outputs.size(); ++index)
    resize(context, outputs[index].tensor, *results[index]);
}

void DelegateKernel::invoke(tflite::Context &context) {
  readInputs(context);
  if (writesInPlace && !hasComputedShapes) {
    for (End &output : outputs) {
      output.destination.data = context.tensors[output.tensor].data;
      output.destination.bytes = context.tensors[output.tensor].bytes;
    }
    writesInPlace = executable->runInto(arguments, destinations);
    if (writesInPlace)
      return;
  }
  const Buffers results = runChecked();
  for (size_t index = 0; index < outputs.size(); ++index) {
    if (hasComputedShapes)
      resize(context, outputs[index].tensor, *results[index]);
    const tflite::Tensor &tensor = context.tensors[outputs[index].tensor];
    if (tensor.bytes != results[index]->bytes)
      throw std::runtime_error("an output does not have the size that the model gives it");
    std::copy_n(static_cast<const char *>(results[index]->data), tensor.bytes,
                static_cast<char *>(tensor.data));
  }
}

} // namespace tac::runtime
