// Opens a plugin's shared library, for the driver and for the runtime.
#pragma once

#include "tac/plugin.h"

#include <memory>
#include <optional>
#include <string>

namespace tac::runtime {

struct PluginLibrary {
  /// Functions that the plugin's own table is too old to have are null.
  TacPlugin table{};
  /// Keeps the code loaded. It is null for a backend that is linked into the program.
  std::shared_ptr<void> handle;
};

/// Returns nullopt, without running any of its code, if the library is not a plugin. Throws
/// std::runtime_error if the library or its table is unusable.
std::optional<PluginLibrary> openPlugin(const std::string &path);

/// Checks a plugin's table, and widens it to the current size. Throws like openPlugin.
TacPlugin checkedTable(const TacPlugin *table);

} // namespace tac::runtime
