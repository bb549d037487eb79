// Rewrites that let a device take an op. A spec chooses them by name.
#pragma once

#include "core/ir/Dialect.h"

namespace tac {

struct Rewritten {
  /// The replacement for each result of the op. It is empty, and nothing was built, if the rewrite
  /// does not apply.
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
  /// Whether it expands a library function. The ops that it makes are not expanded again.
  bool isFromLibrary = false;
};

ArrayRef<Rewrite> allRewrites();
Expected<const Rewrite *> findRewrite(StringRef name);

} // namespace tac
