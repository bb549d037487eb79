#include "core/support/Error.h"

namespace tac {

char Failure::ID = 0;

ErrorKind kindOf(Error &error) {
  std::optional<ErrorKind> kind;
  error = llvm::handleErrors(std::move(error), [&](std::unique_ptr<Failure> failure) {
    kind = kind.value_or(failure->kind);
    return Error(std::move(failure));
  });
  return kind.value_or(ErrorKind::System);
}

} // namespace tac
