// Statistics as JSON, so that samples can be split across machines.
#pragma once

#include "core/quantize/Statistics.h"

namespace tac {

std::string statisticsText(ModuleOp module, const Statistics &statistics);

/// Adds a file's statistics, which must be of the same model. Sums are added only `withSums`.
Error mergeStatisticsFile(StringRef path, ModuleOp module, bool withSums, Statistics &statistics);

} // namespace tac
