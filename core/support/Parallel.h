// Loops that run on several threads and can fail.
#pragma once

#include "core/support/Error.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace tac {

/// `requested`, or for 0 the number of cores that this process may use.
unsigned threadCount(unsigned requested);

/// Calls `task(index)` for every index below `count`, on up to `threads` threads, the caller's
/// included. After a failure no new task starts; the error with the lowest index is returned.
Error parallelFor(size_t count, unsigned threads, llvm::function_ref<Error(size_t)> task);

} // namespace tac
