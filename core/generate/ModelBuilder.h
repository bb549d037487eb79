// Builds a float model op by op. Its tensors have ranges, as if it had been calibrated.
#pragma once

#include "core/ir/Dialect.h"
#include "core/ir/Rounding.h"

#include <variant>

namespace tac {

class ModelBuilder {
public:
  static constexpr Range signedUnit{-1, 1}, positive{0.125, 1};
  /// The size limit of a tensor. Exceeding it makes finish() return null.
  static constexpr int64_t mostElements = 1 << 25;

  explicit ModelBuilder(MLIRContext &context);

  Value input(ArrayRef<int64_t> shape, Range range = signedUnit);
  /// Adds Laplace-distributed weights, like trained ones. `outlier` scales the first of each row.
  Value weights(ArrayRef<int64_t> shape, double deviation, int64_t outlier = 1);
  /// Adds a constant whose values lie in `positive`.
  Value factors(ArrayRef<int64_t> shape);
  Value integers(ArrayRef<int64_t> values, std::optional<Shape> shape = std::nullopt);
  Value flags(ArrayRef<int64_t> shape);
  Value variable(ArrayRef<int64_t> shape);
  Value absent() { return createNoValue(builder); }

  struct Result {
    Shape shape;
    /// The range of the result. It defaults to that of the op's first activation.
    std::optional<Range> range;
    Storage storage = Storage::FLOAT32;
    int64_t count = 1;
  };
  using Option = std::pair<StringRef, std::variant<int64_t, float, bool, StringRef, Shape>>;
  /// Adds an op and returns its first result. Options that are not given take their defaults.
  Value op(OpCode code, ValueRange operands, Result result, ArrayRef<Option> options = {});

  /// The results of the last op become the outputs. Null if some tensor was empty or too large.
  mlir::OwningOpRef<ModuleOp> finish() &&;

  OpBuilder builder;

private:
  Type typeOf(ArrayRef<int64_t> shape, Storage storage = Storage::FLOAT32);
  Location nextName();

  mlir::OwningOpRef<ModuleOp> module;
  FuncOp function;
  int tensorCount = 0;
  bool hasFailed = false;
};

} // namespace tac
