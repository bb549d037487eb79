// The plan in a few lines, for a terminal.
#pragma once

#include "core/export/Plan.h"
#include "core/support/Table.h"

namespace tac {

/// Those that meet the constraints, by name.
std::vector<std::pair<StringRef, double>> baselinesOf(const Plan &plan);

/// Rows of a label and a text: latency, accuracy, fallbacks and notes.
std::vector<Row> factsOf(const Plan &plan);

/// `written` says what was written, such as "out.tflite, 52.1 KiB".
void writeSummary(const Plan &plan, StringRef written, llvm::raw_ostream &stream);

} // namespace tac
