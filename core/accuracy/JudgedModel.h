// One entry point of a model, with the tensors that are judged as its outputs.
#pragma once

#include "core/ir/Entry.h"
#include "core/quantize/Selection.h"

#include "llvm/Support/MemoryBuffer.h"

namespace tac {

struct JudgedModel {
  /// Op operands that identify the same tensors in another version of the model.
  using Entrances = std::vector<OpKey>;

  /// With `stopsAtCustomOps`, it ends where the custom ops start. Given the `known` entrances of
  /// the original, its outputs match the original's.
  JudgedModel(ModuleOp whole, const Entry &entry, bool stopsAtCustomOps,
              const Entrances *known = nullptr);

  Expected<std::unique_ptr<llvm::MemoryBuffer>> file() const;

  mlir::OwningOpRef<ModuleOp> module;
  FuncOp function;
  /// Its outputs are the model's own, followed by the inputs of any top-k or non-maximum
  /// suppression.
  Entry entry;
  /// For each output: false if it comes out of such a selection.
  SmallVector<bool> isJudged;
  Entrances entrances;
};

} // namespace tac
