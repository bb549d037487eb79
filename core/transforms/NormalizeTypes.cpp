#include "core/transforms/NormalizeTypes.h"

#include "core/ir/Blocks.h"

namespace tac {
namespace {

namespace quant = mlir::quant;

/// Whether blocks that differ only along this axis ever have different parameters.
bool variesAlong(const Blocks &blocks, size_t axis) {
  const auto stride = static_cast<size_t>(
      mlir::ShapedType::getNumElements(ArrayRef(blocks.counts).drop_front(axis + 1)));
  for (size_t index = 0; index < blocks.scales.size(); ++index)
    if (index / stride % blocks.counts[axis] != 0 &&
        (blocks.scales[index] != blocks.scales[index - stride] ||
         blocks.zeroPoints[index] != blocks.zeroPoints[index - stride]))
      return true;
  return false;
}

/// Returns the per-tensor or per-axis type, or null if the blocks vary along more than one axis.
Type normalized(Type tensor) {
  const std::optional<Blocks> blocks = blocksOf(tensor);
  if (!blocks || blocks->scales.empty())
    return nullptr;
  const auto axes = llvm::filter_to_vector(llvm::seq(blocks->counts.size()),
                                           [&](size_t axis) { return variesAlong(*blocks, axis); });
  if (axes.size() > 1)
    return nullptr;
  SmallVector<double> scales{blocks->scales[0]};
  SmallVector<int64_t> zeroPoints{blocks->zeroPoints[0]};
  const auto axis = static_cast<int32_t>(axes.empty() ? 0 : axes[0]);
  // Each index of the axis takes the parameters of its block.
  const int64_t stride = mlir::ShapedType::getNumElements(
      ArrayRef(blocks->counts).drop_front(axes.empty() ? 0 : axis + 1));
  for (int64_t index = 1; !axes.empty() && index < blocks->counts[axis] * blocks->sizes[axis];
       ++index) {
    scales.push_back(blocks->scales[index / blocks->sizes[axis] * stride]);
    zeroPoints.push_back(blocks->zeroPoints[index / blocks->sizes[axis] * stride]);
  }

  auto ranked = cast<RankedTensorType>(tensor);
  const auto old = dyn_cast<quant::QuantizedType>(ranked.getElementType());
  if (!old)
    return withElements(
        tensor, storageOf(tensor),
        {llvm::to_vector_of<float, 1>(scales), llvm::to_vector<1>(zeroPoints), axis});
  if (axes.empty())
    return ranked.clone(quant::UniformQuantizedType::get(
        old.getFlags(), old.getStorageType(), old.getExpressedType(), scales[0], zeroPoints[0],
        old.getStorageTypeMin(), old.getStorageTypeMax()));
  return ranked.clone(quant::UniformQuantizedPerAxisType::get(
      old.getFlags(), old.getStorageType(), old.getExpressedType(), scales, zeroPoints, axis,
      old.getStorageTypeMin(), old.getStorageTypeMax()));
}

} // namespace

void normalizeQuantTypes(ModuleOp module) {
  mlir::AttrTypeReplacer replacer;
  replacer.addReplacement([](RankedTensorType tensor) -> std::pair<Type, mlir::WalkResult> {
    const Type simpler = isa<quant::UniformQuantizedSubChannelType>(tensor.getElementType())
                             ? normalized(tensor)
                             : nullptr;
    return {simpler ? simpler : tensor, mlir::WalkResult::skip()};
  });
  replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true, /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
}

Rewritten normalizeOperandTypes(OpBuilder &builder, Operation *op) {
  mlir::IRMapping constants;
  for (const Value operand : op->getOperands())
    if (const Type type =
            constantAttribute(operand) && !hasEffects(op) ? normalized(operand.getType()) : nullptr)
      constants.map(operand,
                    createConstant(builder, operand.getLoc(), type, constantAttribute(operand)));
  if (constants.getValueMap().empty())
    return {};
  return {SmallVector<Value, 1>(builder.clone(*op, constants)->getResults())};
}

} // namespace tac
