#include "core/firmware/Packing.h"

#include "llvm/ADT/STLExtras.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <random>

namespace tac {
namespace {

using Order = std::vector<size_t>;

class Packer {
public:
  explicit Packer(llvm::ArrayRef<ArenaBuffer> buffers)
      : buffers(buffers), neighbours(buffers.size()) {
    const Order byBirth = sortedBy([](const ArenaBuffer &each) { return each.first; });
    for (const auto [position, earlier] : llvm::enumerate(byBirth)) {
      for (const size_t later : llvm::drop_begin(byBirth, position + 1)) {
        if (buffers[later].first > buffers[earlier].last)
          break;
        neighbours[earlier].push_back(later);
        neighbours[later].push_back(earlier);
        ++overlaps;
      }
    }
  }

  /// Among equal buffers, TFLite Micro takes the last first.
  template <typename Key>
  Order sortedBy(Key key) const {
    Order order(buffers.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](size_t index) {
      return std::pair(key(buffers[index]), buffers.size() - index);
    });
    return order;
  }

  Order greedyOrder() const {
    return sortedBy(
        [](const ArenaBuffer &each) { return std::pair(!each.fixedOffset, -each.bytes); });
  }

  Packing pack(const Order &order) const {
    Packing packing{std::vector<int64_t>(buffers.size(), -1)};
    std::vector<std::pair<int64_t, int64_t>> taken;
    for (const size_t index : order) {
      taken.clear();
      for (const size_t other : neighbours[index])
        if (packing.offsets[other] >= 0)
          taken.emplace_back(packing.offsets[other], packing.offsets[other] + buffers[other].bytes);
      std::ranges::sort(taken);
      int64_t offset = 0;
      for (const auto &[start, end] : taken)
        if (start < offset + buffers[index].bytes)
          offset = std::max(offset, end);
      packing.offsets[index] = buffers[index].fixedOffset.value_or(offset);
      packing.bytes = std::max(packing.bytes, packing.offsets[index] + buffers[index].bytes);
    }
    return packing;
  }

  size_t overlaps = 0;

private:
  llvm::ArrayRef<ArenaBuffer> buffers;
  /// For each buffer, those that live at the same time.
  std::vector<std::vector<size_t>> neighbours;
};

/// No packing is smaller than the most bytes that live at once.
int64_t lowerBound(llvm::ArrayRef<ArenaBuffer> buffers) {
  std::map<int64_t, int64_t> changes;
  for (const ArenaBuffer &buffer : buffers) {
    changes[buffer.first] += buffer.bytes;
    changes[buffer.last + 1] -= buffer.bytes;
  }
  int64_t live = 0;
  int64_t most = 0;
  for (const int64_t change : llvm::make_second_range(changes))
    most = std::max(most, live += change);
  return most;
}

} // namespace

Packing packGreedily(llvm::ArrayRef<ArenaBuffer> buffers) {
  const Packer packer(buffers);
  return packer.pack(packer.greedyOrder());
}

Packing packTightly(llvm::ArrayRef<ArenaBuffer> buffers) {
  constexpr size_t mostRounds = 2000, mostWork = 4'000'000;
  const Packer packer(buffers);
  Order order = packer.greedyOrder();
  Packing last = packer.pack(order);
  Packing best = last;
  const int64_t bound = lowerBound(buffers);
  const size_t rounds = std::min(mostRounds, mostWork / (packer.overlaps + buffers.size() + 1));
  std::minstd_rand random; // NOLINT(cert-msc*,bugprone-random-generator-seed): it must repeat.
  for (size_t round = 0; round < rounds && best.bytes > bound; ++round) {
    const auto highest = std::ranges::find_if(order, [&](size_t index) {
      return last.offsets[index] + buffers[index].bytes == last.bytes;
    });
    const auto turn = static_cast<int64_t>(random()) % (highest - order.begin() + 1);
    std::rotate(order.begin() + turn, highest, highest + 1);
    last = packer.pack(order);
    if (last.bytes < best.bytes)
      best = last;
  }
  return best;
}

} // namespace tac
