// What readers and writers of JSON share.
#pragma once

#include "core/support/Error.h"

#include "llvm/Support/JSON.h"

namespace tac {

/// Text from a model need not be UTF-8, as JSON must be.
llvm::json::Value jsonText(llvm::StringRef text);

/// Nine digits, where the library would write seventeen; null for nothing.
void writeNumber(llvm::json::OStream &out, std::optional<double> value);

Expected<llvm::json::Value> parseJson(llvm::StringRef text);
/// The error does not repeat the path.
Expected<llvm::json::Value> readJson(llvm::StringRef path);

} // namespace tac
