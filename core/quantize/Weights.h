// The methods that need no samples: drq, weight-only and fp16.
#pragma once

#include "core/ir/Method.h"

namespace tac {

class CompensatedRounding;

struct WeightOptions {
  unsigned bits = 8;
  /// One scale for each so many elements of a row, where they fit; otherwise one for each channel.
  std::optional<int64_t> blockSize;
};

struct WeightChoices {
  /// Why an op must be left alone; empty if it need not be.
  llvm::function_ref<std::string(Operation *)> objection;
  /// A width for the op in place of that of the options: 4, 8, 32 for float, or 0 for none.
  llvm::function_ref<unsigned(Operation *)> bitsOf;
  /// Null to round each of the op's weights to the nearest step.
  llvm::function_ref<const CompensatedRounding *(Operation *)> roundingOf;
};

/// Rounds the weights of each op. Ops that are left as they are get a `tac.why_float`. Gives the
/// sum of the weights' relative rounding noise, which estimates that of the outputs.
Expected<double> quantizeWeights(ModuleOp module, Method method, const WeightOptions &options,
                                 unsigned threads, const WeightChoices &choices = {});

/// The number of the op's elements that the method would round.
int64_t roundedElements(Operation *op, Method method);

} // namespace tac
