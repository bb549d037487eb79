// Facts of the .tflite format that its schema does not state, and our limits on a file.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

constexpr uint32_t schemaVersion = 3;
constexpr int32_t absentTensor = -1;
constexpr size_t bufferAlignment = 16;
/// A flatbuffer ends before 2 GiB. Buffers beyond it are found by their offset in the file.
constexpr uint64_t maxFlatbufferBytes = FLATBUFFERS_MAX_BUFFER_SIZE - 1;

namespace metadata_name {
constexpr llvm::StringLiteral minRuntime = "min_runtime_version";
constexpr llvm::StringLiteral bufferLocation = "buffer_location";
constexpr llvm::StringLiteral controlDependencies = "model_control_dependencies";
constexpr llvm::StringLiteral compiledStamp = "LiteRtStamp";
/// Metadata entries of TFLite Micro: the arena offset of each tensor, and lookup tables for
/// compressed weights.
constexpr llvm::StringLiteral offlineMemoryPlan = "OfflineMemoryAllocation";
constexpr llvm::StringLiteral compression = "COMPRESSION_METADATA";
} // namespace metadata_name

constexpr uint64_t maxModelBytes = uint64_t{256} << 30;
constexpr size_t maxOperators = 4'000'000;
constexpr size_t maxTensors = 16'000'000;
constexpr size_t maxSubgraphs = 100'000;

/// The elements of a vector that the file may leave out.
template <typename T>
auto each(const flatbuffers::Vector<T> *vector) {
  return llvm::map_range(llvm::seq(vector ? vector->size() : 0U),
                         [vector](uint32_t index) { return vector->Get(index); });
}

template <typename T>
size_t sizeOf(const flatbuffers::Vector<T> *vector) {
  return vector ? vector->size() : 0;
}

inline StringRef textOf(const flatbuffers::String *text) {
  return text ? StringRef(text->c_str(), text->size()) : StringRef();
}

inline StringRef textOf(const flatbuffers::Vector<uint8_t> *bytes) {
  return bytes ? llvm::toStringRef(ArrayRef(bytes->data(), bytes->size())) : StringRef();
}

/// Returns the element at an untrusted index, with a bounds check.
template <typename T>
Expected<typename flatbuffers::Vector<T>::return_type>
elementAt(const flatbuffers::Vector<T> *vector, int64_t index, StringRef what) {
  if (index < 0 || std::cmp_greater_equal(index, sizeOf(vector)))
    return fail("it refers to {0} {1}, but there are only {2}", what, index, sizeOf(vector));
  return vector->Get(index);
}

/// Casts a generated FlatBuffers table to its base class, which is private.
template <typename Generated>
const flatbuffers::Table &asTable(const Generated &table) {
  return reinterpret_cast<const flatbuffers::Table &>(table);
}

} // namespace tac
