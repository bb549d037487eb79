#include "core/support/Files.h"

#include "core/support/Text.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/raw_ostream.h"

#include <filesystem>
#include <mutex>
#include <set>
#include <sys/mman.h>

namespace fs = llvm::sys::fs;

namespace tac {
namespace {

/// The mapped files, by address. Dropping the pages of any other memory would lose its contents.
struct Mappings {
  mutable std::mutex mutex;
  std::map<const char *, std::weak_ptr<const llvm::MemoryBuffer>> files;
};

Mappings &mappings() {
  static Mappings instance;
  return instance;
}

Error cannotWrite(llvm::StringRef path, Error cause) {
  return within(path + ": cannot write", std::move(cause));
}

Error writeAll(llvm::raw_fd_ostream &stream, const OutputFiles::Writer &write, bool closes) {
  stream.SetBufferSize(size_t{1} << 18);
  write(stream);
  stream.flush();
  if (closes)
    stream.close();
  const std::error_code code = stream.error();
  stream.clear_error();
  return llvm::errorCodeToError(code);
}

} // namespace

Expected<SharedBuffer> readFile(llvm::StringRef path, uint64_t maxBytes, Content content) {
  if (uint64_t size = 0; !fs::file_size(path, size) && size > maxBytes)
    return fail("the file has {0}; the limit is {1}", formatBytes(size), formatBytes(maxBytes));
  auto buffer = llvm::MemoryBuffer::getFileOrSTDIN(path, /*IsText=*/false, content == Content::Text,
                                                   llvm::Align(64));
  if (!buffer)
    return fail(ErrorKind::System, "cannot read: {0}", buffer.getError().message());
  SharedBuffer file(std::move(*buffer));
  if (file->getBufferKind() == llvm::MemoryBuffer::MemoryBuffer_MMap) {
    Mappings &all = mappings();
    const std::scoped_lock lock(all.mutex);
    std::erase_if(all.files, [](const auto &entry) { return entry.second.expired(); });
    all.files[file->getBufferStart()] = file;
  }
  return file;
}

Expected<std::vector<std::string>> filesIn(llvm::ArrayRef<std::string> paths,
                                           llvm::StringRef extension) {
  std::vector<std::string> files;
  for (const std::string &path : paths) {
    if (!fs::is_directory(path)) {
      files.push_back(path);
      continue;
    }
    std::error_code code;
    std::set<std::string> found;
    for (std::filesystem::directory_iterator file(path, code), end; !code && file != end;
         file.increment(code))
      if (const std::string name = file->path().filename();
          !name.starts_with('.') && llvm::StringRef(name).ends_with_insensitive(extension))
        found.insert(file->path());
    if (code || found.empty())
      return fail("{0}: {1}", path,
                  code ? code.message() : ("no " + extension + " file is in the folder").str());
    files.insert(files.end(), found.begin(), found.end());
  }
  return files;
}

std::optional<std::string> folderOf(llvm::StringRef path) {
  if (path.empty() || path == "-")
    return std::nullopt;
  const std::string folder = std::filesystem::path(path.str()).parent_path();
  return folder.empty() ? "." : folder;
}

void releasePages(llvm::StringRef bytes) {
  const Mappings &all = mappings();
  const std::scoped_lock lock(all.mutex);
  const auto after = all.files.upper_bound(bytes.data());
  const SharedBuffer file = after == all.files.begin() ? nullptr : std::prev(after)->second.lock();
  if (!file || bytes.end() > file->getBufferEnd())
    return;
  const uintptr_t intoPage =
      reinterpret_cast<uintptr_t>(bytes.data()) % llvm::sys::Process::getPageSizeEstimate();
  madvise(const_cast<char *>(bytes.data() - intoPage), bytes.size() + intoPage, MADV_DONTNEED);
}

OutputFiles::~OutputFiles() {
  std::error_code ignored;
  for (const auto &[target, temporary] : staged) {
    std::filesystem::remove(temporary, ignored);
    llvm::sys::DontRemoveFileOnSignal(temporary);
  }
  for (const std::string &folder : newFolders)
    std::filesystem::remove(folder, ignored);
}

Error OutputFiles::stageFolder(llvm::StringRef path) {
  std::error_code code;
  if (std::filesystem::create_directory(path.str(), code))
    newFolders.push_back(path.str());
  return cannotWrite(path, llvm::errorCodeToError(code));
}

Error OutputFiles::stage(llvm::StringRef path, Writer write) {
  fs::file_status status;
  const bool exists = !fs::status(path, status);
  if (exists && fs::is_directory(status))
    return fail(ErrorKind::System, "{0}: cannot write: it is a folder", path);
  if (path == "-" || (exists && !fs::is_regular_file(status))) {
    streams.emplace_back(path, std::move(write));
    return Error::success();
  }

  if (exists &&
      llvm::any_of(inputs, [&](llvm::StringRef input) { return fs::equivalent(path, input); }))
    return fail("{0}: an output would overwrite this input", path);

  std::error_code code;
  const std::filesystem::path target =
      std::filesystem::weakly_canonical(std::filesystem::absolute(path.str(), code), code);
  if (code)
    return cannotWrite(path, llvm::errorCodeToError(code));
  if (staged.contains(target))
    return fail("{0}: two outputs would be written to this file", path);
  if (exists && !fs::can_write(path))
    return fail(ErrorKind::System, "{0}: cannot write: the file is read-only", path);

  // A '%' in the folder's name would be replaced too, so the folder is kept out of the pattern.
  llvm::SmallString<32> name;
  fs::createUniquePath(".tac-%%%%%%%%%%%%.tmp", name, /*MakeAbsolute=*/false);
  const std::string temporary = target.parent_path() / name.c_str();
  llvm::sys::RemoveFileOnSignal(temporary);
  llvm::raw_fd_ostream stream(temporary, code, fs::CD_CreateNew);
  if (code)
    return cannotWrite(path, llvm::errorCodeToError(code));
  staged[target] = temporary;
  if (exists)
    TAC_TRY(cannotWrite(
        path, llvm::errorCodeToError(fs::setPermissions(temporary, status.permissions()))));
  return cannotWrite(path, writeAll(stream, write, /*closes=*/true));
}

Error OutputFiles::commit() {
  std::erase_if(removals, [&](const std::string &path) {
    const auto isSame = [&](llvm::StringRef other) { return fs::equivalent(path, other); };
    return llvm::any_of(inputs, isSame) || llvm::any_of(llvm::make_first_range(staged), isSame);
  });
  for (const auto &[path, write] : std::exchange(streams, {})) {
    std::error_code code;
    llvm::raw_fd_ostream stream(path, code);
    TAC_TRY(cannotWrite(path, code ? llvm::errorCodeToError(code)
                                   : writeAll(stream, write, path != "-")));
  }
  for (auto output = staged.begin(); output != staged.end(); output = staged.erase(output)) {
    TAC_TRY(cannotWrite(output->first,
                        llvm::errorCodeToError(fs::rename(output->second, output->first))));
    llvm::sys::DontRemoveFileOnSignal(output->second);
  }
  newFolders.clear();
  for (const std::string &path : std::exchange(removals, {}))
    TAC_TRY(within(path + ": cannot remove", llvm::errorCodeToError(fs::remove(path))));
  return Error::success();
}

} // namespace tac
