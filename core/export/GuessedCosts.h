// Keeps a fitted spec's guesses from passing as measured.
#pragma once

#include "core/devices/DeviceSet.h"
#include "core/export/Plan.h"

namespace tac {

/// Adds a note for each measured device that runs ops whose costs its fit only scaled.
void noteGuessedCosts(ModuleOp module, const DeviceSet &devices, Plan &plan);

} // namespace tac
