// Verifies the invariants of a model in the `tfl` dialect, so that later code can rely on them.
#pragma once

#include "core/ir/Dialect.h"

namespace tac {

constexpr unsigned maxNesting = 64;

/// Checks one `tfl` op against its table row.
Error verifyOp(Operation *op);

/// Checks that a .tflite file can hold a tensor of this type.
Error verifyTensor(Type tensor);

/// Checks that every function that an op names exists, and that calls nest finitely.
Error verifyCalls(ModuleOp module);

/// The functions that an op names in its attributes.
SmallVector<StringAttr> calleesOf(Operation *op);

/// Appends the functions that those in the list call, however deeply.
void addCallees(llvm::SetVector<FuncOp> &functions, llvm::function_ref<FuncOp(StringAttr)> lookup);

} // namespace tac
