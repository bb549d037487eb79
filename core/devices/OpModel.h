// One op as a .tflite file.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Its constants go with it, and its other operands become the inputs.
Expected<std::unique_ptr<llvm::MemoryBuffer>> modelOf(Operation *op);

} // namespace tac
