// Converts between TensorFlow's spelling of a model and the one that our passes work on.
// docs/mlir.md lists the differences.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Adds the dialects that occur only in text.
void registerTextDialects(mlir::DialectRegistry &registry);

/// Converts to our spelling. The module must have passed MLIR's verifier.
Error fromTensorFlowSpelling(ModuleOp module);
void toTensorFlowSpelling(ModuleOp module);

} // namespace tac
