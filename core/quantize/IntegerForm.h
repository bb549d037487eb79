// The types that a float op has at an integer precision.
#pragma once

#include "core/quantize/KernelLimits.h"

namespace tac {

/// A form that a float op can take: a precision, and how its weights are stored.
struct Variant {
  Precision precision = Precision::F32;
  bool perChannel = true;
  /// 4 or 8 for rounded weights. At f32 and fp16 that is weight-only quantization. With 0, an
  /// integer or hybrid op has 8 bits, and a float op keeps its weights.
  unsigned weightBits = 0;

  bool isFloat() const { return precision == Precision::F32 || precision == Precision::Fp16; }
  /// 32 for weights that are not rounded.
  unsigned storedBits() const { return weightBits != 0 ? weightBits : isFloat() ? 32 : 8; }
  /// As in a pin: "int8", "hybrid-w4", "weight-only".
  std::string name() const;
  auto operator<=>(const Variant &) const = default;
};

struct IntegerForm {
  SmallVector<Type, 3> operands;
  SmallVector<Type, 1> results;
};

/// Unless `readsWeights`, the scales of the weights are provisional.
IntegerForm integerFormOf(Operation *op, Variant variant, ParametersOf parametersOf,
                          bool readsWeights);

/// The op with integer weights and float activations.
IntegerForm hybridFormOf(Operation *op, unsigned weightBits, bool readsWeights);

/// The type of float weights after symmetric quantization: per-channel along `axis`, or per-tensor.
Type roundedType(Value weights, unsigned bits, std::optional<int64_t> axis, bool readsWeights);

/// Sets the op's result types and options. Its operands are left to the caller.
void adoptForm(Operation *op, const IntegerForm &form);

/// Makes a hybrid kernel quantize its activations asymmetrically, which is more accurate.
void useAsymmetricInputs(Operation *op);

/// A float constant, to be rounded to this type later.
Value unroundedCopy(OpBuilder &builder, Value constant, Type type);

} // namespace tac
