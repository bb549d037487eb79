// Shorthands for building the ops that replace one op.
#pragma once

#include "core/ir/Constants.h"
#include "core/ir/Dialect.h"

namespace tac {

/// Sizes as the type has them, with ShapedType::kDynamic for a dynamic one.
ArrayRef<int64_t> shapeOf(Value tensor);

/// Whether all of the op's tensors have a rank, some elements and at most one scale on each
/// activation, and no dynamic dimension but the first. Reshapes can then be written with one -1.
bool hasSimpleShapes(Operation *op);

/// A possibly negative axis as an index, if it is within the rank.
std::optional<int64_t> normalizedAxis(int64_t axis, int64_t rank);

class Emitter {
public:
  Emitter(OpBuilder &builder, Operation *replaced) : builder(builder), replaced(replaced) {}

  Value op(OpCode code, Type result, ValueRange operands,
           ArrayRef<mlir::NamedAttribute> options = {});

  /// Returns a type with the element type of `like` and this shape. At most one size is dynamic,
  /// and its stored size makes the tensor have `elements` in all.
  static RankedTensorType typeFor(Type like, ArrayRef<int64_t> shape, int64_t elements);

  /// Reshapes a tensor. A constant is retyped, and anything else gets a RESHAPE unless it has the
  /// type already.
  Value reshape(Value tensor, Type type);
  Value reshape(Value tensor, ArrayRef<int64_t> shape);
  Value transpose(Value tensor, ArrayRef<int64_t> order);
  Value concat(ValueRange tensors, int64_t axis, Type result);
  /// A size of -1 takes the rest of that axis.
  Value slice(Value tensor, ArrayRef<int64_t> begin, ArrayRef<int64_t> sizes, Type result);
  Value convert(Value tensor, Type result);
  Value constant(Type type, Bytes data);

  mlir::NamedAttribute integer(StringRef name, int64_t value);
  mlir::NamedAttribute text(StringRef name, StringRef value);
  /// The replaced op's fused activation, or none.
  mlir::NamedAttribute activation();
  mlir::NamedAttribute noActivation() { return text("fused_activation_function", "NONE"); }

  OpBuilder &builder;

private:
  Location nextLocation();

  Operation *replaced;
  unsigned made = 0;
};

} // namespace tac
