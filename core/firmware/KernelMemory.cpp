#include "core/firmware/KernelMemory.h"

namespace tac {
namespace {

using enum schema::BuiltinOperator;

/// The parsed options and the kernel's own struct.
int64_t structBytes(OpCode code) {
  // clang-format off
  static const std::map<OpCode, int64_t> sizes{
      {ABS, 48}, {ADD, 80}, {AVERAGE_POOL_2D, 80}, {BATCH_MATMUL, 160}, {CONCATENATION, 96},
      {CONV_2D, 124}, {DEPTHWISE_CONV_2D, 128}, {ELU, 272}, {FULLY_CONNECTED, 112},
      {LEAKY_RELU, 48}, {MAX_POOL_2D, 80}, {MEAN, 72}, {MUL, 48}, {PAD, 72}, {PADV2, 64},
      {PRELU, 40}, {REDUCE_MAX, 72}, {REDUCE_MIN, 72}, {RELU, 48}, {RELU6, 16}, {RESHAPE, 36},
      {RSQRT, 48}, {SLICE, 0}, {SOFTMAX, 96}, {SQUARED_DIFFERENCE, 112}, {STRIDED_SLICE, 120},
      {SUB, 64}, {SUM, 72}, {TRANSPOSE, 0}, {TRANSPOSE_CONV, 120},
      {UNIDIRECTIONAL_SEQUENCE_LSTM, 690}};
  // clang-format on
  const auto found = sizes.find(code);
  return found == sizes.end() ? 32 : found->second;
}

int64_t sizeAlong(const schema::Tensor &tensor, size_t axis) {
  return axis < sizeOf(tensor.shape()) ? tensor.shape()->Get(axis) : 1;
}

size_t scaleCount(const schema::Tensor &tensor) {
  return tensor.quantization() ? sizeOf(tensor.quantization()->scale()) : 0;
}

/// A multiplier and a shift for each channel, and room to unpack 4-bit weights.
void addWeights(OpCode code, const schema::Tensor &weights, KernelMemory &memory) {
  if (code != FULLY_CONNECTED || scaleCount(weights) > 1)
    memory.tableBytes += 8 * sizeAlong(weights, code == DEPTHWISE_CONV_2D ? 3 : 0);
  if (weights.type() == Storage::INT4)
    memory.scratchBytes.push_back(elementsIn(weights));
}

} // namespace

KernelMemory kernelMemoryOf(OpCode code, const schema::SubGraph &graph,
                            const schema::Operator &op) {
  KernelMemory memory{structBytes(code)};
  for (const size_t position : llvm::seq(sizeOf(op.inputs())))
    if (const schema::Tensor *operand = operandOf(graph, op, position))
      memory.preparingBytes += 96 + 4 * static_cast<int64_t>(scaleCount(*operand));
  const schema::Tensor *first = operandOf(graph, op, 0);
  const schema::Tensor *second = operandOf(graph, op, 1);
  const schema::Tensor *result = resultOf(graph, op);
  if (!first || !result)
    return memory;
  const bool isFloat = result->type() == Storage::FLOAT32;
  const bool isWide = result->type() == Storage::INT16;
  if (code == SOFTMAX && isWide)
    memory.tableBytes += 2080; // Two tables of 513 entries.
  if (!second)
    return memory;
  if (llvm::is_contained({CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED, TRANSPOSE_CONV}, code))
    addWeights(code, *second, memory);
  if (code == TRANSPOSE_CONV && !isFloat)
    memory.scratchBytes.push_back((isWide ? 8 : 4) * elementsIn(*result));
  if (llvm::is_contained({MEAN, SUM}, code) && !isFloat)
    memory.scratchBytes.push_back(4 * elementsIn(*result));
  if (llvm::is_contained({MEAN, SUM, REDUCE_MAX, REDUCE_MIN, REDUCE_ALL, MIRROR_PAD}, code))
    memory.scratchBytes.append({16, 16});
  if (code == SVDF)
    memory.scratchBytes.push_back(4 * sizeAlong(*first, 0) * sizeAlong(*second, 0));
  if (code == SVDF && !isFloat)
    memory.scratchBytes.push_back(4 * elementsIn(*result));
  // The kernel keeps transposed copies of its operands.
  if (const auto *options = op.builtin_options_as_BatchMatMulOptions(); code == BATCH_MATMUL)
    memory.tableBytes += (options && options->adj_x() ? bytesIn(*first) : 0) +
                         (options && options->adj_y() ? 0 : bytesIn(*second));
  if (const schema::Tensor *cell = operandOf(graph, op, 19);
      code == UNIDIRECTIONAL_SEQUENCE_LSTM && cell)
    memory.scratchBytes.append(4, bytesIn(*cell));
  return memory;
}

} // namespace tac
