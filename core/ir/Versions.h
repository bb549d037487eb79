// Operator versions, and the runtime releases that they need.
#pragma once

#include "core/ir/Dialect.h"

#include "llvm/Support/VersionTuple.h"

namespace tac {

/// The lowest version of the operator that has the types and options which this op uses.
int neededVersion(Operation *op);

/// The version to write: the needed one, or a higher one that the op came with.
int versionOf(Operation *op);

/// The oldest TensorFlow Lite release that has every operator version of the model. A version
/// that is newer than the table counts as the newest release that the table knows for its op.
llvm::VersionTuple oldestRuntime(ModuleOp module);

} // namespace tac
