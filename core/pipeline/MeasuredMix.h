// Mixes a device and the host by the measured times of a model's own stretches.
#pragma once

#include "core/cost/Pins.h"
#include "core/export/Plan.h"

namespace tac {

/// Pins each op that the device takes to it. `plan` must have its explanations.
std::vector<Pin> pinsToDevice(const Plan &plan, int device);

/// Cuts the placed model into stretches, and times each on the device and on the host, in chains
/// that cross a border at every cut. Returns pins that keep each op's precision, and give the
/// device the stretches that it clearly wins.
Expected<std::vector<Pin>> measuredMix(ModuleOp placed, const Plan &plan, int device,
                                       ArrayRef<Samples> samples, const DeviceSet &devices);

} // namespace tac
