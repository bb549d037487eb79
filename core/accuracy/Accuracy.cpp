#include "core/accuracy/Accuracy.h"

#include "core/ir/Elements.h"
#include "core/ir/Tensors.h"
#include "core/support/Median.h"

#include <atomic>
#include <mutex>

namespace tac {
namespace {

/// Dequantizes an integer output. `real` owns the resulting floats.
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

Expected<bool> predicts(const TacBuffer &scores, int64_t label) {
  int64_t classes = 0;
  int64_t best = 0;
  withElementType(static_cast<Storage>(scores.type), [&]<typename T>(T) {
    const auto elements = elementsOf<T>(scores.data, scores.data ? scores.bytes : 0);
    classes = elements.size();
    // A model may output the class index instead of scores.
    best = classes == 1 && std::is_integral_v<T>
               ? static_cast<int64_t>(elements[0])
               : std::max_element(elements.begin(), elements.end()) - elements.begin();
    classes = classes == 1 && std::is_integral_v<T> ? INT64_MAX : classes;
  });
  if (label >= classes)
    return fail("its label is {0}, but the model's first output has {1} classes", label, classes);
  return best == label;
}

bool isWorthKeeping(Outputs outputs, int64_t samples) {
  constexpr size_t mostBytes = size_t{256} << 20;
  return !outputs.empty() && llvm::all_of(outputs, [&](const TacBuffer *output) {
    return output->data && output->bytes > 0 &&
           output->bytes * outputs.size() * samples <= mostBytes;
  });
}

/// An upper confidence bound on the pooled ratio, from the standard error of a ratio estimator.
/// Noise is heavy-tailed and a small sample tends to miss the tail, so a further factor covers
/// that.
double upperBound(ArrayRef<Distortion> samples, const Distortion &sum, bool canClip) {
  constexpr double standardErrors = 2;
  const double fewSamples = canClip ? 8 : 2;
  const double ratio = sum.ratio();
  if (ratio == 0 || std::isinf(ratio))
    return ratio;
  const auto count = static_cast<double>(samples.size());
  double squares = 0;
  for (const Distortion &sample : samples)
    squares += std::pow(sample.error - ratio * sample.total, 2);
  return (ratio +
          standardErrors * std::sqrt(squares * count / std::max(count - 1, 1.0)) / sum.total) *
         (1 + fewSamples / count);
}

} // namespace

bool Original::has(const Samples &samples) const {
  return llvm::all_of(samples.numbers, [&](int64_t number) { return outputs.contains(number); });
}

void Original::remember(int64_t number, Outputs given, int64_t samples) {
  if (!keepsOutputs || !isWorthKeeping(given, samples))
    return;
  std::vector<InputValue> copies;
  for (const TacBuffer *output : given)
    copies.push_back(keep(*output));
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  outputs[number] = std::move(copies);
}

Accuracy Distortions::summary(ArrayRef<OutputPart> parts, const Samples &samples) const {
  Accuracy result;
  for (const auto [index, part] : llvm::enumerate(parts)) {
    OutputAccuracy &output =
        result.outputs.emplace_back(OutputAccuracy{part.name, std::nullopt, part.metric});
    Distortion sum;
    std::vector<Distortion> all;
    std::vector<double> ratios;
    for (const auto &[number, own] : bySample) {
      if (!own[index])
        continue;
      sum.add(all.emplace_back(*own[index]));
      if (ratios.emplace_back(own[index]->ratio()) > output.worst) {
        output.worst = ratios.back();
        output.worstSample = samples.nameOf(number);
      }
    }
    if (all.size() != bySample.size())
      continue;
    output.ratio = sum.ratio();
    output.bound = upperBound(all, sum, canClip);
    output.median = medianOf(std::move(ratios));
    if (part.metric == Metric::Sqnr)
      output.sqnrDb = decibelsOf(output.ratio);
  }
  const auto percent = [&](int64_t count) {
    return 100.0 * static_cast<double>(count) / static_cast<double>(bySample.size());
  };
  if (right)
    result.top1 = {percent((*right)[0]), percent((*right)[1])};
  return result;
}

Expected<Distortions> measureDistortions(const RunRequest &request, Original &known,
                                         ArrayRef<int64_t> labels) {
  const auto quantizationsOf = [](const Entry &entry) {
    return llvm::map_to_vector(entry.outputs,
                               [](const Entry::End &end) { return quantizationOf(end.type); });
  };
  const std::array quantizations{quantizationsOf(known.entry),
                                 quantizationsOf(request.models.back().entry)};
  Distortions result;
  for (const int64_t number : request.samples.numbers)
    result.bySample[number].resize(known.parts.size());
  std::array<std::atomic<int64_t>, 2> right{};
  TAC_TRY(runSamples(request, [&](unsigned, int64_t sample, ArrayRef<Outputs> ran) -> Error {
    const int64_t number = request.samples.numbers[sample];
    SmallVector<TacBuffer> recalled;
    if (ran.size() == 1)
      recalled = buffersOf(known.outputs.at(number));
    else
      known.remember(number, ran[0], request.samples.count());
    const auto pointers = llvm::to_vector_of<const TacBuffer *>(llvm::make_pointer_range(recalled));
    const std::array outputs{ran.size() == 1 ? Outputs(pointers) : ran[0], ran.back()};
    for (auto [distortion, part] : llvm::zip(result.bySample.at(number), known.parts)) {
      std::array<Eigen::ArrayXf, 2> reals;
      const auto real = [&, output = part.output](size_t model) {
        return dequantized(*outputs[model][output], quantizations[model][output], reals[model]);
      };
      if (part.output < outputs[1].size())
        distortion = distortionOf(real(0), real(1), part);
    }
    for (const size_t model : llvm::seq(labels.empty() || outputs[0].empty() ? 0 : right.size())) {
      TAC_ASSIGN(const bool isRight, predicts(*outputs[model][0], labels[number]));
      right[model] += isRight ? 1 : 0;
    }
    return Error::success();
  }));
  if (!labels.empty())
    result.right = {right[0], right[1]};
  return result;
}

Expected<Accuracy> measureAccuracy(const RunRequest &request, Original &original,
                                   ArrayRef<int64_t> labels) {
  TAC_ASSIGN(const Distortions distortions, measureDistortions(request, original, labels));
  return distortions.summary(original.parts, request.samples);
}

} // namespace tac
