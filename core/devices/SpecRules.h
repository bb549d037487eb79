// What a spec says about one op.
#pragma once

#include "core/devices/DeviceSpec.h"
#include "core/devices/OpDescription.h"

namespace tac {

/// A constraint that an op fails.
struct Obstacle {
  /// The same for all ops of a kind that fail alike: "max_rank", "stride_w".
  std::string constraint;
  std::string reason;
};

/// The first one, apart from those that are waived; nothing if the op meets them all.
std::optional<Obstacle> findObstacle(const OpRule &rule, const OpDescription &op,
                                     llvm::function_ref<bool(StringRef)> isWaived);

TacSpecCost costBySpec(const OpRule &rule, const OpDescription &op);

} // namespace tac
