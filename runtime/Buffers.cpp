#include "runtime/Buffers.h"

#include <algorithm>
#include <cstdlib>

namespace tac::runtime {

AlignedBytes::AlignedBytes(std::string_view bytes) : size(bytes.size()) {
  constexpr size_t alignment = 64;
  // XNNPACK may read a little past the end of a tensor.
  memory = {static_cast<char *>(std::aligned_alloc(alignment, (size / alignment + 2) * alignment)),
            std::free};
  if (!memory)
    throw std::bad_alloc();
  std::ranges::copy(bytes, memory.get());
}

void OwnedTensor::assign(const TacBuffer &from) {
  const auto *data = static_cast<const char *>(from.data);
  type = from.type;
  shape.assign(from.shape, from.shape + from.rank);
  bytes.assign(data, data + from.bytes);
}

TacBuffer OwnedTensor::buffer() const { return bufferOf(type, shape, bytes.data(), bytes.size()); }

TacBuffer bufferOf(int32_t type, std::span<const int64_t> shape, const void *data, size_t bytes) {
  return {TAC_END_OF(TacBuffer, bytes), type, shape.data(), shape.size(), data, bytes};
}

} // namespace tac::runtime
