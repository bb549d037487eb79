// Reads a spec's YAML, and that of the specs which it extends.
#pragma once

#include "core/devices/DeviceSpec.h"

namespace tac {

constexpr uint64_t maxSpecBytes = uint64_t{4} << 20;

Expected<SpecSource> readSource(StringRef path);

/// Returns the loaded device of this name, or null.
using SpecLookup = llvm::function_ref<const DeviceSpec *(StringRef name)>;

/// Parses a spec. Errors start with a path and the line. Without `lookup`, a spec can extend only
/// files.
Expected<DeviceSpec> parseSpec(StringRef text, StringRef path, SpecLookup lookup = nullptr);
Expected<DeviceSpec> loadSpec(StringRef path);

} // namespace tac
