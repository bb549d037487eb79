// Instruments a model to expose intermediate tensors, since a runtime returns only outputs.
#pragma once

#include "core/ir/Entry.h"

#include "llvm/Support/MemoryBuffer.h"

namespace tac {

bool isObservable(Type tensor);

/// Returns a file whose only signature is the entry point, with the observed tensors as its
/// outputs.
Expected<std::unique_ptr<llvm::MemoryBuffer>> instrumentedModel(ModuleOp module, const Entry &entry,
                                                                ArrayRef<Value> observed);

/// Like instrumentedModel, but with the entry point's own outputs.
Expected<std::unique_ptr<llvm::MemoryBuffer>> runnableModel(ModuleOp module, const Entry &entry);

} // namespace tac
