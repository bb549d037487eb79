// Entry points (signatures) of a model.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// A signature, or the first subgraph of a model that has none.
struct Entry {
  struct End {
    std::string name; ///< The name in the signature, or else that of the tensor.
    std::string tensorName;
    Type type;
  };

  size_t signature = 0;
  std::string key;
  std::string function;
  std::vector<End> inputs, outputs;

  /// The same entry point in another version of the model, whose types may differ.
  Entry withTypesOf(FuncOp other) const;
};

/// Whether the output has the shape and type of the input.
bool canFeed(const Entry::End &output, const Entry::End &input);

Expected<std::vector<Entry>> entriesOf(ModuleOp module);

/// Whether one run can change the result of the next.
bool keepsState(FuncOp function);

} // namespace tac
