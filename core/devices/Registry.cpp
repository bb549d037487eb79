#include "core/devices/Registry.h"

#include "core/support/Text.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"

#include <filesystem>
#include <set>

namespace tac {
namespace {

constexpr llvm::StringLiteral defaultHost = "CPU";

} // namespace

std::vector<std::string> Registry::defaultFolders() {
  const std::string variable = llvm::sys::Process::GetEnv("TAC_PLUGIN_PATH").value_or("");
  // An empty entry does not mean the working folder, as it does in PATH.
  SmallVector<StringRef> listed;
  StringRef(variable).split(listed, ':', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  if (!listed.empty())
    return {listed.begin(), listed.end()};
  const std::filesystem::path program = llvm::sys::fs::getMainExecutable("", nullptr);
  const std::string installed = program.parent_path().parent_path() / "lib/tac/plugins";
  if (program.empty() || !llvm::sys::fs::is_directory(installed))
    return {};
  return {installed};
}

Expected<Registry> Registry::discover(ArrayRef<std::string> folders,
                                      ArrayRef<std::string> specFiles) {
  Registry registry;
  for (const std::string &folder : folders.empty() ? defaultFolders() : folders.vec())
    TAC_TRY(registry.addFolder(folder));
  for (const std::string &file : specFiles) {
    TAC_ASSIGN(DeviceSpec spec, loadSpec(file));
    registry.addSpec(std::move(spec));
  }
  return registry;
}

Error Registry::addFolder(StringRef folder) {
  std::error_code code;
  std::set<std::filesystem::path> files;
  for (std::filesystem::directory_iterator file(folder.str(), code), end; !code && file != end;
       file.increment(code))
    if (!file->path().filename().string().starts_with('.'))
      files.insert(file->path());
  if (code)
    return fail("{0}: cannot read the plugin folder: {1}", folder, code.message());
  if (!folders.insert(std::filesystem::canonical(folder.str(), code).string()).second)
    return Error::success();

  for (const std::filesystem::path &file : files) {
    const std::string extension = StringRef(file.extension().string()).lower();
    if (extension == ".so") {
      TAC_ASSIGN(std::shared_ptr<const Plugin> plugin, Plugin::load(file.string()));
      if (plugin)
        TAC_TRY(addPlugin(std::move(plugin)));
    } else if (extension == ".yaml" || extension == ".yml") {
      TAC_ASSIGN(DeviceSpec spec, loadSpec(file.string()));
      if (const Entry *other = find(spec.name))
        return fail("{0} and {1} both describe a device named {2}", other->spec.path, spec.path,
                    spec.name);
      entries.push_back({std::move(spec), false});
    }
  }
  return Error::success();
}

Error Registry::addPlugin(std::shared_ptr<const Plugin> plugin) {
  const auto [entry, isNew] = plugins.try_emplace(StringRef(plugin->name).lower(), plugin);
  if (!isNew)
    return fail("{0} and {1} are both plugins named '{2}'", entry->second->origin, plugin->origin,
                plugin->name);
  return Error::success();
}

void Registry::addSpec(DeviceSpec spec) {
  llvm::erase_if(entries, [&](const Entry &entry) {
    return StringRef(entry.spec.name).equals_insensitive(spec.name);
  });
  entries.push_back({std::move(spec), true});
}

const Registry::Entry *Registry::find(StringRef name) const {
  const auto entry = llvm::find_if(
      entries, [&](const Entry &each) { return name.equals_insensitive(each.spec.name); });
  return entry == entries.end() ? nullptr : &*entry;
}

std::vector<const DeviceSpec *> Registry::specs() const {
  auto order = llvm::to_vector(llvm::make_pointer_range(entries));
  std::ranges::sort(order, {}, [](const Entry *entry) {
    return std::tuple(entry->spec.isHost, !entry->fromUser, -entry->spec.priority, entry);
  });
  std::vector<const DeviceSpec *> result;
  for (const Entry *entry : order)
    result.push_back(&entry->spec);
  return result;
}

Expected<std::unique_ptr<Device>> Registry::instantiate(const DeviceSpec &spec) const {
  std::shared_ptr<const Plugin> plugin = plugins.lookup(StringRef(spec.plugin).lower());
  if (!plugin && !spec.plugin.empty())
    return fail("{0}: it needs the plugin '{1}', which is not in any --plugins folder", spec.path,
                spec.plugin);
  return Device::create(spec, std::move(plugin));
}

Expected<const DeviceSpec *> Registry::named(StringRef name) const {
  if (const Entry *entry = find(name))
    return &entry->spec;
  const auto names =
      llvm::map_to_vector(specs(), [](const DeviceSpec *spec) { return StringRef(spec->name); });
  return fail("no device is named '{0}'; {1}. Add backends with --plugins DIR or --spec FILE", name,
              names.empty() ? "none is loaded" : "those loaded are " + llvm::join(names, ", "));
}

std::vector<const DeviceSpec *> Registry::defaults() const {
  // A host that the user brings takes the place of the installed one.
  const bool ownHost =
      llvm::any_of(entries, [](const Entry &entry) { return entry.fromUser && entry.spec.isHost; });
  std::vector<const DeviceSpec *> chosen = specs();
  llvm::erase_if(chosen, [&](const DeviceSpec *spec) {
    return !find(spec->name)->fromUser && (!spec->isDefault || (spec->isHost && ownHost));
  });
  return chosen;
}

Expected<DeviceSet> Registry::select(ArrayRef<std::string> names) const {
  llvm::SetVector<const DeviceSpec *> chosen;
  if (names.empty())
    chosen.insert_range(defaults());
  for (const std::string &name : names) {
    TAC_ASSIGN(const DeviceSpec *spec, named(StringRef(name).trim()));
    chosen.insert(spec);
  }
  if (llvm::none_of(chosen, std::mem_fn(&DeviceSpec::isHost))) {
    TAC_ASSIGN(const DeviceSpec *host, named(defaultHost));
    chosen.insert(host);
  }
  std::vector<std::unique_ptr<Device>> devices;
  for (const DeviceSpec *spec : chosen) {
    TAC_ASSIGN(devices.emplace_back(), instantiate(*spec));
  }
  // The default host's plugin runs models for a host that is only a spec.
  std::unique_ptr<Device> standby;
  if (std::shared_ptr<const Plugin> plugin = plugins.lookup(defaultHost.lower())) {
    DeviceSpec bare;
    bare.name = defaultHost;
    TAC_ASSIGN(standby, Device::create(std::move(bare), std::move(plugin)));
  }
  return DeviceSet::create(std::move(devices), std::move(standby));
}

} // namespace tac
