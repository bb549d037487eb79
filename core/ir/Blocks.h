// Tensors with a scale for each block of elements. Text may give them MLIR's sub-channel types. A
// file's scales are a tensor of their own, which stays in the type's encoding and is not copied.
#pragma once

#include "core/ir/Constants.h"

namespace tac {

struct Blocks {
  /// For each axis: the number of blocks, and their size. A size of 0 is the whole axis.
  Shape counts, sizes;
  std::vector<double> scales;
  std::vector<int64_t> zeroPoints;
};

/// Returns the blocks of a tensor in either form, or nullopt if it is not blockwise or its layout
/// is unknown.
std::optional<Blocks> blocksOf(Type tensor);

/// A matrix like `like`, with one float16 scale for each `size` elements of a row.
Type withFileBlocks(Type like, Storage storage, int64_t size, Bytes scales);

/// Converts a sub-channel type to the file's form, if that can represent it.
Expected<Type> asFileBlocks(Type tensor);

} // namespace tac
