// Shows how far a long step has got.
#pragma once

#include "core/formats/samples/Samples.h"

namespace tac {

/// Draws on standard error, once a step has lasted a moment. Null unless that is a terminal.
Progress progressBar();

} // namespace tac
