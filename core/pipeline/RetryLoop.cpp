#include "core/pipeline/RetryLoop.h"

#include "llvm/Support/SaveAndRestore.h"

namespace tac {

void restore(ModuleOp module, ModuleOp source) {
  mlir::OwningOpRef<ModuleOp> copy = source.clone();
  module.getBodyRegion().takeBody(copy->getBodyRegion());
  module->setAttrs(source->getAttrDictionary());
}

Expected<mlir::OwningOpRef<ModuleOp>> placeUntilAccepted(ModuleOp module, CompileContext &context,
                                                         PassRunner runner, PassList passes,
                                                         Judge judge, bool mayRetry) {
  // Each round excludes all that devices refused in the last one, so few are ever needed.
  constexpr int maxDeviceRounds = 24;
  const llvm::SaveAndRestore looping(context.isInRetryLoop, true);
  const DeviceSet &devices = *context.devices();
  mlir::OwningOpRef<ModuleOp> unplaced = mayRetry ? module.clone() : nullptr;
  for (int deviceRounds = 0;; restore(module, *unplaced)) {
    context.round = {};
    TAC_TRY(runPasses(context, runner, passes));
    std::vector<OpRefusal> refusals = std::exchange(context.round.refusals, {});
    if (!refusals.empty() && (!mayRetry || ++deviceRounds > maxDeviceRounds))
      return refusalError(refusals[0], devices);
    TAC_ASSIGN(const bool isAccepted,
               refusals.empty() && judge ? judge(*unplaced) : refusals.empty());
    if (isAccepted)
      return unplaced;
    context.round = {};
    applyRefusals(*unplaced, refusals, devices);
  }
}

} // namespace tac
