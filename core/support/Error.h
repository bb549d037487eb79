// Errors meant for users, and the shorthands that pass them up.
#pragma once

#include "llvm/Support/Error.h"
#include "llvm/Support/FormatVariadic.h"

namespace tac {

using llvm::Error;
using llvm::Expected;

enum class ErrorKind : uint8_t {
  BadInput,   ///< A model, spec, plan or sample is damaged or does not fit.
  BadOptions, ///< The options contradict each other, or one has no effect.
  Usage,      ///< A command line cannot be parsed. The library never gives this.
  Infeasible, ///< No plan meets the pins, the limits or the accuracy floor.
  Backend,    ///< A plugin, or the runtime behind it, failed.
  System,     ///< A file could not be read or written.
};

/// A message refers to an option as `<min_sqnr>`. Each front end spells that in its own way.
class Failure : public llvm::ErrorInfo<Failure, llvm::StringError> {
public:
  static char ID; // NOLINT(readability-identifier-naming): the name is LLVM's.
  Failure(ErrorKind kind, const llvm::Twine &message)
      : ErrorInfo(message, llvm::inconvertibleErrorCode()), kind(kind) {}

  ErrorKind kind;
};

/// The kind of an error, which stays unhandled. One from LLVM itself counts as System.
ErrorKind kindOf(Error &error);

template <typename... Args>
Error fail(ErrorKind kind, const char *format, Args &&...args) {
  return llvm::make_error<Failure>(kind, llvm::formatv(format, std::forward<Args>(args)...).str());
}

template <typename... Args>
Error fail(const char *format, Args &&...args) {
  return fail(ErrorKind::BadInput, format, std::forward<Args>(args)...);
}

/// Puts the file, op or tensor at fault in front of an error's message.
inline Error within(const llvm::Twine &culprit, Error error) {
  if (!error)
    return error;
  const ErrorKind kind = kindOf(error);
  return llvm::make_error<Failure>(kind, culprit + ": " + llvm::toString(std::move(error)));
}

template <typename T>
Expected<T> within(const llvm::Twine &culprit, Expected<T> result) {
  if (!result)
    return within(culprit, result.takeError());
  return result;
}

} // namespace tac

#define TAC_JOIN_TOKENS(a, b) a##b
#define TAC_JOIN(a, b) TAC_JOIN_TOKENS(a, b)

/// Returns from the caller if `call` gives an error.
#define TAC_TRY(call)                                                                              \
  do {                                                                                             \
    if (::llvm::Error failure = (call))                                                            \
      return failure;                                                                              \
  } while (false)

/// Stores the value of an Expected in `target`, or returns its error from the caller.
// NOLINTBEGIN(bugprone-macro-parentheses): `target` may be a declaration.
#define TAC_ASSIGN(target, call)                                                                   \
  auto TAC_JOIN(result, __LINE__) = (call);                                                        \
  if (!TAC_JOIN(result, __LINE__))                                                                 \
    return TAC_JOIN(result, __LINE__).takeError();                                                 \
  target = std::move(*TAC_JOIN(result, __LINE__))
// NOLINTEND(bugprone-macro-parentheses)
