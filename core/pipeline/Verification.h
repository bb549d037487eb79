// Runs a written model beside the original.
#pragma once

#include "core/pipeline/Options.h"
#include "core/report/Plan.h"

namespace tac {

class Verification {
public:
  /// Opens the samples, and keeps the model as it now is to compare with.
  static Expected<Verification> start(ModuleOp original, const Options &options,
                                      const DeviceSet &devices);

  /// Adds the accuracy to the plan. With a floor, an output below it on the calibration samples
  /// is an error.
  Error check(ModuleOp written, std::optional<double> floorDb, Plan &plan) const;

  std::vector<Samples> calibration;

private:
  Verification(const DeviceSet &devices, unsigned threads) : devices(&devices), threads(threads) {}

  const DeviceSet *devices;
  unsigned threads;
  std::vector<Samples> evaluation, random;
  mlir::OwningOpRef<ModuleOp> reference;
};

} // namespace tac
