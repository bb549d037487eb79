// What a spec says about one op.
#pragma once

#include "core/devices/DeviceSpec.h"
#include "core/devices/OpDescription.h"

namespace tac {

/// The first constraint that the op fails, in words; nothing if it meets them all.
std::optional<std::string> failedConstraint(const OpRule &rule, const OpDescription &op);

TacSpecCost costBySpec(const OpRule &rule, const OpDescription &op);

} // namespace tac
