// Changes the operators of a .tflite file and leaves its tensors and buffers as they are.
#pragma once

#include "core/firmware/FlatModel.h"

namespace tac {

/// The new tables go in front of the old file and point into it, so that a vendor's compiled code,
/// which relies on the tensors' numbers, stays valid.
class ModelPatch {
public:
  struct Op {
    OpCode builtin;
    std::string customCode, customOptions;
    int32_t version = 1;
    std::vector<int32_t> inputs, outputs, intermediates;
    /// The operator, of this file or another, whose builtin options it has; null for none.
    const schema::Operator *optionsFrom = nullptr;
  };

  /// `file` must be verified, and must outlive the patch.
  explicit ModelPatch(StringRef file);

  Expected<std::string> apply() const;

  /// For each subgraph.
  std::vector<std::vector<Op>> ops;

private:
  StringRef file;
};

} // namespace tac
