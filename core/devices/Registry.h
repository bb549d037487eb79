// The backends that have been found, from which a run chooses its devices.
#pragma once

#include "core/devices/DeviceSet.h"

namespace tac {

class Registry {
public:
  /// The folders of TAC_PLUGIN_PATH, or else the one that is installed with this program.
  static std::vector<std::string> defaultFolders();

  /// Loads the folders, or the default ones if none is given, and then the spec files. A host or
  /// a plugin that they need and lack is taken from the installed backends.
  static Expected<Registry> discover(ArrayRef<std::string> folders,
                                     ArrayRef<std::string> specFiles);

  /// Loads every plugin (.so) and spec (.yaml, .yml) in the folder.
  Error addFolder(StringRef folder);
  Error addPlugin(std::shared_ptr<const Plugin> plugin);
  /// Adds a device, or replaces the one of the same name.
  void addSpec(DeviceSpec spec);

  /// Returns all specs in order of preference: the user's own specs, the others by priority, and
  /// hosts last.
  std::vector<const DeviceSpec *> specs() const;
  Expected<const DeviceSpec *> named(StringRef name) const;
  /// Returns the specs that are used when none is named: the host, and the devices of the folders
  /// and spec files that were given.
  std::vector<const DeviceSpec *> defaults() const;
  /// Returns the specs that the user gave as files, in the order given.
  std::vector<const DeviceSpec *> ownSpecs() const;
  Expected<std::unique_ptr<Device>> instantiate(const DeviceSpec &spec) const;

  /// Instantiates the named devices in that order, or all default ones. If none is the host, it
  /// adds the `default_host` that they share, or else CPU.
  Expected<DeviceSet> select(ArrayRef<std::string> names) const;

private:
  struct Entry {
    DeviceSpec spec;
    bool fromUser;
    bool isOnlyByName = false;
  };

  Error addFolderSpecs(ArrayRef<std::string> files);
  Error addFolderSpec(const SpecSource &source);
  Error addPluginFile(StringRef file);
  Error addMissingFrom(StringRef folder);
  const Entry *find(StringRef name) const;
  const DeviceSpec *findSpec(StringRef name) const;

  std::vector<Entry> entries;
  llvm::StringMap<std::shared_ptr<const Plugin>> plugins;
  llvm::StringSet<> folders;
};

} // namespace tac
