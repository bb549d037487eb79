// Summary statistics of relative errors.
#pragma once

#include "llvm/ADT/ArrayRef.h"

#include <optional>
#include <string>
#include <vector>

#include "core/support/Median.h"

namespace tac {

/// The median of relative errors, and the share of them up to `bound`, both in percent.
double medianPercent(std::vector<double> errors);
double percentWithin(llvm::ArrayRef<double> errors, double bound);

/// "2.5%", or "unknown".
std::string percentText(std::optional<double> percent);

} // namespace tac
