// Runs a compiled model partition by partition, each on its own backend.
#pragma once

#include "core/devices/Registry.h"
#include "core/formats/samples/NpzWriter.h"
#include "core/formats/samples/Pixels.h"

namespace tac {

struct PlanRunOptions {
  /// The path of the input samples. If it is empty, random inputs are used.
  std::string inputsPath;
  PixelOptions pixels;
  bool keepsOutputs = false;
  unsigned threads = 1;
  Progress progress;
};

struct PlanRun {
  struct Partition {
    std::string signature, device, provenance;
    size_t ops = 0;
    double predictedUs = 0;
    /// The measured time, or nullopt if the device itself did not run it. `note` then says what
    /// did.
    std::optional<double> measuredUs;
    std::string note;
  };

  std::vector<Partition> partitions;
  /// The measured time of one run of each signature, if every partition ran on its own device.
  std::optional<double> wholeUs;
  int64_t samples = 0;
  NamedSamples outputs;
  /// Names the pictures that could not be read.
  std::optional<std::string> skipped;
};

Expected<PlanRun> runPlan(StringRef path, const Registry &registry, const PlanRunOptions &options);

void writeRunTable(const PlanRun &run, llvm::raw_ostream &stream);
void writeRunJson(const PlanRun &run, llvm::raw_ostream &stream);

} // namespace tac
