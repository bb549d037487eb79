#include "core/ir/Precision.h"

#include "core/ir/Constants.h"
#include "core/ir/Verifier.h"
#include "core/support/Text.h"

#include "mlir/IR/TypeUtilities.h"

namespace tac {
namespace {

/// For each precision: its name, its inference type, and other names that people use.
constexpr std::array<std::array<StringRef, 5>, allPrecisions.size()> names{{
    {"f32", "FLOAT", "fp32", "float32"},
    {"fp16", "FLOAT16", "f16", "half"},
    {"hybrid", "HYBRID", "dynamic-range", "drq"},
    {"int8", "QUANTIZED_INT8", "i8"},
    {"uint8", "QUANTIZED_UINT8", "u8"},
    {"int16x8", "QUANTIZED_INT16", "int16", "i16", "16x8"},
    {"plain", "PLAIN"},
}};

Precision precisionOfTensor(Type tensor) {
  const Storage storage = storageOf(tensor);
  if (isQuantized(tensor))
    return storage == Storage::UINT8 ? Precision::Uint8
           : bitWidth(storage) > 8   ? Precision::Int16x8
                                     : Precision::Int8;
  if (storage == Storage::FLOAT16)
    return Precision::Fp16;
  return isa<mlir::FloatType, mlir::ComplexType>(mlir::getElementTypeOrSelf(tensor))
             ? Precision::F32
             : Precision::Plain;
}

} // namespace

StringRef nameOf(Precision precision) { return names[static_cast<size_t>(precision)][0]; }

StringRef inferenceTypeOf(Precision precision) { return names[static_cast<size_t>(precision)][1]; }

Expected<Precision> parsePrecision(StringRef name) {
  for (const auto [precision, spellings] : llvm::zip(allPrecisions, names))
    if (!name.empty() &&
        llvm::any_of(spellings, [&](StringRef each) { return each.equals_insensitive(name); }))
      return precision;
  return fail("'{0}' is not a precision; {1}", name,
              didYouMean(name, llvm::map_to_vector(allPrecisions, nameOf)));
}

bool isInteger(Precision precision) {
  return precision == Precision::Int8 || precision == Precision::Uint8 ||
         precision == Precision::Int16x8;
}

Storage activationStorage(Precision precision) {
  return precision == Precision::Int8    ? Storage::INT8
         : precision == Precision::Uint8 ? Storage::UINT8
                                         : Storage::INT16;
}

Precision precisionOf(Operation *op) {
  const Operator &row = *operatorOf(op);
  Precision precision = Precision::Plain;
  const auto consider = [&](Type tensor) {
    if (precision == Precision::Plain && isa<mlir::TensorType>(tensor))
      precision = precisionOfTensor(tensor);
  };
  if (row.code == OpCode::QUANTIZE)
    consider(op->getResult(0).getType());
  for (OpOperand &operand : op->getOpOperands())
    if (row.role(operand.getOperandNumber()) == Role::Activation)
      consider(operand.get().getType());
  llvm::for_each(op->getResultTypes(), consider);

  const bool readsTable =
      row.code == OpCode::EMBEDDING_LOOKUP && isFloat32(op->getResult(0).getType());
  if (readsTable && isInteger(precision))
    return Precision::Hybrid;
  if (precision != Precision::F32)
    return precision;
  for (OpOperand &operand : op->getOpOperands())
    if ((row.role(operand.getOperandNumber()) == Role::Weights || row.work == Work::MatMul) &&
        isQuantized(operand.get().getType()))
      return Precision::Hybrid;
  return isHalf(op) ? Precision::Fp16 : Precision::F32;
}

bool hasMislabelledWeights(Operation *op) {
  const Value weights = operandFor(op, Role::Weights);
  return weights && precisionOf(op) == Precision::Hybrid &&
         storageOf(weights.getType()) == Storage::UINT8;
}

bool isHalf(Operation *op) { return op && op->getDiscardableAttr(mark::fp16); }

bool mayRunInHalves(ModuleOp module) {
  bool anyHalf = false;
  bool anyFull = false;
  for (const FuncOp function : module.getOps<FuncOp>()) {
    for (Operation *op : operatorsOf(function)) {
      anyHalf = anyHalf || isHalf(op);
      anyFull = anyFull || (precisionOf(op) == Precision::F32 && calleesOf(op).empty() &&
                            !function->hasAttr(mark::decomposition) && !decodesWeights(op));
    }
  }
  return anyHalf && !anyFull;
}

std::optional<int64_t> integerMark(Operation *op, StringRef name) {
  const auto number = dyn_cast_if_present<mlir::IntegerAttr>(op->getDiscardableAttr(name));
  return number ? number.getValue().trySExtValue() : std::nullopt;
}

StringRef textMark(Operation *op, StringRef name) {
  const auto text = dyn_cast_if_present<StringAttr>(op->getDiscardableAttr(name));
  return text ? text.getValue() : "";
}

} // namespace tac
