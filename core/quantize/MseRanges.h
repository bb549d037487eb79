// Chooses the range of an 8-bit tensor by least squares (rule 7).
#pragma once

#include "core/quantize/Statistics.h"

namespace tac {

/// It is narrower than the samples' range where rounding costs more than clipping, and wider where
/// other inputs are likely to go further.
Range leastSquaresRange(Value tensor, const TensorStatistics &statistics);

} // namespace tac
