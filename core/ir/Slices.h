// Copies of some of a function's ops.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Returns the distinct non-constant tensors that `ops` read from outside the set.
SmallVector<Value> inputsOf(ArrayRef<Operation *> ops);

/// Returns the results of `ops` that are used outside the set.
SmallVector<Value> outputsOf(ArrayRef<Operation *> ops);

/// Copies the ops into a function that belongs to no module. `ops` are in their order, and read
/// only `inputs`, constants and each other. The constants are copied in.
mlir::OwningOpRef<FuncOp> copyAsFunction(ArrayRef<Operation *> ops, ValueRange inputs,
                                         ValueRange outputs, StringRef name, MLIRContext &context,
                                         mlir::IRMapping &copies);

/// Returns a module, without signatures, with a copy of the function followed by its callees.
mlir::OwningOpRef<ModuleOp> copyWithCallees(FuncOp function, mlir::IRMapping &copies);

} // namespace tac
