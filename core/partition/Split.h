// A placed model, cut into one model for each partition.
#pragma once

#include "core/ir/Entry.h"
#include "core/ir/Names.h"

namespace tac {

/// Tensors go by names that are unique within it.
struct SplitModel {
  struct Partition {
    std::string stem;   ///< "001_NPU", for its files.
    std::string device; ///< Empty for a model that only gives constants.
    bool fp16 = false;
    EndNames tensors;
    mlir::OwningOpRef<ModuleOp> module;

    FuncOp function() const { return cast<FuncOp>(module.get().getBody()->front()); }
  };
  /// A resource variable, as the tensors that hold it before and after a run.
  struct Variable {
    std::string name, before, after;
  };
  struct Chain {
    Entry entry;
    EndNames tensors;
    std::vector<Partition> partitions; ///< In running order.
    std::vector<Variable> state;
  };

  std::vector<Chain> chains;
  /// Gives the first value of each variable, under its name.
  std::optional<Partition> initialState;
};

/// What to do if partitions would share state that cannot be passed as tensors.
enum class SharedState : uint8_t { Refuse, Ignore };

Expected<SplitModel> splitModel(ModuleOp module, SharedState sharedState);

} // namespace tac
