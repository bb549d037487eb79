// Constant tensors. Large ones stay in the mapped file or on the heap, outside MLIR's context.
#pragma once

#include "core/ir/Tensors.h"

#include <memory>

namespace tac {

/// A view of bytes, with a shared owner unless MLIR's context keeps them alive.
struct Bytes {
  StringRef data;
  std::shared_ptr<const void> owner;

  template <typename Container>
  static Bytes own(Container values) {
    auto held = std::make_shared<const Container>(std::move(values));
    return {{reinterpret_cast<const char *>(held->data()), held->size() * sizeof((*held)[0])},
            held};
  }
};

/// Bytes seen as numbers. Files may hold them unaligned, in which case they are copied.
template <typename T>
class Numbers : public ArrayRef<T> {
public:
  explicit Numbers(Bytes source) : bytes(std::move(source)) {
    const size_t count = bytes.data.size() / sizeof(T);
    if (!llvm::isAddrAligned(llvm::Align::Of<T>(), bytes.data.data())) {
      std::vector<T> aligned(count);
      std::copy_n(bytes.data.data(), count * sizeof(T), reinterpret_cast<char *>(aligned.data()));
      bytes = Bytes::own(std::move(aligned));
    }
    ArrayRef<T>::operator=(ArrayRef<T>(reinterpret_cast<const T *>(bytes.data.data()), count));
  }

private:
  Bytes bytes;
};

/// A tensor that is not an operand, such as the scales of a blockwise one, is a dictionary with
/// these keys.
namespace side_tensor {
constexpr llvm::StringLiteral name = "name", type = "type", value = "value";
} // namespace side_tensor

DictionaryAttr sideTensorAttribute(StringRef name, Type type, Attribute value = nullptr);

/// Up to this size a constant is copied into MLIR, where text shows it and CSE can compare it.
constexpr size_t inlineBytes = 256;

/// Wraps bytes of any size without copying them.
mlir::ElementsAttr blobAttribute(Bytes bytes, MLIRContext *context);

/// The attribute for a tensor of this type whose data is laid out as in a .tflite file. Sparse and
/// sub-byte tensors are kept as their bytes. `shared`, if given, is the blobAttribute of the bytes.
Expected<mlir::ElementsAttr> valueAttribute(Type tensor, Bytes bytes,
                                            mlir::ElementsAttr shared = nullptr);

/// Whether bytesOf can lay out `value` as a tensor of this type.
Error checkValue(Type tensor, Attribute value);

/// The data of a checked value, laid out as in a .tflite file.
Bytes bytesOf(Attribute value);

/// The data of a constant, or null for any other value.
Attribute constantAttribute(Value value);
Bytes constantBytes(Value constant);
/// Whether it is a constant whose data is dense float32.
bool hasFloatData(Value tensor);

/// Whether the value is fixed before the model runs, even if its data is not at hand.
bool isConstant(Value value);
/// Whether the value is a constant, directly or behind DEQUANTIZE and DENSIFY ops, which runtimes
/// apply once.
bool foldsToConstant(Value value);
/// Whether the op is a DEQUANTIZE or DENSIFY of a constant.
bool decodesWeights(Operation *op);

/// The elements of a constant int32 or int64 tensor.
std::optional<SmallVector<int64_t>> constantIntegers(Value value);

Value createConstant(OpBuilder &builder, Location location, Type tensor, Attribute value,
                     ArrayRef<mlir::NamedAttribute> moreOptions = {});

/// Creates a constant from raw bytes, which must match the type.
Value createConstant(OpBuilder &builder, Location location, Type tensor, Bytes bytes);

/// A one-dimensional int32 constant.
Value createIntegers(OpBuilder &builder, ArrayRef<int64_t> values);

/// Opaque bytes as TensorFlow spells them: `#tfl<const_bytes : "0x01FF">`.
Attribute constBytesAttribute(StringRef bytes, MLIRContext *context);
Expected<std::string> constBytesOf(Attribute attribute);

/// Packs one value per byte into elements of 2 or 4 bits, lowest bits first.
std::vector<uint8_t> packBits(ArrayRef<int8_t> values, unsigned bits);
/// Unpacks the output of packBits into signed values.
std::vector<int8_t> unpackBits(StringRef packed, unsigned bits, size_t count);

} // namespace tac
