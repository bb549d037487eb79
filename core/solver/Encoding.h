// Encodes a placement problem as a cost network.
#pragma once

#include "core/solver/Network.h"
#include "core/solver/Router.h"

namespace tac::solver {

/// Each op is a variable over its choices. A tensor with several readers gets a variable too, over
/// the sets of copies in which it may be held, so that no term has more than two variables.
struct Encoding {
  Network network;
  std::vector<int> variableOfOp;
  /// False if a tensor has too many such sets. The network's minimum is then only a lower bound.
  bool exact = true;
};

Encoding encode(const Problem &problem, Router &router);

} // namespace tac::solver
