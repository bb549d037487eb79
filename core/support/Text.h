// Formatting and parsing helpers for messages and summaries.
#pragma once

#include "core/support/Error.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace tac {

/// Formats a size, as in "97.5 KiB".
std::string formatBytes(uint64_t bytes);

/// Parses a byte count. "512K" and "512KiB" count in 1024s, and "512KB" in 1000s.
Expected<int64_t> parseAmount(llvm::StringRef text);

/// Formats a number, as in "3", "0.25", "1e+09".
std::string formatNumber(double value);

/// Formats a duration, as in "12.5 us", "31.25 ms".
std::string formatTime(double microseconds);

/// Formats a shape, as in "[1, 49, 10]".
std::string formatShape(llvm::ArrayRef<int64_t> shape);

/// Formats a count with its noun, as in "1 op", "3 ops".
std::string counted(uint64_t count, llvm::StringRef noun);

/// Suggests the candidate nearest to `typed`, as in "did you mean 'ops'?".
std::string didYouMean(llvm::StringRef typed, llvm::ArrayRef<llvm::StringRef> candidates);

/// `text` with control characters escaped, so that names from files cannot drive a terminal.
std::string printable(llvm::StringRef text);

/// Escapes arbitrary bytes for use in an HTML or XML element or attribute.
std::string markupText(llvm::StringRef text);

} // namespace tac
