#include "core/accuracy/Metrics.h"

#include "core/ir/Elements.h"

namespace tac {
namespace {

template <typename Want, typename Got>
Distortion squaredError(const Want &want, const Got &got, double mean) {
  const Distortion plain{(want - got).square().sum(), (want - mean).square().sum()};
  if (std::isfinite(plain.total))
    return plain;
  // Where the original is not finite, only the same value counts as right.
  return {(want == got || (want.isNaN() && got.isNaN())).select(0, (want - got).square()).sum(),
          want.isFinite().select((want - mean).square(), 0).sum()};
}

Eigen::ArrayXd logShares(const Eigen::ArrayXd &row, bool isDistribution) {
  // A quantized probability of zero represents a value below half a quantization step.
  const Eigen::ArrayXd logits =
      isDistribution ? Eigen::ArrayXd((row + 0x1p-9 / static_cast<double>(row.size())).log()) : row;
  return logits - logits.maxCoeff() - std::log((logits - logits.maxCoeff()).exp().sum());
}

template <typename Values>
Distortion byRow(const Values &want, const Values &got, int64_t width, const OutputPart &part) {
  Distortion sum;
  for (int64_t start = 0; start + width <= want.size(); start += width) {
    const Eigen::ArrayXd wanted = want.segment(start, width), given = got.segment(start, width);
    if (part.metric == Metric::Top1) {
      sum.add({std::ranges::max_element(wanted) - wanted.begin() ==
                       std::ranges::max_element(given) - given.begin()
                   ? 0.0
                   : 1.0,
               1});
      continue;
    }
    const Eigen::ArrayXd shares = logShares(wanted, part.isDistribution);
    sum.add(
        {std::max(0.0,
                  (shares > -700)
                      .select(shares.exp() * (shares - logShares(given, part.isDistribution)), 0)
                      .sum()),
         1});
  }
  return sum;
}

template <typename Values>
Distortion measure(const Values &want, const Values &got, int64_t width, const OutputPart &part) {
  if (part.metric == Metric::Cosine) {
    const double norms = std::sqrt(want.square().sum() * got.square().sum());
    return {(want == got).all() ? 0 : norms > 0 ? 1 - (want * got).sum() / norms : 1, 1};
  }
  if (part.metric != Metric::Sqnr)
    return byRow(want, got, width, part);
  if (part.channels.empty())
    return squaredError(want, got, part.mean);
  Distortion sum;
  const int64_t period = part.stride * part.channelCount;
  for (int64_t start = 0; start + period <= want.size(); start += period)
    for (const int64_t channel : part.channels)
      sum.add(squaredError(want.segment(start + channel * part.stride, part.stride),
                           got.segment(start + channel * part.stride, part.stride), part.mean));
  return sum;
}

} // namespace

std::optional<Distortion> distortionOf(const TacBuffer &want, const TacBuffer &got,
                                       const OutputPart &part) {
  if (!want.data || !got.data)
    return std::nullopt;
  if (want.bytes != got.bytes || want.type != got.type)
    return Distortion{INFINITY, 0};
  std::optional<Distortion> result;
  withElementType(static_cast<Storage>(want.type), [&]<typename T>(T) {
    result = measure(elementsOf<T>(want.data, want.bytes).template cast<double>(),
                     elementsOf<T>(got.data, got.bytes).template cast<double>(),
                     want.rank > 0 ? std::max<int64_t>(want.shape[want.rank - 1], 1) : 1, part);
  });
  return result;
}

double decibelsOf(double ratio) {
  return ratio == 0 ? identicalDb
                    : std::round(100 * std::clamp(-10 * std::log10(ratio), -identicalDb,
                                                  identicalDb - 1)) /
                          100;
}

std::string describe(Metric metric, double ratio) {
  switch (metric) {
  case Metric::Sqnr:
    return ratio == 0 ? "identical" : llvm::formatv("{0:f1} dB SQNR", decibelsOf(ratio)).str();
  case Metric::Cosine:
    return llvm::formatv("cosine {0:f5}", 1 - ratio);
  case Metric::Top1:
    return llvm::formatv("top-1 agreement {0:f1}%", 100 * (1 - ratio));
  case Metric::Kl:
    return llvm::formatv("KL divergence {0:f5}", ratio);
  }
  return "";
}

} // namespace tac
