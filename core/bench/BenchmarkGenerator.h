// The microbenchmarks for a device: an endless list, of which every start is a fair sample.
#pragma once

#include "core/devices/Device.h"
#include "core/generate/GeneratedModel.h"

#include <deque>

namespace tac {

/// The copies in the longer of each pair of chains that shows what a run costs apart from its ops.
constexpr int64_t longChain = 9;

/// Where the times of one op and of a long chain would reach zero ops.
constexpr double withoutOpsUs(double singleUs, double chainUs) {
  return singleUs - (chainUs - singleUs) / (longChain - 1);
}

/// The recipe without the op that it is about, if it has others.
std::optional<Recipe> baselineOf(const Recipe &recipe);

class BenchmarkGenerator {
public:
  enum class Timing : uint8_t {
    Whole,
    /// The device may tell its own time, so moves need benchmarks of their own.
    WithMoves,
    /// Each op's time is told apart. Ops then lie amid others, where they have the layout that they
    /// have inside a model.
    ByOp
  };

  BenchmarkGenerator(const Device &device, Timing timing);

  struct Lesson {
    Recipe recipe;
    GeneratedModel generated;
  };
  /// One that the device takes, and that has not come before; nothing if there seem to be no more.
  Expected<std::optional<Lesson>> next(MLIRContext &context);
  /// For one that has been measured already.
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
