// Runs models on Google's LiteRT, for any backend that wants to.
#pragma once

#include "tac/TargetHardware.h"

namespace tac::litert {

/// `kernels` is "xnnpack", "builtin" or "reference". Throws if LiteRT is missing or refuses.
std::unique_ptr<Executable> load(const TacModel &model, std::string_view kernels);

} // namespace tac::litert
