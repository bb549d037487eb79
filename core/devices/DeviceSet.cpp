#include "core/devices/DeviceSet.h"

#include "core/devices/ProgramOnDevices.h"
#include "core/solver/Problem.h"
#include "core/support/Text.h"

namespace tac {

Expected<DeviceSet> DeviceSet::create(std::vector<std::unique_ptr<Device>> devices,
                                      std::unique_ptr<Device> standby) {
  if (std::ssize(devices) > solver::maxDevices)
    return fail(ErrorKind::BadOptions,
                "{0} devices are in use; the limit is {1}. Choose some with <device_specs>",
                devices.size(), solver::maxDevices);
  DeviceSet set;
  set.devices = std::move(devices);
  set.standby = std::move(standby);
  SmallVector<int> hosts;
  for (const int index : llvm::seq(set.size()))
    if (set[index].spec.isHost)
      hosts.push_back(index);
  if (hosts.empty())
    return fail(ErrorKind::BadOptions, "no device in use is the host; one spec needs `host: true`");
  if (hosts.size() > 1)
    return fail(ErrorKind::BadOptions,
                "{0} ({1}) and {2} ({3}) are both hosts; choose one with <device_specs>",
                set[hosts[0]].name(), set[hosts[0]].spec.path, set[hosts[1]].name(),
                set[hosts[1]].spec.path);
  set.hostIndex = hosts[0];
  TAC_TRY(set.connect());
  return set;
}

std::optional<DeviceSet::DeclaredLink> DeviceSet::declared(int owner, int other) const {
  const DeviceSpec &spec = devices[owner]->spec;
  const std::map<std::string, Link> &own = spec.links;
  auto link = own.find(devices[other]->name().upper());
  if (const auto asHost = own.find(DeviceSpec::hostLink.str());
      other == hostIndex && asHost != own.end() &&
      (link == own.end() || spec.linkLayers.at(asHost->first) > spec.linkLayers.at(link->first)))
    link = asHost;
  return link == own.end() ? std::nullopt : std::optional(DeclaredLink{link->second, owner});
}

Error DeviceSet::connect() {
  for (const int from : llvm::seq(size())) {
    for (const int to : llvm::seq(size())) {
      const std::optional<DeclaredLink> first = declared(std::min(from, to), std::max(from, to));
      const std::optional<DeclaredLink> second = declared(std::max(from, to), std::min(from, to));
      if (from != to && first && second && first->link != second->link)
        return fail(
            "{0} and {1} describe the link between {2} and {3} differently; keep it in one of them",
            devices[from]->spec.path, devices[to]->spec.path, devices[from]->name(),
            devices[to]->name());
      links.push_back(first ? first : second);
      if (from != to && to == hostIndex && !links.back())
        return fail("{0}: {1} has no link to the host, {2}; add `links: {{host: {{latency_us: 20, "
                    "gb_per_s: 4}}`",
                    devices[from]->spec.path, devices[from]->name(), devices[to]->name());
    }
  }
  return Error::success();
}

Expected<int> DeviceSet::find(StringRef name) const {
  SmallVector<StringRef> names;
  for (const auto &device : devices) {
    if (device->name().equals_insensitive(name))
      return static_cast<int>(names.size());
    names.push_back(device->name());
  }
  return fail(ErrorKind::BadOptions, "no device in use is named '{0}'; {1}", name,
              didYouMean(name, names));
}

Expected<std::optional<double>> DeviceSet::moveUs(int from, int to, int64_t bytes) const {
  const std::optional<DeclaredLink> &link = links[from * size() + to];
  if (!link)
    return std::nullopt;
  return devices[link->owner]->switchCostUs(*devices[from], *devices[to], bytes,
                                            link->link.costUs(bytes));
}

Expected<std::unique_ptr<LoadedModel>> DeviceSet::load(StringRef model, size_t signature,
                                                       unsigned threads) const {
  return asksToFollowPlan(model) ? loadByPlan(model, signature, threads, *this)
                                 : loadOnHost(model, signature, threads);
}

Expected<std::unique_ptr<LoadedModel>> DeviceSet::loadOnHost(StringRef model, size_t signature,
                                                             unsigned threads) const {
  for (const Device *device : {devices[hostIndex].get(), standby.get()}) {
    if (!device)
      continue;
    TAC_ASSIGN(auto loaded, device->load(model, {signature, threads}));
    if (loaded.value)
      return std::move(loaded.value);
  }
  return fail(
      ErrorKind::Backend,
      "no loaded backend can run models; give <plugins> the folder that holds the cpu backend");
}

const Device *DeviceSet::executingDevice() const {
  return devices[hostIndex]->executes() ? devices[hostIndex].get() : standby.get();
}

std::string DeviceSet::executor() const {
  const Device &device = executingDevice() ? *executingDevice() : *devices[hostIndex];
  const auto kernels = device.spec.options.find("kernels");
  return device.spec.name +
         (kernels == device.spec.options.end() ? "" : "'s " + kernels->second + " kernels");
}

} // namespace tac
