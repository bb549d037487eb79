// Finds the part of a function that follows a top-k, an arg-max or a non-maximum suppression.
#pragma once

#include "core/ir/Dialect.h"

namespace tac {

/// A little noise can swap the rows that such an op picks, so accuracy is measured on its inputs
/// instead of its results. The tail is empty if more layers follow, as after a mixture-of-experts
/// router.
struct SelectionTail {
  explicit SelectionTail(FuncOp function);

  /// The ops that select, and all that read their results.
  llvm::SetVector<Operation *> ops;

  bool makes(Value tensor) const { return ops.contains(tensor.getDefiningOp()); }
  /// The operands through which computed float or quantized values enter it.
  SmallVector<OpOperand *> entrances() const;
};

} // namespace tac
