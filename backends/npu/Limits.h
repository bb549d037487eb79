// The constraints of Arm's Vela compiler that a spec cannot express.
#pragma once

#include "tac/TargetHardware.h"

namespace ethos {

/// The U65 has the limits of the U55.
enum class Generation : uint8_t { U55, U85 };

tac::Refusal checkLimits(const tac::OpView &op, Generation generation);

} // namespace ethos
