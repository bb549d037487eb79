// How to add each kind of op to a graph.
#pragma once

#include "core/generate/ModelBuilder.h"
#include "core/generate/Recipe.h"

namespace tac {

/// Ops of one family read their sizes alike.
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
/// For one of those.
Family familyOf(OpCode code);

/// The values for which the op is defined.
Range domainOf(OpCode code);

/// `input` has rank 4, unless the op is element-wise, and takes the place of the sizes that
/// describe it. Further operands are new inputs or constants. For a conversion this adds nothing.
Value buildOp(ModelBuilder &graph, OpCode code, Value input, const Sizes &sizes);

} // namespace tac
