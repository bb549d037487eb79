// Vendors' patterns as choices of the placement.
#pragma once

#include "core/partition/OpCandidates.h"

namespace tac {

/// For each match that its device can run, adds an item to the candidates of each op that it
/// absorbs. Gives the bonds by which those ops take their items together or not at all.
Expected<std::vector<solver::Bond>> addPatternItems(const ModelGraph &graph, Pricer &pricer,
                                                    const PrecisionPolicy &policy,
                                                    CandidateLists &candidateLists);

/// Applies the patterns that placement chose, once constants have their final values.
Error applyPatterns(ModuleOp module, const Pricer &pricer);

} // namespace tac
