// The devices of a study.
#pragma once

#include "core/devices/Registry.h"

namespace tac {

/// Selects the named devices. Unless one is a host, each gets CPU whatever its `default_host`, so
/// that all can be compared, and on any model.
Expected<std::shared_ptr<DeviceSet>> selectForStudy(const Registry &registry,
                                                    std::vector<std::string> names);

} // namespace tac
