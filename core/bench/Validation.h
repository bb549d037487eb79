// Compares the latency that specs predict with the measured latency of whole models.
#pragma once

#include "core/bench/Measurements.h"
#include "core/devices/Registry.h"
#include "core/formats/samples/Samples.h"

namespace tac {

struct ValidationOptions {
  std::vector<std::string> models;
  /// The devices whose specs predict. The first also runs the models, unless there are
  /// measurements.
  std::vector<std::string> devices;
  std::optional<Measurements> measurements;
  unsigned threads = 1;
  /// Models that run in less time than this are left out.
  double leastUs = 0;
  Progress progress;
};

struct Validation {
  struct Spec {
    std::string name, provenance;
  };
  struct Line {
    std::string name;
    double measuredUs = 0;
    /// The prediction of each spec, or nullopt if the spec does not support some op.
    std::vector<std::optional<double>> predictedUs;
  };
  /// Errors are in percent.
  struct Score {
    double scale = 1, medianErrorPercent = 0, withinTenPercent = 0, withinFifteenPercent = 0;
  };

  std::vector<Spec> specs;
  /// "measured on ..." or "estimated by Vela".
  std::string source;
  std::vector<Line> models;
  /// Times by kind of op. They need each op timed alone, so this is empty for imported
  /// measurements.
  std::vector<Line> kinds;
  std::vector<std::pair<std::string, std::string>> skipped;

  /// Scores one spec. With `rescales`, its predictions are first multiplied by the factor that
  /// minimizes the median error.
  Score scoreOf(size_t spec, bool rescales) const;
};

Expected<Validation> validate(const Registry &registry, const ValidationOptions &options);

} // namespace tac
