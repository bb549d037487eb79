#include "core/ir/Work.h"

#include "core/ir/Constants.h"
#include "core/ir/Schema.h"

namespace tac {
namespace {

double elements(Value tensor) {
  return tensor ? static_cast<double>(elementCount(tensor.getType())) : 0;
}

double sizeAlong(Value tensor, int64_t axis) {
  return static_cast<double>(std::max<int64_t>(dimension(tensor.getType(), axis), 1));
}

} // namespace

const Operator &workRowOf(Operation *op) {
  static const Operator transposed = [] {
    Operator row = operatorFor(OpCode::CUSTOM);
    row.operands = "awb";
    row.work = Work::TransposedConvolution;
    return row;
  }();
  return is(op, OpCode::CUSTOM) && displayName(op) == "Convolution2DTransposeBias" &&
                 op->getNumOperands() == 3 && op->getNumResults() == 1 && operandAt(op, 0) &&
                 operandAt(op, 1)
             ? transposed
             : *operatorOf(op);
}

double macsOf(Operation *op) {
  const Operator &row = workRowOf(op);
  const Value input = operandAt(op, row.operandWith(Role::Activation));
  const Value weights = operandAt(op, row.operandWith(Role::Weights));
  const Value output = op->getNumResults() > 0 ? op->getResult(0) : Value();
  double total = 0;
  switch (row.work) {
  case Work::Copy:
    return 0;
  case Work::Convolution:
  case Work::Depthwise:
    return elements(output) * elements(weights) / sizeAlong(output, -1);
  case Work::TransposedConvolution:
    return elements(input) * elements(weights) / sizeAlong(input, -1);
  case Work::Dense:
    return elements(output) * sizeAlong(weights, -1);
  case Work::MatMul:
    return elements(output) * sizeAlong(input, intOption(op, "adj_x") != 0 ? -2 : -1);
  case Work::Pool:
    return elements(output) * std::abs(static_cast<double>(intOption(op, "filter_width")) *
                                       static_cast<double>(intOption(op, "filter_height")));
  case Work::Recurrent:
    for (const unsigned index : llvm::seq(op->getNumOperands()))
      total += row.role(index) == Role::Weights ? elements(operandAt(op, index)) : 0;
    return total * elements(input) / sizeAlong(input, -1);
  case Work::Elements:
    break;
  }
  for (const unsigned index : llvm::seq(op->getNumOperands()))
    total = std::max(total, elements(operandAt(op, index)));
  return std::max(total, elements(output));
}

double trafficBytesOf(Operation *op, int floatBytes) {
  const auto bytesOfAll = [&](TypeRange tensors) {
    double total = 0;
    for (const Type tensor : tensors)
      if (isa<mlir::TensorType>(tensor))
        total += static_cast<double>(isFloat32(tensor) ? elementCount(tensor) * floatBytes
                                                       : byteSize(tensor));
    return total;
  };
  const double read = bytesOfAll(op->getOperandTypes());
  const double written = bytesOfAll(op->getResultTypes());
  // A slice or a lookup reads only what it writes.
  return written +
         (operatorOf(op)->work == Work::Copy && written > 0 ? std::min(read, written) : read);
}

bool computesShape(Operation *op) {
  const Operator &row = *operatorOf(op);
  return row.has(Operator::DataShape) ||
         llvm::any_of(llvm::seq(op->getNumOperands()), [&](unsigned index) {
           return row.role(index) == Role::Shape && operandAt(op, index) &&
                  !isConstant(op->getOperand(index));
         });
}

DenseSet<Value> computedShapes(FuncOp function) {
  DenseSet<Value> computed;
  for (Operation *op : operatorsOf(function)) {
    if (llvm::all_of(op->getResultTypes(), hasStaticShape))
      continue;
    if (computesShape(op) ||
        llvm::any_of(op->getOperands(), [&](Value operand) { return computed.contains(operand); }))
      for (const Value result : op->getResults())
        if (!hasStaticShape(result.getType()))
          computed.insert(result);
  }
  return computed;
}

} // namespace tac
