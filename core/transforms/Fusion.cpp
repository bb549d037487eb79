#include "core/transforms/Fusion.h"

#include "core/ir/Constants.h"
#include "core/ir/Dialect.h"
#include "core/ir/Schema.h"

namespace tac {
namespace {

using enum schema::BuiltinOperator;

constexpr llvm::StringLiteral activationOption = "fused_activation_function";

bool isOneOf(Operation *op, std::initializer_list<OpCode> codes) {
  return llvm::any_of(codes, [&](OpCode code) { return is(op, code); });
}

/// Returns the producer of the first operand, if this op could be fused into it.
Operation *openProducer(Operation *op) {
  const Value input = op->getOperand(0);
  Operation *producer = input.getDefiningOp();
  if (!isOneOf(producer, {CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED, ADD, SUB, MUL, DIV}) ||
      producer->getNumResults() != 1 || !input.hasOneUse() || hasEffects(op) ||
      hasEffects(producer) || !isFloat32(input.getType()) ||
      storedShape(input.getType()) != storedShape(op->getResult(0).getType()))
    return nullptr;
  return intOption(producer, activationOption) == 0 ? producer : nullptr;
}

/// Adds `addend` to the producer's bias, if it is a constant with one value for each channel.
bool takeBias(Operation *producer, Value addend) {
  const int64_t channels = dimension(producer->getResult(0).getType(), -1);
  const auto isBias = [&](Value tensor) {
    const Type type = tensor.getType();
    return constantAttribute(tensor) && isFloat32(type) && !isSparse(type) &&
           elementCount(type) == channels && dimension(type, -1) == channels;
  };
  const Value old = operandAt(producer, 2);
  if (!operatorOf(producer)->operandWith(Role::Bias) || !isBias(addend) || (old && !isBias(old)))
    return false;
  std::vector<float> sum = Numbers<float>(constantBytes(addend)).vec();
  if (old) {
    const Numbers<float> before(constantBytes(old));
    for (auto [total, value] : llvm::zip(sum, before))
      total += value;
  }
  OpBuilder builder(producer);
  const Value bias = createConstant(builder, addend.getLoc(), withShape(addend.getType(), channels),
                                    Bytes::own(std::move(sum)));
  producer->setOperands({producer->getOperand(0), producer->getOperand(1), bias});
  return true;
}

} // namespace

void fuseBiasesAndActivations(
    FuncOp function, llvm::function_ref<bool(Operation *, Operation *, Operation *)> allows) {
  for (Operation *op : llvm::to_vector(operatorsOf(function))) {
    Operation *producer =
        isOneOf(op, {ADD, RELU, RELU6, RELU_N1_TO_1}) ? openProducer(op) : nullptr;
    if (!producer)
      continue;
    Operation *fused = OpBuilder(producer).clone(*producer);
    if (const Attribute activation =
            is(op, ADD) ? op->getAttr(activationOption)
                        : StringAttr::get(op->getContext(), operatorOf(op)->name()))
      fused->setAttr(activationOption, activation);
    fused->setLoc(op->getLoc());
    fused->getResult(0).setType(op->getResult(0).getType());
    if ((is(op, ADD) && !takeBias(fused, op->getOperand(1))) || !allows(producer, op, fused)) {
      fused->erase();
      continue;
    }
    op->replaceAllUsesWith(fused);
    op->erase();
    producer->erase();
  }
}

} // namespace tac
