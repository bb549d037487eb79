#include "core/devices/AnswerCache.h"

#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

namespace tac {
namespace {

constexpr uint64_t mostCachedBytes = uint64_t{1} << 30;
constexpr llvm::StringLiteral accepted = "+", refused = "-";

std::optional<std::string> cacheFolder() {
  const std::string chosen = llvm::sys::Process::GetEnv("TAC_CACHE").value_or("");
  if (!chosen.empty())
    return chosen == "off" ? std::nullopt : std::optional(chosen);
  llvm::SmallString<128> folder;
  return llvm::sys::path::cache_directory(folder) ? std::optional((folder + "/tac").str())
                                                  : std::nullopt;
}

std::string digestOf(ArrayRef<StringRef> parts) {
  llvm::BLAKE3 hash;
  for (const StringRef part : parts) {
    hash.update(std::to_string(part.size()) + ":");
    hash.update(part);
  }
  return llvm::toHex(hash.final<16>());
}

/// An entry is a digest of the rest, a sign, and the blob or the reason.
std::optional<Answer<std::string>> readEntry(const std::string &path) {
  const auto file = llvm::MemoryBuffer::getFile(path);
  const auto [digest, rest] = (file ? (*file)->getBuffer() : "").split('\n');
  if (rest.empty() || digest != digestOf(rest))
    return std::nullopt;
  std::string text = rest.drop_front().str();
  return rest.starts_with(accepted) ? Answer<std::string>{std::move(text), std::nullopt}
                                    : Answer<std::string>{"", std::move(text)};
}

} // namespace

Expected<Answer<std::string>>
rememberOnDisk(StringRef pluginFile, ArrayRef<StringRef> key,
               llvm::function_ref<Expected<Answer<std::string>>()> ask) {
  const std::optional<std::string> folder = cacheFolder();
  const auto code = llvm::MemoryBuffer::getFile(pluginFile);
  if (!folder || !code)
    return ask();
  // pruneCache removes only files with this prefix.
  const std::string path =
      *folder + "/llvmcache-" + digestOf({(*code)->getBuffer(), digestOf(key)});
  if (std::optional<Answer<std::string>> known = readEntry(path))
    return std::move(*known);
  TAC_ASSIGN(Answer<std::string> answer, ask());
  if (llvm::sys::fs::create_directories(*folder))
    return answer;
  const std::string entry =
      (answer.refusal ? refused + *answer.refusal : accepted + answer.value).str();
  llvm::consumeError(llvm::writeToOutput(path, [&](llvm::raw_ostream &stream) {
    stream << digestOf(StringRef(entry)) << '\n' << entry;
    return Error::success();
  }));
  llvm::CachePruningPolicy policy;
  policy.MaxSizeBytes = mostCachedBytes;
  llvm::pruneCache(*folder, policy);
  return answer;
}

} // namespace tac
