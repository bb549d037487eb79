// Folds biases and activations into the ops that feed them. Both are exact.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Fuses each float ADD of a bias, and each RELU or its like, for which `allows(producer, op,
/// fused)`.
void fuseBiasesAndActivations(
    FuncOp function, llvm::function_ref<bool(Operation *, Operation *, Operation *)> allows);

} // namespace tac
