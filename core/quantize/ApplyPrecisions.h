// Rewrites a float model so that each op runs at the precision chosen for it.
#pragma once

#include "core/quantize/IntegerForm.h"

namespace tac {

class CompensatedRounding;

struct PrecisionChoices {
  /// The form of each op; empty for an op that stays as it is.
  llvm::function_ref<std::optional<Variant>(Operation *)> variantOf;
  /// The device that converts a tensor for this use of it. Uses with the same answer share an op.
  /// Without it, all uses of a tensor share one site.
  llvm::function_ref<int(OpOperand &)> siteOf;
  /// Called for each QUANTIZE and DEQUANTIZE that is added.
  llvm::function_ref<void(Operation *, int site)> onConversion;
  /// Whether inputs and outputs take the types that markEnds recorded.
  bool convertsEnds = false;
};

/// Constants are left for roundConstants.
void applyPrecisions(FuncOp function, const PrecisionChoices &choices);

/// Gives each unrounded constant that is not `spared` its integer data, and drops constants that
/// are no longer read.
Error roundConstants(
    ModuleOp module, unsigned threads, llvm::function_ref<bool(Operation *)> spared = nullptr,
    llvm::function_ref<const CompensatedRounding *(Operation *)> roundingOf = nullptr);

} // namespace tac
