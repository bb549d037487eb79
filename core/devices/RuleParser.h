// Reads the `ops`, `defaults` and `fusions` of a spec. Throws as yaml::reject does.
#pragma once

#include "core/devices/DeviceSpec.h"
#include "core/devices/Yaml.h"

namespace tac {

/// `base` with what the entry changes.
OpRule parseRule(const yaml::Entry &entry, OpRule base);

void parseOps(const yaml::Entry &entry, const OpRule &defaults, DeviceSpec &spec);

FusionRule parseFusion(const yaml::Entry &entry);

} // namespace tac
