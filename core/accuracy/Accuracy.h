// Measures how far a written model's outputs are from the original's.
#pragma once

#include "core/execute/Runner.h"

namespace tac {

/// Stands for outputs that are equal, in place of infinity.
constexpr double identicalDb = 200;

/// An output, or the run of one of its axes that one operand of a concatenation fills.
struct OutputPart {
  std::string name;
  size_t output = 0;
  /// Its elements are `size` in each `period`, from `start` on. A period of 0 means all.
  int64_t start = 0, size = 0, period = 0;
};

/// Each output of the entry's function, followed by its parts if it has any.
std::vector<OutputPart> partsOf(FuncOp function, const Entry &entry);

struct OutputAccuracy {
  std::string name;
  /// Signal to noise over all samples. Empty if the backend cannot read the output back.
  std::optional<double> sqnrDb;
};

struct Accuracy {
  std::vector<OutputAccuracy> outputs;
  /// With labels: the percentage of samples that the original, and the written model, get right.
  std::optional<std::array<double, 2>> top1;
};

struct Measurement : Accuracy {
  std::string samples; ///< "held-out", "calibration", "eval" or "random".
  int64_t count = 0;
  std::string kernels;
};

/// The time of one run of each file on this machine.
struct RunTimes {
  double originalUs, writtenUs;
  std::string kernels, machine, signature;
};

/// What the original gives on some samples. Small outputs are kept, so that it runs only once.
struct Original {
  Entry entry;
  std::vector<OutputPart> parts;
  /// By the number of the sample.
  std::map<int64_t, std::vector<InputValue>> outputs;
  /// False if it runs only once anyway.
  bool keepsOutputs = true;

  bool has(const Samples &samples) const;
  /// Keeps those of one of so many samples, if there is room for all. Safe on several threads.
  void remember(int64_t number, Outputs given, int64_t samples);
};

/// `request.models` are the original, unless it has these samples, and then the written model.
/// `labels`, if any, are by the number of the sample, and for the first output.
Expected<Accuracy> measureAccuracy(const RunRequest &request, Original &original,
                                   ArrayRef<int64_t> labels);

} // namespace tac
