#include "core/devices/Plugin.h"

#include "runtime/PluginLibrary.h"

#include "llvm/Support/SaveAndRestore.h"

namespace tac {
namespace {

thread_local const Plugin::Call *activeCall = nullptr;

struct Message : TacMessage {
  Message()
      : TacMessage{TAC_END_OF(TacMessage, set), [](TacMessage *self, const char *text) {
                     static_cast<Message *>(self)->text = text ? text : "";
                   }} {}
  std::string text = "it gave no reason";
};

} // namespace

const Plugin::Call *Plugin::currentCall() { return activeCall; }

Expected<std::shared_ptr<const Plugin>> Plugin::load(llvm::StringRef path) {
  const std::string origin = path.str();
  const Call loading{origin.c_str(), "loading"};
  const llvm::SaveAndRestore scope(activeCall, &loading);
  try {
    const std::optional<runtime::PluginLibrary> library = runtime::openPlugin(origin);
    if (!library)
      return nullptr;
    return fromTable(&library->table, path, library->handle);
  } catch (const std::exception &error) {
    return fail(ErrorKind::Backend, "{0}: {1}", path, error.what());
  }
}

Expected<std::shared_ptr<const Plugin>>
Plugin::fromTable(const TacPlugin *table, llvm::StringRef origin, std::shared_ptr<void> library) {
  auto plugin = std::make_shared<Plugin>();
  try {
    plugin->table = runtime::checkedTable(table);
  } catch (const std::runtime_error &error) {
    return fail(ErrorKind::Backend, "{0}: {1}", origin, error.what());
  }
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
