// A TFLite external delegate, attached to LiteRT as one of its accelerators.
#pragma once

#include "litert/Api.h"

#include <memory>
#include <string>
#include <vector>

namespace tac::litert {

class ExternalDelegate {
public:
  /// Throws if the library is no delegate, or cannot make one with these options.
  ExternalDelegate(const std::string &path, std::vector<const char *> keys,
                   std::vector<const char *> values);

  /// This object must outlast the environment.
  void registerWith(Handle environment) const;

private:
  using Create = void *(*)(const char *const *, const char *const *, size_t,
                           void (*)(const char *));

  /// Creates an instance of the delegate. Returns null on failure.
  void *instantiate() const;

  std::unique_ptr<void, int (*)(void *)> library;
  std::vector<const char *> keys, values;
  Create create;
  void (*destroy)(void *);
};

/// While it lives, accelerators on this thread take their delegates from `delegate`. LiteRT gives
/// their callbacks no pointer of ours.
class DelegateScope {
public:
  explicit DelegateScope(const ExternalDelegate *delegate);
  DelegateScope(const DelegateScope &) = delete;
  DelegateScope &operator=(const DelegateScope &) = delete;
  ~DelegateScope();
};

} // namespace tac::litert
