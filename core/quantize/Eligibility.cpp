#include "core/quantize/Eligibility.h"

#include "core/ir/Names.h"
#include "core/ir/Schema.h"
#include "core/quantize/Ranges.h"

namespace tac {
namespace {

using Reason = std::optional<std::string>;

Reason checkParameters(Operation *op, const Operator &row) {
  for (const Role role : {Role::Weights, Role::Bias}) {
    const Value operand = operandFor(op, role);
    if (!operand)
      continue;
    if (!hasFloatData(operand))
      return "its weights or bias are not dense float32 constants";
    if (!rangeOf(operand).value_or(Range()).isFinite())
      return "its weights or bias are not finite";
  }
  const Value weights = operandFor(op, Role::Weights);
  const Value bias = operandFor(op, Role::Bias);
  if (weights && (rankOf(weights.getType()) != (row.work == Work::Dense ? 2 : 4) ||
                  elementCount(weights.getType()) == 0 || op->getNumResults() != 1 ||
                  (bias && elementCount(bias.getType()) !=
                               dimension(weights.getType(), row.weights.channelAxis))))
    return "its weights or bias have an unusual shape";
  return std::nullopt;
}

} // namespace

bool isFloatActivation(OpOperand &operand) {
  return operatorOf(operand.getOwner())->role(operand.getOperandNumber()) == Role::Activation &&
         isFloat32(operand.get().getType());
}

SmallVector<Value, 4> floatTensorsOf(Operation *op) {
  SmallVector<Value, 4> tensors;
  for (OpOperand &operand : op->getOpOperands())
    if (isFloatActivation(operand))
      tensors.push_back(operand.get());
  for (const Value result : op->getResults())
    if (isFloat32(result.getType()))
      tensors.push_back(result);
  return tensors;
}

bool isCalibratedEnd(Value end) {
  const std::optional<Range> range = isConstant(end) ? std::nullopt : rangeOf(end);
  return isEntryPoint(cast<FuncOp>(end.getParentBlock()->getParentOp())) && range &&
         range->isFinite();
}

SmallVector<OpOperand *, 1> floatWeightsOf(Operation *op) {
  // Smaller weights would gain a few bytes and lose accuracy.
  constexpr int64_t fewestElements = 1024;
  SmallVector<OpOperand *, 1> weights;
  int64_t elements = 0;
  for (OpOperand &operand : op->getOpOperands()) {
    const Value tensor = operand.get();
    if (!operatorOf(op)->holdsWeights(operand.getOperandNumber()) ||
        isa<mlir::NoneType>(tensor.getType()))
      continue;
    if (!hasFloatData(tensor) || rankOf(tensor.getType()) < 2 ||
        elementCount(tensor.getType()) == 0)
      return {};
    weights.push_back(&operand);
    elements += elementCount(tensor.getType());
  }
  const auto isFinite = [](OpOperand *operand) {
    return rangeOf(operand->get()).value_or(Range()).isFinite();
  };
  return elements >= fewestElements && llvm::all_of(weights, isFinite)
             ? weights
             : SmallVector<OpOperand *, 1>();
}

bool hasHybridKernel(Operation *op, unsigned bits) {
  const Operator &row = *operatorOf(op);
  // Operand 10 is one of an LSTM's peephole weights, which the hybrid kernel needs quantized too.
  if (row.weights.hybrid == HybridKernel::None ||
      (row.work == Work::Recurrent && operandAt(op, 10)))
    return false;
  return bits == 8 || (row.weights.hybrid >= HybridKernel::FourBits &&
                       dimension(op->getOperand(1).getType(), -1) % 2 == 0);
}

bool hasKernel(const Operator &row, Precision precision) {
  return row.scales != Scales::NoKernel &&
         (precision == Precision::Int8 ||
          row.has(precision == Precision::Uint8 ? Operator::Uint8 : Operator::Int16));
}

std::optional<std::string> whyNoIntegerForm(Operation *op) {
  const Operator &row = *operatorOf(op);
  if (row.scales == Scales::NoKernel)
    return "LiteRT has no integer kernel for it";
  if (llvm::any_of(op->getOperandTypes(), isVariable) ||
      llvm::any_of(op->getResultTypes(), isVariable))
    return "it reads or writes a variable";
  const auto activation =
      static_cast<schema::ActivationFunctionType>(intOption(op, "fused_activation_function"));
  if (activation > schema::ActivationFunctionType::RELU6 ||
      (row.code == OpCode::CONCATENATION && activation != schema::ActivationFunctionType::NONE))
    return "its fused activation has no integer form";
  return checkParameters(op, row);
}

std::optional<std::string> whyNotQuantizable(Operation *op) {
  if (Reason reason = whyNoIntegerForm(op))
    return reason;
  const SmallVector<Value, 4> tensors = floatTensorsOf(op);
  if (tensors.empty())
    return "it is not float32";
  for (const Value tensor : tensors) {
    const std::optional<Range> range = rangeOf(tensor);
    if (!range)
      return "calibration could not observe its tensors";
    if (!range->isFinite())
      return "its tensors hold NaNs, infinities or a mask that stands for one";
  }
  return std::nullopt;
}

} // namespace tac
