// The metadata entry `tac_runtime`, whose layout is sdk/schema/package.fbs.
#pragma once

#include "runtime/Buffers.h"
#include "runtime/Placement.h"

#include <functional>
#include <map>
#include <optional>

namespace tac::runtime {

constexpr const char *packageKey = "tac_runtime";

/// What it takes to start a device's plugin.
struct DeviceSetup {
  std::string plugin, delegate;
  std::map<std::string, std::string> options;
};
using DeviceSetups = std::map<std::string, DeviceSetup>;

struct Package {
  /// Throws if the entry is damaged.
  static Package read(std::string_view entry);

  /// Empty unless the file has a blob for exactly these ops.
  AlignedBytes blobFor(size_t subgraph, const std::vector<int32_t> &ops) const;

  DeviceSetups devices;
  AlignedBytes graph;
  std::map<std::pair<size_t, std::vector<int32_t>>, AlignedBytes> blobs;
};

/// Compiles a partition into the blob that the file is to carry.
using Compiler = std::function<std::string(std::string_view partition, bool fp16)>;

/// Makes the entry for a model that already has its placement. `compilers` are by device.
std::string writePackage(std::string_view model, const DeviceSetups &devices,
                         const std::map<std::string, Compiler> &compilers);

} // namespace tac::runtime
