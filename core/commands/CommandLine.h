// What the commands of tac-driver share.
#pragma once

#include "core/bench/Measurements.h"
#include "core/devices/Registry.h"
#include "core/formats/samples/Pixels.h"
#include "core/ir/Rounding.h"
#include "core/support/Files.h"

#include "llvm/Support/CommandLine.h"

namespace tac {

namespace cl = llvm::cl;
using Text = cl::opt<std::string>;
using Texts = cl::list<std::string>;
using Flag = cl::opt<bool>;
using cl::cat;
using cl::desc;
using cl::value_desc;

/// The first names the program and the command.
using Arguments = ArrayRef<const char *>;

/// Marks the error as a usage error, for exit status 2.
Error asUsage(Error error);

/// Turns the library's `<min_sqnr>` into `--min-sqnr`.
std::string spellFlags(StringRef message);

/// Prints the help or the version, and exits, if asked to. Only one command may parse its flags.
Error parseFlags(Arguments arguments, const char *overview,
                 ArrayRef<const cl::OptionCategory *> categories);

struct BackendFlags {
  explicit BackendFlags(cl::OptionCategory &category);

  Expected<Registry> load() const { return Registry::discover(plugins, specs); }

  /// The files that a command reads: these, and its specs.
  std::vector<std::string> andSpecs(std::vector<std::string> files) const {
    llvm::append_range(files, specs);
    return files;
  }

  Texts plugins, specs;
};

struct MeasurementFlags {
  MeasurementFlags(cl::OptionCategory &category, const char *help);

  bool empty() const { return paths.empty(); }
  Expected<Measurements> read() const;

  Texts paths;
  cl::opt<double> clockMhz;
};

struct PixelFlags {
  explicit PixelFlags(cl::OptionCategory &category);
  Expected<PixelOptions> read() const;

  Text range, means, deviations;
  Flag bgr;
};

/// Writes the files whose paths are not empty, all or none. None may be one of `inputs`.
Error writeFiles(ArrayRef<std::pair<std::string, OutputFiles::Writer>> files,
                 ArrayRef<std::string> inputs = {});

/// Standard output, unless one of these files goes there.
llvm::raw_ostream &summaryStream(ArrayRef<std::string> paths);

Error compileCommand(Arguments arguments);
Error devicesCommand(Arguments arguments);
Error runCommand(Arguments arguments);
Error checkCommand(Arguments arguments);
Error benchCommand(Arguments arguments);
Error validateCommand(Arguments arguments);
Error adviseCommand(Arguments arguments);
Error compareCommand(Arguments arguments);

} // namespace tac
