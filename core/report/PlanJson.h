// The plan as JSON, out and back in.
#pragma once

#include "core/partition/Pins.h"
#include "core/report/Plan.h"

#include "llvm/Support/JSON.h"

namespace tac {

void writePlan(const Plan &plan, llvm::raw_ostream &stream);

/// The pins that hold each op of the input where a plan file, perhaps edited, has it.
Expected<std::vector<Pin>> readPlanPins(StringRef path);

/// Text from a model need not be UTF-8, as JSON must be.
llvm::json::Value jsonText(StringRef text);

StringRef nameOf(Strategy strategy);

} // namespace tac
