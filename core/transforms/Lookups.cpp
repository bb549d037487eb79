#include "core/transforms/Lookups.h"

#include "core/ir/Names.h"
#include "core/ir/Precision.h"
#include "core/ir/Schema.h"
#include "core/transforms/Emitter.h"

namespace tac {
namespace {

bool gathersRows(Operation *op) {
  if (!is(op, OpCode::GATHER) || hasEffects(op) || !hasFloatData(op->getOperand(0)) ||
      rankOf(op->getOperand(0).getType()) != 2 || byteSize(op->getOperand(0).getType()) < 4096)
    return false;
  const auto result = dyn_cast<RankedTensorType>(op->getResult(0).getType());
  return normalizedAxis(intOption(op, "axis"), 2) == 0 && intOption(op, "batch_dims") == 0 &&
         result && result.getNumDynamicDims() <= 1 && elementCount(result) > 0 &&
         isa<RankedTensorType>(op->getOperand(1).getType()) && !isConstant(op->getOperand(1));
}

void replaceGather(Operation *op) {
  OpBuilder builder(op);
  Operation *previous = op->getPrevNode();
  Emitter emit(builder, op);
  const Value table = op->getOperand(0);
  const Type result = op->getResult(0).getType();
  Value indices = op->getOperand(1);
  if (storageOf(indices.getType()) != Storage::INT32)
    indices = emit.op(OpCode::CAST, withElements(indices.getType(), Storage::INT32), indices);
  const int64_t rows =
      hasStaticShape(result) ? elementCount(indices.getType()) : mlir::ShapedType::kDynamic;
  const Value found =
      emit.op(OpCode::EMBEDDING_LOOKUP,
              Emitter::typeFor(result, {rows, dimension(table.getType(), 1)}, elementCount(result)),
              {emit.reshape(indices, ArrayRef(rows)), table});
  const Value replacement = emit.reshape(found, result);
  setTensorName(replacement, tensorName(op->getResult(0)));
  for (Operation *made = previous->getNextNode(); made != op; made = made->getNextNode()) {
    if (!operatorOf(made))
      continue;
    // Pins are about the lookup, and may name a precision that its helpers lack.
    made->setDiscardableAttrs(op->getDiscardableAttrDictionary());
    if (made != found.getDefiningOp()) {
      made->removeDiscardableAttr(mark::origin);
      made->removeDiscardableAttr(mark::pins);
    }
  }
  op->getResult(0).replaceAllUsesWith(replacement);
  op->erase();
}

} // namespace

void useEmbeddingLookups(ModuleOp module, bool always) {
  SmallVector<Operation *> gathers;
  DenseSet<const char *> weights;
  for (const FuncOp function : module.getOps<FuncOp>()) {
    for (Operation *op : operatorsOf(function)) {
      if (gathersRows(op))
        gathers.push_back(op);
      else if (is(op, OpCode::FULLY_CONNECTED) && hasFloatData(op->getOperand(1)))
        weights.insert(constantBytes(op->getOperand(1)).data.data());
    }
  }
  for (Operation *op : gathers)
    if (always || weights.contains(constantBytes(op->getOperand(0)).data.data()))
      replaceGather(op);
}

} // namespace tac
