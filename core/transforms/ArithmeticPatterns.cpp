#include "core/ir/Precision.h"
#include "core/ir/Rounding.h"
#include "core/ir/Schema.h"
#include "core/transforms/Emitter.h"
#include "core/transforms/Patterns.h"

namespace tac {
namespace {

Range representable(Type tensor) {
  return representableRange(storageOf(tensor), quantizationOf(tensor));
}

/// Returns the negated tensor, or null if its type has no MUL kernel or cannot hold every negated
/// value.
Value negated(Emitter &emit, Value tensor) {
  const Type type = tensor.getType();
  const Storage storage = storageOf(type);
  const Type scalar = RankedTensorType::get({}, elementTypeFor(storage, type.getContext()));
  const auto times = [&](Type result, Type factorType, auto factor) {
    return emit.op(OpCode::MUL, result,
                   {tensor, emit.constant(factorType, Bytes::own(std::vector{factor}))},
                   emit.noActivation());
  };
  if (hasFloatData(tensor)) {
    const Numbers<float> values(constantBytes(tensor));
    return emit.constant(type, Bytes::own(llvm::map_to_vector<0>(values, std::negate())));
  }
  if (!isQuantized(type)) {
    if (storage == Storage::FLOAT32)
      return times(type, scalar, -1.0F);
    if (storage == Storage::INT32)
      return times(type, scalar, int32_t{-1});
    return storage == Storage::INT64 ? times(type, scalar, int64_t{-1}) : nullptr;
  }
  Quantization mirrored = quantizationOf(type);
  if (mirrored.isPerChannel() || (storage != Storage::INT8 && storage != Storage::UINT8))
    return nullptr;
  // Mirroring the zero point keeps every negated value on the grid and in range.
  const auto [lowest, highest] = storedLimits(storage);
  mirrored.zeroPoints[0] = lowest + highest - mirrored.zeroPoints[0];
  mirrored.narrow = false;
  return times(withElements(type, storage, mirrored), withElements(scalar, storage, {{1}, {1}}),
               int8_t{0});
}

} // namespace

Rewritten subToAdd(OpBuilder &builder, Operation *op) {
  if (!is(op, OpCode::SUB) || hasEffects(op))
    return {};
  Emitter emit(builder, op);
  const Value minus = negated(emit, op->getOperand(1));
  if (!minus)
    return {};
  return {{emit.op(OpCode::ADD, op->getResult(0).getType(), {op->getOperand(0), minus},
                   emit.activation())}};
}

Rewritten squaredDifferenceToMul(OpBuilder &builder, Operation *op) {
  if (!is(op, OpCode::SQUARED_DIFFERENCE) || hasEffects(op))
    return {};
  const Type result = op->getResult(0).getType();
  const bool quantized = isQuantized(result);
  if (quantized && quantizationOf(result).scales.size() != 1)
    return {};
  Type differenceType = result;
  if (quantized) {
    // A difference whose square is beyond the result's range saturates either way.
    const float reach = std::sqrt(representable(result).max);
    differenceType =
        withElements(result, storageOf(result), parametersFor({-reach, reach}, storageOf(result)));
  }
  Emitter emit(builder, op);
  const Value difference =
      emit.op(OpCode::SUB, differenceType, op->getOperands(), emit.noActivation());
  return {{emit.op(OpCode::MUL, result, {difference, difference}, emit.noActivation())}, quantized};
}

Rewritten meanToAveragePool(OpBuilder &builder, Operation *op) {
  if (!is(op, OpCode::MEAN) || !hasSimpleShapes(op))
    return {};
  const Value input = op->getOperand(0);
  const Type result = op->getResult(0).getType();
  const auto axes = constantIntegers(op->getOperand(1));
  if (!axes || rankOf(input.getType()) != 4 || precisionOf(op) == Precision::Plain)
    return {};
  Shape window(4, 1);
  Shape pooled(shapeOf(input));
  for (const int64_t given : *axes) {
    const int64_t axis = normalizedAxis(given, 4).value_or(0);
    if (axis != 1 && axis != 2)
      return {};
    window[axis] = shapeOf(input)[axis];
    pooled[axis] = 1;
  }

  Emitter emit(builder, op);
  Value mean = emit.op(OpCode::AVERAGE_POOL_2D,
                       Emitter::typeFor(input.getType(), pooled, elementCount(result)), input,
                       {emit.text("padding", "VALID"), emit.integer("stride_h", 1),
                        emit.integer("stride_w", 1), emit.integer("filter_height", window[1]),
                        emit.integer("filter_width", window[2]), emit.noActivation()});
  // A pool keeps its input's scale, so the mean is rounded on that grid before it is rescaled.
  const bool rescales = quantizationOf(input.getType()) != quantizationOf(result);
  if (rescales)
    mean = emit.convert(mean, Emitter::typeFor(result, pooled, elementCount(result)));
  return {{emit.reshape(mean, result)}, rescales};
}

Rewritten quantizedInFloat(OpBuilder &builder, Operation *op) {
  const auto converts = [](Value tensor) {
    const Storage storage = storageOf(tensor.getType());
    const bool hasKernel =
        storage == Storage::INT8 || storage == Storage::UINT8 || storage == Storage::INT16;
    return !isQuantized(tensor.getType()) ||
           (!quantizationOf(tensor.getType()).scales.empty() && !isSparse(tensor.getType()) &&
            (hasKernel || (isConstant(tensor) && realValues(tensor))));
  };
  if (operatorOf(op)->scales == Scales::NoKernel ||
      (!isInteger(precisionOf(op)) && precisionOf(op) != Precision::Hybrid) || hasEffects(op) ||
      intOption(op, "weights_format") != 0 || !llvm::all_of(op->getOperands(), converts) ||
      !llvm::all_of(op->getResults(), converts))
    return {};
  // A matrix product may also output its raw integer accumulators.
  const bool isProduct =
      operatorOf(op)->work == Work::Dense || operatorOf(op)->work == Work::MatMul;
  const Type first = op->getResult(0).getType();
  if (hasMislabelledWeights(op) || (isProduct && !isQuantized(first) && !isFloat32(first)))
    return {};

  Emitter emit(builder, op);
  const auto asFloat = [](Type type) {
    return isQuantized(type) ? withElements(type, Storage::FLOAT32) : type;
  };
  const auto operands = llvm::map_to_vector(op->getOperands(), [&](Value operand) {
    if (!isQuantized(operand.getType()))
      return operand;
    // DEQUANTIZE has no kernel for biases. Weights stay small in the file.
    const Type type = asFloat(operand.getType());
    if (bitWidth(storageOf(operand.getType())) > 16 && isConstant(operand))
      if (const std::optional<Bytes> values = realValues(operand))
        return emit.constant(type, *values);
    return emit.convert(operand, type);
  });
  mlir::NamedAttrList options(optionsOf(op));
  for (const StringRef quantizedOnly :
       {StringRef(option::version), StringRef("quantized_bias_type"),
        StringRef("asymmetric_quantize_inputs")})
    options.erase(quantizedOnly);
  Operation *inFloat =
      createOp(builder, builder.getUnknownLoc(), operatorOf(op)->code,
               llvm::map_to_vector(op->getResultTypes(), asFloat), operands, options);
  // Quantizing again keeps the saturation, which may be standing in for an activation.
  Rewritten result;
  for (const auto [value, type] : llvm::zip(inFloat->getResults(), op->getResultTypes()))
    result.values.push_back(isQuantized(type) ? emit.convert(value, type) : Value(value));
  return result;
}

} // namespace tac
