// Reads tensors inside a model, which a runtime shows only if they are outputs.
#pragma once

#include "core/ir/Entry.h"

#include "llvm/Support/MemoryBuffer.h"

namespace tac {

bool isObservable(Type tensor);

/// A file whose only signature is the entry point, with the observed tensors as its outputs.
Expected<std::unique_ptr<llvm::MemoryBuffer>> instrumentedModel(ModuleOp module, const Entry &entry,
                                                                ArrayRef<Value> observed);

/// The same with the entry point's own outputs.
Expected<std::unique_ptr<llvm::MemoryBuffer>> runnableModel(ModuleOp module, const Entry &entry);

} // namespace tac
