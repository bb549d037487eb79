// Chooses the scale and zero point of each activation.
#pragma once

#include "core/ir/Precision.h"
#include "core/ir/Rounding.h"

#include "llvm/ADT/EquivalenceClasses.h"

namespace tac {

/// The parameters that a kernel demands of its results, if it does (rule 4).
std::optional<Quantization> fixedParameters(Scales rule, Precision precision);

/// Tensors that the ops of one precision force to share their parameters (rule 5).
class ScaleGroups {
public:
  explicit ScaleGroups(Precision precision) : precision(precision) {}

  /// Adds a quantizable op. Add ops in program order. Returns false, and changes nothing, if the op
  /// would tie a tensor to fixed parameters that cannot represent its values.
  bool add(Operation *op);
  /// Call after adding all ops, since an op may have widened the range of an earlier op's input.
  void settle();

  /// Why an op that was added cannot have this precision after all.
  std::optional<std::string> whyUnsafe(Operation *op) const;

  /// For a float activation or result of an op that was added. `op` matters only for a constant.
  Quantization parametersOf(Value tensor, Operation *op) const;

private:
  struct Group {
    Range range;
    std::optional<Quantization> fixed;
    bool isSymmetric = false;
  };

  Group groupOf(Value tensor) const;
  /// The operand that XNNPACK takes only with a zero point of 0, or null.
  Value symmetricOperand(Operation *op) const;
  Value leaderOf(Value tensor) const;
  bool share(Operation *op);
  /// Widens the result's range if it is too narrow for the kernel (rule 6). Returns whether it did.
  bool growResultRange(Operation *op);

  Precision precision;
  std::vector<Operation *> ops;
  llvm::EquivalenceClasses<Value> classes;
  DenseMap<Value, Group> groups; ///< By leader, where they differ from the tensor's own range.
};

} // namespace tac
