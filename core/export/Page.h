// The plan as one HTML page that needs nothing else.
#pragma once

#include "core/export/Plan.h"

namespace tac {

void writePage(const Plan &plan, StringRef title, llvm::raw_ostream &stream);

} // namespace tac
