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

/// The dynamic-range kernel that an op has, if any. Each takes all that those before it take.
enum class HybridKernel : uint8_t {
  None,
  PerTensor,  ///< 8-bit weights with one scale.
  PerChannel, ///< 8-bit weights with a scale for each channel.
  FourBits,   ///< 4-bit weights with a scale for each channel.
  Blocks,     ///< 4-bit weights with a scale for each block.
};

/// What an op's integer kernel cannot do, whatever the scale of its result (rule 6).
enum class KernelLimit : uint8_t {
  None,
  Comparison,   ///< It compares real values in 256ths.
  NoNegatives,  ///< It fails on a negative input.
  Exponentials, ///< It sums exponentials in fixed point.
  LongSum,      ///< It sums 16-bit values in 32 bits.
  Rank5,        ///< It takes at most five axes.
  Clamp16,      ///< It holds an 8-bit result in 16 bits until it clamps it.
};

/// Where an op keeps its weights.
struct WeightLayout {
  static constexpr int8_t byRole = -1, lastAxis = -1;

  HybridKernel hybrid = HybridKernel::None;
  /// The axis of the output channels.
  int8_t channelAxis = 0;
  /// For weights that are an ordinary operand, such as a lookup table.
  int8_t operand = byRole;
};

struct Operator {
  enum Flags : uint16_t {
    Pure = 0,
    Effects = 1,   ///< Has state or effects: never merged, dropped or reordered.
    DataShape = 2, ///< The shape of a result depends on the values of an activation.
    Int16 = 4,     ///< Has a 16-bit kernel, besides the int8 one that `scales` implies.
    Uint8 = 8,     ///< Has a uint8 kernel likewise.
    /// An element-wise op whose integer kernel multiplies by a ratio of scales, and has no table.
    Rescales = 1 << 4,
    NonNegative = 1 << 5, ///< Its result is never below zero.
    /// A very negative operand can give a very negative result, as it can in any copy.
    PassesMasks = 1 << 6,
    /// Scaling a channel of its input by a positive factor scales that channel of its result.
    Homogeneous = 1 << 7,
    ReadsPeaks = 1 << 8, ///< Only the highest values of its input matter.
    Pole = 1 << 9,       ///< Its result is not finite at zero or below.
    /// It picks elements by rank or threshold, so a little noise can reorder its results.
    Selects = 1 << 10,
    Whole = 1 << 11, ///< Its float result holds whole numbers.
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
  KernelLimit limit = KernelLimit::None;
  WeightLayout weights = {};

  bool has(Flags flag) const { return (flags & flag) != 0; }
  /// As in the schema and in device specs: "CONV_2D".
  StringRef name() const { return schema::EnumNameBuiltinOperator(code); }
  Role role(unsigned operand) const;
  bool isOptional(unsigned operand) const;
  bool acceptsOperandCount(unsigned count) const;
  std::optional<unsigned> operandWith(Role role) const;
  /// Whether a constant at this operand counts as weights.
  bool holdsWeights(unsigned operand) const {
    return role(operand) == Role::Weights || std::cmp_equal(operand, weights.operand);
  }
};

/// Every row, indexed by its code. The row of PLACEHOLDER_FOR_GREATER_OP_CODES stands for all
/// operators that are newer than the table.
ArrayRef<Operator> allOperators();
constexpr OpCode newerOperator = OpCode::PLACEHOLDER_FOR_GREATER_OP_CODES;

const Operator &operatorFor(OpCode code);

/// The row with this name, in any letter case, or null.
const Operator *findOperator(StringRef name);

} // namespace tac
