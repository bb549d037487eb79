// Remembers a plugin's slow answers on disk.
#pragma once

#include "core/devices/Device.h"

namespace tac {

/// Returns the answer that is stored under `key` for this build of the plugin, or else asks and
/// stores it. A cache that cannot be read or written only costs time.
Expected<Answer<std::string>>
rememberOnDisk(StringRef pluginFile, ArrayRef<StringRef> key,
               llvm::function_ref<Expected<Answer<std::string>>()> ask);

} // namespace tac
