// The rewrites themselves. docs/placement.md says what each does and when it applies.
#pragma once

#include "core/transforms/Rewrites.h"

namespace tac {

// LayoutPatterns.cpp
Rewritten packToConcat(OpBuilder &builder, Operation *op);
Rewritten splitToSlices(OpBuilder &builder, Operation *op);
Rewritten padSliceRank(OpBuilder &builder, Operation *op);
Rewritten padConcatRank(OpBuilder &builder, Operation *op);

// ArithmeticPatterns.cpp
Rewritten subToAdd(OpBuilder &builder, Operation *op);
Rewritten squaredDifferenceToMul(OpBuilder &builder, Operation *op);
Rewritten meanToAveragePool(OpBuilder &builder, Operation *op);
Rewritten quantizedInFloat(OpBuilder &builder, Operation *op);

// MatrixPatterns.cpp
Rewritten fullyConnectedToConv(OpBuilder &builder, Operation *op);
Rewritten addConvBias(OpBuilder &builder, Operation *op);
Rewritten unfoldBatchMatMul(OpBuilder &builder, Operation *op);

} // namespace tac
