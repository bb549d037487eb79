#include "core/ir/Rounding.h"

#include "core/ir/Dialect.h"
#include "core/support/Vectorize.h"

#include "mlir/IR/TypeUtilities.h"

#include <Eigen/Core>

namespace tac {
namespace {

/// Stands in for a range of zero width, whose scale would be zero.
constexpr float narrowestRange = 1e-12F;

template <typename Real>
struct Grid {
  Real scale, zeroPoint, low, high;

  template <typename Stored>
  [[gnu::always_inline]] void round(ArrayRef<float> values, Stored *__restrict stored) const {
    const Grid grid = *this;
    for (size_t index = 0; index < values.size(); ++index) {
      const Real steps = roundAway(values.data()[index] / grid.scale) + grid.zeroPoint;
      const Real raised = steps > grid.low ? steps : grid.low;
      stored[index] = static_cast<Stored>(raised < grid.high ? raised : grid.high);
    }
  }
};

/// Nearly all rounding is to int8, so this case is compiled for each SIMD width.
TAC_VECTORIZE void roundToBytes(const Grid<float> &grid, ArrayRef<float> values, int8_t *stored) {
  grid.round(values, stored);
}

template <typename Stored>
std::vector<Stored> roundAll(Type tensor, ArrayRef<float> values) {
  // Floats hold 16-bit results exactly, and vectorize better than doubles.
  using Real = std::conditional_t<sizeof(Stored) <= 2, float, double>;
  const Quantization quantization = quantizationOf(tensor);
  const auto [lowest, highest] = storedLimits(storageOf(tensor));
  const auto low = static_cast<Real>(lowest + quantization.narrow);
  const auto high = static_cast<Real>(std::min(highest, int64_t{1} << 62));
  std::vector<Stored> stored(values.size());
  const Channels channels(tensor);
  channels.forEachRun(std::ssize(values), [&](int64_t channel, int64_t start) {
    const Grid<Real> grid{quantization.scales[channel],
                          static_cast<Real>(quantization.zeroPoints[channel]), low, high};
    if constexpr (std::is_same_v<Stored, int8_t>)
      roundToBytes(grid, values.slice(start, channels.run), &stored[start]);
    else
      grid.round(values.slice(start, channels.run), &stored[start]);
  });
  return stored;
}

template <typename Stored>
Bytes dequantizeAll(Type tensor, ArrayRef<Stored> stored) {
  const Quantization quantization = quantizationOf(tensor);
  std::vector<float> values(stored.size());
  const Channels channels(tensor);
  channels.forEachRun(std::ssize(stored), [&](int64_t channel, int64_t start) {
    for (int64_t index = start; index < start + channels.run; ++index)
      values[index] = static_cast<float>((static_cast<double>(stored[index]) -
                                          static_cast<double>(quantization.zeroPoints[channel])) *
                                         quantization.scales[channel]);
  });
  return Bytes::own(std::move(values));
}

} // namespace

Channels::Channels(Type tensor, std::optional<int64_t> axis)
    : run(std::max<int64_t>(elementCount(tensor), 1)) {
  const Shape shape = storedShape(tensor);
  if (!axis || elementCount(tensor) == 0)
    return;
  const size_t index = std::min<size_t>(*axis, shape.size() - 1);
  count = shape[index];
  run = mlir::ShapedType::getNumElements(ArrayRef(shape).drop_front(index + 1));
}

Channels::Channels(Type quantizedTensor)
    : Channels(quantizedTensor, quantizationOf(quantizedTensor).isPerChannel()
                                    ? std::optional<int64_t>(quantizationOf(quantizedTensor).axis)
                                    : std::nullopt) {}

std::pair<int64_t, int64_t> storedLimits(Storage storage) {
  const unsigned bits = bitWidth(storage);
  if (storage == Storage::UINT8 || storage == Storage::UINT4 || storage == Storage::UINT16)
    return {0, llvm::maxUIntN(bits)};
  return {llvm::minIntN(bits), llvm::maxIntN(bits)};
}

Quantization parametersFor(Range range, Storage storage) {
  range = range.joined({0, 0});
  if (range.max - range.min < narrowestRange)
    range.max = narrowestRange;
  const auto [lowest, highest] = storedLimits(storage);
  if (storage == Storage::INT16)
    return {{range.reach() / static_cast<float>(highest)}, {0}};
  const double scale = (double{range.max} - range.min) / static_cast<double>(highest - lowest);
  return {{static_cast<float>(scale)},
          {std::clamp<int64_t>(lowest + std::llround(-range.min / scale), lowest, highest)}};
}

Quantization symmetricParameters(Range range) {
  return {{std::max(range.reach(), narrowestRange) / INT8_MAX}, {0}};
}

Range representableRange(Storage storage, const Quantization &quantization) {
  const auto real = [&](int64_t stored) {
    return (static_cast<float>(stored) - static_cast<float>(quantization.zeroPoints[0])) *
           quantization.scales[0];
  };
  const auto [lowest, highest] = storedLimits(storage);
  return {real(lowest), real(highest)};
}

Type biasType(Type like, Type input, Type weights) {
  Quantization bias;
  const double inputScale = quantizationOf(input).scales[0];
  for (const float scale : quantizationOf(weights).scales)
    bias.scales.push_back(static_cast<float>(inputScale * scale));
  bias.zeroPoints.resize(bias.scales.size());
  return withElements(like, storageOf(input) == Storage::INT16 ? Storage::INT64 : Storage::INT32,
                      bias);
}

void use64BitAccumulator(Operation *op) {
  if (storageOf(op->getResult(0).getType()) == Storage::INT16)
    op->setAttr("quantized_bias_type", StringAttr::get(op->getContext(), "INT64"));
}

Bytes roundTo(Type tensor, ArrayRef<float> values) {
  switch (const Storage storage = storageOf(tensor)) {
  case Storage::INT8:
    return Bytes::own(roundAll<int8_t>(tensor, values));
  case Storage::UINT8:
    return Bytes::own(roundAll<uint8_t>(tensor, values));
  case Storage::INT16:
    return Bytes::own(roundAll<int16_t>(tensor, values));
  case Storage::INT32:
    return Bytes::own(roundAll<int32_t>(tensor, values));
  case Storage::INT64:
    return Bytes::own(roundAll<int64_t>(tensor, values));
  default:
    return Bytes::own(packBits(roundAll<int8_t>(tensor, values), bitWidth(storage)));
  }
}

std::optional<Bytes> realValues(Value constant) {
  if (Operation *op = constant.getDefiningOp(); is(op, Pseudo::Unrounded))
    return bytesOf(op->getAttr("value"));
  if (!constantAttribute(constant) || isSparse(constant.getType()))
    return std::nullopt;
  return dequantize(constant.getType(), constantBytes(constant));
}

std::optional<Bytes> dequantize(Type type, const Bytes &data) {
  if (isFloat32(type))
    return data;
  if (storageOf(type) == Storage::FLOAT16)
    return Bytes::own(llvm::to_vector_of<float, 0>(Numbers<Eigen::half>(data)));
  if (quantizationOf(type).scales.empty())
    return std::nullopt;
  switch (storageOf(type)) {
  case Storage::INT8:
    return dequantizeAll(type, Numbers<int8_t>(data));
  case Storage::UINT8:
    return dequantizeAll(type, Numbers<uint8_t>(data));
  case Storage::INT16:
    return dequantizeAll(type, Numbers<int16_t>(data));
  case Storage::INT32:
    return dequantizeAll(type, Numbers<int32_t>(data));
  case Storage::INT64:
    return dequantizeAll(type, Numbers<int64_t>(data));
  case Storage::INT4:
  case Storage::INT2:
    return dequantizeAll<int8_t>(
        type, unpackBits(data.data, bitWidth(storageOf(type)), elementCount(type)));
  default:
    return std::nullopt;
  }
}

std::optional<float> splatValue(Value constant) {
  const Numbers<float> values(realValues(constant).value_or(Bytes()));
  return !values.empty() && llvm::all_equal(values) ? std::optional(values[0]) : std::nullopt;
}

Value createUnrounded(OpBuilder &builder, Location location, Type tensor, Bytes values) {
  const Attribute value =
      llvm::cantFail(valueAttribute(withElements(tensor, Storage::FLOAT32), std::move(values)));
  return createPseudo(builder, location, Pseudo::Unrounded, tensor,
                      builder.getNamedAttr("value", value));
}

bool convertsThroughFloat(Storage from, Storage to) {
  return std::minmax(from, to) == std::minmax(Storage::UINT8, Storage::INT16);
}

Value createConversion(OpBuilder &builder, Location location, Value tensor, Type result) {
  if (!isQuantized(result))
    return createOp(builder, location, OpCode::DEQUANTIZE, result, tensor)->getResult(0);
  return createOp(builder, location, OpCode::QUANTIZE, result, tensor,
                  builder.getNamedAttr("qtype", mlir::TypeAttr::get(result)))
      ->getResult(0);
}

} // namespace tac
