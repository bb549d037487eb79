// Runs microbenchmarks on an attached device for a given time, or writes them out for another.
#pragma once

#include "core/bench/Measurements.h"
#include "core/devices/Device.h"
#include "core/formats/samples/Samples.h"

namespace tac {

struct BenchmarkOptions {
  double seconds = 0;
  unsigned threads = 1;
  /// The path of a file to which each time is appended at once. A run resumes from it if it exists.
  std::string journal;
  Progress progress;
};

struct BenchmarkResults {
  /// `measurements.missing` lists the benchmarks that the device accepted but could not run.
  Measurements measurements;
  bool wasResumed = false;
};

Expected<BenchmarkResults> runBenchmarks(const Device &device, const BenchmarkOptions &options);

/// Writes .tflite files and, unless they are for Vela, times.csv with an empty time for each.
Error exportBenchmarks(const Device &device, int64_t count, bool isForVela, StringRef folder,
                       const Progress &progress);

} // namespace tac
