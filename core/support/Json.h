// Helpers for reading and writing JSON.
#pragma once

#include "core/support/Error.h"

#include "llvm/Support/JSON.h"

namespace tac {

/// Makes a JSON string from text that may not be valid UTF-8, such as a name in a model.
llvm::json::Value jsonText(llvm::StringRef text);

/// Writes a number with nine digits, where LLVM would write seventeen, or null for nullopt.
void writeNumber(llvm::json::OStream &out, std::optional<double> value);

Expected<llvm::json::Value> parseJson(llvm::StringRef text);
/// Reads a JSON file. The error does not repeat the path.
Expected<llvm::json::Value> readJson(llvm::StringRef path);

} // namespace tac
