// Measures how much noise has built up at each op of the written model.
#pragma once

#include "core/devices/DeviceSet.h"
#include "core/formats/samples/Samples.h"

namespace tac {

/// The SQNR in dB of each op's first result, by the op's index in the samples' entry point. It
/// covers the results that `floatModel` has too.
Expected<DenseMap<int, double>> measureLayers(ModuleOp floatModel, ModuleOp written,
                                              Samples samples, const DeviceSet &devices,
                                              unsigned threads);

} // namespace tac
