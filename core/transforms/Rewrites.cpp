#include "core/transforms/Rewrites.h"

#include "core/support/Text.h"
#include "core/transforms/NormalizeTypes.h"
#include "core/transforms/Patterns.h"

namespace tac {

ArrayRef<Rewrite> allRewrites() {
  static const Rewrite rewrites[] = {
      {"pack-to-concat", packToConcat},
      {"split-to-slices", splitToSlices},
      {"pad-slice-rank", padSliceRank},
      {"pad-concat-rank", padConcatRank},
      {"sub-to-add", subToAdd},
      {"squared-difference-to-mul", squaredDifferenceToMul},
      {"mean-to-average-pool", meanToAveragePool},
      {"fully-connected-to-conv", fullyConnectedToConv},
      {"add-conv-bias", addConvBias},
      {"unfold-batch-matmul", unfoldBatchMatMul},
      {"normalize-quant-types", normalizeOperandTypes},
      {"quantized-in-float", quantizedInFloat, /*runsInFloat=*/true},
  };
  return rewrites;
}

Expected<const Rewrite *> findRewrite(StringRef name) {
  for (const Rewrite &rewrite : allRewrites())
    if (rewrite.name.equals_insensitive(name))
      return &rewrite;
  return fail("there is no rewrite '{0}'; {1}", name,
              didYouMean(name, llvm::map_to_vector(allRewrites(), std::mem_fn(&Rewrite::name))));
}

} // namespace tac
