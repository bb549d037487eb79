// Owned memory for files and tensors.
#pragma once

#include "tac/plugin.h"

#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace tac::runtime {

using Buffers = std::span<const TacBuffer *const>;

/// A copy that is aligned as plugins expect. Copies of this object share it.
class AlignedBytes {
public:
  AlignedBytes() = default;
  explicit AlignedBytes(std::string_view bytes);

  std::string_view view() const { return {memory.get(), size}; }

private:
  std::shared_ptr<char> memory;
  size_t size = 0;
};

/// A tensor that outlives the run that gave it.
class OwnedTensor {
public:
  void assign(const TacBuffer &from);
  TacBuffer buffer() const;

private:
  int32_t type = TAC_FLOAT32;
  std::vector<int64_t> shape;
  std::vector<char> bytes;
};

TacBuffer bufferOf(int32_t type, std::span<const int64_t> shape, const void *data, size_t bytes);

} // namespace tac::runtime
