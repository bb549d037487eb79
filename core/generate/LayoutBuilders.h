// The same as OpBuilders.h, for the ops that only move data.
#pragma once

#include "core/generate/ModelBuilder.h"
#include "core/generate/Recipe.h"

namespace tac {

/// The mode counts axes from the last, and `outputs` the parts or copies along that axis.
Value buildLayout(ModelBuilder &graph, OpCode code, Value input, const Sizes &sizes);

} // namespace tac
