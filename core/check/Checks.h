// The checks of the conformance kit. docs/backends.md says what each demands.
#pragma once

#include "core/check/Bed.h"

namespace tac {

// AnswerChecks.cpp
Expected<Findings> checkRepeatable(const Bed &bed);
Expected<Findings> checkThreads(const Bed &bed);
Expected<Findings> checkCosts(const Bed &bed);
Expected<Findings> checkNames(const Bed &bed);

// ResultChecks.cpp
Expected<Findings> checkRewrites(const Bed &bed);
Expected<Findings> checkLibraries(const Bed &bed);
Expected<Findings> checkCompiler(const Bed &bed);
Expected<Findings> checkExecution(const Bed &bed);

} // namespace tac
