// Builders that add each kind of op to a ModelBuilder.
#pragma once

#include "core/generate/ModelBuilder.h"
#include "core/generate/Recipe.h"

namespace tac {

/// Ops of one family interpret the fields of Sizes in the same way.
enum class Family : uint8_t {
  Unary,
  Binary,
  Convolution,
  Depthwise,
  TransposedConvolution,
  Pool,
  Dense,
  MatMul,
  Recurrent,
  Reduction,
  Resize,
  View,
  Layout,
  Conversion,
};

ArrayRef<OpCode> generatedOps();
/// Returns the family of an op in generatedOps().
Family familyOf(OpCode code);

/// The values for which the op is defined.
Range domainOf(OpCode code);

/// Adds the op. `input` has rank 4, unless the op is element-wise, and its shape overrides the
/// input sizes in `sizes`. Further operands are new inputs or constants. For a conversion this adds
/// nothing.
Value buildOp(ModelBuilder &graph, OpCode code, Value input, const Sizes &sizes);

} // namespace tac
