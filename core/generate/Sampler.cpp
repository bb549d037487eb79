#include "core/generate/Sampler.h"

#include "core/generate/OpBuilders.h"

#include <random>

namespace tac {
namespace {

using enum schema::BuiltinOperator;

class Sampler {
public:
  Sampler(OpCode op, Precision precision, Scale scale, uint64_t seed)
      : op(op), precision(precision), isSmall(scale == Scale::Small),
        isLarge(scale == Scale::Large),
        random(seed * 4096 + static_cast<uint64_t>(op) * 8 + static_cast<uint64_t>(precision)) {}

  Sizes draw() {
    const double mostMacs = isSmall ? 2e5 : 1.2e8;
    const double mostElements = isSmall ? 2e4 : !isLarge && chance(0.85) ? 6e5 : 6e6;
    const double leastElements = isLarge ? logUniform(3e5, 4e6) : 0;
    // Rejection sampling: most random sizes are far too large or too small, so the wanted number of
    // MACs is drawn first.
    const double wantedMacs = isSmall ? 0 : logUniform(2e3, mostMacs);
    while (true) {
      sizes = {};
      const auto [macs, elements] = drawOnce();
      if (macs <= mostMacs && elements <= mostElements &&
          (elements >= leastElements || chance(1e-4)) &&
          (macs == 0 || macs >= wantedMacs / 4 || chance(0.02)))
        return sizes;
    }
  }

private:
  struct Load {
    double macs, elements;
  };

  double uniform() { return static_cast<double>(random() >> 11) * 0x1p-53; }
  bool chance(double share) { return uniform() < share; }
  double logUniform(double low, double high) { return low * std::pow(high / low, uniform()); }
  int64_t upTo(double low, double high) { return static_cast<int64_t>(logUniform(low, high + 1)); }
  int64_t oneOf(std::initializer_list<int64_t> values) {
    return values.begin()[random() % values.size()];
  }

  int64_t channels(double most = 1024) {
    if (isSmall)
      return chance(0.5) ? oneOf({1, 2, 3, 5, 17}) : oneOf({4, 8, 16, 32});
    if (chance(0.2))
      return upTo(1, chance(0.7) ? 100 : most);
    return chance(0.5) ? int64_t{1} << std::lround(std::log2(logUniform(6, most)))
                       : 8 * upTo(1, most / 8);
  }

  void image() {
    sizes.channels = channels();
    sizes.batch = chance(isSmall ? 0.15 : 0.04) ? oneOf({2, 3, 8}) : 1;
    sizes.height = sizes.width = isSmall ? upTo(2, 12)
                                 : chance(0.5)
                                     ? upTo(1, 260)
                                     : oneOf({4, 7, 8, 14, 16, 28, 32, 56, 64, 112, 128, 224, 256});
    if (chance(0.25))
      sizes.width = upTo(1, isSmall ? 12 : 256);
    if (chance(0.1))
      sizes.height = 1;
  }

  void weights() {
    sizes.perTensor = isInteger(precision) && precision != Precision::Uint8 && chance(0.15) ? 1 : 0;
    sizes.outlier = isInteger(precision) && !isSmall && chance(0.5) ? upTo(1, 16) : 1;
  }

  void window(bool isDepthwise) {
    sizes.kernelHeight = sizes.kernelWidth =
        isDepthwise ? oneOf({3, 3, 3, 3, 5, 7}) : oneOf({1, 1, 1, 1, 1, 3, 3, 3, 2, 5, 7});
    if (chance(0.12)) {
      sizes.kernelHeight = upTo(1, std::min<double>(static_cast<double>(sizes.height), 24));
      sizes.kernelWidth = upTo(1, std::min<double>(static_cast<double>(sizes.width), 12));
    }
    const bool isPointwise = sizes.kernelHeight * sizes.kernelWidth == 1;
    sizes.stride = chance(isPointwise ? 0.9 : 0.6) ? 1
                   : chance(isSmall ? 0.5 : 0.9)   ? 2
                                                   : oneOf({3, 4});
    sizes.dilation = !isPointwise && sizes.stride == 1 && chance(0.12) ? oneOf({2, 4}) : 1;
    sizes.mode = chance(0.25) ? 1 : 0;
  }

  Load convolution(Family family) {
    const bool isDepthwise = family == Family::Depthwise;
    image();
    window(isDepthwise);
    weights();
    if (!isDepthwise && sizes.kernelHeight > 1 && chance(0.25))
      sizes.channels = oneOf({1, 3, 3});
    sizes.outputs = !isDepthwise             ? (chance(0.3) ? sizes.channels : channels())
                    : isSmall && chance(0.2) ? 2
                                             : 1;
    if (family == Family::TransposedConvolution) {
      sizes.kernelHeight = sizes.kernelWidth = oneOf({2, 3, 4});
      sizes.stride = oneOf({1, 2, 2, 2});
      sizes.dilation = 1;
    }
    const auto inputs = static_cast<double>(sizes.elements());
    const auto area = static_cast<double>(sizes.stride * sizes.stride);
    const auto filter = static_cast<double>(sizes.kernelHeight * sizes.kernelWidth * sizes.outputs);
    const double outputs = inputs * static_cast<double>(sizes.outputs) /
                           static_cast<double>(isDepthwise ? 1 : sizes.channels);
    const bool spreads = family == Family::TransposedConvolution;
    return {inputs * filter / (spreads ? 1 : area) * (isDepthwise ? 8 : 1),
            std::max({inputs, spreads ? outputs * area : outputs / area,
                      filter * static_cast<double>(sizes.channels) / 2})};
  }

  Load matrix(Family family) {
    weights();
    sizes.channels = channels(4096);
    sizes.outputs = channels(4096);
    sizes.width = chance(0.35) ? 1 : upTo(1, isSmall ? 9 : 512);
    if (family == Family::MatMul) {
      sizes = {.height = chance(0.3) ? 1 : upTo(2, isSmall ? 4 : 48),
               .width = sizes.width,
               .channels = channels(512),
               .outputs = channels(512),
               .mode = oneOf({0, 0, 1, 1, 2})};
    } else if (family == Family::Recurrent) {
      sizes = {
          .width = upTo(1, isSmall ? 4 : 64), .channels = channels(256), .outputs = channels(256)};
    } else if (precision == Precision::Hybrid && sizes.channels % 32 == 0 && chance(0.3)) {
      sizes.weightBits = 4;
    }
    const auto outputs = static_cast<double>(sizes.outputs);
    const auto depth = static_cast<double>(sizes.channels);
    return {static_cast<double>(sizes.elements()) * outputs * (family == Family::Recurrent ? 8 : 1),
            std::max(static_cast<double>(sizes.elements()) * std::max(outputs / depth, 1.0),
                     outputs * depth / 2)};
  }

  void pool() {
    sizes.kernelHeight = sizes.kernelWidth = oneOf({2, 2, 3});
    sizes.stride = oneOf({1, 2, 2, 2});
    sizes.mode = oneOf({0, 1});
    if (chance(op == AVERAGE_POOL_2D ? 0.6 : 0.1) && std::max(sizes.height, sizes.width) <= 64)
      std::tie(sizes.kernelHeight, sizes.kernelWidth, sizes.mode) =
          std::tuple(sizes.height, sizes.width, 1);
  }

  void layout() {
    sizes.mode = op == TRANSPOSE       ? oneOf({0, 1, 2, 3})
                 : op == STRIDED_SLICE ? oneOf({0, 1, 2, 0, 1, 2, 4, 5})
                                       : oneOf({0, 0, 1, 2});
    sizes.outputs = op == PAD || op == PADV2 ? channels(128) : oneOf({2, 2, 2, 3, 4});
    if ((op == PAD || op == PADV2) && chance(0.3))
      sizes.outputs = upTo(1, 16);
    if ((op == SLICE || op == STRIDED_SLICE) && chance(0.3))
      sizes.outputs = upTo(2, static_cast<double>(sizes.channels) + 2);
    if (op == UNPACK)
      (sizes.mode == 0   ? sizes.channels
       : sizes.mode == 1 ? sizes.width
                         : sizes.height) = sizes.outputs;
  }

  Load drawOnce() {
    const Family family = familyOf(op);
    if (family == Family::Convolution || family == Family::Depthwise ||
        family == Family::TransposedConvolution)
      return convolution(family);
    if (family == Family::Dense || family == Family::MatMul || family == Family::Recurrent)
      return matrix(family);
    image();
    if (chance(0.1) && !isSmall)
      sizes = {.height = upTo(1, 48), .width = upTo(16, 512), .channels = upTo(16, 512)};
    else if (chance(0.25))
      sizes = {.width = chance(0.5) ? 1 : upTo(1, isSmall ? 9 : 512), .channels = channels(2048)};
    int64_t growth = 1;
    if (family == Family::Pool) {
      pool();
    } else if (family == Family::Layout) {
      layout();
      growth = op == PAD || op == PADV2 ? 1 + sizes.outputs / sizes.channels : 2;
    } else if (family == Family::Resize) {
      sizes.outputs = oneOf({2, 2, 2, 3, 4, 8});
      if (!isSmall && chance(0.15))
        sizes = {.channels = sizes.channels, .outputs = upTo(4, 64)};
      sizes.mode = oneOf({0, 1, 2});
      growth = sizes.outputs * sizes.outputs;
    } else if (family == Family::Binary) {
      sizes.mode = oneOf({0, 0, 1, 2, 3, 4});
    } else if (family == Family::Reduction) {
      sizes.mode = oneOf({0, 0, 1, 2});
    } else if (op == QUANTIZE) {
      sizes.mode = oneOf({0, 0, 1, 2, 3});
    }
    return {0, static_cast<double>(sizes.elements() * growth)};
  }

  OpCode op;
  Precision precision;
  bool isSmall, isLarge;
  std::mt19937_64 random;
  Sizes sizes;
};

} // namespace

Recipe sampleRecipe(OpCode op, Precision precision, Scale scale, uint64_t seed) {
  return {op, precision, Sampler(op, precision, scale, seed).draw(), std::nullopt};
}

} // namespace tac
