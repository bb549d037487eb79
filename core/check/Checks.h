// The checks of the conformance kit. docs/backends.md says what each demands.
#pragma once

#include "core/check/TestFixture.h"

namespace tac {

// AnswerChecks.cpp
Expected<Findings> checkRepeatable(const TestFixture &fixture);
Expected<Findings> checkThreads(const TestFixture &fixture);
Expected<Findings> checkCosts(const TestFixture &fixture);
Expected<Findings> checkNames(const TestFixture &fixture);

// ResultChecks.cpp
Expected<Findings> checkRewrites(const TestFixture &fixture);
Expected<Findings> checkLibraries(const TestFixture &fixture);
Expected<Findings> checkCompiler(const TestFixture &fixture);
Expected<Findings> checkExecution(const TestFixture &fixture);

} // namespace tac
