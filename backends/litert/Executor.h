// Runs models on Google's LiteRT, for any backend that wants to.
#pragma once

#include "tac/TargetHardware.h"

namespace tac::litert {

class ExternalDelegate;

// Each of these throws if LiteRT is missing or cannot load the model.

/// `kernels` is "xnnpack", "builtin" or "reference".
std::unique_ptr<Executable> load(const TacModel &model, std::string_view kernels);

/// Throws Refused if no GPU is present. A renderer in software counts only if it is allowed.
std::unique_ptr<Executable> loadOnGpu(const TacModel &model, bool allowsSoftware);

/// Throws Refused unless the delegate takes every op.
std::unique_ptr<Executable> load(const TacModel &model, const ExternalDelegate &delegate);

} // namespace tac::litert
