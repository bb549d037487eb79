// Child processes with a time limit, and a folder for their files.
#pragma once

#include "core/support/Error.h"

#include "llvm/ADT/ArrayRef.h"

#include <map>

namespace tac {

struct ChildResult {
  /// Empty if it ended with status 0. Otherwise it says how it ended, as in "status 2".
  std::string problem;
  bool timedOut = false;
  /// Its standard output and standard error.
  std::string output;
};

/// Runs a program without a shell. `variables` are set in its environment.
Expected<ChildResult> runChild(llvm::ArrayRef<std::string> command, int64_t timeLimitSeconds,
                               const std::map<std::string, std::string> &variables = {});

/// Calls `use` with the path of a new temporary folder, and then removes it.
Error withScratchFolder(llvm::function_ref<Error(const std::string &)> use);

} // namespace tac
