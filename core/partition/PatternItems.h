// Vendors' patterns as choices of the placement.
#pragma once

#include "core/partition/OpCandidates.h"

namespace tac {

/// For each match that its device can run, adds a candidate item to each op that the match absorbs.
/// Returns bonds: constraints that those ops choose these items all together or not at all.
Expected<std::vector<solver::Bond>> addPatternItems(const ModelGraph &graph, Pricer &pricer,
                                                    const PrecisionPolicy &policy,
                                                    CandidateLists &candidateLists);

/// Applies the patterns that placement chose, once constants have their final values.
Error applyPatterns(ModuleOp module, const Pricer &pricer);

} // namespace tac
