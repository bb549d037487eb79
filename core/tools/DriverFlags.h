// The command line of tac-driver.
#pragma once

#include "core/pipeline/FileIo.h"

namespace tac {

struct Invocation {
  enum class Command : uint8_t { Compile, Devices };

  Command command = Command::Compile;
  std::vector<std::string> pluginFolders, specFiles;
  std::string input, planToApply;
  FileKind inputKind = FileKind::ByExtension;
  FileExporter::Paths outputs;
  Options options;
  bool quiet = false;
};

/// Any error is one of usage. Prints the help or the version, and exits, if asked to.
Expected<Invocation> parseCommandLine(int argc, const char *const *argv);

} // namespace tac
