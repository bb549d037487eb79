// The types that a float op has at an integer precision.
#pragma once

#include "core/quantize/KernelLimits.h"

namespace tac {

/// A precision, and what the device allows within it.
struct Variant {
  Precision precision = Precision::F32;
  bool perChannel = true;

  auto operator<=>(const Variant &) const = default;
};

struct IntegerForm {
  SmallVector<Type, 3> operands;
  SmallVector<Type, 1> results;
};

/// Unless `readsWeights`, the scales of the weights are provisional.
IntegerForm integerFormOf(Operation *op, Variant variant, ParametersOf parametersOf,
                          bool readsWeights);

/// A lookup with an int8 table, and a scale for each row, as a tied dense layer has.
IntegerForm hybridFormOf(Operation *op, bool readsWeights);

/// Sets the op's result types and options. Its operands are left to the caller.
void adoptForm(Operation *op, const IntegerForm &form);

/// A float constant, to be rounded to this type later.
Value unroundedCopy(OpBuilder &builder, Value constant, Type type);

} // namespace tac
