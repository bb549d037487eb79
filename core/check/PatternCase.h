// Generates ops that a vendor's pattern may match.
#pragma once

#include "core/devices/patterns/Transformations.h"
#include "core/generate/GeneratedModel.h"

namespace tac {

/// The pattern's ops, wired as it wires them, with its root last. Nothing if they cannot be built
/// from this seed. Its other conditions hold only by chance.
Expected<std::optional<GeneratedModel>> specimenFor(const VendorPattern &pattern,
                                                    Precision precision, uint64_t seed);

} // namespace tac
