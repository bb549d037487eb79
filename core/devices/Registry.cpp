#include "core/devices/Registry.h"

#include "core/devices/SpecFile.h"
#include "core/support/Text.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"

#include <filesystem>
#include <set>

namespace tac {
namespace {

constexpr llvm::StringLiteral defaultHost = "CPU";

/// Returns the installed plugin folder, which is found relative to this program.
std::optional<std::string> installedFolder() {
  const std::filesystem::path program = llvm::sys::fs::getMainExecutable("", nullptr);
  const std::string folder = program.parent_path().parent_path() / "lib/tac/plugins";
  return !program.empty() && llvm::sys::fs::is_directory(folder) ? std::optional(folder)
                                                                 : std::nullopt;
}

std::string hostSpecIn(StringRef folder, StringRef host = defaultHost) {
  return (folder + "/" + host.lower() + ".yaml").str();
}

/// The host that all of the devices ask for, or else the default one.
StringRef hostFor(ArrayRef<const DeviceSpec *> devices) {
  const auto wishes = llvm::map_range(
      devices, [](const DeviceSpec *spec) { return StringRef(spec->defaultHost).upper(); });
  return devices.empty() || devices[0]->defaultHost.empty() ||
                 !llvm::all_equal(llvm::to_vector(wishes))
             ? StringRef(defaultHost)
             : StringRef(devices[0]->defaultHost);
}

bool extends(const DeviceSpec &heir, const DeviceSpec &ancestor) {
  return llvm::any_of(ArrayRef(heir.sources).drop_back(), [&](const SpecSource &source) {
    return llvm::sys::fs::equivalent(source.path, ancestor.path);
  });
}

/// A spec may extend a device whose file comes later, so those that fail get another try.
Error addSpecFiles(ArrayRef<std::string> files, llvm::function_ref<Error(const SpecSource &)> add) {
  std::vector<SpecSource> waiting;
  for (const std::string &file : files) {
    TAC_ASSIGN(waiting.emplace_back(), readSource(file));
  }
  for (size_t before = 0; before != waiting.size();) {
    before = waiting.size();
    std::vector<SpecSource> failed;
    for (SpecSource &source : waiting)
      if (llvm::errorToBool(add(source)))
        failed.push_back(std::move(source));
    waiting = std::move(failed);
  }
  Error errors = Error::success();
  for (const SpecSource &source : waiting)
    errors = llvm::joinErrors(std::move(errors), add(source));
  return errors;
}

} // namespace

std::vector<std::string> Registry::defaultFolders() {
  const std::string variable = llvm::sys::Process::GetEnv("TAC_PLUGIN_PATH").value_or("");
  // An empty entry does not mean the working folder, as it does in PATH.
  SmallVector<StringRef> listed;
  StringRef(variable).split(listed, ':', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  if (!listed.empty())
    return {listed.begin(), listed.end()};
  const std::optional<std::string> installed = installedFolder();
  return installed ? std::vector{*installed} : std::vector<std::string>();
}

Expected<Registry> Registry::discover(ArrayRef<std::string> folders,
                                      ArrayRef<std::string> specFiles) {
  Registry registry;
  for (const std::string &folder : folders.empty() ? defaultFolders() : folders.vec())
    TAC_TRY(registry.addFolder(folder));
  // The user did not ask for these devices, and stock LiteRT would not run a plan for them.
  for (Entry &entry : registry.entries)
    entry.isOnlyByName = folders.empty() && !entry.spec.isHost;
  const std::optional<std::string> installed = installedFolder();
  std::optional<DeviceSpec> host;
  // A spec may extend the installed host even if its folder is not loaded.
  const auto lookup = [&](StringRef name) -> const DeviceSpec * {
    if (registry.find(name) || !installed || !name.equals_insensitive(defaultHost))
      return registry.findSpec(name);
    host = llvm::expectedToStdOptional(loadSpec(hostSpecIn(*installed)));
    return host ? &*host : nullptr;
  };
  TAC_TRY(addSpecFiles(specFiles, [&](const SpecSource &source) -> Error {
    TAC_ASSIGN(DeviceSpec spec, parseSpec(source.text, source.path, lookup));
    registry.addSpec(std::move(spec));
    return Error::success();
  }));
  if (installed)
    TAC_TRY(registry.addMissingFrom(*installed));
  return registry;
}

Error Registry::addMissingFrom(StringRef folder) {
  if (llvm::none_of(entries, [](const Entry &entry) { return entry.spec.isHost; }) &&
      !find(defaultHost) && llvm::sys::fs::exists(hostSpecIn(folder)))
    TAC_TRY(addFolderSpecs(hostSpecIn(folder)));
  for (const std::string &host :
       llvm::map_to_vector(entries, [](const Entry &entry) { return entry.spec.defaultHost; }))
    if (!host.empty() && !find(host) && llvm::sys::fs::exists(hostSpecIn(folder, host)))
      TAC_TRY(addFolderSpecs(hostSpecIn(folder, host)));
  std::set<std::string> needed{defaultHost.lower()};
  for (const Entry &entry : entries)
    needed.insert(StringRef(entry.spec.plugin).lower());
  for (const std::string &name : needed)
    if (const std::string file = (folder + "/" + name + ".so").str();
        !plugins.contains(name) && llvm::sys::fs::exists(file))
      TAC_TRY(addPluginFile(file));
  return Error::success();
}

Error Registry::addPluginFile(StringRef file) {
  TAC_ASSIGN(std::shared_ptr<const Plugin> plugin, Plugin::load(file));
  return plugin ? addPlugin(std::move(plugin)) : Error::success();
}

/// Of two specs with one name, the one that extends the other counts.
Error Registry::addFolderSpec(const SpecSource &source) {
  TAC_ASSIGN(DeviceSpec spec,
             parseSpec(source.text, source.path, [&](StringRef name) { return findSpec(name); }));
  const Entry *other = find(spec.name);
  if (!other)
    entries.push_back({std::move(spec), false});
  else if (extends(spec, other->spec))
    entries[other - entries.data()].spec = std::move(spec);
  else if (!extends(other->spec, spec))
    return fail("{0} and {1} both describe a device named {2}", other->spec.path, spec.path,
                spec.name);
  return Error::success();
}

Error Registry::addFolderSpecs(ArrayRef<std::string> files) {
  return addSpecFiles(files, [&](const SpecSource &source) { return addFolderSpec(source); });
}

Error Registry::addFolder(StringRef folder) {
  std::error_code code;
  std::set<std::string> files;
  for (std::filesystem::directory_iterator file(folder.str(), code), end; !code && file != end;
       file.increment(code))
    if (!file->path().filename().string().starts_with('.'))
      files.insert(file->path());
  if (code)
    return fail("{0}: cannot read the plugin folder: {1}", folder, code.message());
  if (!folders.insert(std::filesystem::canonical(folder.str(), code).string()).second)
    return Error::success();

  std::vector<std::string> specFiles;
  for (const std::string &file : files) {
    if (StringRef(file).ends_with_insensitive(".so"))
      TAC_TRY(addPluginFile(file));
    else if (isSpecFile(file))
      specFiles.push_back(file);
  }
  return addFolderSpecs(specFiles);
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

const DeviceSpec *Registry::findSpec(StringRef name) const {
  const Entry *entry = find(name);
  return entry ? &entry->spec : nullptr;
}

std::vector<const DeviceSpec *> Registry::ownSpecs() const {
  std::vector<const DeviceSpec *> own;
  for (const Entry &entry : entries)
    if (entry.fromUser)
      own.push_back(&entry.spec);
  return own;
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
    return fail(
        "{0}: it needs the plugin '{1}', but those in the <plugins> folders call themselves {2}",
        spec.path, spec.plugin,
        llvm::join(std::set<StringRef>(plugins.keys().begin(), plugins.keys().end()), ", "));
  return Device::create(spec, std::move(plugin));
}

Expected<const DeviceSpec *> Registry::named(StringRef name) const {
  if (const Entry *entry = find(name))
    return &entry->spec;
  const auto names =
      llvm::map_to_vector(specs(), [](const DeviceSpec *spec) { return StringRef(spec->name); });
  return fail(ErrorKind::BadOptions,
              "no device is named '{0}'; {1}. Add backends with <plugins> DIR or <spec> FILE", name,
              names.empty() ? "none is loaded" : "those loaded are " + llvm::join(names, ", "));
}

std::vector<const DeviceSpec *> Registry::defaults() const {
  // A host that the user brings takes the place of the installed one.
  const bool ownHost =
      llvm::any_of(entries, [](const Entry &entry) { return entry.fromUser && entry.spec.isHost; });
  std::vector<const DeviceSpec *> chosen = specs();
  llvm::erase_if(chosen, [&](const DeviceSpec *spec) {
    const Entry &entry = *find(spec->name);
    return !entry.fromUser && (!spec->isDefault || entry.isOnlyByName || (spec->isHost && ownHost));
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
    TAC_ASSIGN(const DeviceSpec *host, named(hostFor(chosen.getArrayRef())));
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
