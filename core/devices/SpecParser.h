// Builds a DeviceSpec from the parsed YAML of a spec and its ancestors.
#pragma once

#include "core/devices/DeviceSpec.h"
#include "core/devices/Yaml.h"

namespace tac {

struct SpecLayer {
  SpecSource source;
  yaml::Entry document;
};

/// Merges the layers into one spec. Later layers override earlier ones.
Expected<DeviceSpec> specFrom(ArrayRef<SpecLayer> layers);

} // namespace tac
