#include "core/ir/Blocks.h"

#include "mlir/IR/TypeUtilities.h"

#include <Eigen/Core>

namespace tac {
namespace {

using SubChannelType = mlir::quant::UniformQuantizedSubChannelType;

constexpr llvm::StringLiteral blockwiseKind = "BlockwiseQuantization";

std::optional<Blocks> fromSubChannel(SubChannelType element, RankedTensorType tensor) {
  Blocks blocks{
      Shape(element.getScales().getType().getShape()), Shape(tensor.getRank(), 0), {}, {}};
  for (const auto &[axis, size] : element.getBlockSizeInfo()) {
    if (axis >= tensor.getRank())
      return std::nullopt;
    blocks.sizes[axis] = size;
  }
  if (blocks.counts.size() != blocks.sizes.size())
    return std::nullopt;
  for (const auto [count, size, whole] : llvm::zip(blocks.counts, blocks.sizes, tensor.getShape()))
    if (size == 0 ? count != 1 : !mlir::ShapedType::isDynamic(whole) && count * size != whole)
      return std::nullopt;
  for (const llvm::APFloat &scale : element.getScales().getValues<llvm::APFloat>())
    blocks.scales.push_back(scale.convertToDouble());
  for (const llvm::APInt &point : element.getZeroPoints().getValues<llvm::APInt>())
    blocks.zeroPoints.push_back(element.isSigned() ? point.getSExtValue()
                                                   : static_cast<int64_t>(point.getZExtValue()));
  return blocks;
}

std::optional<Blocks> fromFile(DictionaryAttr details, Type tensor) {
  const auto scales = details.getAs<DictionaryAttr>("scales");
  const auto size = details.getAs<mlir::IntegerAttr>("block_size");
  const auto values = scales ? scales.getAs<mlir::ElementsAttr>(side_tensor::value) : nullptr;
  if (details.get("kind") != StringAttr::get(tensor.getContext(), blockwiseKind) ||
      details.contains("zero_points") || details.contains("block_shape") || !size || !values ||
      !values.getElementType().isF16() || rankOf(tensor) != 2 ||
      llvm::errorToBool(checkValue(values.getType(), values)))
    return std::nullopt;
  const auto length = static_cast<int64_t>(size.getValue().getLimitedValue(INT32_MAX));
  if (length == 0 || dimension(tensor, 1) % length != 0 ||
      values.getNumElements() * length != elementCount(tensor))
    return std::nullopt;
  const Numbers<Eigen::half> halves(bytesOf(values));
  return Blocks{{dimension(tensor, 0), dimension(tensor, 1) / length},
                {1, length},
                {halves.begin(), halves.end()},
                std::vector<int64_t>(halves.size())};
}

} // namespace

std::optional<Blocks> blocksOf(Type tensor) {
  const auto ranked = dyn_cast<RankedTensorType>(tensor);
  if (!ranked)
    return std::nullopt;
  if (const auto element = dyn_cast<SubChannelType>(ranked.getElementType()))
    return fromSubChannel(element, ranked);
  const auto loose =
      dyn_cast_if_present<DictionaryAttr>(tensorDetail(tensor, detail_key::quantization));
  const auto details = loose ? loose.getAs<DictionaryAttr>("details") : nullptr;
  return details ? fromFile(details, tensor) : std::nullopt;
}

Type withFileBlocks(Type like, Storage storage, int64_t size, Bytes scales) {
  mlir::Builder builder(like.getContext());
  const Type type =
      RankedTensorType::get({dimension(like, 0), dimension(like, 1) / size}, builder.getF16Type());
  const DictionaryAttr details = builder.getDictionaryAttr(
      {builder.getNamedAttr("kind", builder.getStringAttr(blockwiseKind)),
       builder.getNamedAttr("block_size", builder.getI32IntegerAttr(static_cast<int32_t>(size))),
       builder.getNamedAttr(
           "scales", sideTensorAttribute(
                         "", type, llvm::cantFail(valueAttribute(type, std::move(scales)))))});
  return withDetail(withElements(like, storage), detail_key::quantization,
                    builder.getDictionaryAttr(builder.getNamedAttr("details", details)));
}

Expected<Type> asFileBlocks(Type tensor) {
  const std::optional<Blocks> blocks = blocksOf(tensor);
  const auto isHalf = [](double scale) { return static_cast<double>(Eigen::half(scale)) == scale; };
  if (!blocks || blocks->counts.size() != 2 || blocks->counts[0] != dimension(tensor, 0) ||
      blocks->sizes[1] == 0 || !llvm::all_of(blocks->scales, isHalf) ||
      !llvm::all_of(blocks->zeroPoints, std::logical_not()))
    return fail("a .tflite file holds blocks only along the rows of a matrix, with float16 scales "
                "and no zero points");
  return withFileBlocks(tensor, storageOf(tensor), blocks->sizes[1],
                        Bytes::own(llvm::to_vector_of<Eigen::half, 0>(blocks->scales)));
}

} // namespace tac
