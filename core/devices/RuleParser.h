// Reads the `ops`, `defaults` and `fusions` of a spec. Throws as yaml::reject does.
#pragma once

#include "core/devices/DeviceSpec.h"
#include "core/devices/Yaml.h"

namespace tac {

/// Overwrites the fields of `rule` that the entry sets.
void parseRule(const yaml::Entry &entry, OpRule &rule);

/// A rule starts from the one that the spec has for the op so far, or else from its "*" or
/// its defaults.
void parseOps(const yaml::Entry &entry, DeviceSpec &spec, bool needsCosts);
void removeOps(const yaml::Entry &entry, DeviceSpec &spec);

/// Rejects a rule without a cost. Its op would look free, and draw every plan to this device.
void requireCosts(const YAML::Node &at, StringRef name, const OpRule &rule);

FusionRule parseFusion(const yaml::Entry &entry);

} // namespace tac
