#include "core/transforms/Emitter.h"

#include "core/ir/Names.h"
#include "core/ir/Rounding.h"

namespace tac {

using mlir::ShapedType;

ArrayRef<int64_t> shapeOf(Value tensor) {
  return cast<RankedTensorType>(tensor.getType()).getShape();
}

bool hasSimpleShapes(Operation *op) {
  const auto isSimple = [](Value tensor) {
    if (isa<mlir::NoneType>(tensor.getType()))
      return true;
    const Type type = tensor.getType();
    return isa<RankedTensorType>(type) && elementCount(type) > 0 && !isSparse(type) &&
           !isVariable(type) &&
           llvm::none_of(shapeOf(tensor).take_back(std::max<size_t>(shapeOf(tensor).size(), 1) - 1),
                         ShapedType::isDynamic) &&
           (isConstant(tensor) || !quantizationOf(type).isPerChannel()) &&
           isQuantized(type) == !quantizationOf(type).scales.empty();
  };
  return !hasEffects(op) && llvm::all_of(op->getOperands(), isSimple) &&
         llvm::all_of(op->getResults(), isSimple);
}

std::optional<int64_t> normalizedAxis(int64_t axis, int64_t rank) {
  if (axis < -rank || axis >= rank)
    return std::nullopt;
  return axis < 0 ? axis + rank : axis;
}

Location Emitter::nextLocation() {
  const std::string name =
      llvm::formatv("{0}/part_{1}", tensorName(replaced->getResult(0)), made++);
  return locationFor(builder.getContext(), StringRef(name));
}

Value Emitter::op(OpCode code, Type result, ValueRange operands,
                  ArrayRef<mlir::NamedAttribute> options) {
  return createOp(builder, nextLocation(), code, result, operands, options)->getResult(0);
}

RankedTensorType Emitter::typeFor(Type like, ArrayRef<int64_t> shape, int64_t elements) {
  const RankedTensorType type = withShape(like, shape);
  if (type.hasStaticShape() || elementCount(type) == elements)
    return type;
  Shape stored(shape);
  llvm::replace(stored, ShapedType::kDynamic, elements / elementCount(type));
  return withDetail(type, detail_key::storedShape,
                    mlir::DenseI64ArrayAttr::get(like.getContext(), stored));
}

Value Emitter::reshape(Value tensor, Type type) {
  if (tensor.getType() == type)
    return tensor;
  if (constantAttribute(tensor) && bitWidth(storageOf(type)) != 0 && hasStaticShape(type)) {
    return constant(type, constantBytes(tensor));
  }
  if (Operation *source = tensor.getDefiningOp(); is(source, Pseudo::Unrounded))
    return createUnrounded(builder, nextLocation(), type, bytesOf(source->getAttr("value")));
  Shape sizes(cast<RankedTensorType>(type).getShape());
  llvm::replace(sizes, ShapedType::kDynamic, int64_t{-1});
  return op(OpCode::RESHAPE, type, {tensor, createIntegers(builder, sizes)});
}

Value Emitter::reshape(Value tensor, ArrayRef<int64_t> shape) {
  if (shapeOf(tensor) == shape)
    return tensor;
  return reshape(tensor, typeFor(tensor.getType(), shape, elementCount(tensor.getType())));
}

Value Emitter::transpose(Value tensor, ArrayRef<int64_t> order) {
  const auto shape =
      llvm::map_to_vector(order, [&](int64_t axis) { return shapeOf(tensor)[axis]; });
  return op(OpCode::TRANSPOSE, typeFor(tensor.getType(), shape, elementCount(tensor.getType())),
            {tensor, createIntegers(builder, order)});
}

Value Emitter::concat(ValueRange tensors, int64_t axis, Type result) {
  return op(OpCode::CONCATENATION, result, tensors, {integer("axis", axis), noActivation()});
}

Value Emitter::slice(Value tensor, ArrayRef<int64_t> begin, ArrayRef<int64_t> sizes, Type result) {
  const Value start = createIntegers(builder, begin);
  return op(OpCode::SLICE, result, {tensor, start, createIntegers(builder, sizes)});
}

Value Emitter::convert(Value tensor, Type result) {
  return createConversion(builder, nextLocation(), tensor, result);
}

Value Emitter::constant(Type type, Bytes data) {
  return createConstant(builder, nextLocation(), type, std::move(data));
}

mlir::NamedAttribute Emitter::integer(StringRef name, int64_t value) {
  return builder.getNamedAttr(name, builder.getI32IntegerAttr(static_cast<int32_t>(value)));
}

mlir::NamedAttribute Emitter::text(StringRef name, StringRef value) {
  return builder.getNamedAttr(name, builder.getStringAttr(value));
}

mlir::NamedAttribute Emitter::activation() {
  return optionsOf(replaced).getNamed("fused_activation_function").value_or(noActivation());
}

} // namespace tac
