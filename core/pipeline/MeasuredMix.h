// Splits a model between a device and the host by timing stretches of consecutive ops on both.
#pragma once

#include "core/cost/Pins.h"
#include "core/export/Plan.h"

namespace tac {

/// Pins every op that the device supports to that device. `plan` must include explanations.
std::vector<Pin> pinsToDevice(const Plan &plan, int device);

/// Cuts the placed model into stretches and times each on the device and on the host. The timed
/// models switch device at every cut. Returns pins that keep each op's precision and put a stretch
/// on the device if it is clearly faster there.
Expected<std::vector<Pin>> measuredMix(ModuleOp placed, const Plan &plan, int device,
                                       ArrayRef<Samples> samples, const DeviceSet &devices);

} // namespace tac
