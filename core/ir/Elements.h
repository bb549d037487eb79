// Typed access to the raw elements of samples and outputs.
#pragma once

#include "core/ir/Tensors.h"

#include <Eigen/Core>

namespace tac {

template <typename T>
using ElementMap = Eigen::Map<const Eigen::Array<T, Eigen::Dynamic, 1>>;

template <typename T>
ElementMap<T> elementsOf(const void *data, size_t bytes) {
  return {static_cast<const T *>(data), static_cast<Eigen::Index>(bytes / sizeof(T))};
}

/// Calls `use` with a zero of the C++ type for the storage. A complex number counts as two floats.
/// Gives false, and makes no call, for storage that is not a number of whole bytes.
template <typename Use>
bool withElementType(Storage storage, Use use) {
  switch (storage) {
  case Storage::FLOAT32:
  case Storage::COMPLEX64:
    return use(float{}), true;
  case Storage::FLOAT64:
    return use(double{}), true;
  case Storage::FLOAT16:
    return use(Eigen::half{}), true;
  case Storage::INT8:
    return use(int8_t{}), true;
  case Storage::BOOL:
  case Storage::UINT8:
    return use(uint8_t{}), true;
  case Storage::INT16:
    return use(int16_t{}), true;
  case Storage::UINT16:
    return use(uint16_t{}), true;
  case Storage::INT32:
    return use(int32_t{}), true;
  case Storage::UINT32:
    return use(uint32_t{}), true;
  case Storage::INT64:
    return use(int64_t{}), true;
  case Storage::UINT64:
    return use(uint64_t{}), true;
  default:
    return false;
  }
}

} // namespace tac
