// Finds the tensors that carry an attention mask, which neither integers nor fp16 can hold.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Those on the way from a constant or input near minus infinity to a softmax or an exponential.
/// The samples cannot be trusted to show them: they may mask nothing.
llvm::SetVector<Value> maskedTensors(FuncOp function);

} // namespace tac
