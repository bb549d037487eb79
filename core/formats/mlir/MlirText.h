// Models as MLIR text.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

constexpr unsigned maxTextNesting = 200;
constexpr uint64_t maxTextBytes = uint64_t{16} << 30;

/// `text` must end in a NUL. Errors start with `name`, and the line where there is one.
Expected<mlir::OwningOpRef<ModuleOp>> readText(StringRef text, StringRef name,
                                               MLIRContext &context);

/// The same for text that is not a model, and so is taken as it is spelled.
enum class Verifies : uint8_t { No, Yes };
Expected<mlir::OwningOpRef<ModuleOp>> parseText(StringRef text, StringRef name,
                                                MLIRContext &context, Verifies verifies);

void writeText(ModuleOp module, llvm::raw_ostream &stream);

/// Runs `action`, and gives what MLIR reported as an error if it fails.
Error withDiagnostics(MLIRContext &context, llvm::function_ref<mlir::LogicalResult()> action);

} // namespace tac
