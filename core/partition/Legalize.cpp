#include "core/partition/Legalize.h"

#include "core/ir/Names.h"
#include "core/transforms/CleanUp.h"
#include "core/transforms/Fusion.h"

namespace tac {
namespace {

Expected<bool> legalizeOp(Operation *op, bool hasComputedShape, int device, Pricer &pricer,
                          bool isFromLibrary = false) {
  TAC_ASSIGN(const Lowering *lowering,
             pricer.lower(pricer.canonical(op, hasComputedShape), device, isFromLibrary));
  if (!lowering->rewrite)
    return lowering->verdict.costUs.has_value();
  bool isLegal = true;
  TAC_ASSIGN(const auto parts, applyRewrite(op, *lowering->rewrite));
  for (Operation *part : parts) {
    TAC_ASSIGN(const bool isPartLegal,
               legalizeOp(part, hasComputedShape, device, pricer,
                          isFromLibrary || lowering->rewrite->isFromLibrary));
    isLegal = isLegal && isPartLegal;
  }
  return isLegal;
}

Expected<bool> paysToFuse(Operation *producer, Operation *op, Operation *fused, Pricer &pricer) {
  const auto same = [&](StringRef key) {
    return producer->getDiscardableAttr(key) == op->getDiscardableAttr(key);
  };
  if ((!producer->getDiscardableAttr(mark::rewrite) && !op->getDiscardableAttr(mark::rewrite)) ||
      !same(mark::device) || !same(mark::fp16))
    return false;
  TAC_ASSIGN(const int device, deviceOf(op, pricer.devices));
  double savedUs = 0;
  for (Operation *each : {producer, op, fused}) {
    TAC_ASSIGN(const Lowering *lowering,
               pricer.lower(pricer.canonical(each, /*hasComputedShape=*/false), device));
    if (lowering->rewrite || !lowering->verdict.costUs)
      return false;
    savedUs += (each == fused ? -1 : 1) * *lowering->verdict.costUs;
  }
  if (const Attribute rewrite = op->getDiscardableAttr(mark::rewrite))
    fused->setDiscardableAttr(mark::rewrite, rewrite);
  return savedUs >= 0;
}

} // namespace

Expected<SmallVector<Operation *>> applyRewrite(Operation *op, const Rewrite &rewrite) {
  mlir::Block made;
  OpBuilder builder(op->getContext());
  builder.setInsertionPointToEnd(&made);
  TAC_ASSIGN(const Rewritten rewritten, rewrite.apply(builder, op));
  SmallVector<Operation *> ops;
  if (rewritten.values.empty())
    return ops;
  for (Operation &each : made) {
    if (!operatorOf(&each))
      continue;
    each.setDiscardableAttrs(op->getDiscardableAttrDictionary());
    // These ranges describe the old results.
    each.removeDiscardableAttr(mark::ranges);
    each.removeDiscardableAttr(mark::ranges8Bit);
    each.setDiscardableAttr(mark::inferenceType,
                            builder.getStringAttr(inferenceTypeOf(precisionOf(&each))));
    if (!each.getDiscardableAttr(mark::rewrite))
      each.setDiscardableAttr(mark::rewrite, builder.getStringAttr(rewrite.name));
    ops.push_back(&each);
  }
  for (const auto [old, value] : llvm::zip(op->getResults(), rewritten.values))
    if (Value(value).getParentBlock() == &made)
      setTensorName(value, tensorName(old));
  op->getBlock()->getOperations().splice(op->getIterator(), made.getOperations());
  op->replaceAllUsesWith(rewritten.values);
  op->erase();
  return ops;
}

Expected<int> deviceOf(Operation *op, const DeviceSet &devices) {
  for (Operation *holder : {op, op->getParentOp()})
    if (const StringRef name = textMark(holder, mark::device); !name.empty())
      return within(mark::device, devices.find(name));
  return devices.host();
}

Expected<bool> legalize(FuncOp function, Pricer &pricer, bool fuse) {
  bool isLegal = true;
  for (const ModelGraph graph(function); const ModelGraph::Node &node : graph.nodes) {
    if (!operatorOf(node.op))
      continue;
    TAC_ASSIGN(const int device, deviceOf(node.op, pricer.devices));
    TAC_ASSIGN(const bool isOpLegal, legalizeOp(node.op, node.hasComputedShape, device, pricer));
    isLegal = isLegal && isOpLegal;
  }
  Error error = Error::success();
  if (fuse)
    fuseBiasesAndActivations(function, [&](Operation *producer, Operation *op, Operation *fused) {
      Expected<bool> pays = paysToFuse(producer, op, fused, pricer);
      error = llvm::joinErrors(std::move(error), pays.takeError());
      return pays && *pays;
    });
  TAC_TRY(std::move(error));
  return isLegal;
}

Error legalize(ModuleOp module, Pricer &pricer, bool fuse) {
  for (const FuncOp function : module.getOps<FuncOp>())
    TAC_TRY(legalize(function, pricer, fuse).takeError());
  removeDeadOps(module);
  return Error::success();
}

} // namespace tac
