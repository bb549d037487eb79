#include "core/tools/CommandLine.h"

namespace tac {

char UsageError::ID = 0;

Error asUsage(Error error) {
  return error ? llvm::make_error<UsageError>(llvm::toString(std::move(error))) : Error::success();
}

Error parseFlags(Arguments arguments, const char *overview,
                 ArrayRef<const cl::OptionCategory *> categories) {
  cl::HideUnrelatedOptions(categories);
  cl::getRegisteredOptions()["help-list"]->setHiddenFlag(cl::ReallyHidden);
  cl::getRegisteredOptions()["help"]->setDescription("Show these options");
  cl::SetVersionPrinter(
      [](llvm::raw_ostream &stream) { stream << "tac-driver " TAC_VERSION "\n"; });
  std::string problems;
  llvm::raw_string_ostream stream(problems);
  if (cl::ParseCommandLineOptions(static_cast<int>(arguments.size()), arguments.data(), overview,
                                  &stream))
    return Error::success();
  return asUsage(fail("{0}", problems.empty() ? "bad option"
                                              : StringRef(problems).split(": ").second.rtrim()));
}

BackendFlags::BackendFlags(cl::OptionCategory &category)
    : plugins("plugins", value_desc("DIR"),
              desc("Load the backends in DIR (default: TAC_PLUGIN_PATH, else the installed ones)"),
              cat(category)),
      specs("spec", value_desc("FILE.yaml"),
            desc("Add a device, or replace the one of the same name"), cat(category)) {}

MeasurementFlags::MeasurementFlags(cl::OptionCategory &category, const char *help)
    : paths("measurements", value_desc("PATH"), desc(help), cat(category)),
      clockMhz("clock-mhz", value_desc("N"), desc("The clock for Vela's cycles"), cat(category)) {}

Expected<Measurements> MeasurementFlags::read() const {
  if (clockMhz.getNumOccurrences() == 0)
    return readMeasurements(paths, std::nullopt);
  if (!(clockMhz > 0) || !std::isfinite(clockMhz))
    return asUsage(fail("--clock-mhz takes a number above 0"));
  return readMeasurements(paths, clockMhz);
}

Expected<std::optional<Range>> parsePixelRange(const Text &flag) {
  if (flag.getNumOccurrences() == 0)
    return std::nullopt;
  SmallVector<StringRef> ends;
  llvm::SplitString(flag, ends, ",:[] ");
  Range range;
  if (ends.size() != 2 || !llvm::to_float(ends[0], range.min) ||
      !llvm::to_float(ends[1], range.max) || !range.isFinite() || range.min == range.max)
    return asUsage(fail("--input-range takes the values of black and white, such as 0,1"));
  return range;
}

Error writeFiles(ArrayRef<std::pair<std::string, OutputFiles::Writer>> files,
                 ArrayRef<std::string> inputs) {
  OutputFiles outputs(inputs.vec());
  for (const auto &[path, write] : files)
    if (!path.empty())
      TAC_TRY(outputs.stage(path, write));
  return outputs.commit();
}

llvm::raw_ostream &summaryStream(ArrayRef<std::string> paths) {
  return llvm::is_contained(paths, "-") ? llvm::errs() : llvm::outs();
}

} // namespace tac
