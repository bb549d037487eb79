#include "core/ir/Constants.h"

#include "core/ir/Dialect.h"
#include "core/support/Text.h"

#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/Support/Endian.h"

namespace tac {
namespace {

using llvm::support::endian::read32le;
using mlir::DenseElementsAttr;
using mlir::DenseResourceElementsAttr;

RankedTensorType byteTensor(size_t size, MLIRContext *context) {
  return RankedTensorType::get(static_cast<int64_t>(size), elementTypeFor(Storage::UINT8, context));
}

RankedTensorType storageTensor(Type tensor) {
  return RankedTensorType::get(storedShape(tensor),
                               elementTypeFor(storageOf(tensor), tensor.getContext()));
}

bool isSubByte(Storage storage) { return bitWidth(storage) % 8 != 0; }

/// Strings are stored as their count, then an offset for each and for the end, then the text.
Expected<mlir::ElementsAttr> decodeStrings(Type tensor, StringRef data) {
  const auto count = static_cast<uint64_t>(elementCount(tensor));
  if (count > 0 && (data.size() < 4 * (count + 2) || read32le(data.data()) != count))
    return fail("its data does not hold {0}", counted(count, "string"));
  SmallVector<StringRef> strings;
  for (uint64_t index = 1; index <= count; ++index) {
    const uint32_t start = read32le(data.data() + 4 * index);
    const uint32_t end = read32le(data.data() + 4 * (index + 1));
    if (start > end || end > data.size())
      return fail("string {0} lies outside its data", index - 1);
    strings.push_back(data.slice(start, end));
  }
  return cast<mlir::ElementsAttr>(DenseElementsAttr::get(storageTensor(tensor), strings));
}

Bytes encodeStrings(DenseElementsAttr value) {
  const auto strings = value.getValues<StringRef>();
  std::string data(4 * (value.size() + 2), '\0');
  llvm::support::endian::write32le(data.data(), value.size());
  for (int64_t index = 0; index <= value.size(); ++index) {
    llvm::support::endian::write32le(&data[4 * (index + 1)], data.size());
    if (index < value.size())
      data += strings[index];
  }
  return Bytes::own(std::move(data));
}

/// Expands a value to all its elements, even a splat, which MLIR stores only once.
Bytes expand(DenseElementsAttr value) {
  if (value.getElementType().isInteger(1))
    return Bytes::own(llvm::to_vector_of<uint8_t>(value.getValues<bool>()));
  const StringRef raw(value.getRawData().data(), value.getRawData().size());
  if (!value.isSplat() || value.size() == 1)
    return {raw, nullptr};
  std::string data;
  data.reserve(raw.size() * value.size());
  for (int64_t index = 0; index < value.size(); ++index)
    data += raw;
  return Bytes::own(std::move(data));
}

} // namespace

mlir::ElementsAttr blobAttribute(Bytes bytes, MLIRContext *context) {
  const ArrayRef<char> data(bytes.data.data(), bytes.data.size());
  return DenseResourceElementsAttr::get(
      byteTensor(data.size(), context), context->getOrLoadDialect<TflDialect>()->nextBlobName(),
      mlir::AsmResourceBlob(
          data, /*dataAlignment=*/1, [owner = std::move(bytes.owner)](void *, size_t, size_t) {},
          /*dataIsMutable=*/false));
}

Expected<mlir::ElementsAttr> valueAttribute(Type tensor, Bytes bytes, mlir::ElementsAttr shared) {
  const Storage storage = storageOf(tensor);
  if (storage == Storage::STRING)
    return decodeStrings(tensor, bytes.data);
  const bool raw = isSparse(tensor) || isSubByte(storage) || bitWidth(storage) == 0;
  if (!isSparse(tensor) && bitWidth(storage) != 0) {
    const auto needed = static_cast<size_t>(byteSize(tensor));
    if (bytes.data.size() < needed)
      return fail("it has {0:N} bytes of data, but shape {1} needs {2:N}", bytes.data.size(),
                  formatShape(storedShape(tensor)), needed);
    if (bytes.data.size() > needed)
      shared = nullptr;
    bytes.data = bytes.data.take_front(needed);
  }
  const RankedTensorType type =
      raw ? byteTensor(bytes.data.size(), tensor.getContext()) : storageTensor(tensor);
  if (bytes.data.size() > inlineBytes) {
    if (!shared)
      shared = blobAttribute(std::move(bytes), tensor.getContext());
    return cast<mlir::ElementsAttr>(DenseResourceElementsAttr::get(
        type, cast<DenseResourceElementsAttr>(shared).getRawHandle()));
  }
  if (type.getElementType().isInteger(1))
    return cast<mlir::ElementsAttr>(
        DenseElementsAttr::get(type, llvm::to_vector_of<bool>(bytes.data)));
  return cast<mlir::ElementsAttr>(
      DenseElementsAttr::getFromRawBuffer(type, {bytes.data.data(), bytes.data.size()}));
}

Error checkValue(Type tensor, Attribute value) {
  if (!llvm::isa_and_present<DenseElementsAttr, DenseResourceElementsAttr>(value))
    return fail("needs a dense `value`");
  const mlir::ShapedType type = cast<mlir::ElementsAttr>(value).getShapedType();
  const Storage storage = storageOf(tensor);
  const std::optional<Storage> held = findStorage(type);
  TAC_TRY(type.getRank() == 1 ? Error::success() : checkShape(type.getShape()));
  if (!held || type.getNumElements() > maxElements)
    return fail("its value has a type that a .tflite file cannot hold");
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(value)) {
    if (!resource.getRawHandle().getBlob())
      return fail("its data is missing from the file");
    if (std::ssize(resource.getData()) != byteSize(type) || held == Storage::STRING)
      return fail("its data does not have the size of its type");
  } else if (byteSize(type) > INT32_MAX ||
             (held == Storage::STRING && type.getNumElements() > 1 << 24)) {
    return fail("a value written in place is limited to 2 GiB");
  }
  if (held == Storage::UINT8 && storage != Storage::STRING &&
      (isSparse(tensor) || bitWidth(storage) == 0 ||
       (isSubByte(storage) && byteSize(type) == byteSize(tensor))))
    return Error::success();
  // TensorFlow writes the data of unsigned quantized constants as signed.
  const bool sameElements =
      held == storage || (isQuantized(tensor) && type.getElementType().isInteger() &&
                          bitWidth(*held) == bitWidth(storage));
  if (!sameElements || type.getNumElements() != elementCount(tensor))
    return fail("its value does not match its type");
  return Error::success();
}

Bytes bytesOf(Attribute value) {
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(value))
    return {{resource.getData().data(), resource.getData().size()}, nullptr};
  const auto dense = cast<DenseElementsAttr>(value);
  if (isa<mlir::DenseStringElementsAttr>(dense))
    return encodeStrings(dense);
  Bytes bytes = expand(dense);
  const Storage storage = storageOf(dense.getType());
  if (isSubByte(storage))
    return Bytes::own(packBits(Numbers<int8_t>(bytes), bitWidth(storage)));
  return bytes;
}

Attribute constantAttribute(Value value) {
  Operation *op = value ? value.getDefiningOp() : nullptr;
  return is(op, Pseudo::Const) || is(op, Pseudo::QuantConst) ? optionsOf(op).get("value") : nullptr;
}

Bytes constantBytes(Value constant) { return bytesOf(constantAttribute(constant)); }

bool hasFloatData(Value tensor) {
  return constantAttribute(tensor) && isFloat32(tensor.getType()) && !isSparse(tensor.getType());
}

bool isConstant(Value value) {
  return constantAttribute(value) || is(value.getDefiningOp(), Pseudo::ExternalConst) ||
         is(value.getDefiningOp(), Pseudo::Unrounded);
}

bool foldsToConstant(Value value) {
  for (const OpCode wrapper : {OpCode::DEQUANTIZE, OpCode::DENSIFY, OpCode::DEQUANTIZE})
    if (is(value.getDefiningOp(), wrapper))
      value = value.getDefiningOp()->getOperand(0);
  return isConstant(value);
}

bool decodesWeights(Operation *op) {
  return operatorOf(op) && op->getNumResults() == 1 && foldsToConstant(op->getResult(0));
}

std::optional<SmallVector<int64_t>> constantIntegers(Value value) {
  if (!constantAttribute(value) || isSparse(value.getType()))
    return std::nullopt;
  switch (storageOf(value.getType())) {
  case Storage::INT32:
    return llvm::to_vector_of<int64_t>(Numbers<int32_t>(constantBytes(value)));
  case Storage::INT64:
    return llvm::to_vector_of<int64_t>(Numbers<int64_t>(constantBytes(value)));
  default:
    return std::nullopt;
  }
}

Value createConstant(OpBuilder &builder, Location location, Type tensor, Attribute value,
                     ArrayRef<mlir::NamedAttribute> moreOptions) {
  SmallVector<mlir::NamedAttribute, 3> options(moreOptions);
  options.push_back(builder.getNamedAttr("value", value));
  if (!isa<mlir::quant::QuantizedType>(cast<mlir::TensorType>(tensor).getElementType()))
    return createPseudo(builder, location, Pseudo::Const, tensor, options);
  options.push_back(builder.getNamedAttr("qtype", mlir::TypeAttr::get(tensor)));
  return createPseudo(builder, location, Pseudo::QuantConst, tensor, options);
}

Value createConstant(OpBuilder &builder, Location location, Type tensor, Bytes bytes) {
  return createConstant(builder, location, tensor,
                        llvm::cantFail(valueAttribute(tensor, std::move(bytes))));
}

Value createIntegers(OpBuilder &builder, ArrayRef<int64_t> values) {
  return createConstant(builder, builder.getUnknownLoc(),
                        RankedTensorType::get(std::ssize(values), builder.getI32Type()),
                        Bytes::own(llvm::to_vector_of<int32_t>(values)));
}

DictionaryAttr sideTensorAttribute(StringRef name, Type type, Attribute value) {
  mlir::NamedAttrList entries;
  entries.append(side_tensor::name, StringAttr::get(type.getContext(), name));
  entries.append(side_tensor::type, mlir::TypeAttr::get(type));
  if (value)
    entries.append(side_tensor::value, value);
  return entries.getDictionary(type.getContext());
}

Attribute constBytesAttribute(StringRef bytes, MLIRContext *context) {
  return mlir::OpaqueAttr::get(StringAttr::get(context, TflDialect::getDialectNamespace()),
                               "const_bytes : \"0x" + llvm::toHex(bytes) + "\"",
                               mlir::NoneType::get(context));
}

Expected<std::string> constBytesOf(Attribute attribute) {
  const auto opaque = dyn_cast<mlir::OpaqueAttr>(attribute);
  StringRef hex = opaque ? opaque.getAttrData().split('"').second.rsplit('"').first : "";
  if (std::string bytes;
      hex.consume_front("0x") && hex.size() % 2 == 0 && llvm::tryGetFromHex(hex, bytes))
    return bytes;
  return fail("bytes must be written as #tfl<const_bytes : \"0x...\">");
}

std::vector<uint8_t> packBits(ArrayRef<int8_t> values, unsigned bits) {
  std::vector<uint8_t> packed(llvm::divideCeil(values.size() * bits, 8));
  // Whole pairs of 4-bit values get a loop that vectorizes.
  const size_t paired = bits == 4 ? values.size() / 2 : 0;
  for (size_t index = 0; index < paired; ++index)
    packed[index] = (values[2 * index] & 15) | (values[2 * index + 1] & 15) << 4;
  for (size_t index = 2 * paired; index < values.size(); ++index)
    packed[index * bits / 8] |= (values[index] & ((1U << bits) - 1)) << (index * bits % 8);
  return packed;
}

std::vector<int8_t> unpackBits(StringRef packed, unsigned bits, size_t count) {
  std::vector<int8_t> values(count);
  for (size_t index = 0; index < count; ++index)
    values[index] = static_cast<int8_t>(llvm::SignExtend32(
        static_cast<uint8_t>(packed[index * bits / 8]) >> (index * bits % 8), bits));
  return values;
}

} // namespace tac
