// A model that is planned again and again, and never written.
#pragma once

#include "core/partition/Annotate.h"

namespace tac {

class PlannedModel {
public:
  /// With `quantizes`, float ops may take any precision, as if they had been calibrated and had no
  /// accuracy floor.
  static Expected<PlannedModel> load(StringRef path, bool quantizes);

  /// Always with the same devices, whose waivers may change.
  Expected<Placement> plan(const DeviceSet &devices);

private:
  std::string path;
  bool quantizes = false;
  std::unique_ptr<MLIRContext> context = makeContext();
  mlir::OwningOpRef<ModuleOp> module;
  /// Loaded for the first plan.
  std::optional<Transformations> transformations;
  std::optional<Libraries> libraries;
};

} // namespace tac
