// A subset of a function's ops, extracted as a standalone model.
#pragma once

#include "core/ir/Entry.h"

namespace tac {

struct SubModel {
  /// The module, which includes the ops' constants and the functions that they call.
  mlir::OwningOpRef<ModuleOp> module;
  FuncOp function;
  Entry entry;

  /// `ops` are in their order, and read only `inputs`, constants and each other.
  SubModel(ArrayRef<Operation *> ops, ValueRange inputs, ValueRange outputs, ModuleOp whole);

  Expected<std::unique_ptr<llvm::MemoryBuffer>> file() const;
};

/// The part of a function that can run when the runtime lacks its custom ops.
struct BeforeCustomOps {
  SmallVector<Operation *> ops;
  /// The function outputs that these ops produce, and the tensors that they pass to the custom ops.
  SmallVector<Value> outputs;
  /// The tensors that cannot be computed without the custom ops.
  DenseSet<Value> beyond;

  explicit BeforeCustomOps(FuncOp function);
};

} // namespace tac
