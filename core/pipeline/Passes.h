// The passes of Passes.td.
#pragma once

#include "core/partition/Annotate.h"

namespace tac {

#define GEN_PASS_DECL
#include "Passes.h.inc"

void registerPasses();

} // namespace tac
