#include "core/formats/tflite/ModelImage.h"

#include "core/formats/tflite/Format.h"
#include "core/support/Files.h"
#include "core/support/Text.h"

#include "llvm/Support/Endian.h"
#include "llvm/Support/MemoryBuffer.h"

namespace tac {

using flatbuffers::uoffset_t;

void ModelImage::append(Bytes piece) {
  bytes += piece.data.size();
  pieces.push_back(std::move(piece));
}

void ModelImage::writeTo(llvm::raw_ostream &stream) const {
  constexpr size_t worthReleasingBytes = 1 << 16;
  for (const Bytes &piece : pieces) {
    stream << piece.data;
    if (piece.data.size() >= worthReleasingBytes)
      releasePages(piece.data);
  }
}

Expected<std::unique_ptr<llvm::MemoryBuffer>> ModelImage::flatten() const {
  auto buffer = llvm::WritableMemoryBuffer::getNewUninitMemBuffer(bytes, "model", llvm::Align(64));
  if (!buffer)
    return fail("not enough memory to hold the model's {0}", formatBytes(bytes));
  char *next = buffer->getBufferStart();
  for (const Bytes &piece : pieces)
    next = llvm::copy(piece.data, next);
  return buffer;
}

uint32_t BufferPool::add(Bytes data) {
  constexpr size_t mostCompared = 64;
  if (data.data.empty())
    return 0;
  // Hashing only the ends leaves the pages between them unread.
  auto &alike = byEnds[llvm::hash_combine(data.data.size(), data.data.take_front(inlineBytes),
                                          data.data.take_back(inlineBytes)) /
                       2];
  for (const uint32_t index : llvm::reverse(ArrayRef(alike).take_back(mostCompared)))
    if (const StringRef known = buffers[index].data;
        (known.data() == data.data.data() && known.size() == data.data.size()) ||
        known == data.data)
      return index;
  alike.push_back(buffers.size());
  totalBytes += data.data.size() + bufferAlignment + sizeof(uoffset_t);
  buffers.push_back(std::move(data));
  return alike.back();
}

BufferPool::Tables BufferPool::buildTables(flatbuffers::FlatBufferBuilder &builder,
                                           bool outside) const {
  const auto placeholder = builder.CreateVector(std::vector<uint8_t>());
  std::vector<flatbuffers::Offset<schema::Buffer>> tables{schema::CreateBuffer(builder)};
  for (const Bytes &buffer : llvm::drop_begin(buffers))
    tables.push_back(outside ? schema::CreateBuffer(builder, 0, /*offset=*/1, buffer.data.size())
                             : schema::CreateBuffer(builder, placeholder));
  return builder.CreateVector(tables);
}

ModelImage BufferPool::finish(flatbuffers::DetachedBuffer flatbuffer, bool outside) const {
  const auto head = std::make_shared<flatbuffers::DetachedBuffer>(std::move(flatbuffer));
  ModelImage image;
  image.append({llvm::toStringRef(ArrayRef(head->data(), head->size())), head});
  const auto *tables = schema::GetModel(head->data())->buffers();
  for (const auto [index, buffer] : llvm::drop_begin(llvm::enumerate(buffers))) {
    // The data is preceded by its length, which makes it a flatbuffer vector.
    const uint64_t start = llvm::alignTo(image.size() + sizeof(uoffset_t), bufferAlignment);
    std::string gap(start - image.size(), '\0');
    const size_t field =
        asTable(*tables->Get(index))
            .GetAddressOf(outside ? schema::Buffer::VT_OFFSET : schema::Buffer::VT_DATA) -
        head->data();
    if (outside) {
      flatbuffers::WriteScalar<uint64_t>(head->data() + field, start);
    } else {
      flatbuffers::WriteScalar<uoffset_t>(head->data() + field, start - sizeof(uoffset_t) - field);
      llvm::support::endian::write32le(&gap[gap.size() - sizeof(uoffset_t)], buffer.data.size());
    }
    image.append(Bytes::own(std::move(gap)));
    image.append(buffer);
  }
  // XNNPACK may read this far past the end of a tensor.
  image.append(Bytes::own(std::string(bufferAlignment, '\0')));
  return image;
}

} // namespace tac
