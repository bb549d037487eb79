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
  /// The kind of op and the constraint that it fails, as in "CONV_2D/stride_w". It is empty if the
  /// constraint cannot be waived.
  std::string constraint;
};

/// A value, or the reason why the device declined.
template <typename T>
struct Answer {
  T value{};
  std::optional<std::string> refusal;
};

/// A model loaded on a device. It must not outlive the device or the model's bytes.
class LoadedModel {
public:
  LoadedModel(const Plugin &plugin, TacExecutable *handle) : plugin(plugin), handle(handle) {}
  LoadedModel(const LoadedModel &) = delete;
  LoadedModel &operator=(const LoadedModel &) = delete;
  ~LoadedModel();

  /// Runs the model. The outputs stay valid until the next run.
  Expected<ArrayRef<const TacBuffer *>> run(ArrayRef<const TacBuffer *> inputs);
  /// Returns the time of the last run without input and output transfers, if the device reports it.
  Expected<std::optional<double>> lastRunUs() const;

private:
  const Plugin &plugin;
  TacExecutable *handle;
};

struct LoadSettings {
  size_t signature = 0;
  unsigned threads = 1;
  bool fp16 = false;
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
  /// Returns the cost of a supported op from the spec and the plugin, ignoring fitted terms.
  Expected<double> estimateUs(const OpDescription &op, const OpRule &rule) const;
  bool hasFunctionCost() const { return table().function_cost != nullptr; }
  Expected<double> functionCostUs(const TacSubgraph &subgraph, double sumUs) const;
  Expected<double> switchCostUs(const Device &from, const Device &to, int64_t bytes,
                                double bySpecUs) const;

  /// Returns the function library from the plugin, or else from the file that the spec names, or
  /// nullopt if neither has one.
  Expected<std::optional<SpecSource>> library(Method method, Opset opset) const;
  /// Returns the device's PDL patterns and IRDL dialects, from the plugin or the spec's files.
  Expected<std::vector<SpecSource>> transformations() const;

  bool compiles() const { return table().compile != nullptr; }
  Expected<Answer<std::string>> compile(StringRef partition, bool fp16) const;

  bool checksGraphs() const { return table().check_graph != nullptr; }
  /// Asks whether the device takes a whole partition. Returns its reason if not.
  Expected<Plugin::Refusal> checkGraph(StringRef partition, bool fp16) const;
  Expected<bool> loadsBlobs() const;

  /// Whether it has a backend that runs models and is not a simulation.
  Expected<bool> executesForReal() const;
  Expected<Answer<std::unique_ptr<LoadedModel>>> load(const TacModel &request) const;
  bool executes() const { return table().load != nullptr; }
  Expected<bool> isSimulated() const;
  Expected<Answer<std::unique_ptr<LoadedModel>>> load(StringRef model, LoadSettings settings) const;

  DeviceSpec spec;
  /// Constraints that are treated as met. If a missing op is waived, it uses the spec's defaults.
  llvm::StringSet<> waivers;

private:
  Device(DeviceSpec spec, std::shared_ptr<const Plugin> plugin)
      : spec(std::move(spec)), plugin(std::move(plugin)) {}

  const TacPlugin &table() const;
  Expected<Verdict> admit(const OpDescription &op, const OpRule &rule) const;
  bool isWaived(const OpDescription &op, StringRef constraint) const;
  /// Asks a slow question about a partition, unless the answer is on disk.
  Expected<Answer<std::string>>
  remembered(StringRef question, StringRef partition, bool fp16,
             llvm::function_ref<Expected<Answer<std::string>>(const TacModel &)> ask) const;
  /// Lets the plugin adjust `costUs` through `call`, and validates the result.
  Expected<double> refine(const char *what, double costUs,
                          llvm::function_ref<TacStatus(double *, TacMessage *)> call) const;

  std::shared_ptr<const Plugin> plugin;
  std::vector<const char *> optionNames, optionValues;
  TacSpec rawSpec{};
  TacDevice *handle = nullptr;
};

} // namespace tac
