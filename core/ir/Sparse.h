// Sparse constants.
#pragma once

#include "core/ir/Constants.h"

namespace tac {

/// The data of a sparse constant, laid out densely. Nothing if its description does not add up.
std::optional<Bytes> densify(Value constant);

} // namespace tac
