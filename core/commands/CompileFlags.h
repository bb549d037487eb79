// The options of the main job.
#pragma once

#include "core/commands/CommandLine.h"
#include "core/pipeline/FileIo.h"

namespace tac {

struct Invocation {
  const BackendFlags *backends = nullptr;
  std::string input, planToApply, explained;
  FileKind inputKind = FileKind::ByExtension;
  FileExporter::Paths outputs;
  Options options;
  bool quiet = false;
};

/// Every error is a usage error.
Expected<Invocation> parseCompileFlags(Arguments arguments);

} // namespace tac
