// Rejects options that would otherwise have no effect. Every error is a usage error.
#pragma once

#include "core/commands/CommandLine.h"

namespace tac {

inline std::string spellingOf(const cl::Option &flag) {
  return ((flag.ArgStr.size() == 1 ? "-" : "--") + flag.ArgStr).str();
}

/// Fails if one of the flags was given. `why` follows its name in the message.
inline Error refuseGiven(std::initializer_list<const cl::Option *> flags, StringRef why) {
  for (const cl::Option *flag : flags)
    if (flag->getNumOccurrences() > 0)
      return asUsage(fail("{0} {1}", spellingOf(*flag), why));
  return Error::success();
}

/// An empty text would count as not given.
inline Error refuseEmpty(std::initializer_list<const Text *> flags) {
  for (const Text *flag : flags)
    if (flag->empty())
      TAC_TRY(refuseGiven({flag}, "needs a value"));
  return Error::success();
}

inline Error refuseZero(std::initializer_list<const cl::opt<unsigned> *> flags) {
  for (const cl::opt<unsigned> *flag : flags)
    if (*flag == 0)
      TAC_TRY(refuseGiven({flag}, "takes a number from 1 up"));
  return Error::success();
}

inline Error refuseSharedOutput(const Text &first, const Text &second) {
  if (!first.empty() && first.getValue() == second.getValue())
    return asUsage(
        fail("{0} and {1} must go to different files", spellingOf(first), spellingOf(second)));
  return Error::success();
}

/// Nothing without --measurements.
inline Expected<std::optional<Measurements>> readGiven(const MeasurementFlags &flags) {
  std::optional<Measurements> given;
  if (!flags.empty()) {
    TAC_ASSIGN(given, flags.read());
  }
  if (!given || given->source != Measurements::Source::Vela)
    TAC_TRY(refuseGiven({&flags.clockMhz}, "is only for --measurements that come from Vela"));
  return given;
}

} // namespace tac
