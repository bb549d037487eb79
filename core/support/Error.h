// Errors meant for users, and the shorthands that pass them up.
#pragma once

#include "llvm/Support/Error.h"
#include "llvm/Support/FormatVariadic.h"

namespace tac {

using llvm::Error;
using llvm::Expected;

template <typename... Args>
Error fail(const char *format, Args &&...args) {
  return llvm::createStringError(llvm::formatv(format, std::forward<Args>(args)...).str());
}

/// Puts the file, op or tensor at fault in front of an error's message.
inline Error within(const llvm::Twine &culprit, Error error) {
  if (!error)
    return error;
  return llvm::createStringError(culprit + ": " + llvm::toString(std::move(error)));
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
