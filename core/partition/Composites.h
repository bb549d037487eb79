// Applies function libraries to a placed model, in separate steps that can be inspected.
#pragma once

#include "core/devices/libraries/Libraries.h"

namespace tac {

/// Moves each op that the method quantized, with its constants, into a function of its own.
void liftComposites(ModuleOp module, Method method);

/// Copies in, as private, the library functions of each device that has ops. A function that the
/// module already defines is left alone.
Error insertLibraryFunctions(ModuleOp module, const Libraries &libraries, const DeviceSet &devices);

/// Replaces the op in each composite with the body of its library function, if there is one.
Error specializeComposites(ModuleOp module);

/// Replaces the quantized ops on devices whose op set is XLA with TOSA.
Error expandToTosa(ModuleOp module, const Libraries &libraries, const DeviceSet &devices);

} // namespace tac
