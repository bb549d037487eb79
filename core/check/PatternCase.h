// Generates ops that a vendor's pattern may match.
#pragma once

#include "core/devices/patterns/Transformations.h"
#include "core/generate/GeneratedModel.h"

namespace tac {

/// Builds a model with the pattern's ops and connections, with the root last. Returns nullopt if
/// this seed gives no valid model. The pattern's other constraints hold only by chance.
Expected<std::optional<GeneratedModel>> generateModel(const VendorPattern &pattern,
                                                      Precision precision, uint64_t seed);

} // namespace tac
