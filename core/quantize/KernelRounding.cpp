#include "core/quantize/KernelRounding.h"

#include "core/ir/Precision.h"
#include "core/ir/Rounding.h"

namespace tac {
namespace {

constexpr float highestStep = 127;

/// Neighbouring pixels are alike, so what counts most is the sum of the errors of a kernel's taps.
/// Those nearest to halfway are rounded the other way until it is at most half a step.
void roundKernel(llvm::MutableArrayRef<float> steps) {
  SmallVector<float, 32> errors;
  float total = 0;
  for (float &step : steps) {
    total += errors.emplace_back(std::round(step) - step);
    step = std::round(step);
  }
  const float sign = total > 0 ? 1 : -1;
  for (int64_t flips = std::lround(std::abs(total)); flips > 0; --flips) {
    const size_t tap =
        llvm::max_element(errors,
                          [&](float left, float right) { return left * sign < right * sign; }) -
        errors.begin();
    steps[tap] = std::clamp(steps[tap] - sign, -highestStep, highestStep);
    errors[tap] -= sign;
  }
}

/// For weights of shape [outputs, height, width, channels].
std::vector<float> balanced(Type type, ArrayRef<float> values) {
  const int64_t taps = dimension(type, 1) * dimension(type, 2);
  const int64_t depth = dimension(type, 3);
  const Quantization quantization = quantizationOf(type);
  const Channels channels(type);
  std::vector<float> result(values.size());
  SmallVector<float, 32> steps(taps);
  for (const int64_t kernel : llvm::seq(dimension(type, 0) * depth)) {
    const int64_t first = kernel / depth * taps * depth + kernel % depth;
    const float scale = quantization.scales[first / channels.run % channels.count];
    for (const int64_t tap : llvm::seq(taps))
      steps[tap] = values[first + tap * depth] / scale;
    roundKernel(steps);
    for (const int64_t tap : llvm::seq(taps))
      result[first + tap * depth] = steps[tap] * scale;
  }
  return result;
}

} // namespace

Bytes roundConstant(Operation *unrounded) {
  const Type type = unrounded->getResult(0).getType();
  const Numbers<float> values(bytesOf(unrounded->getAttr("value")));
  const bool isFilter = llvm::all_of(unrounded->getUsers(), [](Operation *op) {
    return op->hasAttr(mark::inputMeans) &&
           (is(op, OpCode::CONV_2D) || is(op, OpCode::DEPTHWISE_CONV_2D));
  });
  if (isFilter && quantizationOf(type).narrow && rankOf(type) == 4 &&
      dimension(type, 1) * dimension(type, 2) > 1)
    return roundTo(type, balanced(type, values));
  return roundTo(type, values);
}

} // namespace tac
