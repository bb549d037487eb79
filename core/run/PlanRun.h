// Runs a compiled model partition by partition, each on its own backend.
#pragma once

#include "core/devices/Registry.h"
#include "core/formats/samples/NpzWriter.h"
#include "core/formats/samples/Pixels.h"

namespace tac {

struct PlanRunOptions {
  /// Empty for random ones.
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
    /// Nothing unless the device itself ran it; the note then says what did.
    std::optional<double> measuredUs;
    std::string note;
  };

  std::vector<Partition> partitions;
  int64_t samples = 0;
  NamedSamples outputs;
  /// Names the pictures that could not be read.
  std::optional<std::string> skipped;
};

Expected<PlanRun> runPlan(StringRef path, const Registry &registry, const PlanRunOptions &options);

void writeRunTable(const PlanRun &run, llvm::raw_ostream &stream);
void writeRunJson(const PlanRun &run, llvm::raw_ostream &stream);

} // namespace tac
