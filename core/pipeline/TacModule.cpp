#include "core/pipeline/TacModule.h"

#include "core/pipeline/Pipelines.h"
#include "core/pipeline/Tuning.h"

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
  const auto instrument = [&](mlir::PassManager &passes) {
    if (configure)
      configure(passes);
  };
  const auto compileOnce = [&](ModuleOp each, const Options &chosen) -> Expected<CompileContext *> {
    state = nullptr;
    state = std::make_unique<CompileContext>(*context, chosen, method, backends, devices);
    const auto runner = [&](PassList passes) { return runPipeline(each, passes, instrument); };
    TAC_TRY(compile(each, *state, runner, hooks));
    return state.get();
  };
  if (options.tunes) {
    TAC_ASSIGN(Plan plan, within(importer->name(), tune(*module, options, *devices, compileOnce)));
    TAC_TRY(exporter->exportModule(*module, plan));
    return plan;
  }
  TAC_TRY(within(importer->name(), compileOnce(*module, options).takeError()));
  TAC_TRY(exporter->exportModule(*module, state->round.plan));
  return std::move(state->round.plan);
}

} // namespace tac
