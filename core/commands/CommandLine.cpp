#include "core/commands/CommandLine.h"

namespace tac {

Error asUsage(Error error) {
  return error ? fail(ErrorKind::Usage, "{0}", llvm::toString(std::move(error))) : Error::success();
}

std::string spellFlags(StringRef message) {
  constexpr StringRef names[] = {"block_size",
                                 "calibration",
                                 "clock_mhz",
                                 "compile_for",
                                 "device_specs",
                                 "eval",
                                 "exclude",
                                 "explain",
                                 "export",
                                 "export_partitions",
                                 "export_runtime_metadata",
                                 "feedback",
                                 "for_vela",
                                 "input_bgr",
                                 "input_mean",
                                 "input_range",
                                 "input_shape",
                                 "input_std",
                                 "input_type",
                                 "inputs",
                                 "integer_only",
                                 "labels",
                                 "max_arena_bytes",
                                 "max_flash_bytes",
                                 "max_partitions",
                                 "max_size",
                                 "max_top1_drop",
                                 "measurements",
                                 "metric",
                                 "min_sqnr",
                                 "min_time",
                                 "npu_calls",
                                 "output_type",
                                 "pin",
                                 "plan",
                                 "plugins",
                                 "precision",
                                 "quantization_method",
                                 "save_statistics",
                                 "spec",
                                 "strategy",
                                 "target_opset",
                                 "threads",
                                 "time_budget",
                                 "tune",
                                 "tune_seconds",
                                 "verify",
                                 "weight_bits"};
  std::string text = message.str();
  for (const StringRef name : names) {
    const std::string marker = ("<" + name + ">").str();
    std::string flag = "--" + name.str();
    std::ranges::replace(flag, '_', '-');
    for (size_t at = text.find(marker); at != std::string::npos; at = text.find(marker, at))
      text.replace(at, marker.size(), flag);
  }
  return text;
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

PixelFlags::PixelFlags(cl::OptionCategory &category)
    : range("input-range", value_desc("LOW,HIGH"),
            desc("What black and white become (default: as the model's metadata says)"),
            cat(category)),
      means("input-mean", value_desc("R,G,B"), desc("Then subtract this, or one for each channel"),
            cat(category)),
      deviations("input-std", value_desc("R,G,B"),
                 desc("Then divide by this, or one for each channel"), cat(category)),
      bgr("input-bgr", desc("The model takes blue first, as OpenCV gives it"), cat(category)) {}

Expected<PixelOptions> PixelFlags::read() const {
  const auto numbersOf = [](const Text &flag) -> Expected<std::vector<float>> {
    SmallVector<StringRef> parts;
    llvm::SplitString(flag, parts, ",:[]() ");
    std::vector<float> numbers(parts.size());
    bool isValid = parts.empty() == (flag.getNumOccurrences() == 0);
    for (auto [part, number] : llvm::zip(parts, numbers))
      isValid = isValid && llvm::to_float(part, number) && std::isfinite(number);
    if (!isValid)
      return asUsage(fail("--{0} takes numbers, such as {1}", flag.ArgStr,
                          flag.ArgStr == "input-range" ? "0,1" : "0.485,0.456,0.406"));
    return numbers;
  };
  PixelOptions options{.isBgr = bgr};
  TAC_ASSIGN(const std::vector<float> ends, numbersOf(range));
  TAC_ASSIGN(options.means, numbersOf(means));
  TAC_ASSIGN(options.deviations, numbersOf(deviations));
  if (!ends.empty() && (ends.size() != 2 || ends[0] == ends[1] ||
                        !options.range.emplace(Range{ends[0], ends[1]}).isFinite()))
    return asUsage(fail("--input-range takes the values of black and white, such as 0,1"));
  if (llvm::is_contained(options.deviations, 0))
    return asUsage(fail("--input-std takes numbers other than 0"));
  const auto isFraction = [](float number) { return number > 0 && number < 1; };
  if (!options.range &&
      llvm::any_of(llvm::concat<float>(options.means, options.deviations), isFraction))
    return asUsage(fail("--input-mean and --input-std below 1 are usually for pixels from 0 to 1; "
                        "say which with --input-range=0,1 or --input-range=0,255"));
  return options;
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
