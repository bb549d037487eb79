// Reads times that were taken elsewhere. docs/costs.md describes the three formats.
#pragma once

#include "core/ir/Mlir.h"

#include <map>

namespace tac {

struct Measurements {
  enum class Source : uint8_t { Own, BenchmarkModel, Vela };

  Source source = Source::Own;
  /// The lowest time of each model, keyed by its name in lower case and without ".tflite".
  std::map<std::string, double> timesUs;
  /// The time of each concurrent hardware unit (MAC array, memories), if the tool reports it.
  std::map<std::string, std::vector<double>> unitsUs;
  /// The reason for each model that was tried or listed and has no time, by the same names.
  std::map<std::string, std::string> missing;

  void add(StringRef name, double timeUs);
  void addMissing(StringRef name, StringRef reason);
  std::optional<double> find(StringRef name) const;
  StringRef provenance() const { return source == Source::Vela ? "estimated" : "measured"; }
};

/// Adds the times in one CSV file. A profile belongs to the model that its file is named after.
Error parseMeasurements(StringRef text, StringRef path, std::optional<double> clockMhz,
                        Measurements &measurements);

/// Each path is a CSV file, or a folder of them.
Expected<Measurements> readMeasurements(ArrayRef<std::string> paths,
                                        std::optional<double> clockMhz);

/// Prints how many benchmarks have no time, by kind and reason. Prints nothing if all have one.
void writeMissing(const Measurements &measurements, llvm::raw_ostream &stream);

/// Writes the times as CSV, in the format that readMeasurements calls Source::Own.
void writeMeasurements(const Measurements &measurements, llvm::raw_ostream &stream);

} // namespace tac
