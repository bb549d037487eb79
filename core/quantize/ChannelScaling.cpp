#include "core/quantize/ChannelScaling.h"

#include "core/ir/Dialect.h"
#include "core/ir/Rounding.h"
#include "core/transforms/NarrowForms.h"

namespace tac {

void scaleOperand(Operation *op, Value constant, int64_t axis, const Eigen::ArrayXf &factors) {
  if (!constant)
    return;
  std::vector<float> values = Numbers<float>(constantBytes(constant)).vec();
  const Channels channels(constant.getType(), axis < 0 ? rankOf(constant.getType()) + axis : axis);
  if (channels.run == 1)
    Eigen::Map<Eigen::ArrayXXf>(values.data(), channels.count, std::ssize(values) / channels.count)
        .colwise() *= factors.head(channels.count);
  else
    channels.forEachRun(std::ssize(values), [&](int64_t channel, int64_t start) {
      Eigen::Map<Eigen::ArrayXf>(&values[start], channels.run) *= factors[channel];
    });
  OpBuilder builder(op);
  op->replaceUsesOfWith(constant, createConstant(builder, constant.getLoc(), constant.getType(),
                                                 Bytes::own(std::move(values))));
  if (constant.use_empty())
    constant.getDefiningOp()->erase();
}

DenseSet<const char *> fixedWeights(ModuleOp module) {
  DenseSet<const char *> seen;
  DenseSet<const char *> fixed;
  fixed.insert_range(llvm::make_first_range(narrowFormsOf(module)));
  for (const FuncOp function : module.getOps<FuncOp>())
    for (Operation *op : operatorsOf(function))
      for (const Value operand : op->getOperands())
        if (llvm::isa_and_present<mlir::DenseResourceElementsAttr>(constantAttribute(operand)))
          if (const char *data = constantBytes(operand).data.data(); !seen.insert(data).second)
            fixed.insert(data);
  return fixed;
}

} // namespace tac
