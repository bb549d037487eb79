#include "core/accuracy/Parts.h"

#include "core/ir/Elements.h"

namespace tac {
namespace {

using Channel = PartFinder::Channel;

/// Channels are in one group unless their standard deviations have a gap of this factor.
constexpr double gapFactor = 3;
constexpr size_t maxParts = 16;
/// With this many channels or more, a single unusual channel is an outlier and not a group.
constexpr size_t channelsPerLone = 96;

/// A spread this near to float32's own rounding is no signal.
bool varies(const Channel &channel) { return channel.deviation() > 1e-5 * std::abs(channel.mean); }

struct Group {
  std::vector<int64_t> channels;
  Channel moments;
};

/// Splits the channels wherever `isGap` holds between two that are neighbours by `key`.
void split(std::vector<std::vector<int64_t>> &groups, size_t fewest,
           llvm::function_ref<double(int64_t)> key,
           llvm::function_ref<bool(int64_t, int64_t)> isGap) {
  for (std::vector<int64_t> &group : std::exchange(groups, {})) {
    std::ranges::sort(group, {}, [&](int64_t channel) { return std::pair(key(channel), channel); });
    groups.emplace_back();
    for (const auto [place, channel] : llvm::enumerate(group)) {
      if (groups.back().size() >= fewest && group.size() - place >= fewest &&
          isGap(group[place - 1], channel))
        groups.emplace_back();
      groups.back().push_back(channel);
    }
  }
}

/// The deviation of a ReLU channel that is mostly zero says little about its scale.
bool isSeldomActive(const Channel &channel) {
  return channel.min == 0 && channel.mean < channel.deviation() / 2;
}

/// Single-linkage clustering, by spread and then by mean.
std::vector<Group> groupsOf(ArrayRef<Channel> channels) {
  std::vector<int64_t> scores, others;
  for (const auto [index, channel] : llvm::enumerate(channels))
    if (varies(channel) && !isSeldomActive(channel))
      // Class scores share one scale, even if some classes rarely occur in the samples.
      (channel.min >= 0 && channel.max <= 1 && channel.mean < 0.25 ? scores : others)
          .push_back(static_cast<int64_t>(index));
  const size_t fewest = channels.size() / channelsPerLone + 1;
  if (scores.size() < fewest)
    llvm::append_range(others, std::exchange(scores, {}));
  std::vector<std::vector<int64_t>> lists{others};
  const auto spread = [&](int64_t index) { return channels[index].deviation(); };
  const auto mean = [&](int64_t index) { return channels[index].mean; };
  split(lists, fewest, spread,
        [&](int64_t low, int64_t high) { return spread(high) > gapFactor * spread(low); });
  split(lists, fewest, mean, [&](int64_t low, int64_t high) {
    return mean(high) - mean(low) > 2 * gapFactor * (spread(low) + spread(high));
  });
  lists.push_back(scores);
  std::vector<Group> groups;
  for (std::vector<int64_t> &list : lists) {
    if (list.empty())
      continue;
    llvm::sort(list);
    Group &group = groups.emplace_back(Group{std::move(list), {}});
    for (const int64_t index : group.channels)
      group.moments.add(channels[index]);
  }
  return groups;
}

/// As in NumPy: "4", "0:4", "7:20:3" or "[1, 2, 5, ...]".
std::string sliceText(ArrayRef<int64_t> channels) {
  if (channels.size() == 1)
    return std::to_string(channels[0]);
  const int64_t step = channels[1] - channels[0];
  if (std::ranges::adjacent_find(channels, [&](int64_t low, int64_t high) {
        return high - low != step;
      }) == channels.end())
    return llvm::formatv("{0}:{1}{2}", channels[0], channels.back() + 1,
                         step > 1 ? ":" + std::to_string(step) : "");
  return llvm::formatv("[{0}{1}]", llvm::iterator_range(channels.take_front(4)),
                       channels.size() > 4 ? ", ..." : "");
}

} // namespace

void PartFinder::Channel::add(double value) {
  if (!std::isfinite(value))
    return;
  const double before = value - mean;
  mean += before / ++count;
  squares += before * (value - mean);
  min = std::min(min, value);
  max = std::max(max, value);
}

void PartFinder::Channel::add(const Channel &other) {
  const double total = std::max(count + other.count, 1.0);
  squares += other.squares + std::pow(other.mean - mean, 2) * count * other.count / total;
  mean += (other.mean - mean) * other.count / total;
  count += other.count;
  min = std::min(min, other.min);
  max = std::max(max, other.max);
}

/// Channels are the last axis, or the first after the batch.
void PartFinder::start(ArrayRef<int64_t> first) {
  shape.assign(first.begin(), first.end());
  for (const auto [index, size] : llvm::enumerate(shape))
    if (size > 1 && (index + 1 == shape.size() || (index == 1 && shape.size() > 2)))
      axes.push_back({index, mlir::ShapedType::getNumElements(first.drop_front(index + 1)),
                      std::vector<Channel>(size)});
}

void PartFinder::add(const TacBuffer &output) {
  // About this many elements of each sample are enough for the statistics.
  constexpr int64_t mostElements = 1 << 17;
  if (!output.data || output.type != TAC_FLOAT32)
    return;
  const ArrayRef own(output.shape, output.rank);
  if (all.count == 0 && axes.empty())
    start(own);
  isRegular = isRegular && own == ArrayRef(shape);
  const auto values = elementsOf<float>(output.data, output.bytes);
  for (int64_t index = 0; index < values.size(); index += values.size() / mostElements * 2 + 1)
    all.add(values[index]);
  for (Axis &axis : isRegular ? llvm::MutableArrayRef(axes) : llvm::MutableArrayRef<Axis>()) {
    const int64_t count = std::ssize(axis.channels);
    for (int64_t row = 0; row < values.size() / count;
         row += values.size() / mostElements * 2 + 1) {
      const int64_t first = row / axis.stride * axis.stride * count + row % axis.stride;
      double sum = 0;
      for (auto [index, channel] : llvm::enumerate(axis.channels)) {
        const float value = values[first + static_cast<int64_t>(index) * axis.stride];
        channel.add(value);
        sum += value;
      }
      axis.isDistribution = axis.isDistribution && std::abs(sum - 1) < 1e-3;
    }
  }
}

std::vector<OutputPart> PartFinder::parts(const std::string &name, size_t output) const {
  const bool isDistribution =
      isRegular && all.min >= 0 && llvm::any_of(axes, std::mem_fn(&Axis::isDistribution));
  std::vector<OutputPart> found{{.name = name, .output = output, .isDistribution = isDistribution}};
  if (isDistribution || !varies(all))
    return found;
  for (const Axis &axis : isRegular ? ArrayRef(axes) : ArrayRef<Axis>()) {
    std::vector<Group> groups = groupsOf(axis.channels);
    std::ranges::sort(groups, {}, [](const Group &group) { return group.channels[0]; });
    for (const Group &group :
         groups.size() > 1 ? ArrayRef(groups).take_front(maxParts) : ArrayRef<Group>())
      found.push_back(
          {llvm::formatv("{0}[{1}{2}]", name, axis.index + 1 == shape.size() ? "..., " : ":, ",
                         sliceText(group.channels)),
           output, Metric::Sqnr, group.channels, axis.stride, std::ssize(axis.channels),
           group.moments.mean});
  }
  // A constant offset must not count as signal.
  if (found.size() == 1 && std::abs(all.mean) > all.deviation() / 2)
    found.push_back({.name = name + " about its mean", .output = output, .mean = all.mean});
  return found;
}

} // namespace tac
