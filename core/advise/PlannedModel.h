// A model that is planned again and again, and never written.
#pragma once

#include "core/pipeline/CompileContext.h"

namespace tac {

class PlannedModel {
public:
  /// With `quantizes`, float ops may take any precision, as if they had been calibrated and had no
  /// accuracy floor.
  static Expected<PlannedModel> load(StringRef path, bool quantizes, const Registry &registry,
                                     std::shared_ptr<DeviceSet> devices);

  /// The devices' waivers and limits may change between calls.
  Expected<Placement> plan();

private:
  std::string path;
  std::unique_ptr<MLIRContext> mlir = makeContext();
  mlir::OwningOpRef<ModuleOp> module;
  std::unique_ptr<CompileContext> context;
};

} // namespace tac
