// Reads and writes models as MLIR text.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

constexpr unsigned maxTextNesting = 200;
constexpr uint64_t maxTextBytes = uint64_t{16} << 30;

/// `text` must end in a NUL. Errors start with `name`, and the line where there is one.
Expected<mlir::OwningOpRef<ModuleOp>> readText(StringRef text, StringRef name,
                                               MLIRContext &context);

/// Like readText, but for MLIR that is not a model. It is not converted from TensorFlow's spelling.
enum class Verifies : uint8_t { No, Yes };
Expected<mlir::OwningOpRef<ModuleOp>> parseText(StringRef text, StringRef name,
                                                MLIRContext &context, Verifies verifies);

void writeText(ModuleOp module, llvm::raw_ostream &stream);

/// Runs `action`. If it fails, returns MLIR's diagnostics as an Error.
Error withDiagnostics(MLIRContext &context, llvm::function_ref<mlir::LogicalResult()> action);

} // namespace tac
