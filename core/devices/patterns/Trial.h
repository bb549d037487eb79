// Applies a vendor's pattern to a copy of an op and of those that feed it.
#pragma once

#include "core/devices/patterns/Transformations.h"
#include "core/devices/patterns/VendorOps.h"

namespace tac {

class Trial {
public:
  /// Only ops for which `mayAbsorb` holds are copied.
  Trial(const VendorPattern &pattern, Operation *root,
        llvm::function_ref<bool(Operation *)> mayAbsorb);

  /// The copy, which may be changed before apply().
  FuncOp function() const { return copy.get(); }
  /// Returns the op that `op` was copied from, or null if it is not a copy.
  Operation *originalOf(Operation *op) const { return originalOps.lookup(op); }
  ArrayRef<Value> originalInputs() const { return inputs; }

  /// Applies the pattern, and then the device's patterns to what that makes, until none applies.
  /// Gives false if it does not match, or makes a vendor's op that its dialect does not allow.
  Expected<bool> apply(const Transformations &all);

  /// After apply(): the ops of the model that are no longer needed, the root last.
  SmallVector<Operation *> absorbed;
  /// After apply(): the new ops in the copy that replace the absorbed ones.
  SmallVector<Operation *> made;

  /// Makes the same change in the model.
  void commit(mlir::SymbolTable &symbols) &&;

private:
  /// Appends the new ops to `pending`.
  Expected<bool> applyAt(Operation *op, const VendorPattern &step,
                         SmallVector<Operation *> &pending);
  bool sortOut(const DenseSet<Operation *> &before);

  const VendorPattern &pattern;
  Operation *root;
  SmallVector<Value> inputs;
  mlir::IRMapping copies;
  mlir::OwningOpRef<FuncOp> copy;
  DenseMap<Operation *, Operation *> originalOps;
  std::vector<VendorOp> vendorOps;
  bool isAllowed = true;
};

} // namespace tac
