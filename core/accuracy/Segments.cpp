#include "core/accuracy/Segments.h"

#include "core/execute/Instrument.h"
#include "core/ir/Constants.h"
#include "core/ir/Work.h"

#include <numeric>

namespace tac {
namespace {

/// The number of live tensors at the cut before each op, or INT64_MAX if one cannot cross the cut.
std::vector<int64_t> crossingsOf(ArrayRef<Operation *> ops) {
  constexpr int64_t impassable = 1 << 20;
  DenseMap<Operation *, size_t> places;
  for (const auto [place, op] : llvm::enumerate(ops))
    places[op] = place;
  std::vector<int64_t> changes(ops.size() + 1);
  for (const auto [place, op] : llvm::enumerate(ops)) {
    for (const Value result : op->getResults()) {
      size_t last = place;
      for (Operation *user : result.getUsers())
        last = std::max(last, places.lookup(user));
      const bool canCross = isa<RankedTensorType>(result.getType()) &&
                            isObservable(result.getType()) && !foldsToConstant(result) &&
                            (isFloat32(result.getType()) || !computesShape(op));
      changes[place + 1] += canCross ? 1 : impassable;
      changes[last + 1] -= canCross ? 1 : impassable;
    }
  }
  std::partial_sum(changes.begin(), changes.end(), changes.begin());
  for (int64_t &count : changes)
    count = count >= impassable ? INT64_MAX : count;
  return changes;
}

} // namespace

Effort effortOf(ArrayRef<Operation *> ops) {
  constexpr double macsPerUs = 40e3, bytesPerUs = 10e3, loadedBytesPerUs = 500, runUsPerOp = 1,
                   loadUsPerOp = 30;
  Effort effort;
  for (Operation *op : ops) {
    effort.runUs += runUsPerOp + macsOf(op) / macsPerUs + trafficBytesOf(op, 4) / bytesPerUs;
    effort.loadUs += loadUsPerOp;
    for (const Value operand : op->getOperands())
      effort.loadUs += isConstant(operand)
                           ? static_cast<double>(byteSize(operand.getType())) / loadedBytesPerUs
                           : 0;
  }
  return effort;
}

std::vector<Segment> segmentsOf(ArrayRef<Operation *> ops, int64_t count) {
  const std::vector<int64_t> crossings = crossingsOf(ops);
  std::vector<double> before{0};
  for (Operation *op : ops)
    before.push_back(before.back() + effortOf(op).runUs + effortOf(op).loadUs);
  const double share = before.back() / static_cast<double>(count);
  std::vector<Segment> segments;
  size_t start = 0;
  size_t place = 1;
  for (const int64_t cut : llvm::seq<int64_t>(1, count)) {
    const double target = share * static_cast<double>(cut);
    const auto rank = [&](size_t at) {
      return std::pair(crossings[at], std::abs(before[at] - target));
    };
    std::optional<size_t> best;
    for (; place < ops.size() && before[place] < target + share / 2; ++place)
      if (crossings[place] != INT64_MAX && (!best || rank(place) < rank(*best)))
        best = place;
    if (best)
      segments.emplace_back(ops.slice(start, *best - start));
    start = best.value_or(start);
  }
  segments.emplace_back(ops.drop_front(start));
  return segments;
}

} // namespace tac
