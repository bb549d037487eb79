#include "core/execute/HalfSimulation.h"

#include "core/ir/Precision.h"
#include "core/ir/Rounding.h"
#include "core/ir/Work.h"

#include <Eigen/Core>

namespace tac {
namespace {

Value rounded(OpBuilder &builder, Value tensor) {
  const Location location = tensor.getLoc();
  if (const std::optional<Bytes> values = realValues(tensor))
    return createConstant(
        builder, location, tensor.getType(),
        Bytes::own(llvm::map_to_vector<0>(Numbers<float>(*values), [](float value) {
          return static_cast<float>(Eigen::half(value));
        })));
  const Value half = createOp(builder, location, OpCode::CAST,
                              withElements(tensor.getType(), Storage::FLOAT16), tensor)
                         ->getResult(0);
  return createOp(builder, location, OpCode::CAST, tensor.getType(), half)->getResult(0);
}

/// An accumulator is rounded once for every four terms, and holds half of the energy on average.
void addSummingError(Operation *op) {
  const auto gain = static_cast<float>(std::sqrt(summedTerms(op) / 8));
  Value result = op->getResult(0);
  if (gain < 2 || !isFloat32(result.getType()))
    return;
  OpBuilder builder(op->getNextNode());
  const auto readers = llvm::to_vector(llvm::make_pointer_range(result.getUses()));
  const auto apply = [&](OpCode code, Value left, Value right) {
    return createOp(builder, op->getLoc(), code, result.getType(), {left, right})->getResult(0);
  };
  const Value factor =
      createConstant(builder, op->getLoc(), RankedTensorType::get({}, builder.getF32Type()),
                     Bytes::own(std::vector{gain}));
  const Value error = apply(OpCode::SUB, rounded(builder, result), result);
  const Value noisy =
      rounded(builder, apply(OpCode::ADD, result, apply(OpCode::MUL, error, factor)));
  for (OpOperand *reader : readers)
    reader->set(noisy);
}

} // namespace

double summedTerms(Operation *op) {
  const Operator &row = *operatorOf(op);
  if (op->getNumResults() != 1 || row.work == Work::Copy || is(op, OpCode::MAX_POOL_2D) ||
      (row.work == Work::Elements && row.limit != KernelLimit::LongSum))
    return 1;
  return macsOf(op) /
         static_cast<double>(std::max<int64_t>(elementCount(op->getResult(0).getType()), 1));
}

bool simulateHalves(ModuleOp module) {
  bool any = false;
  for (FuncOp function : module.getOps<FuncOp>()) {
    for (Operation &op : function.front()) {
      any = any || isHalf(&op);
      OpBuilder builder(&op);
      for (OpOperand &operand : op.getOpOperands()) {
        const Value tensor = operand.get();
        // Kernels need constant weights, so do not round those behind a DEQUANTIZE or a DENSIFY.
        const bool canRound =
            isFloat32(tensor.getType()) && (constantAttribute(tensor) || !foldsToConstant(tensor));
        if (canRound && (isHalf(&op) || isHalf(tensor.getDefiningOp())))
          operand.set(rounded(builder, tensor));
      }
    }
    for (Operation *op : llvm::filter_to_vector(operatorsOf(function), isHalf))
      if (op->getNumResults() == 1)
        addSummingError(op);
  }
  return any;
}

} // namespace tac
