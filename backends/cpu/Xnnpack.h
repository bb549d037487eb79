// Which ops LiteRT gives to its XNNPACK delegate. tests/e2e/test_xnnpack.py checks this against
// LiteRT.
#pragma once

#include "tac/Views.h"

namespace tac::cpu {

/// Whether XNNPACK supports the op. The provisional scales of an op that is only being considered
/// meet every condition on scales.
bool xnnpackTakes(const OpView &op);

} // namespace tac::cpu
