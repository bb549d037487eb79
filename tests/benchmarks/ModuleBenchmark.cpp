// One run through TacModule, for timing from outside: module-benchmark MODEL OUT METHOD [SAMPLES]

#include "core/pipeline/FileIo.h"

int main(int argc, char **argv) {
  const llvm::ExitOnError check("module-benchmark: ");
  if (argc < 4)
    check(tac::fail("give MODEL OUT METHOD [SAMPLES]"));
  tac::Options options;
  options.method = check(tac::parseMethod(argv[3]));
  options.calibrationPath = argc > 4 ? argv[4] : "";
  tac::TacModule module(options, check(tac::Registry::discover({}, {})));
  module.setImporter(std::make_unique<tac::FileImporter>(argv[1]));
  module.setExporter(std::make_unique<tac::FileExporter>(tac::FileExporter::Paths{argv[2]}));
  check(module.run());
}
