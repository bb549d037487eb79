// Turns the failures of a check into a spec.
#pragma once

#include "core/devices/DeviceSpec.h"

namespace tac {

/// Returns the text of a spec that extends `spec`, for a file at `path`. `culprits` holds the names
/// of cases, with commas between them. Each one's op loses that precision.
Expected<std::string> specWithout(const DeviceSpec &spec, StringRef culprits, StringRef path);

} // namespace tac
