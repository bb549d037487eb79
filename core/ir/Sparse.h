// Sparse constants.
#pragma once

#include "core/ir/Constants.h"

namespace tac {

/// Returns the data of a sparse constant in dense layout, or nullopt if its sparsity parameters are
/// inconsistent.
std::optional<Bytes> densify(Value constant);

} // namespace tac
