#include "core/pipeline/PassSupport.h"

#include "core/formats/mlir/MlirText.h"

#include "llvm/Support/SaveAndRestore.h"

namespace tac {

Error runPasses(CompileContext &context, PassRunner runner, PassList passes) {
  std::optional<Error> failure;
  const llvm::SaveAndRestore collects(context.failure, &failure);
  Error diagnosed = withDiagnostics(context.mlir, [&] { return runner(passes); });
  if (!failure && context.round.refusals.empty())
    return diagnosed;
  llvm::consumeError(std::move(diagnosed));
  return failure ? std::move(*failure) : Error::success();
}

Error refusalError(const OpRefusal &refusal, const DeviceSet &devices) {
  return fail(ErrorKind::Infeasible, "{0} keeps refusing ops, last op {1}: {2}",
              devices[refusal.device.value_or(devices.host())].name(), refusal.origin,
              refusal.reason);
}

Error prepareDevices(CompileContext &context, ModuleOp module, const DeviceOptions &own) {
  if (own.allowsLossy && !std::exchange(context.options.allowLossyRewrites, true))
    context.forgetPrices();
  const bool loadsOwn = !own.pluginFolders.empty() || !own.specFiles.empty();
  if (context.devices() && !loadsOwn && own.names.empty())
    return Error::success();
  std::optional<Registry> backends;
  if (loadsOwn) {
    TAC_ASSIGN(backends, Registry::discover(own.pluginFolders, own.specFiles));
  }
  if (loadsOwn || !own.names.empty())
    context.options.devices = own.names;
  TAC_ASSIGN(std::shared_ptr<DeviceSet> devices,
             selectDevices(context.options, backends ? *backends : context.backends, module));
  context.setDevices(std::move(devices));
  return Error::success();
}

void emitFailure(ModuleOp module, const CompileContext *context, Error error) {
  const std::string message = llvm::toString(std::move(error));
  mlir::emitError(module.getLoc(),
                  context && context->options.spell ? context->options.spell(message) : message);
}

} // namespace tac
