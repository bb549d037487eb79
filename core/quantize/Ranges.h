// The ranges of float tensors: measured ones, kept in `tac.ranges`, and those of constants.
#pragma once

#include "core/ir/Precision.h"
#include "core/ir/Rounding.h"

namespace tac {

/// Includes zero. Not finite if any value is not.
Range rangeOfValues(ArrayRef<float> values);

/// For finite values.
std::vector<Range> rangesOfChannels(ArrayRef<float> values, const Channels &channels);

/// Nothing for a tensor that calibration did not see.
std::optional<Range> rangeOf(Value tensor);
void setRange(Value tensor, Range range);
/// Caches the weights' ranges, so that rangeOf need not rescan large constants.
void markWeightRanges(ModuleOp module, unsigned threads);

/// The range that an integer precision should cover.
Range rangeAt(Value tensor, Precision precision);
void setRange8Bit(Value tensor, Range range);

/// Removes all that calibration recorded.
void forgetRanges(ModuleOp module);

} // namespace tac
