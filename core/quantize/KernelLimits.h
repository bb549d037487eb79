// The conditions under which LiteRT's fixed-point kernels compute correct results (rule 6).
#pragma once

#include "core/ir/Precision.h"
#include "core/ir/Rounding.h"

namespace tac {

/// Gives the parameters of each float activation and result of an op.
using ParametersOf = llvm::function_ref<Quantization(Value)>;

/// The least scale that the result of this float op may have; 0 if any will do.
float leastResultScale(Operation *op, Precision precision, ParametersOf parametersOf);

/// What would go wrong in its kernel whatever the result's scale, in words.
std::optional<std::string> whyKernelFails(Operation *op, Precision precision,
                                          ParametersOf parametersOf);

} // namespace tac
