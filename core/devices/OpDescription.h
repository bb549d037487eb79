// An op as specs and plugins see it.
#pragma once

#include "core/ir/Constants.h"
#include "core/ir/Precision.h"

#include "tac/Views.h"

#include <set>

namespace tac {

/// Describes an MLIR op through the plugin ABI. The description must not outlive the op.
class OpDescription {
public:
  OpDescription(Operation *op, bool hasComputedShape);
  OpDescription(const OpDescription &) = delete;
  OpDescription &operator=(const OpDescription &) = delete;

  OpView view() const { return OpView(raw); }
  /// "CONV_2D"; for a custom op or a vendor's op, its own name.
  StringRef kind() const { return customCode.empty() ? row.name() : StringRef(customCode); }
  /// From now on, adds to `names` each name that a plugin looks up without a match. Not
  /// thread-safe.
  void recordMissedNames(std::set<std::string> &names);

  const Operator &row;
  const Precision precision;
  const bool hasComputedShape;
  /// Whether the op must run on the host: control flow, and ops that share state with others.
  const bool needsHost;
  /// Whether the op dequantizes or densifies a constant, which runtimes do once, at load time.
  const bool isFolded;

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

  struct Raw : TacOp {
    const OpDescription *owner;
    std::set<std::string> *missed = nullptr;
  };

  static const void *asModel(const TacOp *self, size_t *bytes);
  const TacTensor *describe(Value value, bool half);
  void addOption(StringRef name, std::vector<double> numbers, std::string text);
  void describeOptions();
  void describeVendorOptions(DictionaryAttr given);

  Operation *op;
  Raw raw{};
  mutable std::unique_ptr<llvm::MemoryBuffer> model;
  std::string customCode;
  /// Reserved in full, since `raw` points into them.
  std::vector<Tensor> tensors;
  std::vector<Option> options;
  std::vector<const TacTensor *> inputs, outputs;
  std::vector<const TacAttribute *> attributes;
};

} // namespace tac
