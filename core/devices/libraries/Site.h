// What a library function can ask of the op that it stands in for. docs/libraries.md lists it all.
#pragma once

#include "core/ir/Constants.h"
#include "core/ir/Dialect.h"

namespace tac {

/// Each query gives nothing if this op has no such thing, and an error if no op has.
class Site {
public:
  explicit Site(Operation *op);

  struct Table {
    Shape shape;
    std::vector<double> values;
  };

  /// An operand. Null for one that is absent, and nothing for a name that is not an operand's.
  std::optional<Value> operand(StringRef name) const;
  /// Scales, zero points, and all that is worked out from them or from the shapes.
  Expected<std::optional<Table>> numbers(StringRef name) const;
  /// At the stored size of any dynamic dimension.
  Expected<std::optional<Shape>> shape(StringRef name) const;
  /// The type of "output", or of an operand; null for another name.
  Type type(StringRef name) const;

  Operation *const op;

private:
  struct Window {
    Shape strides, dilations, padding, extent;
  };

  std::optional<Table> parameters(StringRef name) const;
  std::optional<Table> rescaling(StringRef name) const;
  std::optional<Table> bias(bool foldsZeroPoint) const;
  std::optional<Table> limit(bool upper) const;
  std::optional<Window> window() const;
  std::optional<Shape> windowShape(StringRef name) const;
  std::optional<Shape> matrixShape(StringRef name) const;

  Value input, weights, biasOperand;
  Type output;
};

} // namespace tac
