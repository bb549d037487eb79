// The devices and precisions that are open to each op.
#pragma once

#include "core/partition/Pricer.h"
#include "core/placement/Problem.h"

namespace tac {

struct PrecisionPolicy {
  /// Whether calibrated float ops may become integer ops.
  bool allowsIntegers = false;
  bool allowsFp16 = false;
  /// Every op that can takes this precision.
  std::optional<Precision> preferred;
  /// For the float inputs and outputs of calibrated entry points.
  Precision inputs = Precision::F32, outputs = Precision::F32;
};

struct Menu {
  struct Item {
    int device;
    Precision precision;
    std::optional<Variant> variant; ///< Nothing for the op as it is.
    const Lowering *lowering;
  };

  SmallVector<Item, 4> items;
  /// For each device without an item, why.
  SmallVector<std::string, 4> refusals;
  /// Why a float op has no integer precision, if the policy would allow one.
  std::string whyFloat;

  placement::Choices choices() const;
};

/// One for each node; ops that are alike share theirs. An op that no device takes is an error.
Expected<std::vector<std::shared_ptr<const Menu>>> menusFor(const ModelGraph &graph, Pricer &pricer,
                                                            const PrecisionPolicy &policy);

} // namespace tac
