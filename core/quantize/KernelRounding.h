// Rounds the taps of a filter together, so that their errors cancel (rule 10).
#pragma once

#include "core/ir/Constants.h"

namespace tac {

/// The integer data for an unrounded constant. Only the filters of convolutions that have their
/// input's means get more than the nearest steps.
Bytes roundConstant(Operation *unrounded);

} // namespace tac
