// Scales the channels of constants, for the algorithms that move range between tensors.
#pragma once

#include "core/ir/Mlir.h"

#include <Eigen/Core>

namespace tac {

/// Multiplies each index of one axis of a constant operand, which may be null.
void scaleOperand(Operation *op, Value constant, int64_t axis, const Eigen::ArrayXf &factors);

/// The data that scaling would make the file hold twice, or wider than it came.
DenseSet<const char *> fixedWeights(ModuleOp module);

} // namespace tac
