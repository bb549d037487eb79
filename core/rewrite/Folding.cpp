#include "core/rewrite/Folding.h"

#include "core/ir/Precision.h"
#include "core/ir/Rounding.h"
#include "core/ir/Schema.h"
#include "core/ir/Sparse.h"

namespace tac {
namespace {

std::optional<Bytes> foldedData(Operation *op, Value source, Type result) {
  if (is(op, OpCode::DENSIFY))
    return isSparse(source.getType()) && storageOf(result) == storageOf(source.getType())
               ? densify(source)
               : std::nullopt;
  if (is(op, OpCode::RESHAPE))
    return !isSparse(source.getType()) && storageOf(result) == storageOf(source.getType())
               ? std::optional(constantBytes(source))
               : std::nullopt;
  std::optional<Bytes> real = realValues(source);
  if (!real || is(op, OpCode::DEQUANTIZE))
    return isFloat32(result) ? real : std::nullopt;
  const Quantization quantization = quantizationOf(result);
  const bool hasScales = !quantization.scales.empty() &&
                         llvm::all_of(quantization.scales, [](float scale) { return scale > 0; });
  return hasScales && isQuantized(result) ? std::optional(roundTo(result, Numbers<float>(*real)))
                                          : std::nullopt;
}

void widenOperands(Operation *op, bool quantizedToo) {
  const Operator &row = *operatorOf(op);
  const bool isHybrid = precisionOf(op) == Precision::Hybrid;
  if (row.scales == Scales::NoKernel || hasMislabelledWeights(op) ||
      (isHybrid ? !quantizedToo : precisionOf(op) != Precision::F32))
    return;
  OpBuilder builder(op);
  for (OpOperand &operand : op->getOpOperands()) {
    const Value weights = operand.get();
    if (!constantAttribute(weights))
      continue;
    if (isSparse(weights.getType()))
      if (std::optional<Bytes> dense = densify(weights))
        operand.set(createConstant(builder, weights.getLoc(),
                                   withDetail(weights.getType(), detail_key::sparsity, nullptr),
                                   *dense));
    if (std::optional<Bytes> real =
            isHybrid && isQuantized(weights.getType()) ? realValues(operand.get()) : std::nullopt) {
      operand.set(createConstant(builder, weights.getLoc(),
                                 withElements(operand.get().getType(), Storage::FLOAT32), *real));
      op->removeAttr("asymmetric_quantize_inputs");
      op->removeAttr(option::version);
    }
  }
}

} // namespace

bool foldIfConstant(Operation *op) {
  using enum schema::BuiltinOperator;
  if (!operatorOf(op) ||
      !llvm::is_contained({DEQUANTIZE, DENSIFY, QUANTIZE, RESHAPE}, operatorOf(op)->code) ||
      hasEffects(op))
    return false;
  const Value source = op->getOperand(0);
  const Type type = op->getResult(0).getType();
  if (!constantAttribute(source) || !hasStaticShape(type) || isSparse(type) ||
      elementCount(type) != elementCount(source.getType()))
    return false;
  std::optional<Bytes> data = foldedData(op, source, type);
  if (!data)
    return false;
  OpBuilder builder(op);
  op->getResult(0).replaceAllUsesWith(
      createConstant(builder, op->getLoc(), type, std::move(*data)));
  op->erase();
  return true;
}

Value unchangedOperand(Operation *op) {
  const bool adds = is(op, OpCode::ADD) || is(op, OpCode::SUB);
  if (!adds && !is(op, OpCode::MUL) && !is(op, OpCode::DIV))
    return nullptr;
  const Value input = op->getOperand(0);
  const bool isSame = isFloat32(input.getType()) && input.getType() == op->getResult(0).getType() &&
                      intOption(op, "fused_activation_function") == 0 &&
                      splatValue(op->getOperand(1)) == (adds ? 0.0F : 1.0F);
  return isSame ? input : nullptr;
}

void widenWeights(FuncOp function, bool quantizedToo) {
  for (Operation *op : llvm::to_vector(operatorsOf(function))) {
    const bool keeps = !quantizedToo && op->getNumOperands() > 0 &&
                       (is(op, OpCode::QUANTIZE) ||
                        (is(op, OpCode::DEQUANTIZE) && isQuantized(op->getOperand(0).getType())));
    if (keeps || !foldIfConstant(op))
      widenOperands(op, quantizedToo);
  }
}

} // namespace tac
