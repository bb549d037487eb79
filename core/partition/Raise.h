// Moves partitions into functions of their own.
#pragma once

#include "core/cost/ModelGraph.h"

namespace tac {

struct RaiseRules {
  /// Ops for which this holds stay where they are.
  std::function<bool(Operation *)> skips;
  /// Whether ops of different inference types may share a function.
  bool ignoreInferenceType = false;
  /// For ops that are already in the order of their partitions.
  bool keepsOrder = false;
  /// Whether constants and variables go into the functions, and not to them as arguments.
  bool takesConstants = false;
};

/// Each partition of the ops that have a `tac.device` becomes a private function and a call.
void raiseSubgraphs(ModuleOp module, const RaiseRules &options);

/// Copies constants into the raised functions that take them: all, or only those of int32 and
/// int64.
void foldConstantsIntoSubgraphs(ModuleOp module, bool all);

/// Moves ops that are next to each other into a private function, and calls it. Both get the marks.
void outline(ArrayRef<Operation *> ops, StringRef name, ArrayRef<mlir::NamedAttribute> marks,
             bool takesConstants, mlir::SymbolTable &symbols);

/// "func_0_GPU_FLOAT".
std::string raisedName(StringRef interfaceName, StringRef device, StringRef inferenceType);

} // namespace tac
