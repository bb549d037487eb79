#include "core/devices/Plugin.h"

#include "core/support/Files.h"

#include "llvm/Support/SaveAndRestore.h"

#include <dlfcn.h>
#include <elf.h>
#include <filesystem>

namespace tac {
namespace {

constexpr const char *entryName = "tacGetPlugin";
constexpr uint64_t maxPluginBytes = uint64_t{16} << 30;

thread_local const Plugin::Call *activeCall = nullptr;

struct Message : TacMessage {
  Message()
      : TacMessage{TAC_END_OF(TacMessage, set), [](TacMessage *self, const char *text) {
                     static_cast<Message *>(self)->text = text ? text : "";
                   }} {}
  std::string text = "it gave no reason";
};

/// Detects a truncated library, by the ELF section header table, which comes last in the file.
bool isWholeLibrary(llvm::StringRef file) {
  Elf64_Ehdr header{};
  std::memcpy(&header, file.data(), std::min(file.size(), sizeof(header)));
  return file.size() > sizeof(header) && file.starts_with(ELFMAG) &&
         (header.e_ident[EI_CLASS] != ELFCLASS64 ||
          header.e_shoff + uint64_t{header.e_shnum} * header.e_shentsize <= file.size());
}

} // namespace

const Plugin::Call *Plugin::currentCall() { return activeCall; }

Expected<std::shared_ptr<const Plugin>> Plugin::load(llvm::StringRef path) {
  TAC_ASSIGN(const SharedBuffer file, within(path, readFile(path, maxPluginBytes)));
  if (!isWholeLibrary(file->getBuffer()))
    return fail(ErrorKind::Backend, "{0}: not a shared library, or one that is cut short", path);
  if (!file->getBuffer().contains(entryName))
    return nullptr;

  const std::string origin = path.str();
  const Call loading{origin.c_str(), "loading"};
  const llvm::SaveAndRestore scope(activeCall, &loading);
  // Binding now reports a missing symbol here, and not as a crash in the middle of a run.
  void *handle = dlopen(std::filesystem::absolute(origin).c_str(), RTLD_NOW | RTLD_LOCAL);
  if (!handle)
    return fail(ErrorKind::Backend, "{0}: cannot load the plugin: {1}", path, dlerror());
  const std::shared_ptr<void> library(handle, dlclose);
  auto *const entry = reinterpret_cast<decltype(&tacGetPlugin)>(dlsym(handle, entryName));
  if (!entry)
    return fail(ErrorKind::Backend,
                "{0}: it does not export {1}; declare that function by including tac/plugin.h",
                path, entryName);
  return fromTable(entry(TAC_ABI_VERSION), path, library);
}

Expected<std::shared_ptr<const Plugin>>
Plugin::fromTable(const TacPlugin *table, llvm::StringRef origin, std::shared_ptr<void> library) {
  if (!table || !TAC_HAS(TacPlugin, table, name))
    return fail(ErrorKind::Backend, "{0}: the plugin has no table for ABI version {1}", origin,
                TAC_ABI_VERSION);
  if (table->abi_version == 0 || table->abi_version > TAC_ABI_VERSION)
    return fail(ErrorKind::Backend,
                "{0}: the plugin is for ABI version {1}, but this driver has version {2}; update "
                "one of them",
                origin, table->abi_version, TAC_ABI_VERSION);
  if (!table->name || *table->name == '\0')
    return fail(ErrorKind::Backend, "{0}: the plugin has no name", origin);
  auto plugin = std::make_shared<Plugin>();
  std::memcpy(&plugin->table, table, std::min(table->size, sizeof(TacPlugin)));
  if (plugin->table.load && (!plugin->table.run || !plugin->table.unload))
    return fail(ErrorKind::Backend, "{0}: a plugin with `load` needs `run` and `unload` too",
                origin);
  plugin->name = table->name;
  plugin->origin = origin;
  plugin->library = std::move(library);
  return plugin;
}

Expected<Plugin::Refusal> Plugin::ask(const char *what,
                                      llvm::function_ref<TacStatus(TacMessage *)> call,
                                      std::string *answer) const {
  const Call current{origin.c_str(), what};
  const llvm::SaveAndRestore scope(activeCall, &current);
  Message message;
  try {
    const TacStatus status = call(&message);
    if (status == TAC_OK && answer)
      *answer = std::move(message.text);
    if (status == TAC_OK)
      return std::nullopt;
    if (status == TAC_REFUSED)
      return std::move(message.text);
  } catch (...) {
    message.text = "it threw an exception";
  }
  return fail(ErrorKind::Backend, "{0}: {1} failed: {2}", origin, what, message.text);
}

Error Plugin::require(const char *what, llvm::function_ref<TacStatus(TacMessage *)> call) const {
  TAC_ASSIGN(const Refusal refusal, ask(what, call));
  return refusal ? fail(ErrorKind::Backend, "{0}: {1} failed: {2}", origin, what, *refusal)
                 : Error::success();
}

} // namespace tac
