#include "core/execute/Accuracy.h"

#include "core/execute/Elements.h"

namespace tac {
namespace {

struct Energy {
  double signal = 0, noise = 0;
  bool readable = true;

  void add(const Energy &other) {
    signal += other.signal;
    noise += other.noise;
    readable = readable && other.readable;
  }

  std::optional<double> sqnrDb() const {
    if (!readable)
      return std::nullopt;
    const double ratio = 10 * std::log10(signal / noise);
    return noise == 0          ? identicalDb
           : std::isnan(ratio) ? -identicalDb
                               : std::clamp(ratio, -identicalDb, identicalDb - 1);
  }
};

Energy compare(const TacBuffer &want, const TacBuffer &got, double zeroPoint) {
  Energy energy;
  if (!want.data || !got.data)
    return {.readable = false};
  if (want.bytes != got.bytes || want.type != got.type)
    return {.noise = INFINITY};
  energy.readable = withElementType(static_cast<Storage>(want.type), [&]<typename T>(T) {
    const auto wanted = elementsOf<T>(want.data, want.bytes).template cast<double>();
    const auto given = elementsOf<T>(got.data, got.bytes).template cast<double>();
    energy.signal = (wanted - zeroPoint).square().sum();
    energy.noise = (wanted - given).square().sum();
    if (std::isfinite(energy.signal))
      return;
    // Where the original is not finite, only the same value counts as right.
    energy.signal = wanted.isFinite().select((wanted - zeroPoint).square(), 0).sum();
    energy.noise = (wanted == given || (wanted.isNaN() && given.isNaN()))
                       .select(0, (wanted - given).square())
                       .sum();
  });
  return energy;
}

/// An integer output as floats, which `real` holds.
TacBuffer dequantized(TacBuffer output, const Quantization &quantization, Eigen::ArrayXf &real) {
  if (!output.data || quantization.scales.empty())
    return output;
  withElementType(static_cast<Storage>(output.type), [&]<typename T>(T) {
    real = (elementsOf<T>(output.data, output.bytes).template cast<float>() -
            static_cast<float>(quantization.zeroPoints[0])) *
           quantization.scales[0];
  });
  return {output.size, TAC_FLOAT32, output.shape,
          output.rank, real.data(), real.size() * sizeof(float)};
}

} // namespace

Expected<std::vector<OutputAccuracy>> measureAccuracy(const RunRequest &request) {
  const Entry &entry = request.samples.entry;
  const auto zeroPoints = llvm::map_to_vector(entry.outputs, [](const Entry::End &output) {
    const Quantization quantization = quantizationOf(output.type);
    return quantization.zeroPoints.empty() ? 0.0 : static_cast<double>(quantization.zeroPoints[0]);
  });
  std::vector<std::vector<Energy>> totals(request.workerCount(),
                                          std::vector<Energy>(entry.outputs.size()));
  TAC_TRY(runSamples(request, [&](unsigned worker, int64_t, ArrayRef<Outputs> outputs) {
    for (auto [total, want, got, end, zeroPoint] : llvm::zip(
             totals[worker], outputs[0], outputs[1], request.models[1].entry.outputs, zeroPoints)) {
      Eigen::ArrayXf real;
      total.add(compare(
          *want, got->type == want->type ? *got : dequantized(*got, quantizationOf(end.type), real),
          zeroPoint));
    }
  }));
  std::vector<OutputAccuracy> result;
  for (const auto [index, output] : llvm::enumerate(entry.outputs)) {
    Energy sum;
    for (const std::vector<Energy> &ofWorker : totals)
      sum.add(ofWorker[index]);
    // Workers take samples in no fixed order, so the last digits of the sums vary.
    const std::optional<double> sqnr = sum.sqnrDb();
    result.push_back({(entry.signature > 0 ? entry.key + "/" : "") + output.name,
                      sqnr ? std::optional(std::round(*sqnr * 100) / 100) : std::nullopt});
  }
  return result;
}

} // namespace tac
