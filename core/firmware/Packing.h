// Gives buffers offsets in an arena, so that those which live at the same time do not overlap.
#pragma once

#include "llvm/ADT/ArrayRef.h"

#include <optional>
#include <vector>

namespace tac {

struct ArenaBuffer {
  int64_t bytes = 0;
  /// The steps at which it is written and last read.
  int64_t first = -1, last = -1;
  /// Its offset, if an offline plan fixes it.
  std::optional<int64_t> fixedOffset;
};

struct Packing {
  std::vector<int64_t> offsets;
  int64_t bytes = 0;
};

/// Packs as TFLite Micro's greedy planner does: the largest first, each at the lowest free offset.
Packing packGreedily(llvm::ArrayRef<ArenaBuffer> buffers);

/// Starts from that order, and repeatedly gives an earlier turn to the buffer that ends highest. It
/// is never worse than packGreedily.
Packing packTightly(llvm::ArrayRef<ArenaBuffer> buffers);

} // namespace tac
