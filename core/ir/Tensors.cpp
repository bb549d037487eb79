#include "core/ir/Tensors.h"

#include "core/support/Text.h"

#include "mlir/IR/TypeUtilities.h"

#include <cmath>

namespace tac {
namespace {

namespace quant = mlir::quant;

enum class Kind : uint8_t { Signed, Unsigned, Other };

struct StorageFacts {
  llvm::StringLiteral name;
  unsigned bits;
  Kind kind = Kind::Other;
};

// In the order of schema::TensorType.
constexpr StorageFacts storageFacts[] = {
    {"f32", 32},
    {"f16", 16},
    {"i32", 32, Kind::Signed},
    {"u8", 8, Kind::Unsigned},
    {"i64", 64, Kind::Signed},
    {"string", 0},
    {"bool", 8},
    {"i16", 16, Kind::Signed},
    {"c64", 64},
    {"i8", 8, Kind::Signed},
    {"f64", 64},
    {"c128", 128},
    {"u64", 64, Kind::Unsigned},
    {"resource", 0},
    {"variant", 0},
    {"u32", 32, Kind::Unsigned},
    {"u16", 16, Kind::Unsigned},
    {"i4", 4, Kind::Signed},
    {"bf16", 16},
    {"i2", 2, Kind::Signed},
    {"u4", 4, Kind::Unsigned},
    {"f8", 8},
    {"f8", 8},
};
static_assert(std::size(storageFacts) == static_cast<size_t>(Storage::MAX) + 1);

const StorageFacts &factsOf(Storage storage) { return storageFacts[static_cast<size_t>(storage)]; }

std::optional<Storage> integerStorage(unsigned bits, bool isSigned) {
  for (const auto [index, facts] : llvm::enumerate(storageFacts))
    if (facts.bits == bits && facts.kind == (isSigned ? Kind::Signed : Kind::Unsigned))
      return static_cast<Storage>(index);
  return std::nullopt;
}

DictionaryAttr detailsOf(Type tensor) {
  auto ranked = dyn_cast<RankedTensorType>(tensor);
  return ranked ? dyn_cast_if_present<DictionaryAttr>(ranked.getEncoding()) : nullptr;
}

DictionaryAttr looseQuantization(Type tensor) {
  return dyn_cast_if_present<DictionaryAttr>(tensorDetail(tensor, detail_key::quantization));
}

/// Returns the `quant` element type for these parameters, or null if that dialect has none.
Type quantizedElement(Type like, Storage storage, const Quantization &parameters) {
  const StorageFacts &facts = factsOf(storage);
  if (facts.kind == Kind::Other || facts.bits > quant::QuantizedType::MaxStorageBits ||
      !llvm::all_of(parameters.scales,
                    [](float scale) { return scale > 0 && std::isfinite(scale); }))
    return nullptr;
  const bool isSigned = facts.kind == Kind::Signed;
  const int64_t low =
      quant::QuantizedType::getDefaultMinimumForInteger(isSigned, facts.bits) + parameters.narrow;
  const int64_t high = quant::QuantizedType::getDefaultMaximumForInteger(isSigned, facts.bits);
  mlir::Builder builder(like.getContext());
  const unsigned flags = isSigned ? quant::QuantizationFlags::Signed : 0;
  const Type stored = builder.getIntegerType(facts.bits);
  if (!parameters.isPerChannel())
    return quant::UniformQuantizedType::get(flags, stored, builder.getF32Type(),
                                            parameters.scales[0], parameters.zeroPoints[0], low,
                                            high);
  return quant::UniformQuantizedPerAxisType::get(flags, stored, builder.getF32Type(),
                                                 llvm::to_vector_of<double>(parameters.scales),
                                                 parameters.zeroPoints, parameters.axis, low, high);
}

} // namespace

Attribute tensorDetail(Type tensor, StringRef key) {
  const DictionaryAttr details = detailsOf(tensor);
  return details ? details.get(key) : nullptr;
}

RankedTensorType withDetail(Type tensor, StringRef key, Attribute value) {
  mlir::NamedAttrList details(detailsOf(tensor));
  if (value)
    details.set(key, value);
  else
    details.erase(key);
  auto ranked = dyn_cast<RankedTensorType>(tensor);
  return RankedTensorType::get(
      ranked ? ranked.getShape() : ArrayRef<int64_t>(), mlir::getElementTypeOrSelf(tensor),
      details.empty() ? nullptr : details.getDictionary(tensor.getContext()));
}

bool isVariable(Type tensor) { return tensorDetail(tensor, detail_key::variable) != nullptr; }

bool isSparse(Type tensor) { return tensorDetail(tensor, detail_key::sparsity) != nullptr; }

Type elementTypeFor(Storage storage, MLIRContext *context) {
  mlir::Builder builder(context);
  const StorageFacts &facts = factsOf(storage);
  if (facts.kind != Kind::Other)
    return facts.kind == Kind::Signed ? builder.getIntegerType(facts.bits)
                                      : builder.getIntegerType(facts.bits, /*isSigned=*/false);
  switch (storage) {
  case Storage::FLOAT32:
    return builder.getF32Type();
  case Storage::FLOAT16:
    return builder.getF16Type();
  case Storage::FLOAT64:
    return builder.getF64Type();
  case Storage::BFLOAT16:
    return builder.getBF16Type();
  case Storage::FLOAT8_E4M3FN:
    return mlir::Float8E4M3FNType::get(context);
  case Storage::FLOAT8_E5M2:
    return mlir::Float8E5M2Type::get(context);
  case Storage::COMPLEX64:
    return mlir::ComplexType::get(builder.getF32Type());
  case Storage::COMPLEX128:
    return mlir::ComplexType::get(builder.getF64Type());
  case Storage::BOOL:
    return builder.getI1Type();
  default:
    return mlir::OpaqueType::get(builder.getStringAttr("tf_type"), facts.name);
  }
}

std::optional<Storage> findStorage(Type tensor) {
  if (!isa<mlir::TensorType>(tensor))
    return std::nullopt;
  Type element = mlir::getElementTypeOrSelf(tensor);
  if (element.isF32())
    return Storage::FLOAT32;
  if (auto quantized = dyn_cast<quant::QuantizedType>(element)) {
    if (isa<quant::AnyQuantizedType, quant::CalibratedQuantizedType>(element))
      return std::nullopt;
    return integerStorage(quantized.getStorageTypeIntegralWidth(), quantized.isSigned());
  }
  if (auto integer = dyn_cast<mlir::IntegerType>(element); integer && integer.getWidth() > 1)
    return integerStorage(integer.getWidth(), !integer.isUnsigned());
  // TensorFlow may follow "resource" and "variant" with the types that they hold.
  if (auto opaque = dyn_cast<mlir::OpaqueType>(element))
    element = mlir::OpaqueType::get(opaque.getDialectNamespace(),
                                    opaque.getTypeData().take_while(llvm::isAlpha));
  for (const Storage storage : schema::EnumValuesTensorType())
    if (factsOf(storage).kind == Kind::Other &&
        element == elementTypeFor(storage, tensor.getContext()))
      return storage;
  return std::nullopt;
}

Storage storageOf(Type tensor) { return findStorage(tensor).value_or(Storage::VARIANT); }

unsigned bitWidth(Storage storage) { return factsOf(storage).bits; }

StringRef shortName(Storage storage) { return factsOf(storage).name; }

bool isFloat32(Type tensor) { return mlir::getElementTypeOrSelf(tensor).isF32(); }

Shape storedShape(Type tensor) {
  auto ranked = dyn_cast<RankedTensorType>(tensor);
  if (!ranked)
    return {};
  if (auto stored = dyn_cast_if_present<mlir::DenseI64ArrayAttr>(
          tensorDetail(tensor, detail_key::storedShape)))
    return Shape(stored.asArrayRef());
  Shape shape(ranked.getShape());
  llvm::replace(shape, mlir::ShapedType::kDynamic, int64_t{1});
  return shape;
}

int64_t dimension(Type tensor, int64_t axis) {
  const Shape shape = storedShape(tensor);
  const auto index = static_cast<size_t>(axis < 0 ? axis + std::ssize(shape) : axis);
  return index < shape.size() ? shape[index] : 1;
}

int64_t rankOf(Type tensor) { return std::ssize(storedShape(tensor)); }

bool hasStaticShape(Type tensor) {
  auto ranked = dyn_cast<RankedTensorType>(tensor);
  return ranked && ranked.hasStaticShape();
}

int64_t elementCount(Type tensor) { return mlir::ShapedType::getNumElements(storedShape(tensor)); }

int64_t byteSize(Type tensor) {
  return (elementCount(tensor) * bitWidth(storageOf(tensor)) + 7) / 8;
}

Error checkShape(ArrayRef<int64_t> shape) {
  if (std::ssize(shape) > maxRank)
    return fail("rank {0} is above the limit of {1}", shape.size(), maxRank);
  double elements = 1;
  for (const int64_t size : shape) {
    if (size < 0 || !llvm::isInt<32>(size))
      return fail("shape {0} has an impossible size", formatShape(shape));
    elements *= static_cast<double>(std::max<int64_t>(size, 1));
  }
  if (elements > static_cast<double>(maxElements))
    return fail("shape {0} is above the limit of 2^40 elements", formatShape(shape));
  return Error::success();
}

DictionaryAttr Quantization::asFields(MLIRContext *context) const {
  mlir::Builder builder(context);
  return builder.getDictionaryAttr(
      {builder.getNamedAttr("scale", builder.getDenseF32ArrayAttr(scales)),
       builder.getNamedAttr("zero_point", builder.getDenseI64ArrayAttr(zeroPoints)),
       builder.getNamedAttr("quantized_dimension", builder.getI32IntegerAttr(axis))});
}

Quantization quantizationOf(Type tensor) {
  const Type element = mlir::getElementTypeOrSelf(tensor);
  Quantization result;
  if (auto uniform = dyn_cast<quant::UniformQuantizedType>(element)) {
    result.scales = {static_cast<float>(uniform.getScale())};
    result.zeroPoints = {uniform.getZeroPoint()};
  } else if (auto perAxis = dyn_cast<quant::UniformQuantizedPerAxisType>(element)) {
    result.scales.assign(perAxis.getScales().begin(), perAxis.getScales().end());
    result.zeroPoints.assign(perAxis.getZeroPoints());
    result.axis = perAxis.getQuantizedDimension();
  } else if (const DictionaryAttr loose = looseQuantization(tensor)) {
    const auto scales = loose.getAs<mlir::DenseF32ArrayAttr>("scale");
    const auto zeroPoints = loose.getAs<mlir::DenseI64ArrayAttr>("zero_point");
    if (!scales || !zeroPoints || scales.size() != zeroPoints.size())
      return result;
    result.scales.assign(scales.asArrayRef());
    result.zeroPoints.assign(zeroPoints.asArrayRef());
    if (auto axis = loose.getAs<mlir::IntegerAttr>("quantized_dimension"))
      result.axis = static_cast<int32_t>(axis.getValue().getLimitedValue(maxRank));
  }
  if (auto quantized = dyn_cast<quant::QuantizedType>(element))
    result.narrow = quantized.getStorageTypeMin() !=
                    quant::QuantizedType::getDefaultMinimumForInteger(
                        quantized.isSigned(), quantized.getStorageTypeIntegralWidth());
  return result;
}

bool isQuantized(Type tensor) {
  const Type element = mlir::getElementTypeOrSelf(tensor);
  const DictionaryAttr loose = looseQuantization(tensor);
  return isa<quant::QuantizedType>(element) ||
         (element.isInteger() && loose && (loose.contains("scale") || loose.contains("details")));
}

Type withElements(Type like, Storage storage, const Quantization &quantization) {
  const Type quantized =
      quantization.scales.empty() ? nullptr : quantizedElement(like, storage, quantization);
  const Type type = cast<mlir::TensorType>(like).clone(
      quantized ? quantized : elementTypeFor(storage, like.getContext()));
  if (quantized || quantization.scales.empty())
    return looseQuantization(type) ? withDetail(type, detail_key::quantization, nullptr) : type;
  return withDetail(type, detail_key::quantization, quantization.asFields(like.getContext()));
}

RankedTensorType withShape(Type like, ArrayRef<int64_t> shape) {
  const auto plain = RankedTensorType::get(shape, mlir::getElementTypeOrSelf(like));
  return withDetail(plain, detail_key::quantization, looseQuantization(like));
}

} // namespace tac
