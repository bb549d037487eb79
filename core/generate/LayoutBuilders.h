// Builders for the ops that only move data. OpBuilders.h has the others.
#pragma once

#include "core/generate/ModelBuilder.h"
#include "core/generate/Recipe.h"

namespace tac {

/// Adds a layout op. `sizes.mode` selects an axis, counted from the last, and `sizes.outputs` is
/// the number of parts or copies along it.
Value buildLayout(ModelBuilder &graph, OpCode code, Value input, const Sizes &sizes);

} // namespace tac
