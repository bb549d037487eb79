#include "core/quantize/KernelLimits.h"

#include "core/ir/Schema.h"
#include "core/quantize/Eligibility.h"
#include "core/quantize/Guards.h"
#include "core/quantize/Ranges.h"

namespace tac {
namespace {

using enum schema::BuiltinOperator;

/// Kernels scale their accumulators by less than 256; this leaves a margin.
constexpr float maxRescaling = 200;
/// Kernels turn the 6 of a fused RELU6 into a 32-bit number of steps.
constexpr float leastClampedStep = 6 * 0x1p-30F;
/// The 8-bit ADD, SUB and MUL hold their results in 16 bits until they clamp them.
constexpr float mostUnclampedSteps = 32000;
/// A 32-bit accumulator can sum this many 16-bit values.
constexpr int64_t mostSummed = 65535;

/// Whether its kernel multiplies by a ratio of scales. Others move values, or look them up.
bool rescales(const Operator &row) {
  return row.scales == Scales::Free &&
         (row.work == Work::Elements ? row.has(Operator::Rescales) : row.work != Work::Copy);
}

/// The real value of one step of the accumulator that the kernel rescales.
float accumulatorStep(Operation *op, ParametersOf parametersOf) {
  const Operator &row = *operatorOf(op);
  const bool multiplies = row.work != Work::Elements || row.code == MUL;
  float step = multiplies ? 1 : 0;
  for (OpOperand &operand : op->getOpOperands()) {
    const bool isMatrix =
        row.work == Work::MatMul && operand.getOperandNumber() == 1 && isConstant(operand.get());
    if (isMatrix || row.role(operand.getOperandNumber()) == Role::Weights) {
      step *= 2 * rangeOf(operand.get()).value_or(Range()).reach() / 254;
    } else if (isFloatActivation(operand)) {
      const float scale = parametersOf(operand.get()).scales[0];
      step = multiplies ? step * scale : std::max(step, scale);
    }
  }
  return row.code == SQUARED_DIFFERENCE ? 4 * step * step : step;
}

Range heldBy(Value tensor, Precision precision, ParametersOf parametersOf) {
  return representableRange(activationStorage(precision), parametersOf(tensor));
}

/// The reference 8-bit kernels sum exponentials in 12 integer bits. That of SOFTMAX also aborts
/// when no class has a 512th of the probability.
bool sumOfExponentialsOverflows(Operation *op, bool isWide) {
  const int64_t classes = dimension(op->getOperand(0).getType(), -1);
  const std::optional<Range> seen = rangeOf(op->getResult(0));
  const bool isFlat = is(op, SOFTMAX) && classes >= 512 && seen && seen->max < 1.0F / 32;
  return isWide ? classes > mostSummed : classes >= 4096 || isFlat;
}

int64_t summedElements(Operation *op) {
  return is(op, AVERAGE_POOL_2D)
             ? intOption(op, "filter_height") * intOption(op, "filter_width")
             : elementCount(op->getOperand(0).getType()) /
                   std::max<int64_t>(elementCount(op->getResult(0).getType()), 1);
}

} // namespace

float leastResultScale(Operation *op, Precision precision, ParametersOf parametersOf) {
  const OpCode code = operatorOf(op)->code;
  const bool isWide = precision == Precision::Int16x8;
  const float mostRescaling = code == MUL && isWide ? 1
                              : code == HARD_SWISH  ? maxRescaling / 2
                                                    : maxRescaling;
  const float least =
      rescales(*operatorOf(op)) ? accumulatorStep(op, parametersOf) / mostRescaling : 0;
  if (intOption(op, "fused_activation_function") == 0)
    return least;
  if (isWide || operatorOf(op)->limit != KernelLimit::Clamp16)
    return std::max(least, leastClampedStep);
  const float left = heldBy(op->getOperand(0), precision, parametersOf).reach();
  const float right = heldBy(op->getOperand(1), precision, parametersOf).reach();
  return std::max(
      {least, leastClampedStep, (code == MUL ? left * right : left + right) / mostUnclampedSteps});
}

std::optional<std::string> whyKernelFails(Operation *op, Precision precision,
                                          ParametersOf parametersOf) {

  const auto scaleOf = [&](unsigned operand) {
    return parametersOf(op->getOperand(operand)).scales[0];
  };
  const auto unless = [](bool holds, const char *reason) {
    return holds ? std::nullopt : std::optional<std::string>(reason);
  };
  const bool isWide = precision == Precision::Int16x8;
  switch (operatorOf(op)->limit) {
  case KernelLimit::Comparison: {

    const float scale = std::max(scaleOf(0), scaleOf(1));
    return unless(scale >= 0x1p-8F && scale < 1,
                  "its integer kernel is right only for ranges between 1 and 255 wide");
  }
  case KernelLimit::NoNegatives:
    return unless(heldBy(op->getOperand(0), precision, parametersOf).min >= 0 ||
                      isNeverNegative(op->getOperand(0)),
                  "rounding could make its input negative, which its integer kernel refuses");
  case KernelLimit::Exponentials:
    if (sumOfExponentialsOverflows(op, isWide))
      return "it has too many classes for the sum in its integer kernel";
    return unless(scaleOf(0) * numberOf(op->getAttr("beta")).value_or(1) > (isWide ? 0 : 0x1p-25),
                  "its input is too faint for its integer kernel");
  case KernelLimit::LongSum:
    return unless(!isWide || summedElements(op) <= mostSummed, "its 32-bit sum could overflow");
  case KernelLimit::Rank5:
    return unless(rankOf(op->getOperand(0).getType()) <= 5, "its rank is above 5");
  default:
    return std::nullopt;
  }
}

} // namespace tac
