// A vendor's op in a model: a composite whose decomposition is the ops that it replaced.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

struct VendorOp {
  Operation *composite = nullptr;
  /// Not yet in a module, and not yet named by the composite.
  mlir::OwningOpRef<FuncOp> decomposition;
};

/// Replaces `op`, an op of an IRDL dialect that computes what `replaced` did.
Expected<VendorOp> makeComposite(Operation *op, Operation *replaced);

void addDecomposition(VendorOp op, mlir::SymbolTable &symbols);

/// Marks a composite that was read from a file as a vendor's op.
Error markAsVendorOp(Operation *composite, FuncOp decomposition);

} // namespace tac
