// Tensor types: their storage, shape and quantization, in the terms of the .tflite format.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

constexpr int64_t maxRank = 16;
constexpr int64_t maxElements = int64_t{1} << 40;

using Shape = SmallVector<int64_t, 6>;

/// Properties that MLIR's tensor types lack are kept in their encoding, a dictionary with these
/// keys.
namespace detail_key {
constexpr llvm::StringLiteral storedShape = "stored_shape";  ///< Unless dynamic sizes are all 1.
constexpr llvm::StringLiteral quantization = "quantization"; ///< What `quant` types cannot hold.
constexpr llvm::StringLiteral sparsity = "sparsity";
constexpr llvm::StringLiteral variable = "is_variable";
constexpr llvm::StringLiteral variants = "variant_tensors";
} // namespace detail_key

/// An entry of the type's encoding, or null.
Attribute tensorDetail(Type tensor, StringRef key);
/// The type with one entry of its encoding set or, for null, removed.
RankedTensorType withDetail(Type tensor, StringRef key, Attribute value);

bool isVariable(Type tensor);
bool isSparse(Type tensor);

Type elementTypeFor(Storage storage, MLIRContext *context);
/// Returns the storage type of a tensor, or nullopt if a .tflite file cannot hold it.
std::optional<Storage> findStorage(Type tensor);
/// Like findStorage, for a tensor of a verified model, where it cannot fail.
Storage storageOf(Type tensor);
/// Returns the bits in an element, or 0 for strings, resources and variants.
unsigned bitWidth(Storage storage);
/// Returns a name such as "f32", "i8", "u8" or "bool".
StringRef shortName(Storage storage);
bool isFloat32(Type tensor);

/// The shape that the file stores: a dynamic size has its stored value, and an unranked tensor is a
/// scalar.
Shape storedShape(Type tensor);
/// The size of an axis of the stored shape, from the end if negative; 1 if there is no such axis.
int64_t dimension(Type tensor, int64_t axis);
int64_t rankOf(Type tensor);
bool hasStaticShape(Type tensor);
int64_t elementCount(Type tensor);
int64_t byteSize(Type tensor);
Error checkShape(ArrayRef<int64_t> shape);

/// Real values are scale * (stored - zero point), with one pair in all or one for each channel.
struct Quantization {
  SmallVector<float, 1> scales;
  SmallVector<int64_t, 1> zeroPoints;
  int32_t axis = 0;
  /// Whether the lowest value of the storage type is unused, as in weights.
  bool narrow = false;

  bool isPerChannel() const { return scales.size() > 1; }
  /// Returns the parameters as a dictionary, keyed by the schema's field names.
  DictionaryAttr asFields(MLIRContext *context) const;
  bool operator==(const Quantization &) const = default;
};

/// Returns a tensor's parameters. They have no scales if it is unquantized or quantized in blocks.
Quantization quantizationOf(Type tensor);
bool isQuantized(Type tensor);

/// The shape of `like` with other elements. Parameters that `quant` types reject, such as those of
/// 64-bit biases, go into the encoding.
Type withElements(Type like, Storage storage, const Quantization &quantization = {});
/// The elements of `like` with another, static shape.
RankedTensorType withShape(Type like, ArrayRef<int64_t> shape);

} // namespace tac
