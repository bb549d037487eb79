// Keeps LiteRT's chatter off the user's terminal.
#pragma once

#include <string>

namespace tac::litert {

/// LiteRT writes to standard error while it loads a model, and has no switch for that. While any of
/// these objects lives, that stream is collected. Lines that are not LiteRT's are passed on.
class RuntimeLog {
public:
  RuntimeLog();
  RuntimeLog(const RuntimeLog &) = delete;
  RuntimeLog &operator=(const RuntimeLog &) = delete;
  ~RuntimeLog();

  /// The error lines collected so far.
  static std::string errors();
};

} // namespace tac::litert
