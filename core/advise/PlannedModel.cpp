#include "core/advise/PlannedModel.h"

#include "core/formats/tflite/Reader.h"
#include "core/pipeline/Pipelines.h"
#include "core/quantize/Ranges.h"

namespace tac {
namespace {

/// No cost depends on a range. This one suits every op that fixes its own.
void assumeRanges(FuncOp function) {
  const auto give = [](ValueRange tensors) {
    for (const Value tensor : tensors)
      if (isFloat32(tensor.getType()))
        setRange(tensor, {0, 0.5});
  };
  give(function.getArguments());
  for (Operation *op : operatorsOf(function))
    give(op->getResults());
}

} // namespace

Expected<PlannedModel> PlannedModel::load(StringRef path, bool quantizes, const Registry &registry,
                                          std::shared_ptr<DeviceSet> devices) {
  PlannedModel model;
  model.path = path;
  TAC_ASSIGN(model.module, within(path, readModelFile(path, *model.mlir)));
  const Method method = quantizes ? Method::Ptq : Method::None;
  model.context = std::make_unique<CompileContext>(*model.mlir, Options(), method, registry,
                                                   std::move(devices));
  const auto runner = [&](PassList passes) { return runPipeline(*model.module, passes); };
  TAC_TRY(within(path, runPasses(*model.context, runner, [&](mlir::OpPassManager &passes) {
                   passes.addPass(createPrepare());
                   addMethodPasses(passes, method);
                   passes.addPass(createAskCompilers());
                 })));
  if (quantizes)
    llvm::for_each(model.module->getOps<FuncOp>(), assumeRanges);
  return model;
}

Expected<Placement> PlannedModel::plan() {
  context->forgetPrices();
  const mlir::OwningOpRef<ModuleOp> copy = module->clone();
  const auto runner = [&](PassList passes) { return runPipeline(copy.get(), passes); };
  TAC_TRY(within(path, runPasses(*context, runner, [](mlir::OpPassManager &passes) {
                   passes.addPass(createAnnotate());
                 })));
  return std::move(context->round.placement);
}

} // namespace tac
