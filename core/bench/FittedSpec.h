// Writes a cost model as a spec that extends the measured device's own.
#pragma once

#include "core/bench/CostModel.h"

namespace tac {

struct SpecHeading {
  std::string name, parent, provenance;
  bool isDefault = true;
};

void writeFittedSpec(const CostModel &model, const SpecHeading &heading, llvm::raw_ostream &stream);

/// Prints the held-out error for the kinds of op with the most benchmarks, and overall.
void writeFitSummary(const CostModel &model, llvm::raw_ostream &stream);

} // namespace tac
