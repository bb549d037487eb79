#include "core/ir/Schema.h"
#include "core/transforms/Emitter.h"
#include "core/transforms/Patterns.h"

namespace tac {
namespace {

using mlir::ShapedType;

Shape paddedToRank4(ArrayRef<int64_t> values, int64_t filler) {
  Shape padded(4 - values.size(), filler);
  llvm::append_range(padded, values);
  return padded;
}

/// Whether all tensors share one quantization. Layout kernels copy stored values, so a rewrite is
/// valid only then.
bool hasOneQuantization(Operation *op) {
  const auto meaning = [](Type tensor) {
    const Quantization quantization = quantizationOf(tensor);
    return std::pair(quantization.scales, quantization.zeroPoints);
  };
  return llvm::all_of(op->getOperandTypes(), [&](Type type) {
    return meaning(type) == meaning(op->getResult(0).getType());
  });
}

bool isNumeric(Type tensor) { return bitWidth(storageOf(tensor)) >= 8; }

} // namespace

Rewritten packToConcat(OpBuilder &builder, Operation *op) {
  if (!is(op, OpCode::PACK) || !hasSimpleShapes(op) || !hasOneQuantization(op))
    return {};
  const Value result = op->getResult(0);
  const ArrayRef<int64_t> shape = shapeOf(op->getOperand(0));
  const int64_t rank = std::ssize(shape);
  const std::optional<int64_t> axis = normalizedAxis(intOption(op, "axis"), rank + 1);
  if (!axis || rankOf(result.getType()) != rank + 1 || !isNumeric(result.getType()) ||
      llvm::any_of(op->getOperands(), [&](Value operand) { return shapeOf(operand) != shape; }))
    return {};

  Emitter emit(builder, op);
  if (*axis == rank) {
    // The new axis is the last, so each operand needs it before they are joined.
    Shape expanded(shape);
    expanded.push_back(1);
    const auto parts = llvm::map_to_vector(
        op->getOperands(), [&](Value operand) { return emit.reshape(operand, expanded); });
    return {{emit.concat(parts, rank, result.getType())}};
  }
  Shape joined(shape);
  if (!ShapedType::isDynamic(joined[*axis]))
    joined[*axis] *= op->getNumOperands();
  const Type type = Emitter::typeFor(result.getType(), joined, elementCount(result.getType()));
  return {{emit.reshape(emit.concat(op->getOperands(), *axis, type), result.getType())}};
}

Rewritten splitToSlices(OpBuilder &builder, Operation *op) {
  const bool even = is(op, OpCode::SPLIT);
  if ((!even && !is(op, OpCode::SPLIT_V)) || !hasSimpleShapes(op))
    return {};
  const Value input = op->getOperand(even ? 1 : 0);
  const int64_t rank = rankOf(input.getType());
  const auto given = constantIntegers(op->getOperand(even ? 0 : 2));
  const std::optional<int64_t> axis =
      given && given->size() == 1 ? normalizedAxis(given->front(), rank) : std::nullopt;
  // SLICE has kernels up to rank 5.
  if (!axis || rank > 5 || ShapedType::isDynamic(shapeOf(input)[*axis]) ||
      llvm::any_of(op->getResults(), [&](Value result) {
        return rankOf(result.getType()) != rank || ShapedType::isDynamic(shapeOf(result)[*axis]);
      }))
    return {};

  Emitter emit(builder, op);
  Shape begin(rank, 0);
  Shape sizes(shapeOf(input));
  llvm::replace(sizes, ShapedType::kDynamic, int64_t{-1});
  Rewritten slices;
  for (const Value result : op->getResults()) {
    sizes[*axis] = shapeOf(result)[*axis];
    slices.values.push_back(emit.slice(input, begin, sizes, result.getType()));
    begin[*axis] += sizes[*axis];
  }
  return slices;
}

Rewritten padSliceRank(OpBuilder &builder, Operation *op) {
  if (!is(op, OpCode::SLICE) || !hasSimpleShapes(op))
    return {};
  const Value input = op->getOperand(0);
  const Value result = op->getResult(0);
  const size_t rank = shapeOf(input).size();
  const auto begin = constantIntegers(op->getOperand(1));
  const auto sizes = constantIntegers(op->getOperand(2));
  if (rank >= 4 || !begin || !sizes || begin->size() != rank || sizes->size() != rank ||
      shapeOf(result).size() != rank || quantizationOf(input.getType()).isPerChannel())
    return {};
  Emitter emit(builder, op);
  const Type type = Emitter::typeFor(result.getType(), paddedToRank4(shapeOf(result), 1),
                                     elementCount(result.getType()));
  const Value wide = emit.reshape(input, paddedToRank4(shapeOf(input), 1));
  return {{emit.reshape(emit.slice(wide, paddedToRank4(*begin, 0), paddedToRank4(*sizes, 1), type),
                        result.getType())}};
}

Rewritten padConcatRank(OpBuilder &builder, Operation *op) {
  if (!is(op, OpCode::CONCATENATION) || !hasSimpleShapes(op))
    return {};
  const Value result = op->getResult(0);
  const int64_t rank = rankOf(result.getType());
  const std::optional<int64_t> axis = normalizedAxis(intOption(op, "axis"), rank);
  if (!axis || rank >= 4 || llvm::any_of(op->getOperandTypes(), [&](Type type) {
        return rankOf(type) != rank || quantizationOf(type).isPerChannel();
      }))
    return {};
  Emitter emit(builder, op);
  const auto parts = llvm::map_to_vector(op->getOperands(), [&](Value operand) {
    return emit.reshape(operand, paddedToRank4(shapeOf(operand), 1));
  });
  const Type type = Emitter::typeFor(result.getType(), paddedToRank4(shapeOf(result), 1),
                                     elementCount(result.getType()));
  const Value joined = emit.op(OpCode::CONCATENATION, type, parts,
                               {emit.integer("axis", *axis + 4 - rank), emit.activation()});
  return {{emit.reshape(joined, result.getType())}};
}

} // namespace tac
