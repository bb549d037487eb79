// Evaluates a spec's rule for one op: its constraints and its cost.
#pragma once

#include "core/devices/DeviceSpec.h"
#include "core/devices/OpDescription.h"

namespace tac {

/// A constraint that an op fails.
struct Obstacle {
  /// The name of the constraint, such as "max_rank" or "stride_w". It does not depend on the
  /// values.
  std::string constraint;
  std::string reason;
};

/// Returns the first constraint that the op fails and that is not waived, or nullopt.
std::optional<Obstacle> findObstacle(const OpRule &rule, const OpDescription &op,
                                     llvm::function_ref<bool(StringRef)> isWaived);

TacSpecCost costBySpec(const OpRule &rule, const OpDescription &op);

} // namespace tac
