// The passes for real chips: vendors' compilers, and the memory of a microcontroller.

#include "core/compilers/LiteRtPlugin.h"
#include "core/compilers/Vela.h"
#include "core/firmware/Firmware.h"
#include "core/firmware/OpOrder.h"
#include "core/formats/tflite/Format.h"
#include "core/ir/Names.h"
#include "core/pipeline/PassSupport.h"

namespace tac {

#define GEN_PASS_DEF_ASKCOMPILERS
#define GEN_PASS_DEF_DEPLOY
#define GEN_PASS_DEF_ORDERFORARENA
#include "Passes.h.inc"

namespace {

using Kind = CompilerSpec::Kind;

/// A file that contains composites targets LiteRT, whatever the host is.
bool writesForMicro(const Options &options, const DeviceSet &devices) {
  return devices[devices.host()].spec.runsMicro && options.npuCalls.empty();
}

Error checkOptions(const Options &options, const DeviceSet &devices) {
  const bool limitsFirmware = options.maxArenaBytes || options.maxFlashBytes;
  if ((limitsFirmware || !options.compileFor.empty()) &&
      (options.onlyCalibrates || !options.inlineSubgraphs || !options.npuCalls.empty()))
    return fail(ErrorKind::BadOptions,
                "<compile_for>, <max_arena_bytes> and <max_flash_bytes> are for a finished .tflite "
                "file, without <npu_calls>");
  if (limitsFirmware && !writesForMicro(options, devices))
    return fail(ErrorKind::BadOptions,
                "<max_arena_bytes> and <max_flash_bytes> are for TFLite Micro, and the host is "
                "{0}; name MICRO in <device_specs>",
                devices[devices.host()].name());
  if (options.compileFor.empty())
    return Error::success();
  TAC_ASSIGN(const int device, within("<compile_for>", devices.find(options.compileFor)));
  if (devices[device].spec.compiler.kind == Kind::None)
    return fail(ErrorKind::BadOptions, "<compile_for>: the spec of {0} names no `compiler`",
                devices[device].name());
  return Error::success();
}

Error compileFor(ModuleOp module, CompileContext &context, const DeviceSet &devices) {
  Plan &plan = context.round.plan;
  TAC_ASSIGN(const int device, devices.find(context.options.compileFor));
  const DeviceSpec &spec = devices[device].spec;
  if (!llvm::is_contained(llvm::map_range(plan.ops, std::mem_fn(&Plan::Op::device)), device))
    return fail(ErrorKind::Infeasible,
                "<compile_for>: the plan has no op on {0}; without it, <explain> says why, and "
                "<calibration> makes a float model an integer one",
                spec.name);
  TAC_ASSIGN(CompiledModel compiled,
             within(spec.name, spec.compiler.kind == Kind::Vela ? compileWithVela(module, spec)
                                                                : compileWithPlugin(module, spec)));
  if (std::cmp_greater(compiled.file.size(), context.options.maxSize.value_or(INT64_MAX)))
    return fail(ErrorKind::Infeasible, "the compiled file has {0} bytes, which is above <max_size>",
                compiled.file.size());
  for (const Plan::Partition &partition : plan.partitions)
    compiled.plannedUs += partition.device == device ? partition.costUs : 0;
  if (module->hasAttr(model_key::archive))
    context.note("the files packed in the model were dropped, since the compiler keeps none");
  plan.deployment.compiled = std::move(compiled);
  return Error::success();
}

struct AskCompilers : DevicePass<impl::AskCompilersBase<AskCompilers>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &devices) override {
    TAC_TRY(checkOptions(context.options, devices));
    for (const int device : llvm::seq(devices.size()))
      if (devices[device].spec.compiler.kind == Kind::LiteRtPlugin &&
          !context.options.onlyCalibrates)
        TAC_TRY(within(devices[device].name(), excludeRefusedOps(module, device, devices)));
    return Error::success();
  }
};

struct OrderForArena : DevicePass<impl::OrderForArenaBase<OrderForArena>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &devices) override {
    if (writesForMicro(context.options, devices))
      llvm::for_each(module.getOps<FuncOp>(), orderForMemory);
    return Error::success();
  }
};

struct Deploy : DevicePass<impl::DeployBase<Deploy>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &devices) override {
    const Options &options = context.options;
    Deployment &deployment = context.round.plan.deployment;
    TAC_TRY(checkOptions(options, devices));
    if (!options.compileFor.empty())
      TAC_TRY(compileFor(module, context, devices));
    if (devices[devices.host()].spec.runsMicro && !options.npuCalls.empty())
      context.note("TFLite Micro cannot run the composites of <npu_calls>; for LiteRT, name CPU in "
                   "<device_specs>");
    if (!writesForMicro(options, devices) || !options.inlineSubgraphs)
      return Error::success();
    TAC_ASSIGN(const Firmware firmware,
               deployment.compiled ? firmwareFor(deployment.compiled->file)
                                   : planFirmware(module, options.maxSize.value_or(INT64_MAX)));
    // The input's offline memory plan was replaced, so remove the note that it was dropped.
    if (firmware.hasOfflinePlan)
      std::erase_if(context.notes,
                    [](StringRef note) { return note.contains(metadata_name::offlineMemoryPlan); });
    deployment.firmware = firmware;
    return checkFits(firmware, options.maxArenaBytes, options.maxFlashBytes);
  }
};

} // namespace
} // namespace tac
