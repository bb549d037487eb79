// Copies of some of a function's ops.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// What the ops read from others, apart from constants, each tensor once.
SmallVector<Value> inputsOf(ArrayRef<Operation *> ops);

/// What others read from the ops.
SmallVector<Value> outputsOf(ArrayRef<Operation *> ops);

/// A function that belongs to no module. `ops` are in their order, and read only `inputs`,
/// constants and each other. The constants are copied in.
mlir::OwningOpRef<FuncOp> copyAsFunction(ArrayRef<Operation *> ops, ValueRange inputs,
                                         ValueRange outputs, StringRef name, MLIRContext &context,
                                         mlir::IRMapping &copies);

/// A module of copies of the function, first, and of those that it calls. It has no signatures.
mlir::OwningOpRef<ModuleOp> copyWithCallees(FuncOp function, mlir::IRMapping &copies);

} // namespace tac
