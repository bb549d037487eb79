// Models from text, scratch files and the unpacking of errors, for unit tests.
#pragma once

#include "core/formats/mlir/MlirText.h"
#include "core/ir/Constants.h"
#include "core/ir/Dialect.h"

#include "llvm/Support/FileSystem.h"

#include <filesystem>
#include <fstream>

namespace tac {

/// An error ends the test, with its message.
inline void require(Error error) {
  if (error)
    throw std::runtime_error(llvm::toString(std::move(error)));
}

template <typename T>
T require(Expected<T> result) {
  require(result.takeError());
  return std::move(*result);
}

/// Empty if there is no error.
template <typename T>
std::string messageOf(Expected<T> result) {
  return llvm::toString(result.takeError());
}

template <typename T>
std::string rawBytes(const std::vector<T> &values) {
  return Bytes::own(values).data.str();
}

template <typename T>
std::vector<T> numbersIn(const std::vector<char> &bytes) {
  return Numbers<T>(Bytes::own(bytes)).vec();
}

/// A module, with the context that owns it.
struct TextModel {
  explicit TextModel(const std::string &text) : module(require(readText(text, "text", *context))) {}

  FuncOp main() { return module->lookupSymbol<FuncOp>("main"); }
  Value input(unsigned index = 0) { return main().getArgument(index); }
  /// Counts only operators, not constants.
  Operation *op(int index) { return *std::next(operatorsOf(main()).begin(), index); }
  Value result(int index) { return op(index)->getResult(0); }

  std::unique_ptr<MLIRContext> context = makeContext();
  mlir::OwningOpRef<ModuleOp> module;
};

class ScratchFolder {
public:
  ScratchFolder() {
    require(llvm::errorCodeToError(llvm::sys::fs::createUniqueDirectory("tac-test", folder)));
  }
  ScratchFolder(const ScratchFolder &) = delete;
  ScratchFolder &operator=(const ScratchFolder &) = delete;
  ~ScratchFolder() { std::filesystem::remove_all(folder.c_str()); }

  std::string pathOf(StringRef name) const { return (folder + "/" + name).str(); }
  /// Gives the file's path.
  std::string write(StringRef name, const std::string &content) const {
    std::ofstream(pathOf(name), std::ios::binary) << content;
    return pathOf(name);
  }

private:
  llvm::SmallString<128> folder;
};

} // namespace tac
