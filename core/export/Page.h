// Writes the plan as one self-contained HTML page.
#pragma once

#include "core/export/Plan.h"

namespace tac {

void writePage(const Plan &plan, StringRef title, llvm::raw_ostream &stream);

} // namespace tac
