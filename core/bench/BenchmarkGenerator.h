// Generates the microbenchmarks for a device in a stratified order, so that a run that stops at any
// point has a representative sample.
#pragma once

#include "core/devices/Device.h"
#include "core/generate/GeneratedModel.h"

#include <deque>

namespace tac {

/// The number of ops in a long chain. Comparing its time with a single op's gives the overhead of a
/// run.
constexpr int64_t longChain = 9;

/// Estimates the overhead of a run by extrapolating the two times linearly to zero ops.
constexpr double withoutOpsUs(double singleUs, double chainUs) {
  return singleUs - (chainUs - singleUs) / (longChain - 1);
}

/// Returns the recipe without the op under test, or nullopt if it has no other ops.
std::optional<Recipe> baselineOf(const Recipe &recipe);

class BenchmarkGenerator {
public:
  enum class Timing : uint8_t {
    Whole,
    /// The device may report its compute time alone, so data transfers need separate benchmarks.
    WithMoves,
    /// The profiler reports each op's time. The op under test is placed between others, so that it
    /// has the memory layout that it would have inside a model.
    ByOp
  };

  BenchmarkGenerator(const Device &device, Timing timing);

  struct Stratum {
    Recipe recipe;
    GeneratedModel generated;
  };
  /// Returns a new benchmark that the device supports, or nullopt if repeated tries find none.
  Expected<std::optional<Stratum>> next(MLIRContext &context);
  /// Excludes a benchmark that has been measured already.
  void skip(StringRef name) { skipped.insert(name); }

private:
  struct Kind {
    OpCode op;
    Precision precision;
    int share;
  };

  void addChains();
  void addFusions();
  void addRound();
  void push(const Recipe &recipe);
  bool has(OpCode op, Precision precision) const;

  const Device &device;
  Timing timing;
  std::vector<Kind> kinds;
  std::deque<Recipe> queue;
  llvm::StringSet<> seen, skipped;
  uint64_t round = 0;
};

} // namespace tac
