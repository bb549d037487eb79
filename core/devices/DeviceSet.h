// The devices that one plan may use, and the links between them.
#pragma once

#include "core/devices/Device.h"

namespace tac {

class DeviceSet {
public:
  /// `devices` are in order of preference. Checks that one is the host and that all can reach it.
  /// `standby` may be null: it executes models if the host cannot.
  static Expected<DeviceSet> create(std::vector<std::unique_ptr<Device>> devices,
                                    std::unique_ptr<Device> standby);

  int size() const { return static_cast<int>(devices.size()); }
  const Device &operator[](int index) const { return *devices[index]; }
  Device &operator[](int index) { return *devices[index]; }
  int host() const { return hostIndex; }

  /// Returns the index of the named device, ignoring letter case.
  Expected<int> find(StringRef name) const;

  /// Returns the cost of a transfer, or nullopt if the two devices have no direct link.
  Expected<std::optional<double>> moveUs(int from, int to, int64_t bytes) const;

  /// Loads a model on the host, whatever plan it holds.
  Expected<std::unique_ptr<LoadedModel>> loadOnHost(StringRef model, size_t signature,
                                                    unsigned threads) const;
  /// Loads a model for calibration or checking: by its plan if it is from plannedFile(), or else on
  /// the host.
  Expected<std::unique_ptr<LoadedModel>> load(StringRef model, size_t signature,
                                              unsigned threads) const;

  /// The device on which load() runs models, or null.
  const Device *executingDevice() const;
  /// Names what load() runs models on: "CPU's xnnpack kernels".
  std::string executor() const;

private:
  struct DeclaredLink {
    Link link;
    int owner;
  };

  DeviceSet() = default;
  std::optional<DeclaredLink> declared(int owner, int other) const;
  Error connect();

  std::vector<std::unique_ptr<Device>> devices;
  std::unique_ptr<Device> standby;
  int hostIndex = 0;
  std::vector<std::optional<DeclaredLink>> links;
};

} // namespace tac
