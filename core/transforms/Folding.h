// Works out ops whose operands are constant.
#pragma once

#include "core/ir/Dialect.h"

namespace tac {

/// Replaces a DEQUANTIZE, DENSIFY, QUANTIZE or RESHAPE of a constant with a constant. Gives whether
/// it did; the op is then erased.
bool foldIfConstant(Operation *op);

/// The operand that a float op passes on unchanged, as in `x - 0` and `x * 1`; or null.
Value unchangedOperand(Operation *op);

/// Gives float ops plain float32 weights where they have fp16 or sparse ones and, with
/// `quantizedToo`, where they have quantized ones. A method can then start from those. Their
/// forms in the file are recorded, for storeNarrowForms.
void decodeWeights(ModuleOp module, bool quantizedToo);

} // namespace tac
