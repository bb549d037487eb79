#include "core/ir/Precision.h"
#include "core/ir/Rounding.h"
#include "core/ir/Schema.h"
#include "core/transforms/Emitter.h"
#include "core/transforms/Patterns.h"

namespace tac {
namespace {

using mlir::ShapedType;

/// More matrices than this are left to BATCH_MATMUL.
constexpr int64_t maxUnfoldedBatch = 64;

Value zeroBias(Emitter &emit, Value input, Value weights, int64_t channels) {
  Type type = RankedTensorType::get(channels, emit.builder.getF32Type());
  if (isQuantized(input.getType()))
    type = biasType(type, input.getType(), weights.getType());
  return emit.constant(type, Bytes::own(std::string(byteSize(type), '\0')));
}

/// The number of rows when a tensor is seen as a matrix with this many columns.
int64_t rowsOf(Value tensor, int64_t columns) {
  return hasStaticShape(tensor.getType()) ? elementCount(tensor.getType()) / columns
                                          : ShapedType::kDynamic;
}

/// One matrix of a batch, with its last two axes swapped if asked.
Value matrixAt(Emitter &emit, Value batch, int64_t index, bool swapped) {
  const Shape shape{dimension(batch.getType(), -2), dimension(batch.getType(), -1)};
  Value matrix = batch;
  if (const int64_t count = elementCount(batch.getType()) / (shape[0] * shape[1]); count > 1) {
    const Shape one{1, shape[0], shape[1]};
    matrix = emit.slice(emit.reshape(batch, {count, shape[0], shape[1]}), {index, 0, 0}, one,
                        withShape(batch.getType(), one));
  }
  matrix = emit.reshape(matrix, shape);
  return swapped ? emit.transpose(matrix, {1, 0}) : matrix;
}

/// Like matrixAt, for a constant, whose data is rearranged now. Returns null if the data is not
/// available.
Value constantMatrixAt(Emitter &emit, Value batch, int64_t index, bool swapped) {
  Operation *source = batch.getDefiningOp();
  const bool unrounded = is(source, Pseudo::Unrounded);
  if (!unrounded && !constantAttribute(batch))
    return nullptr;
  const Bytes data = bytesOf(source->getAttr("value"));
  const int64_t rows = dimension(batch.getType(), -2);
  const int64_t columns = dimension(batch.getType(), -1);
  const size_t width = data.data.size() / elementCount(batch.getType());
  std::string matrix(rows * columns * width, '\0');
  for (int64_t row = 0; row < rows; ++row)
    for (int64_t column = 0; column < columns; ++column)
      std::memcpy(&matrix[(swapped ? column * rows + row : row * columns + column) * width],
                  data.data.data() + ((index * rows + row) * columns + column) * width, width);
  const Type type =
      withShape(batch.getType(), swapped ? Shape{columns, rows} : Shape{rows, columns});
  return unrounded
             ? createUnrounded(emit.builder, source->getLoc(), type, Bytes::own(std::move(matrix)))
             : emit.constant(type, Bytes::own(std::move(matrix)));
}

} // namespace

Rewritten fullyConnectedToConv(OpBuilder &builder, Operation *op) {
  if (!is(op, OpCode::FULLY_CONNECTED) || !hasSimpleShapes(op) || op->getNumResults() != 1 ||
      intOption(op, "weights_format") != 0 || precisionOf(op) == Precision::Hybrid)
    return {};
  const Value input = op->getOperand(0);
  const Value weights = op->getOperand(1);
  const Type result = op->getResult(0).getType();
  if (!isConstant(weights) || rankOf(weights.getType()) != 2 ||
      !hasStaticShape(weights.getType()) || bitWidth(storageOf(weights.getType())) < 8 ||
      storageOf(result) != storageOf(input.getType()) ||
      quantizationOf(weights.getType()).axis != 0)
    return {};
  const Storage storage = storageOf(input.getType());
  if ((storage == Storage::INT8 || storage == Storage::INT16) &&
      (storageOf(weights.getType()) != Storage::INT8 ||
       !llvm::all_of(quantizationOf(weights.getType()).zeroPoints, std::logical_not())))
    return {};
  // The depth is the filter's, whatever the input's last dimension is.
  const int64_t channels = shapeOf(weights)[0];
  const int64_t depth = shapeOf(weights)[1];
  const Value given = operandAt(op, 2);
  if (elementCount(input.getType()) % depth != 0 ||
      (given && storage == Storage::INT16 && storageOf(given.getType()) != Storage::INT64))
    return {};

  Emitter emit(builder, op);
  const int64_t rows = rowsOf(input, depth);
  const Value image = emit.reshape(input, {rows, 1, 1, depth});
  const Value filter = emit.reshape(weights, {channels, 1, 1, depth});
  const Value bias =
      given ? emit.reshape(given, ArrayRef(channels)) : zeroBias(emit, input, weights, channels);
  const Value convolved = emit.op(
      OpCode::CONV_2D, Emitter::typeFor(result, {rows, 1, 1, channels}, elementCount(result)),
      {image, filter, bias},
      {emit.text("padding", "VALID"), emit.integer("stride_h", 1), emit.integer("stride_w", 1),
       emit.integer("dilation_h_factor", 1), emit.integer("dilation_w_factor", 1),
       emit.activation()});
  return {{emit.reshape(convolved, result)}};
}

Rewritten addConvBias(OpBuilder &builder, Operation *op) {
  const bool transposed = is(op, OpCode::TRANSPOSE_CONV);
  if ((!transposed && !is(op, OpCode::CONV_2D) && !is(op, OpCode::DEPTHWISE_CONV_2D)) ||
      hasEffects(op))
    return {};
  const unsigned position = transposed ? 3 : 2;
  const Value input = op->getOperand(transposed ? 2 : 0);
  const Value weights = op->getOperand(1);
  if (operandAt(op, position) || rankOf(weights.getType()) != 4 ||
      intOption(op, "quantized_bias_type") != 0 ||
      (isQuantized(input.getType()) && (quantizationOf(input.getType()).scales.size() != 1 ||
                                        quantizationOf(weights.getType()).scales.empty())))
    return {};
  Emitter emit(builder, op);
  SmallVector<Value> operands(op->getOperands().take_front(position));
  operands.push_back(
      zeroBias(emit, input, weights,
               dimension(weights.getType(), is(op, OpCode::DEPTHWISE_CONV_2D) ? 3 : 0)));
  return {{emit.op(operatorOf(op)->code, op->getResult(0).getType(), operands,
                   optionsOf(op).getValue())}};
}

Rewritten unfoldBatchMatMul(OpBuilder &builder, Operation *op) {
  if (!is(op, OpCode::BATCH_MATMUL) || !hasSimpleShapes(op) || precisionOf(op) == Precision::Hybrid)
    return {};
  const Value left = op->getOperand(0);
  const Value right = op->getOperand(1);
  const Type result = op->getResult(0).getType();
  const Quantization weights = quantizationOf(right.getType());
  // FULLY_CONNECTED needs symmetric 8-bit weights.
  if (!hasStaticShape(left.getType()) || !hasStaticShape(right.getType()) ||
      !hasStaticShape(result) ||
      std::min({rankOf(left.getType()), rankOf(right.getType()), rankOf(result)}) < 2 ||
      storageOf(result) != storageOf(left.getType()) ||
      quantizationOf(left.getType()).isPerChannel() ||
      (!isFloat32(result) && (storageOf(right.getType()) != Storage::INT8 ||
                              weights.zeroPoints != SmallVector<int64_t, 1>{0})))
    return {};
  const int64_t rows = dimension(result, -2);
  const int64_t columns = dimension(result, -1);
  const int64_t batch = elementCount(result) / (rows * columns);
  const auto matrixCount = [](Value tensor) {
    return elementCount(tensor.getType()) /
           (dimension(tensor.getType(), -2) * dimension(tensor.getType(), -1));
  };
  const bool adjointLeft = intOption(op, "adj_x") != 0;
  const bool isOneProduct = matrixCount(right) == 1 && !adjointLeft;
  if (batch > maxUnfoldedBatch && !isOneProduct)
    return {};

  Emitter emit(builder, op);
  // Which matrix of an operand a matrix of the result uses, with sizes of 1 broadcast.
  const auto indexIn = [&](Value operand, int64_t index) {
    int64_t found = 0;
    for (int64_t axis = -3, stride = 1; axis >= -rankOf(result);
         index /= dimension(result, axis--)) {
      const int64_t size =
          axis >= -rankOf(operand.getType()) ? dimension(operand.getType(), axis) : 1;
      found += index % dimension(result, axis) % size * stride;
      stride *= size;
    }
    return found;
  };
  const auto multiply = [&](Value matrix, int64_t index, int64_t rowCount) {
    const bool swapped = intOption(op, "adj_y") == 0;
    Value filter = constantMatrixAt(emit, right, indexIn(right, index), swapped);
    filter = filter ? filter : matrixAt(emit, right, indexIn(right, index), swapped);
    const Value product =
        emit.op(OpCode::FULLY_CONNECTED, withShape(result, {rowCount, columns}),
                {matrix, filter, createNoValue(builder)},
                {emit.noActivation(), emit.text("weights_format", "DEFAULT"),
                 builder.getNamedAttr("keep_num_dims", builder.getBoolAttr(false))});
    use64BitAccumulator(product.getDefiningOp());
    return product;
  };
  if (isOneProduct) {
    const Value matrix = emit.reshape(left, {batch * rows, dimension(left.getType(), -1)});
    return {{emit.reshape(multiply(matrix, 0, batch * rows), result)}};
  }
  SmallVector<Value> products;
  for (int64_t index = 0; index < batch; ++index)
    products.push_back(
        multiply(matrixAt(emit, left, indexIn(left, index), adjointLeft), index, rows));
  const Value joined = batch == 1
                           ? products[0]
                           : emit.concat(products, 0, withShape(result, {batch * rows, columns}));
  return {{emit.reshape(joined, result)}};
}

} // namespace tac
