// Phrases that messages and summaries share.
#pragma once

#include "core/support/Error.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace tac {

/// "97.5 KiB".
std::string formatBytes(uint64_t bytes);

/// "512K" and "512KiB" count in 1024s, and "512KB" in 1000s.
Expected<int64_t> parseAmount(llvm::StringRef text);

/// "3", "0.25", "1e+09".
std::string formatNumber(double value);

/// "12.5 us", "31.25 ms".
std::string formatTime(double microseconds);

/// "[1, 49, 10]".
std::string formatShape(llvm::ArrayRef<int64_t> shape);

/// "1 op", "3 ops".
std::string counted(uint64_t count, llvm::StringRef noun);

/// "did you mean 'ops'?", for the candidate nearest to `typed`.
std::string didYouMean(llvm::StringRef typed, llvm::ArrayRef<llvm::StringRef> candidates);

/// `text` with control characters escaped, so that names from files cannot drive a terminal.
std::string printable(llvm::StringRef text);

/// Any bytes as the text of an HTML or XML element or attribute.
std::string markupText(llvm::StringRef text);

} // namespace tac
