// An op as specs and plugins see it.
#pragma once

#include "core/ir/Constants.h"
#include "core/ir/Precision.h"

#include "tac/Views.h"

#include <deque>

namespace tac {

/// Holds its own copy of all that the view points to, apart from constant data.
class OpDescription {
public:
  OpDescription(Operation *op, bool hasComputedShape);
  OpDescription(const OpDescription &) = delete;
  OpDescription &operator=(const OpDescription &) = delete;

  OpView view() const { return OpView(raw); }

  const Operator &row;
  const Precision precision;
  const bool hasComputedShape;
  /// Control flow, and ops whose state others share.
  const bool needsHost;

private:
  struct Tensor {
    TacTensor raw;
    Shape shape;
    Quantization quantization;
    Bytes data;
  };
  struct Option {
    TacAttribute raw;
    std::string name, text;
    std::vector<double> numbers;
  };

  const TacTensor *describe(Value value, bool half);
  void addOption(StringRef name, std::vector<double> numbers, std::string text);
  void describeOptions(Operation *op);

  TacOp raw{};
  std::string customCode;
  std::deque<Tensor> tensors;
  std::deque<Option> options;
  std::vector<const TacTensor *> inputs, outputs;
  std::vector<const TacAttribute *> attributes;
};

} // namespace tac
