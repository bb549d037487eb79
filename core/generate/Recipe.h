// The parameters of a generated model. Its name encodes them all, so a measurement can be used
// without the model's file.
#pragma once

#include "core/ir/Precision.h"

namespace tac {

/// The sizes and variants of a generated op. docs/costs.md gives the letter of each in a name.
struct Sizes {
  int64_t batch = 1, height = 1, width = 1, channels = 1; ///< Of the input.
  int64_t outputs = 1;                                    ///< Channels, parts or a factor.
  int64_t kernelHeight = 1, kernelWidth = 1, stride = 1, dilation = 1;
  /// Chooses among the op's axes, paddings or kinds of operand.
  int64_t mode = 0;
  int64_t weightBits = 8;
  int64_t perTensor = 0;
  /// How many times the largest weight exceeds what the others would reach.
  int64_t outlier = 1;
  /// Copies of the op, one after another.
  int64_t repeats = 1;
  /// Nonzero if the op lies between two ADDs. With `framed`, their times are excluded when a
  /// profile is read.
  int64_t amid = 0;
  static constexpr int64_t framed = 2;
  /// Whether its time includes moving its inputs and outputs.
  int64_t withMoves = 0;

  int64_t elements() const { return batch * height * width * channels; }
};

struct Recipe {
  OpCode op = OpCode::ADD;
  Precision precision = Precision::F32;
  Sizes sizes;
  /// An optional second op: an element-wise op or, after a spatial PAD, a 3 by 3 convolution.
  std::optional<OpCode> then;

  /// Returns a recipe for the `then` op alone, with an input like the one that it has here.
  Recipe second() const;

  /// Returns a name such as "CONV_2D+RELU-int8-h56-w56-c32-o64-k3-q3".
  std::string name() const;
  /// Parses a name, ignoring letter case.
  static Expected<Recipe> parse(StringRef name);
};

} // namespace tac
