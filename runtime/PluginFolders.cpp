#include "runtime/PluginFolders.h"

#include "runtime/PluginLibrary.h"

#include <boost/dll/runtime_symbol_info.hpp>

#include <set>
#include <sstream>
#include <strings.h>

namespace tac::runtime {

struct PluginFolders::Device {
  Device(PluginLibrary library, std::string name, DeviceSetup setup)
      : library(std::move(library)), name(std::move(name)), setup(std::move(setup)) {}
  Device(const Device &) = delete;
  Device &operator=(const Device &) = delete;
  ~Device() {
    if (handle && library.table.destroy)
      library.table.destroy(handle);
  }

  PluginLibrary library;
  std::string name;
  DeviceSetup setup;
  std::vector<const char *> optionNames, optionValues;
  TacSpec spec{};
  TacDevice *handle = nullptr;
};

namespace {

namespace fs = std::filesystem;

struct Message : TacMessage {
  Message()
      : TacMessage{TAC_END_OF(TacMessage, set), [](TacMessage *self, const char *text) {
                     static_cast<Message *>(self)->text = text ? text : "";
                   }} {}

  /// Throws unless the status is TAC_OK.
  void check(TacStatus status, const std::string &device) const {
    if (status == TAC_REFUSED)
      throw Refused(text);
    if (status != TAC_OK)
      throw std::runtime_error(device + ": " + text);
  }

  std::string text;
};

class PluginExecutable final : public Executable {
public:
  PluginExecutable(std::shared_ptr<PluginFolders::Device> owner, const TacModel &model)
      : device(std::move(owner)), table(device->library.table) {
    if (!table.load)
      throw Refused("its plugin does not execute models");
    message.check(table.load(device->handle, &model, &handle, &message), device->name);
  }
  ~PluginExecutable() override { table.unload(handle); }

  Buffers run(Buffers inputs) override {
    const TacBuffer *const *outputs = nullptr;
    size_t count = 0;
    message.check(table.run(handle, inputs.data(), inputs.size(), &outputs, &count, &message),
                  device->name);
    return {outputs, count};
  }

  bool runInto(Buffers inputs, std::span<const TacDestination *const> outputs) override {
    const TacStatus status = table.run_into
                                 ? table.run_into(handle, inputs.data(), inputs.size(),
                                                  outputs.data(), outputs.size(), &message)
                                 : TAC_REFUSED;
    if (status != TAC_REFUSED)
      message.check(status, device->name);
    return status == TAC_OK;
  }

private:
  std::shared_ptr<PluginFolders::Device> device;
  const TacPlugin &table;
  TacExecutable *handle = nullptr;
  Message message;
};

/// The libraries in the folders. Those with the given stem come first.
std::vector<fs::path> librariesIn(const std::vector<std::string> &folders,
                                  const std::string &stem) {
  std::vector<fs::path> all, others;
  for (const std::string &folder : folders) {
    std::error_code code;
    std::set<fs::path> files;
    for (fs::directory_iterator file(folder, code), end; !code && file != end; file.increment(code))
      if (file->path().filename().string().find(".so") != std::string::npos)
        files.insert(file->path());
    for (const fs::path &file : files)
      (file.stem() == stem ? all : others).push_back(file);
  }
  all.insert(all.end(), others.begin(), others.end());
  return all;
}

PluginLibrary findPlugin(const std::vector<std::string> &folders, const std::string &name) {
  for (const fs::path &path : librariesIn(folders, name)) {
    try {
      const std::optional<PluginLibrary> library =
          path.extension() == ".so" ? openPlugin(path) : std::nullopt;
      if (library && strcasecmp(library->table.name, name.c_str()) == 0)
        return *library;
    } catch (const std::runtime_error &error) {
      // Another device's broken plugin is no concern of this one.
      if (path.stem() == name)
        throw Refused(path.string() + ": " + error.what());
    }
  }
  throw Refused("the plugin '" + name + "' is not in the plugin folders");
}

/// A model never chooses where code is loaded from, so only the folders are searched.
std::string findDelegate(const std::vector<std::string> &folders, const std::string &file) {
  for (const fs::path &path : librariesIn(folders, ""))
    if (path.filename() == file)
      return path;
  throw Refused("the delegate " + file + " is not in the plugin folders");
}

} // namespace

PluginFolders::PluginFolders(const char *listed, DeviceSetups setups) : setups(std::move(setups)) {
  listed = listed ? listed : std::getenv("TAC_PLUGIN_PATH");
  std::istringstream list(listed ? listed : "");
  for (std::string folder; std::getline(list, folder, ':');)
    if (!folder.empty())
      folders.push_back(folder);
  folders.push_back(fs::weakly_canonical(boost::dll::this_line_location()).parent_path() /
                    "tac/plugins");
}

bool PluginFolders::isHost(const std::string &device) const { return device == defaultHost; }

std::shared_ptr<PluginFolders::Device> PluginFolders::start(const std::string &name,
                                                            const DeviceSetup &setup) const {
  auto device = std::make_shared<Device>(findPlugin(folders, setup.plugin), name, setup);
  if (!setup.delegate.empty())
    device->setup.delegate = findDelegate(folders, setup.delegate);
  for (const auto &[key, value] : device->setup.options) {
    device->optionNames.push_back(key.c_str());
    device->optionValues.push_back(value.c_str());
  }
  device->spec = {TAC_END_OF(TacSpec, delegate), device->name.c_str(),
                  device->optionNames.data(),    device->optionValues.data(),
                  device->optionNames.size(),    "",
                  device->setup.delegate.c_str()};
  Message message;
  TacDevice *handle = nullptr;
  if (const auto create = device->library.table.create;
      create && create(&device->spec, &handle, &message) != TAC_OK)
    throw Refused(message.text);
  device->handle = handle;
  return device;
}

std::unique_ptr<Executable> PluginFolders::load(const std::string &name, const TacModel &model) {
  const auto setup = setups.find(name);
  if (setup == setups.end() && !isHost(name))
    throw Refused(noBackendMessage);
  std::shared_ptr<Device> &device = started[name];
  if (!device)
    device = start(name, setup == setups.end() ? DeviceSetup{"cpu"} : setup->second);
  return std::make_unique<PluginExecutable>(device, model);
}

std::unique_ptr<Executable> PluginFolders::loadOnHost(const TacModel &model) {
  return load(defaultHost, model);
}

} // namespace tac::runtime
