// The `tac` dialect, which TacDialect.td defines.
#pragma once

#include "core/ir/Precision.h"

#include "TacDialect.h.inc"
#define GET_ATTRDEF_CLASSES
#include "TacAttributes.h.inc"

namespace tac {

/// Turns the pins that release 0.2.0 wrote as strings, such as "!NPU:int8", into `#tac.pin`.
Error upgradePins(ModuleOp module);

} // namespace tac
