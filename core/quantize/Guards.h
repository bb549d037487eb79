// Clamps that keep quantization noise out of the undefined part of an op's domain.
#pragma once

#include "core/ir/Dialect.h"

namespace tac {

/// Whether no rounding can take the tensor below zero.
bool isNeverNegative(Value tensor, int depth = 6);

/// Puts a MAXIMUM before each float SQRT, RSQRT and LOG whose operand is computed from quantized
/// values, and which would otherwise give a NaN or an infinity. Gives the new ops.
SmallVector<Operation *> guardDomains(FuncOp function);

/// Clamps the operand of a QUANTIZE, whose builtin kernel wraps around on huge values.
void guardQuantize(Operation *op);

} // namespace tac
