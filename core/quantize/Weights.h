// The methods that need no samples: drq, weight-only and fp16.
#pragma once

#include "core/ir/Method.h"

namespace tac {

struct WeightOptions {
  unsigned bits = 8;
  /// One scale for each so many elements of a row, where they fit; otherwise one for each channel.
  std::optional<int64_t> blockSize;
};

/// Shrinks the weights of each op for which `objection` gives no reason. Ops that are left as they
/// are get a `tac.why_float`.
Error quantizeWeights(ModuleOp module, Method method, const WeightOptions &options,
                      unsigned threads, llvm::function_ref<std::string(Operation *)> objection);

} // namespace tac
