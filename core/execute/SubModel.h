// Some ops of a function, as a model of their own.
#pragma once

#include "core/ir/Entry.h"

namespace tac {

struct SubModel {
  /// It has the ops' constants and the functions that they call.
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
  /// The function's outputs that it makes, and the tensors that it hands to the custom ops.
  SmallVector<Value> outputs;
  /// The tensors that it cannot make.
  DenseSet<Value> beyond;

  explicit BeforeCustomOps(FuncOp function);
};

} // namespace tac
