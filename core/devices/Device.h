// A device in use: its spec, and the plugin that refines it.
#pragma once

#include "core/devices/DeviceSpec.h"
#include "core/devices/OpDescription.h"
#include "core/devices/Plugin.h"

namespace tac {

/// What an op costs on a device, or why it cannot run there.
struct Verdict {
  std::optional<double> costUs;
  std::string reason;
  /// Whether the device has the op, but not at this precision.
  bool wrongPrecision = false;
};

/// A model loaded on a device. It must not outlive the device or the model's bytes.
class LoadedModel {
public:
  LoadedModel(const Plugin &plugin, TacExecutable *handle)
      : plugin(plugin), handle(handle, plugin.table.unload) {}

  /// The outputs last until the next run.
  Expected<ArrayRef<const TacBuffer *>> run(ArrayRef<const TacBuffer *> inputs);

private:
  const Plugin &plugin;
  std::unique_ptr<TacExecutable, void (*)(TacExecutable *)> handle;
};

class Device {
public:
  /// `plugin` is null for a device that its spec describes completely.
  static Expected<std::unique_ptr<Device>> create(DeviceSpec spec,
                                                  std::shared_ptr<const Plugin> plugin);
  Device(const Device &) = delete;
  Device &operator=(const Device &) = delete;
  ~Device();

  StringRef name() const { return spec.name; }

  Expected<Verdict> price(const OpDescription &op) const;
  bool hasFunctionCost() const { return table().function_cost != nullptr; }
  Expected<double> functionCostUs(const TacSubgraph &subgraph, double sumUs) const;
  Expected<double> switchCostUs(const Device &from, const Device &to, int64_t bytes,
                                double bySpecUs) const;

  struct LibraryText {
    std::string origin, text;
  };
  /// From the plugin, or else from the file that the spec names; nothing if neither has one.
  Expected<std::optional<LibraryText>> library(Method method, Opset opset) const;

  bool executes() const { return table().load != nullptr; }
  /// Null if the device does not execute models.
  Expected<std::unique_ptr<LoadedModel>> load(StringRef model, size_t signature,
                                              unsigned threads) const;

  DeviceSpec spec;

private:
  Device(DeviceSpec spec, std::shared_ptr<const Plugin> plugin)
      : spec(std::move(spec)), plugin(std::move(plugin)) {}

  const TacPlugin &table() const;
  /// Lets the plugin change `costUs` through `call`, and checks what it made of it.
  Expected<double> refine(const char *what, double costUs,
                          llvm::function_ref<TacStatus(double *, TacMessage *)> call) const;

  std::shared_ptr<const Plugin> plugin;
  std::vector<const char *> optionNames, optionValues;
  TacSpec rawSpec{};
  TacDevice *handle = nullptr;
};

} // namespace tac
