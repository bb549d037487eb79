// A .tflite file ready to be written, whose weights have not been copied.
#pragma once

#include "core/ir/Constants.h"

#include "llvm/Support/MemoryBuffer.h"

namespace tac {

class ModelImage {
public:
  void append(Bytes piece);
  uint64_t size() const { return bytes; }

  void writeTo(llvm::raw_ostream &stream) const;
  /// The file in one block of memory, aligned as LiteRT needs.
  Expected<std::unique_ptr<llvm::MemoryBuffer>> flatten() const;

private:
  std::vector<Bytes> pieces;
  uint64_t bytes = 0;
};

/// The buffers of a model that is being written. Their data follows the flatbuffer's tables in
/// the file, so it never passes through the builder.
class BufferPool {
public:
  using Tables = flatbuffers::Offset<flatbuffers::Vector<flatbuffers::Offset<schema::Buffer>>>;

  /// Adds a buffer, or reuses one with equal bytes, and returns its index.
  uint32_t add(Bytes data);
  uint64_t dataBytes() const { return totalBytes; }

  /// Builds the Buffer tables with placeholders. `outside` selects the form for files past 2 GiB.
  Tables buildTables(flatbuffers::FlatBufferBuilder &builder, bool outside) const;

  /// Lays out the data behind the finished flatbuffer, and fills in the placeholders.
  ModelImage finish(flatbuffers::DetachedBuffer flatbuffer, bool outside) const;

private:
  std::vector<Bytes> buffers{1};
  DenseMap<uint64_t, SmallVector<uint32_t, 1>> byEnds;
  uint64_t totalBytes = 0;
};

} // namespace tac
