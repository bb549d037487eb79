// The files that an earlier --export-partitions left in a folder.
#pragma once

#include "core/support/Files.h"

#include <set>

namespace tac {

constexpr llvm::StringLiteral manifestFile = "manifest.json";

class EarlierExport {
public:
  /// Reads the folder's manifest. Without one, the result has no files. A manifest.json that no
  /// export wrote is an error.
  static Expected<EarlierExport> find(llvm::StringRef folder);

  /// An error if the folder has something of this name that is not one of the export's files.
  Error checkMayWrite(const std::string &file) const;

  /// Schedules the removal, at commit, of the earlier files that this run does not write again.
  void stageRemoval(OutputFiles &outputs) const;

private:
  explicit EarlierExport(llvm::StringRef folder) : folder(folder) {}

  std::string pathOf(llvm::StringRef file) const { return folder + "/" + file.str(); }

  std::string folder;
  std::set<std::string> files;
};

} // namespace tac
