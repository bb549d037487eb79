// Finds the part of a function that follows a top-k, an arg-max or a suppression.
#pragma once

#include "core/ir/Dialect.h"

namespace tac {

/// A little noise can swap the rows that such an op picks, so its results say little of accuracy.
/// What goes into it is judged instead. It is empty if layers follow, as they do a router.
struct SelectionTail {
  explicit SelectionTail(FuncOp function);

  /// The ops that select, and all that read their results.
  llvm::SetVector<Operation *> ops;

  bool makes(Value tensor) const { return ops.contains(tensor.getDefiningOp()); }
  /// The operands through which computed float or quantized values enter it.
  SmallVector<OpOperand *> entrances() const;
};

} // namespace tac
