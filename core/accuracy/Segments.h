// Cuts a function into segments of consecutive ops, so that a trial loads and runs only one.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

using Segment = SmallVector<Operation *, 0>;

/// A rough estimate of run and load time. It sizes a search, so it must not depend on a clock.
struct Effort {
  double runUs = 0, loadUs = 0;
};
Effort effortOf(ArrayRef<Operation *> ops);

/// At most `count` segments of about equal effort. The cuts lie where few tensors cross.
std::vector<Segment> segmentsOf(ArrayRef<Operation *> ops, int64_t count);

} // namespace tac
