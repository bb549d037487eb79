// Where a caller's own passes go in the pipeline.
#pragma once

#include "mlir/Pass/PassManager.h"

namespace tac {

/// The points at which a caller can add passes.
enum class Stage : uint8_t {
  AfterImport,   ///< The place to turn ops of other dialects into `tfl` ops.
  AfterPrepare,  ///< Calls are inlined and equal ops merged. Calibration comes next.
  AfterAnnotate, ///< Ops have their precisions and devices. Runs again if the placement is redone.
  BeforeExport,  ///< Rewrites are applied. The plan and the accuracy are taken after these passes.
};

using Hook = std::pair<Stage, std::function<void(mlir::OpPassManager &)>>;

} // namespace tac
