// Gives the keys of a spec their meaning.
#pragma once

#include "core/devices/DeviceSpec.h"
#include "core/devices/Yaml.h"

namespace tac {

struct SpecLayer {
  SpecSource source;
  yaml::Entry document;
};

/// Each layer changes what those before it say.
Expected<DeviceSpec> specFrom(ArrayRef<SpecLayer> layers);

} // namespace tac
