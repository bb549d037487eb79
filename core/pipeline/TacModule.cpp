#include "core/pipeline/TacModule.h"

#include "core/pipeline/Pipelines.h"

namespace tac {

TacModule::TacModule(Options options, Registry backends)
    : options(std::move(options)), backends(std::move(backends)) {}

TacModule::~TacModule() = default;

Expected<Plan> TacModule::run() {
  if (!importer || !exporter)
    return fail(ErrorKind::BadOptions, "a TacModule needs an {0}",
                importer ? "exporter; call setExporter" : "importer; call setImporter");
  TAC_ASSIGN(std::shared_ptr<DeviceSet> devices, selectDevices(options, backends));
  state = nullptr;
  module = nullptr;
  context = makeContext(extraDialects);
  TAC_ASSIGN(module, importer->importModule(*context));
  if (!module)
    return fail("the importer gave no module");
  TAC_ASSIGN(const Method method, within(importer->name(), methodOf(options)));
  state = std::make_unique<CompileContext>(*context, options, method, backends, std::move(devices));
  const auto instrument = [&](mlir::PassManager &passes) {
    if (configure)
      configure(passes);
  };
  const auto runner = [&](PassList passes) { return runPipeline(*module, passes, instrument); };
  TAC_TRY(within(importer->name(), compile(*module, *state, runner, hooks)));
  TAC_TRY(exporter->exportModule(*module, state->round.plan));
  return std::move(state->round.plan);
}

} // namespace tac
