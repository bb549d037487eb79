// Measures how far a written model's outputs are from the original's.
#pragma once

#include "core/execute/Runner.h"

namespace tac {

/// Stands for outputs that are equal, in place of infinity.
constexpr double identicalDb = 200;

struct OutputAccuracy {
  std::string name;
  /// Signal to noise over all samples. Empty if the backend cannot read the output back.
  std::optional<double> sqnrDb;
};

/// `request.models` are the original and the written model.
Expected<std::vector<OutputAccuracy>> measureAccuracy(const RunRequest &request);

} // namespace tac
