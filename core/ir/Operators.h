// The operator table: all that the dialect, reader, writer, cost model and quantizer know of an op.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// What an operand is for. The values are the letters that the table uses.
enum class Role : char {
  Activation = 'a',
  Weights = 'w',
  Bias = 'b',
  Index = 'i', ///< Indices, masks and the like: never quantized.
  Shape = 's', ///< Like Index, and its values decide the result's shape.
  State = 'v', ///< A variable that the op updates in place.
};

/// How to count an op's multiply-accumulates.
enum class Work : uint8_t {
  Elements, ///< One for each element of the largest operand or result.
  Copy,     ///< None: it only moves data.
  Convolution,
  Depthwise,
  TransposedConvolution,
  Dense,
  MatMul,
  Pool,
  Recurrent,
};

/// How a quantized kernel ties the scale and zero point of its results.
enum class Scales : uint8_t {
  NoKernel,
  Free,
  Shared,     ///< Equal on all activations and results.
  ZeroToOne,  ///< Fixed, for results in [0, 1).
  MinusToOne, ///< Fixed, for results in [-1, 1).
  LogSoftmax, ///< Fixed, for results in (-16, 0].
};

struct Operator {
  enum Flags : uint8_t {
    Pure = 0,
    Effects = 1,   ///< Has state or effects: never merged, dropped or reordered.
    DataShape = 2, ///< The shape of a result depends on the values of an activation.
    Int16 = 4,     ///< Has a 16-bit kernel, besides the int8 one that `scales` implies.
    Uint8 = 8,     ///< Has a uint8 kernel likewise.
  };
  static constexpr int anyResults = -1;

  OpCode code;
  /// A Role letter for each operand. Capitals may be absent; `*` repeats the letter before it.
  StringRef operands;
  int results;
  /// The options table of the schema, without its "Options" suffix.
  StringRef options;
  Work work;
  Scales scales;
  /// Rules of the form VERSION=CONDITION, as Versions.cpp reads them; the first that holds wins.
  StringRef versions;
  /// The first runtime release that has each version.
  StringRef releases;
  unsigned flags = Pure;

  bool has(Flags flag) const { return (flags & flag) != 0; }
  /// As in the schema and in device specs: "CONV_2D".
  StringRef name() const { return schema::EnumNameBuiltinOperator(code); }
  Role role(unsigned operand) const;
  bool isOptional(unsigned operand) const;
  bool acceptsOperandCount(unsigned count) const;
  std::optional<unsigned> operandWith(Role role) const;
};

/// Every row, indexed by its code. The row of PLACEHOLDER_FOR_GREATER_OP_CODES stands for all
/// operators that are newer than the table.
ArrayRef<Operator> allOperators();
constexpr OpCode newerOperator = OpCode::PLACEHOLDER_FOR_GREATER_OP_CODES;

const Operator &operatorFor(OpCode code);

/// The row with this name, in any letter case, or null.
const Operator *findOperator(StringRef name);

} // namespace tac
