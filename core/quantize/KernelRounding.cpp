// Rounds the taps of a convolution's kernel together, so that their errors cancel (rule 10). It is
// the kernel-wise step of SQuant (Guo et al., 2022).

#include "core/ir/Dialect.h"
#include "core/ir/Precision.h"
#include "core/ir/Rounding.h"
#include "core/quantize/Algorithm.h"
#include "core/support/Vectorize.h"

namespace tac {
namespace {

constexpr float highestStep = 127;

/// Neighbouring pixels are correlated, so the sum of a kernel's rounding errors matters most. The
/// taps nearest to a tie are rounded the other way until that sum is at most half a step. `steps`
/// has a row for each tap and a column for each kernel.
TAC_VECTORIZE void roundKernels(float *__restrict steps, size_t taps, size_t kernels,
                                float *__restrict errors, float *__restrict totals) {
  std::fill_n(totals, kernels, 0);
  for (size_t first = 0; first < taps * kernels; first += kernels) {
    for (size_t kernel = 0; kernel < kernels; ++kernel) {
      const float nearest = roundAway(steps[first + kernel]);
      totals[kernel] += errors[first + kernel] = nearest - steps[first + kernel];
      steps[first + kernel] = nearest;
    }
  }
  for (size_t kernel = 0; kernel < kernels; ++kernel) {
    const float sign = totals[kernel] > 0 ? 1 : -1;
    for (auto flips = static_cast<int64_t>(roundAway(std::abs(totals[kernel]))); flips > 0;
         --flips) {
      size_t worst = kernel;
      for (size_t tap = kernel + kernels; tap < taps * kernels; tap += kernels)
        worst = errors[tap] * sign > errors[worst] * sign ? tap : worst;
      steps[worst] = std::clamp(steps[worst] - sign, -highestStep, highestStep);
      errors[worst] -= sign;
    }
  }
}

/// For weights of shape [outputs, height, width, channels].
std::vector<float> balanced(Type type, ArrayRef<float> values) {
  const int64_t taps = dimension(type, 1) * dimension(type, 2);
  const int64_t depth = dimension(type, 3);
  const Quantization quantization = quantizationOf(type);
  const Channels channels(type);
  std::vector<float> result = values.vec();
  const auto scaleBy = [&](auto apply) {
    channels.forEachRun(std::ssize(values), [&](int64_t channel, int64_t start) {
      const float scale = quantization.scales[channel];
      for (float &value : llvm::MutableArrayRef(result).slice(start, channels.run))
        value = apply(value, scale);
    });
  };
  scaleBy(std::divides());
  std::vector<float> errors(taps * depth);
  std::vector<float> totals(depth);
  for (int64_t first = 0; first < std::ssize(values); first += taps * depth)
    roundKernels(&result[first], taps, depth, errors.data(), totals.data());
  scaleBy(std::multiplies());
  return result;
}

struct KernelRounding : QuantizationAlgorithm {
  std::optional<Bytes> round(Operation *unrounded) const override {
    const Type type = unrounded->getResult(0).getType();
    const bool isFilter =
        !unrounded->use_empty() && llvm::all_of(unrounded->getUsers(), [](Operation *op) {
          return op->hasAttr(mark::inputMeans) &&
                 (is(op, OpCode::CONV_2D) || is(op, OpCode::DEPTHWISE_CONV_2D));
        });
    if (!isFilter || !quantizationOf(type).narrow || rankOf(type) != 4 ||
        dimension(type, 1) * dimension(type, 2) <= 1)
      return std::nullopt;
    return roundTo(type, balanced(type, Numbers<float>(bytesOf(unrounded->getAttr("value")))));
  }
};

} // namespace

const QuantizationAlgorithm &kernelRounding() {
  static const KernelRounding algorithm;
  return algorithm;
}

} // namespace tac
