// One op as a .tflite file.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Serializes the op with its constants. Its other operands become the model's inputs.
Expected<std::unique_ptr<llvm::MemoryBuffer>> modelOf(Operation *op);

} // namespace tac
