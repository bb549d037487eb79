// Rewrites that let a device take an op. A spec chooses them by name.
#pragma once

#include "core/ir/Dialect.h"

namespace tac {

struct Rewritten {
  /// One for each result of the op. Empty if the rewrite does not apply; it has then built nothing.
  SmallVector<Value, 1> values;
  /// Whether it rounds where the op did not. An exact rewrite differs from the op only as two
  /// kernels of one op may differ.
  bool lossy = false;
};

struct Rewrite {
  StringRef name;
  /// Builds the replacement at the builder's position, and leaves the op as it is.
  std::function<Expected<Rewritten>(OpBuilder &builder, Operation *op)> apply;
  bool runsInFloat = false;
  /// For a function of a library. What it makes is not expanded again.
  bool isFromLibrary = false;
};

ArrayRef<Rewrite> allRewrites();
Expected<const Rewrite *> findRewrite(StringRef name);

} // namespace tac
