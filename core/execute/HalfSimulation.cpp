#include "core/execute/HalfSimulation.h"

#include "core/ir/Precision.h"
#include "core/ir/Rounding.h"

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

} // namespace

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
  }
  return any;
}

} // namespace tac
