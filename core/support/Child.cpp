#include "core/support/Child.h"

#include "core/support/Files.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"

#include <csignal>
#include <thread>
#include <unistd.h>

namespace tac {
namespace {

/// Waits for the child and returns its exit status, or nullopt if it had to be killed. LLVM's own
/// time limit is a single alarm for all threads.
std::optional<int> await(const llvm::sys::ProcessInfo &child, int64_t seconds,
                         std::string &problem) {
  const auto start = std::chrono::steady_clock::now();
  while (
      std::chrono::floor<std::chrono::seconds>(std::chrono::steady_clock::now() - start).count() <
      seconds) {
    if (const llvm::sys::ProcessInfo ended = llvm::sys::Wait(child, 0, &problem); ended.Pid != 0)
      return ended.ReturnCode;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  kill(child.Pid, SIGKILL);
  llvm::sys::Wait(child, std::nullopt);
  return std::nullopt;
}

std::vector<std::string> environmentWith(const std::map<std::string, std::string> &variables) {
  std::vector<std::string> entries;
  for (char *const *entry = environ; *entry; ++entry)
    if (!variables.contains(llvm::StringRef(*entry).split('=').first.str()))
      entries.emplace_back(*entry);
  for (const auto &[name, value] : variables)
    entries.push_back(llvm::formatv("{0}={1}", name, value));
  return entries;
}

} // namespace

Expected<ChildResult> runChild(llvm::ArrayRef<std::string> command, int64_t timeLimitSeconds,
                               const std::map<std::string, std::string> &variables) {
  llvm::SmallString<64> log;
  TAC_TRY(llvm::errorCodeToError(llvm::sys::fs::createTemporaryFile("tac-child", "txt", log)));
  const llvm::FileRemover remover(log);
  const std::vector<std::string> environment = environmentWith(variables);
  ChildResult result;
  const llvm::sys::ProcessInfo child =
      llvm::sys::ExecuteNoWait(command[0], llvm::to_vector_of<llvm::StringRef>(command),
                               llvm::to_vector_of<llvm::StringRef>(environment),
                               {llvm::StringRef(), log.str(), log.str()}, 0, &result.problem);
  if (child.Pid == 0)
    return fail(ErrorKind::System, "cannot start {0}: {1}", command[0], result.problem);
  const std::optional<int> status = await(child, timeLimitSeconds, result.problem);
  result.timedOut = !status;
  if (!status)
    result.problem =
        llvm::formatv("it did not end within the time limit of {0} s", timeLimitSeconds);
  else if (*status != 0 && result.problem.empty())
    result.problem = "status " + std::to_string(*status);
  TAC_ASSIGN(const SharedBuffer file, readFile(log, UINT32_MAX));
  result.output = file->getBuffer();
  return result;
}

Error withScratchFolder(llvm::function_ref<Error(const std::string &)> use) {
  llvm::SmallString<64> folder;
  if (const std::error_code code = llvm::sys::fs::createUniqueDirectory("tac", folder))
    return fail(ErrorKind::System, "cannot make a temporary folder: {0}", code.message());
  std::ignore = llvm::sys::fs::make_absolute(folder);
  Error error = use(folder.str().str());
  std::ignore = llvm::sys::fs::remove_directories(folder);
  return error;
}

} // namespace tac
