// The placed graph for Graphviz.
#pragma once

#include "core/export/Plan.h"

namespace tac {

void writeDot(const Plan &plan, llvm::raw_ostream &stream);

} // namespace tac
