// What each quantization method does to a model before it is placed.
#pragma once

#include "core/accuracy/AccuracyChecker.h"
#include "core/devices/libraries/Libraries.h"

namespace tac {

/// The method that the options ask for, if they fit together.
Expected<Method> methodOf(const Options &options);

/// For ptq this leaves a plain float model to calibrate. The other methods are then done.
Error applyMethod(ModuleOp module, Method method, const Options &options, const DeviceSet &devices,
                  const Libraries &libraries);

/// Records the ranges for ptq. Gives the statistics as JSON if the options ask for them.
/// If the model `isOriginal` still, its outputs are kept to verify the result against.
Expected<std::string> calibrateModel(ModuleOp module, bool isOriginal, AccuracyChecker &checker,
                                     const Options &options, const DeviceSet &devices);

} // namespace tac
