// Sensitivity trials: each makes one change to a float model, so that its noise can be measured.
#pragma once

#include "core/quantize/Selection.h"
#include "core/quantize/Weights.h"

namespace tac {

enum class Change : uint8_t {
  Tensor,   ///< A tensor is rounded to int8.
  Integer,  ///< An op runs in int8, with its inputs and results rounded.
  Weights,  ///< An op's weights are rounded, and it still computes in float.
  FourBits, ///< The same, to 4 bits.
  Hybrid,   ///< An op takes its dynamic-range kernel.
  Half,     ///< An op runs in fp16.
};

struct Trial {
  Change change;
  /// One of the two is set.
  Operation *op = nullptr;
  Value tensor;
};

/// What a compilation may do to a model.
struct TrialOptions {
  Method method = Method::Ptq;
  std::optional<int64_t> blockSize;
  bool triesFourBits = false, triesHalves = false;
};

/// Whether an integer form of the op adds more than the rounding of its weights and results.
bool needsOwnTrial(Operation *op);

/// The trials of these ops, and of the tensors that they make or take from their function.
std::vector<Trial> trialsOf(ArrayRef<Operation *> ops, const TrialOptions &options);

/// The trials all make the same kind of change, to ops of this module.
Error applyTrials(ModuleOp module, ArrayRef<Trial> trials, const TrialOptions &options);

} // namespace tac
