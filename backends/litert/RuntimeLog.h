// Captures LiteRT's log, so that it does not reach the user's terminal.
#pragma once

#include <cstdint>
#include <string>

namespace tac::litert {

/// LiteRT writes to standard error while it loads a model, and has no switch for that. While any of
/// these objects lives, that stream is collected.
class RuntimeLog {
public:
  /// What becomes of lines that lack LiteRT's prefixes.
  enum class Others : uint8_t { PassOn, Drop };

  explicit RuntimeLog(Others others = Others::PassOn);
  RuntimeLog(const RuntimeLog &) = delete;
  RuntimeLog &operator=(const RuntimeLog &) = delete;
  ~RuntimeLog();

  /// Return the captured text so far: all of it, or only the errors.
  static std::string text();
  static std::string errors();

private:
  Others others;
};

} // namespace tac::litert
