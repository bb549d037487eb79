// The arithmetic of quantized tensors. docs/quantization.md numbers the rules that it follows.
#pragma once

#include "core/ir/Constants.h"

namespace tac {

struct Range {
  float min = 0, max = 0;

  Range joined(Range other) const { return {std::min(min, other.min), std::max(max, other.max)}; }
  float reach() const { return std::max(-min, max); }
  bool isFinite() const { return std::isfinite(max - min); }
};

/// Rounds half away from zero, like std::round, which on x86 is a call and does not vectorize.
template <typename Real>
Real roundAway(Real value) {
  constexpr Real belowHalf = Real(0.5) - std::numeric_limits<Real>::epsilon() / 4;
  return std::trunc(value + std::copysign(belowHalf, value));
}

/// The lowest and highest value of an integer storage type.
std::pair<int64_t, int64_t> storedLimits(Storage storage);

/// One scale and zero point that cover the range and zero: symmetric for int16 (rule 1).
Quantization parametersFor(Range range, Storage storage);
/// Like parametersFor, but for symmetric int8: the zero point is 0.
Quantization symmetricParameters(Range range);
Range representableRange(Storage storage, const Quantization &quantization);

/// Returns `like` quantized as the bias of an op with this input and these weights (rule 3).
Type biasType(Type like, Type input, Type weights);

/// Requests 64-bit accumulation for a FULLY_CONNECTED without a bias, whose int16 kernel would
/// otherwise sum in 32 bits.
void use64BitAccumulator(Operation *op);

/// The stored values nearest to `values`, laid out for a tensor of this quantized type.
Bytes roundTo(Type tensor, ArrayRef<float> values);

/// The float32 numbers that the data of a dense tensor stands for, if it is float or quantized.
std::optional<Bytes> dequantize(Type type, const Bytes &data);

/// A constant as float32 numbers, if its data is at hand and it is dense and float or quantized.
std::optional<Bytes> realValues(Value constant);

/// The real number that every element of such a constant has, if they are all equal.
std::optional<float> splatValue(Value constant);

/// A constant of a quantized type whose float32 `values` are rounded later.
Value createUnrounded(OpBuilder &builder, Location location, Type tensor, Bytes values);

/// LiteRT has no QUANTIZE between uint8 and int16, so that takes a step through float.
bool convertsThroughFloat(Storage from, Storage to);

/// Creates a QUANTIZE or a DEQUANTIZE, depending on the types.
Value createConversion(OpBuilder &builder, Location location, Value tensor, Type result);

/// How a tensor's elements fall into channels: element `i` is in channel `i / run % count`.
struct Channels {
  int64_t count = 1, run = 1;

  Channels(int64_t count, int64_t run) : count(count), run(run) {}
  Channels(Type tensor, std::optional<int64_t> axis);
  explicit Channels(Type quantizedTensor);

  /// Calls `visit(channel, start)` for each run of elements.
  template <typename Visit>
  void forEachRun(int64_t elements, Visit visit) const {
    for (int64_t start = 0, channel = 0; start < elements;
         start += run, channel = channel + 1 == count ? 0 : channel + 1)
      visit(channel, start);
  }
};

} // namespace tac
