#include "core/formats/samples/Selection.h"

#include "core/ir/Elements.h"

#include <set>

namespace tac {
namespace {

/// A sample is an outlier ("wild") if its peak is this many times that of the ordinary samples.
constexpr float wildGap = 8;
/// At most one sample in `samplesPerWild` is an outlier, but a set of `fewestToTell` may have one.
constexpr int64_t samplesPerWild = 50, fewestToTell = 8;

struct Peak {
  float reach;
  int64_t number;

  auto operator<=>(const Peak &) const = default;
};

} // namespace

Samples takeSome(Samples &samples, int64_t count, bool consecutive) {
  const std::vector<int64_t> all = std::exchange(samples.numbers, {});
  const int64_t total = std::ssize(all);
  count = std::min(count, total);
  Samples taken = samples;
  for (const int64_t index : llvm::seq(total)) {
    const bool isTaken =
        consecutive ? index >= total - count : (index + 1) * count / total > index * count / total;
    (isTaken ? taken : samples).numbers.push_back(all[index]);
  }
  return taken;
}

Expected<std::vector<int64_t>> dropOutliers(Samples &samples) {
  const size_t mostWild =
      samples.count() < fewestToTell ? 0 : std::max<int64_t>(samples.count() / samplesPerWild, 1);
  std::vector<std::set<Peak, std::greater<>>> highest(samples.inputs.size());
  std::vector<InputValue> values;
  const bool arePixels = llvm::all_of(samples.inputs, std::mem_fn(&Samples::Input::arePixels));
  for (const int64_t index : llvm::seq(arePixels ? 0 : samples.count())) {
    TAC_TRY(samples.read(index, samples.entry, values));
    for (auto [peaks, value, input] : llvm::zip(highest, values, samples.inputs)) {
      if (value.storage != Storage::FLOAT32 || value.bytes.empty())
        continue;
      const auto elements = elementsOf<float>(value.bytes.data(), value.bytes.size());
      // Ignore the negative values of a mask: the few samples that mask something are not outliers.
      peaks.insert({input.mayBeMask ? elements.maxCoeff() : elements.abs().maxCoeff(),
                    samples.numbers[index]});
      if (peaks.size() > mostWild + 1)
        peaks.erase(std::prev(peaks.end()));
    }
  }
  std::set<int64_t> wild;
  for (const auto &peaks : highest) {
    // If an input is nearly always zero, like a flag, its nonzero samples are not outliers.
    const float usual = peaks.empty() ? 0 : peaks.rbegin()->reach;
    for (const Peak &peak : peaks)
      if (usual > 0 && peak.reach > usual * wildGap)
        wild.insert(peak.number);
  }
  std::erase_if(samples.numbers, [&](int64_t number) { return wild.contains(number); });
  return std::vector(wild.begin(), wild.end());
}

} // namespace tac
