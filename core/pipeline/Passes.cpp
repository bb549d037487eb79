#include "core/pipeline/Passes.h"

namespace tac {

#define GEN_PASS_REGISTRATION
#include "Passes.h.inc"

void registerPasses() { registerTacPasses(); }

} // namespace tac
