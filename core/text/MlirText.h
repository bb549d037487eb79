// Models as MLIR text.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

constexpr unsigned maxTextNesting = 200;
constexpr uint64_t maxTextBytes = uint64_t{16} << 30;

/// `text` must end in a NUL. Errors start with `name`, and the line where there is one.
Expected<mlir::OwningOpRef<ModuleOp>> readText(StringRef text, StringRef name,
                                               MLIRContext &context);

void writeText(ModuleOp module, llvm::raw_ostream &stream);

/// Runs `action`, and gives what MLIR reported as an error if it fails.
Error withDiagnostics(MLIRContext &context, llvm::function_ref<mlir::LogicalResult()> action);

} // namespace tac
