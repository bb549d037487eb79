// Runs models on Google's LiteRT, for any backend that wants to.
#pragma once

#include "tac/TargetHardware.h"

namespace tac::litert {

class ExternalDelegate;

// Each of the loaders below throws if LiteRT is missing or cannot load the model.

/// Loads the model on the CPU. `kernels` is "xnnpack", "builtin" or "reference".
std::unique_ptr<Executable> load(const TacModel &model, std::string_view kernels);

/// Loads the model on the GPU, or throws Refused if there is none. A software renderer counts only
/// with `allowsSoftware`.
std::unique_ptr<Executable> loadOnGpu(const TacModel &model, bool allowsSoftware);

/// Loads the model on an external delegate, or throws Refused unless that supports every op.
std::unique_ptr<Executable> load(const TacModel &model, const ExternalDelegate &delegate);

} // namespace tac::litert
