// A validation as a table, as JSON and as a scatter plot.
#pragma once

#include "core/bench/Validation.h"

namespace tac {

void writeValidationTable(const Validation &validation, llvm::raw_ostream &stream);
void writeValidationJson(const Validation &validation, llvm::raw_ostream &stream);
/// SVG, with both axes logarithmic.
void writeValidationPlot(const Validation &validation, llvm::raw_ostream &stream);

} // namespace tac
