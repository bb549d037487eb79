// A backend's code, and the guards around each call into it.
#pragma once

#include "core/support/Error.h"

#include "tac/plugin.h"

#include <memory>
#include <optional>

namespace tac {

class Plugin {
public:
  /// Loads a plugin. Returns null, without running any of its code, if the library is not a plugin.
  static Expected<std::shared_ptr<const Plugin>> load(llvm::StringRef path);
  /// Wraps a backend that is linked into the program. `origin` names it in messages.
  static Expected<std::shared_ptr<const Plugin>> fromTable(const TacPlugin *table,
                                                           llvm::StringRef origin,
                                                           std::shared_ptr<void> library = nullptr);

  /// The reason for TAC_REFUSED; nothing for TAC_OK.
  using Refusal = std::optional<std::string>;

  /// Makes one call, whose last parameter is the message. `what` names the call if it fails.
  /// A message that comes with TAC_OK goes into `answer`.
  Expected<Refusal> ask(const char *what, llvm::function_ref<TacStatus(TacMessage *)> call,
                        std::string *answer = nullptr) const;
  /// Like ask(), but a refusal is an error.
  Error require(const char *what, llvm::function_ref<TacStatus(TacMessage *)> call) const;

  /// The plugin call that this thread is in, for the crash handler. currentCall() is null outside
  /// one.
  struct Call {
    const char *plugin, *what;
  };
  static const Call *currentCall();

  /// Functions that the plugin's own table is too old to have are null.
  TacPlugin table{};
  std::string name, origin;

private:
  std::shared_ptr<void> library;
};

} // namespace tac
