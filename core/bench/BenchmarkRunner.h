// Runs microbenchmarks on an attached device for a given time, or writes them out for another.
#pragma once

#include "core/bench/Measurements.h"
#include "core/devices/Device.h"
#include "core/formats/samples/Samples.h"

namespace tac {

struct BenchmarkOptions {
  double seconds = 0;
  unsigned threads = 1;
  /// Each time is added to this file at once. A run that finds it goes on where the last one ended.
  std::string journal;
  Progress progress;
};

struct BenchmarkResults {
  /// Its missing ones are those that the device claimed and could not run.
  Measurements measurements;
  bool wasResumed = false;
};

Expected<BenchmarkResults> runBenchmarks(const Device &device, const BenchmarkOptions &options);

/// Writes .tflite files and, unless they are for Vela, times.csv with an empty time for each.
Error exportBenchmarks(const Device &device, int64_t count, bool isForVela, StringRef folder,
                       const Progress &progress);

} // namespace tac
