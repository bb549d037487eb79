// Finds a vendor's compiler, and runs it on a model in a child process.
#pragma once

#include "core/devices/DeviceSpec.h"
#include "core/support/Files.h"

namespace tac {

/// Returns the spec's `program`, or else `name` on PATH, or else `bundled`, which is relative to
/// the folder of LiteRT's Python package.
Expected<std::string> findCompiler(const CompilerSpec &compiler, StringRef name, StringRef bundled);

/// Writes `file` to `path`, runs the command with the spec's `arguments`, and returns all that it
/// printed.
Expected<std::string> runCompiler(const CompilerSpec &compiler, std::vector<std::string> command,
                                  StringRef file, const std::string &path);

/// Reads the model that a compiler wrote, and verifies it.
Expected<std::string> readCompiled(const std::string &path);

/// A copy of the model without the parts that a compiler would make untrue.
mlir::OwningOpRef<ModuleOp> copyForCompiler(ModuleOp module);

} // namespace tac
