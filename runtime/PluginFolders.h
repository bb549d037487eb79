// Starts the devices that a compiled file names, from the plugins in some folders.
#pragma once

#include "runtime/Backends.h"
#include "runtime/Package.h"

namespace tac::runtime {

constexpr const char *defaultHost = "CPU";
constexpr const char *noBackendMessage = "the file names no backend that runs them";

class PluginFolders final : public Backends {
public:
  /// `folders` has colons between them, and null stands for TAC_PLUGIN_PATH. The folder tac/plugins
  /// beside this library comes last. No plugin is opened until a device needs it.
  PluginFolders(const char *folders, DeviceSetups setups);

  bool isHost(const std::string &device) const override;
  std::unique_ptr<Executable> load(const std::string &device, const TacModel &model) override;
  std::unique_ptr<Executable> loadOnHost(const TacModel &model) override;

  struct Device;

private:
  std::shared_ptr<Device> start(const std::string &name, const DeviceSetup &setup) const;

  std::vector<std::string> folders;
  DeviceSetups setups;
  std::map<std::string, std::shared_ptr<Device>> started;
};

} // namespace tac::runtime
