// Reads a .tflite file into the `tfl` dialect.
#pragma once

#include "core/ir/Mlir.h"
#include "core/support/Files.h"

namespace tac {

/// Weights stay in `file`, which the context then keeps mapped. External buffers are looked for in
/// `folder`. Subgraph N becomes function N, and the first is named `main`.
Expected<mlir::OwningOpRef<ModuleOp>> readModel(SharedBuffer file, MLIRContext &context,
                                                std::optional<std::string> folder = {});

/// Like readModel, but from a path; "-" is standard input. The error does not repeat the path.
Expected<mlir::OwningOpRef<ModuleOp>> readModelFile(StringRef path, MLIRContext &context);

} // namespace tac
