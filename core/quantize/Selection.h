// The forms that a placement chose, under keys that stay valid across copies of the model.
#pragma once

#include "core/quantize/IntegerForm.h"

#include <map>

namespace tac {

/// An op of the input or, with an origin of `input`, the arguments of its function.
struct OpKey {
  static constexpr int64_t input = -1, unknown = -2;

  std::string function;
  int64_t origin = unknown;
  /// For a tensor, its number among the results or arguments.
  unsigned index = 0;

  auto operator<=>(const OpKey &) const = default;
};

OpKey keyOf(Operation *op);
OpKey ownKeyOf(Value tensor);
/// A tensor that an op only rearranges has the key of that op's input.
OpKey keyOf(Value tensor);

struct Selection {
  /// Ops that stay as they are have no entry.
  std::map<OpKey, Variant> variants;
  /// The tensors that are converted to an integer precision.
  std::vector<std::pair<OpKey, Precision>> conversions;
  /// The size of the weights that had a choice of form.
  double weightBytes = 0;
  double latencyUs = 0;

  /// Whether it has integer activations, whose ranges come from samples.
  bool canClip() const;

  bool operator==(const Selection &other) const {
    return variants == other.variants && conversions == other.conversions;
  }
};

} // namespace tac
