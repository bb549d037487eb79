// The zip archive of label files and the like that may follow a model in its file.
#pragma once

#include "core/support/Error.h"

#include <optional>
#include <string>

namespace tac {

/// Returns the archive at the end of `file` as a standalone zip file, or nullopt if there is none.
Expected<std::optional<std::string>> extractArchive(llvm::StringRef file);

/// `archive` with its offsets counted from a file in which it starts at `position`. Offsets that
/// would overflow stay counted from the archive's start, which unzip tools accept too.
Expected<std::string> placeArchive(llvm::StringRef archive, uint64_t position);

} // namespace tac
