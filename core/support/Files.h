// Memory-mapped input files, and output files that are written atomically.
#pragma once

#include "core/support/Error.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

#include <functional>
#include <map>
#include <memory>
#include <vector>

namespace tac {

using SharedBuffer = std::shared_ptr<const llvm::MemoryBuffer>;

enum class Content : uint8_t { Binary, Text };

/// Maps a file; "-" is standard input. Text ends in a NUL. The error does not repeat the path.
Expected<SharedBuffer> readFile(llvm::StringRef path, uint64_t maxBytes,
                                Content content = Content::Binary);

/// The paths, with each folder replaced by its files of this extension, in any letter case.
Expected<std::vector<std::string>> filesIn(llvm::ArrayRef<std::string> paths,
                                           llvm::StringRef extension);

/// Returns the folder that holds `path`, or nullopt for a standard stream.
std::optional<std::string> folderOf(llvm::StringRef path);

/// Releases the resident pages of `bytes` if they belong to a mapped file.
void releasePages(llvm::StringRef bytes);

/// The outputs of one run. Each is written beside its target and takes its name only in commit(),
/// so a failure or a kill leaves the old files as they were. "-" is standard output.
class OutputFiles {
public:
  using Writer = std::function<void(llvm::raw_ostream &)>;

  /// No output may be one of `inputs`.
  explicit OutputFiles(std::vector<std::string> inputs = {}) : inputs(std::move(inputs)) {}
  OutputFiles(const OutputFiles &) = delete;
  OutputFiles &operator=(const OutputFiles &) = delete;
  ~OutputFiles();

  /// What `write` refers to must last until commit().
  Error stage(llvm::StringRef path, Writer write);
  /// Creates the folder if it is missing. A new folder is removed again unless commit() is called.
  Error stageFolder(llvm::StringRef path);
  /// Removes the file once commit() has written all else, unless it is an input or an output.
  void stageRemoval(llvm::StringRef path) { removals.push_back(path.str()); }
  Error commit();

private:
  std::vector<std::string> inputs;
  /// The temporary file for each target.
  std::map<std::string, std::string> staged;
  std::vector<std::string> newFolders;
  std::vector<std::string> removals;
  /// Pipes and devices cannot be replaced, so they are written in commit().
  std::vector<std::pair<std::string, Writer>> streams;
};

} // namespace tac
