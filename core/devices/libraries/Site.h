// The call site of a library function: the operands, parameters and shapes of the op that the
// function replaces. docs/libraries.md lists their names.
#pragma once

#include "core/ir/Constants.h"
#include "core/ir/Dialect.h"

namespace tac {

/// Each query returns nullopt if this op lacks the named item, and an error if the name is unknown.
class Site {
public:
  explicit Site(Operation *op);

  struct Table {
    Shape shape;
    std::vector<double> values;
  };

  /// Returns the named operand: a null Value if it is absent, or nullopt if the name is not an
  /// operand's.
  std::optional<Value> operand(StringRef name) const;
  /// Returns named numbers: scales, zero points, and values derived from them or from the shapes.
  Expected<std::optional<Table>> numbers(StringRef name) const;
  /// Returns the named shape, with each dynamic dimension at its stored size.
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
