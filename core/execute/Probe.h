// Reads tensors inside a model, which a runtime shows only if they are outputs.
#pragma once

#include "core/execute/Entry.h"

#include "llvm/Support/MemoryBuffer.h"

namespace tac {

bool isObservable(Type tensor);

/// A file of the model in which the entry gives the observed tensors, and nothing else.
Expected<std::unique_ptr<llvm::MemoryBuffer>> probeModel(ModuleOp module, const Entry &entry,
                                                         ArrayRef<Value> observed);

/// The model's own file, unless the entry has outputs that only a probe can read.
Expected<std::unique_ptr<llvm::MemoryBuffer>> runnableModel(ModuleOp module, const Entry &entry);

} // namespace tac
