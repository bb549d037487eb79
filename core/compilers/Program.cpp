#include "core/compilers/Program.h"

#include "core/firmware/FlatModel.h"
#include "core/ir/Names.h"
#include "core/support/Child.h"

#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

#include <filesystem>

namespace tac {
namespace {

std::filesystem::path liteRtFolder() {
  const std::filesystem::path program = llvm::sys::fs::getMainExecutable("", nullptr);
  std::error_code ignored;
  const std::filesystem::path path =
      std::filesystem::weakly_canonical(llvm::sys::Process::GetEnv("TAC_LITERT")
                                            .value_or(program.parent_path() / "../lib/tac/litert"),
                                        ignored);
  return path.extension() == ".so" ? path.parent_path() : path;
}

/// The last lines that speak of a failure, or else the last lines.
std::string complaintsIn(StringRef output) {
  SmallVector<StringRef> lines;
  output.split(lines, '\n', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  const auto errors = llvm::filter_to_vector(lines, [](StringRef line) {
    return (line.contains_insensitive("error") && !line.starts_with("WARNING")) ||
           line.contains("Could not load");
  });
  std::string text;
  for (const StringRef line :
       ArrayRef(errors.empty() ? ArrayRef(lines) : ArrayRef(errors)).take_back(3))
    text += "\n  " + line.trim().take_front(300).str();
  return text;
}

std::string adviceOf(const CompilerSpec &compiler) {
  return compiler.needs.empty() ? "" : "\n  It needs " + compiler.needs;
}

} // namespace

Expected<std::string> findCompiler(const CompilerSpec &compiler, StringRef name,
                                   StringRef bundled) {
  std::string path = compiler.program;
  if (path.empty()) {
    const llvm::ErrorOr<std::string> onPath = llvm::sys::findProgramByName(name);
    path = onPath ? *onPath : (liteRtFolder() / bundled.str()).lexically_normal().string();
  }
  if (!llvm::sys::fs::can_execute(path))
    return fail(ErrorKind::Backend, "its compiler, {0}, is not installed{1}",
                compiler.program.empty() ? name : path, adviceOf(compiler));
  return path;
}

Expected<std::string> runCompiler(const CompilerSpec &compiler, std::vector<std::string> command,
                                  StringRef file, const std::string &path) {
  OutputFiles files;
  TAC_TRY(files.stage(path, [&](llvm::raw_ostream &stream) { stream << file; }));
  TAC_TRY(files.commit());
  llvm::append_range(command, compiler.arguments);
  std::map<std::string, std::string> variables;
  if (std::vector<std::string> folders = compiler.libraryPath; !folders.empty()) {
    if (const auto inherited = llvm::sys::Process::GetEnv("LD_LIBRARY_PATH");
        inherited && !inherited->empty())
      folders.push_back(*inherited);
    variables["LD_LIBRARY_PATH"] = llvm::join(folders, ":");
  }
  TAC_ASSIGN(ChildResult result, runChild(command, compiler.timeLimitSeconds, variables));
  if (result.timedOut)
    return fail(ErrorKind::Backend, "{0}: {1}, which is the spec's `time_limit_s`", command[0],
                result.problem);
  if (!result.problem.empty())
    return fail(ErrorKind::Backend, "{0} failed: {1}{2}{3}", command[0], result.problem,
                complaintsIn(result.output), adviceOf(compiler));
  return std::move(result.output);
}

Expected<std::string> readCompiled(const std::string &path) {
  Expected<SharedBuffer> file = readFile(path, maxModelBytes);
  if (Error error = file ? verifiedModel((*file)->getBuffer()).takeError() : file.takeError())
    return fail(ErrorKind::Backend, "the output of its compiler: {0}",
                llvm::toString(std::move(error)));
  return (*file)->getBuffer().str();
}

mlir::OwningOpRef<ModuleOp> copyForCompiler(ModuleOp module) {
  mlir::OwningOpRef<ModuleOp> copy = module.clone();
  for (const StringRef name :
       {llvm::StringLiteral("tac_placement"), metadata_name::controlDependencies,
        metadata_name::offlineMemoryPlan})
    setMetadata(*copy, name, std::nullopt);
  copy.get()->removeAttr(model_key::archive);
  return copy;
}

} // namespace tac
