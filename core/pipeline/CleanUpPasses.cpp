// The passes that clean up a model before quantization and placement.

#include "core/execute/InputShapes.h"
#include "core/formats/mlir/Spelling.h"
#include "core/formats/tflite/Format.h"
#include "core/ir/Names.h"
#include "core/pipeline/PassSupport.h"
#include "core/transforms/CleanUp.h"
#include "core/transforms/Folding.h"
#include "core/transforms/Fusion.h"
#include "core/transforms/Lookups.h"
#include "core/transforms/NormalizeTypes.h"
#include "core/transforms/Prepare.h"

namespace tac {

#define GEN_PASS_DEF_DECODEWEIGHTS
#define GEN_PASS_DEF_DROPSTALEMETADATA
#define GEN_PASS_DEF_FIXINPUTSHAPES
#define GEN_PASS_DEF_FROMTENSORFLOWSPELLING
#define GEN_PASS_DEF_FUSE
#define GEN_PASS_DEF_INLINE
#define GEN_PASS_DEF_NORMALIZETYPES
#define GEN_PASS_DEF_PREPARE
#define GEN_PASS_DEF_REMOVEDEADOPS
#define GEN_PASS_DEF_TOTENSORFLOWSPELLING
#define GEN_PASS_DEF_USELOOKUPS
#include "Passes.h.inc"

namespace {

/// An offline memory plan becomes stale: the writer renumbers tensors, and changing the model
/// changes their lifetimes.
std::optional<std::string> dropOfflineMemoryPlan(ModuleOp module) {
  const auto entries = module->getAttrOfType<DictionaryAttr>(model_key::metadata);
  if (!entries || !entries.contains(metadata_name::offlineMemoryPlan))
    return std::nullopt;
  setMetadata(module, metadata_name::offlineMemoryPlan, std::nullopt);
  return "the metadata OfflineMemoryAllocation no longer fits the tensors, and was dropped; TFLite "
         "Micro will plan the arena when it starts, so check its size";
}

struct FromTensorFlowSpelling
    : ModulePass<impl::FromTensorFlowSpellingBase<FromTensorFlowSpelling>> {
  using ModulePass::ModulePass;
  Error apply(ModuleOp module, CompileContext &) override { return fromTensorFlowSpelling(module); }
};

struct ToTensorFlowSpelling : ModulePass<impl::ToTensorFlowSpellingBase<ToTensorFlowSpelling>> {
  using ModulePass::ModulePass;
  Error apply(ModuleOp module, CompileContext &) override {
    toTensorFlowSpelling(module);
    return Error::success();
  }
};

struct Prepare : ModulePass<impl::PrepareBase<Prepare>> {
  using ModulePass::ModulePass;
  Error apply(ModuleOp module, CompileContext &) override { return prepare(module); }
};

struct FixInputShapes : DevicePass<impl::FixInputShapesBase<FixInputShapes>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &devices) override {
    return fixInputShapes(module, context.options.inputShapes, devices);
  }
};

struct DropStaleMetadata : ModulePass<impl::DropStaleMetadataBase<DropStaleMetadata>> {
  using ModulePass::ModulePass;
  Error apply(ModuleOp module, CompileContext &context) override {
    if (std::optional<std::string> note = dropOfflineMemoryPlan(module))
      context.note(std::move(*note));
    return Error::success();
  }
};

struct DecodeWeights : ModulePass<impl::DecodeWeightsBase<DecodeWeights>> {
  using ModulePass::ModulePass;
  Error apply(ModuleOp module, CompileContext &context) override {
    decodeWeights(module, /*quantizedToo=*/context.method == Method::Ptq);
    return Error::success();
  }
};

struct UseLookups : DevicePass<impl::UseLookupsBase<UseLookups>> {
  using DevicePass::DevicePass;
  Error applyWith(ModuleOp module, CompileContext &context, const DeviceSet &) override {
    TAC_ASSIGN(const Libraries *libraries, context.libraries());
    if (!libraries || !libraries->uses(Opset::Xla))
      useEmbeddingLookups(module, /*always=*/context.options.weights.bits == 4);
    return Error::success();
  }
};

struct Fuse : ModulePass<impl::FuseBase<Fuse>> {
  using ModulePass::ModulePass;
  Error apply(ModuleOp module, CompileContext &) override {
    for (const FuncOp function : module.getOps<FuncOp>())
      fuseBiasesAndActivations(function, [](Operation *producer, Operation *op, Operation *) {
        const Attribute pins = op->getDiscardableAttr(mark::pins);
        return !pins || pins == producer->getDiscardableAttr(mark::pins);
      });
    return Error::success();
  }
};

struct RemoveDeadOps : ModulePass<impl::RemoveDeadOpsBase<RemoveDeadOps>> {
  using ModulePass::ModulePass;
  Error apply(ModuleOp module, CompileContext &) override {
    removeDeadOps(module);
    return Error::success();
  }
};

struct Inline : ModulePass<impl::InlineBase<Inline>> {
  using ModulePass::ModulePass;
  Error apply(ModuleOp module, CompileContext &) override {
    TAC_TRY(inlineCalls(module));
    cleanUp(module);
    return Error::success();
  }
};

struct NormalizeTypes : ModulePass<impl::NormalizeTypesBase<NormalizeTypes>> {
  using ModulePass::ModulePass;
  Error apply(ModuleOp module, CompileContext &) override {
    normalizeQuantTypes(module);
    return Error::success();
  }
};

} // namespace
} // namespace tac
