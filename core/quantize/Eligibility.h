// Which float ops can become integer ops.
#pragma once

#include "core/ir/Precision.h"

namespace tac {

/// Whether an operand is stored at the op's precision: a float32 activation, constant or not.
bool isFloatActivation(OpOperand &operand);

/// The op's float activations and results.
SmallVector<Value, 4> floatTensorsOf(Operation *op);

/// Whether an input or output of a function is a float tensor of an entry point, with a range.
bool isCalibratedEnd(Value end);

/// The op's weights, if they are all finite float32 constants and together large enough to round.
SmallVector<OpOperand *, 1> floatWeightsOf(Operation *op);

/// Whether LiteRT has a hybrid kernel for the op with weights of this width.
bool hasHybridKernel(Operation *op, unsigned bits);

/// Whether LiteRT has a kernel for this kind of op at an integer precision.
bool hasKernel(const Operator &row, Precision precision);

/// What keeps a float op from any integer precision, in words; nothing if it can have one.
std::optional<std::string> whyNoIntegerForm(Operation *op);
/// Like whyNoIntegerForm, but also requires a finite range for each of the op's tensors.
std::optional<std::string> whyNotQuantizable(Operation *op);

} // namespace tac
