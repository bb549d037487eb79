// The plan as JSON, out and back in.
#pragma once

#include "core/cost/Pins.h"
#include "core/export/Plan.h"

#include "core/support/Json.h"

namespace tac {

void writePlan(const Plan &plan, llvm::raw_ostream &stream);

/// The pins that hold each op of the input where a plan file, perhaps edited, has it.
Expected<std::vector<Pin>> readPlanPins(StringRef path);

StringRef nameOf(Strategy strategy);

} // namespace tac
