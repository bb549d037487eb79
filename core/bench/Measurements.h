// Reads times that were taken elsewhere. docs/costs.md describes the three formats.
#pragma once

#include "core/ir/Mlir.h"

#include <map>

namespace tac {

struct Measurements {
  enum class Source : uint8_t { Own, BenchmarkModel, Vela };

  Source source = Source::Own;
  /// By the name of the model without ".tflite", in lower case. The lowest of repeated times.
  std::map<std::string, double> timesUs;
  /// Where the tool tells: the time of each unit that works beside the others.
  std::map<std::string, std::vector<double>> unitsUs;
  /// The reason for each model that was tried or listed and has no time, by the same names.
  std::map<std::string, std::string> missing;

  void add(StringRef name, double timeUs);
  void addMissing(StringRef name, StringRef reason);
  std::optional<double> find(StringRef name) const;
  StringRef provenance() const { return source == Source::Vela ? "estimated" : "measured"; }
};

/// Adds what one CSV file holds. A profile is of the model that its file is named after.
Error parseMeasurements(StringRef text, StringRef path, std::optional<double> clockMhz,
                        Measurements &measurements);

/// Each path is a CSV file, or a folder of them.
Expected<Measurements> readMeasurements(ArrayRef<std::string> paths,
                                        std::optional<double> clockMhz);

/// Says how many benchmarks have no time, of which kinds, and why. Nothing if all have one.
void writeMissing(const Measurements &measurements, llvm::raw_ostream &stream);

/// In our own format.
void writeMeasurements(const Measurements &measurements, llvm::raw_ostream &stream);

} // namespace tac
