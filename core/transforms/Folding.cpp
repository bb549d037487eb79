#include "core/transforms/Folding.h"

#include "core/ir/Precision.h"
#include "core/ir/Rounding.h"
#include "core/ir/Schema.h"
#include "core/ir/Sparse.h"
#include "core/transforms/NarrowForms.h"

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

/// Widens each stored constant once, however many ops and functions read it.
class WeightDecoder {
public:
  /// Null if the data cannot be worked out, or has under 8 bits: it would come back wider.
  Value decode(Value stored, Operation *reader, Location location) {
    if (bitWidth(storageOf(stored.getType())) < 8)
      return nullptr;
    Type type = isSparse(stored.getType())
                    ? withDetail(stored.getType(), detail_key::sparsity, nullptr)
                    : stored.getType();
    const std::pair key(constantAttribute(stored), stored.getType());
    if (!known.contains(key)) {
      std::optional<Bytes> data =
          isSparse(stored.getType()) ? densify(stored) : constantBytes(stored);
      data = data ? dequantize(type, *data) : std::nullopt;
      if (!data)
        return nullptr;
      known[key] = llvm::cantFail(valueAttribute(withElements(type, Storage::FLOAT32), *data));
      forms.push_back({known[key], stored.getType(), constantAttribute(stored)});
    }
    OpBuilder builder(reader);
    return createConstant(builder, location, withElements(type, Storage::FLOAT32), known[key]);
  }

  std::vector<NarrowForm> forms;

private:
  DenseMap<std::pair<Attribute, Type>, Attribute> known;
};

/// The constant behind a DEQUANTIZE, a DENSIFY or both that give float32; or null.
Value storedBehind(Operation *op) {
  if (!decodesWeights(op) || !isFloat32(op->getResult(0).getType()))
    return nullptr;
  Value stored = op->getOperand(0);
  if (is(stored.getDefiningOp(), OpCode::DENSIFY))
    stored = stored.getDefiningOp()->getOperand(0);
  const Type result = op->getResult(0).getType();
  return constantAttribute(stored) && !hasEffects(op) && hasStaticShape(result) &&
                 storedShape(result) == storedShape(stored.getType())
             ? stored
             : nullptr;
}

void decodeOperands(Operation *op, bool quantizedToo, WeightDecoder &decoder) {
  const Operator &row = *operatorOf(op);
  const bool isHybrid = precisionOf(op) == Precision::Hybrid;
  if (row.scales == Scales::NoKernel || hasMislabelledWeights(op) ||
      (isHybrid ? !quantizedToo : precisionOf(op) != Precision::F32))
    return;
  for (OpOperand &operand : op->getOpOperands()) {
    const Value weights = operand.get();
    const bool isRounded = isHybrid && isQuantized(weights.getType());
    if (!constantAttribute(weights) || (!isRounded && !isSparse(weights.getType())))
      continue;
    const Value wide = decoder.decode(weights, op, weights.getLoc());
    operand.set(wide ? wide : weights);
    if (wide && isRounded) {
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

void decodeWeights(ModuleOp module, bool quantizedToo) {
  WeightDecoder decoder;
  for (const FuncOp function : module.getOps<FuncOp>()) {
    for (Operation *op : llvm::to_vector(operatorsOf(function))) {
      if (const Value stored = storedBehind(op)) {
        if (const Value wide = quantizedToo || !isQuantized(stored.getType())
                                   ? decoder.decode(stored, op, op->getLoc())
                                   : nullptr) {
          op->getResult(0).replaceAllUsesWith(wide);
          op->erase();
        }
      } else if (!(is(op, OpCode::RESHAPE) || (quantizedToo && is(op, OpCode::QUANTIZE))) ||
                 !foldIfConstant(op)) {
        decodeOperands(op, quantizedToo, decoder);
      }
    }
  }
  addNarrowForms(module, decoder.forms);
}

} // namespace tac
