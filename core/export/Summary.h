// The plan in a few lines, for a terminal.
#pragma once

#include "core/export/Plan.h"
#include "core/support/Table.h"

namespace tac {

/// The baselines that meet the constraints, by name.
std::vector<std::pair<StringRef, double>> baselinesOf(const Plan &plan);

/// Rows of a label and a text: latency, accuracy, fallbacks and notes.
std::vector<Row> factsOf(const Plan &plan);

/// Spells the names of options in a message.
using Spelling = llvm::function_ref<std::string(StringRef)>;

/// `written` says what was written, such as "out.tflite, 52.1 KiB".
void writeSummary(const Plan &plan, StringRef written, Spelling spell, llvm::raw_ostream &stream);

} // namespace tac
