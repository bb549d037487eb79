#include "core/advise/PlannedModel.h"

#include "core/formats/tflite/Reader.h"
#include "core/quantize/Ranges.h"
#include "core/transforms/CleanUp.h"
#include "core/transforms/Folding.h"
#include "core/transforms/Fusion.h"
#include "core/transforms/Prepare.h"

namespace tac {
namespace {

/// No cost depends on a range. This one suits every op that fixes its own.
void pretendToCalibrate(FuncOp function) {
  const auto give = [](ValueRange tensors) {
    for (const Value tensor : tensors)
      if (isFloat32(tensor.getType()))
        setRange(tensor, {0, 0.5});
  };

  fuseBiasesAndActivations(function, [](auto...) { return true; });
  give(function.getArguments());
  for (Operation *op : operatorsOf(function))
    give(op->getResults());
}

} // namespace

Expected<PlannedModel> PlannedModel::load(StringRef path, bool quantizes) {
  PlannedModel planned;
  planned.path = path;
  planned.quantizes = quantizes;
  TAC_ASSIGN(planned.module, within(path, readModelFile(path, *planned.context)));
  TAC_TRY(within(path, prepare(*planned.module)));
  if (quantizes) {
    decodeWeights(*planned.module, /*quantizedToo=*/true);
    llvm::for_each(planned.module->getOps<FuncOp>(), pretendToCalibrate);
  }
  removeDeadOps(*planned.module);
  return planned;
}

Expected<Placement> PlannedModel::plan(const DeviceSet &devices) {
  if (!transformations) {
    TAC_ASSIGN(transformations, Transformations::load(devices, *context));
  }
  if (quantizes && !libraries) {
    TAC_ASSIGN(libraries, Libraries::load(devices, Method::Ptq, std::nullopt, *context));
  }
  Pricer pricer(devices, quantizes ? Pricer::Rewrites::All : Pricer::Rewrites::Exact,
                libraries ? &*libraries : nullptr, &*transformations);
  const mlir::OwningOpRef<ModuleOp> copy = module->clone();
  return within(path, annotate(copy.get(), pricer, {.precisions = {quantizes, quantizes}}));
}

} // namespace tac
