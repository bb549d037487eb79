#include "core/solver/Partitions.h"

#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/STLExtras.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <queue>

namespace tac::solver {
namespace {

struct Group {
  int device;
  llvm::SmallVector<int, 2> after; ///< Groups that it must follow.
};

/// Greedy list scheduling: stays on a device for as long as it has an op whose inputs are ready.
std::vector<Group> schedule(llvm::ArrayRef<int> devices, const Predecessors &predecessors,
                            std::vector<int> &groupOf) {
  Predecessors successors(devices.size());
  std::vector<size_t> waitingFor(devices.size());
  using Queue = std::priority_queue<int, std::vector<int>, std::greater<>>;
  std::vector<Queue> ready(*llvm::max_element(devices) + 1);
  for (int op = 0; op < std::ssize(devices); ++op) {
    for (const int earlier : predecessors[op])
      successors[earlier].push_back(op);
    waitingFor[op] = predecessors[op].size();
    if (predecessors[op].empty())
      ready[devices[op]].push(op);
  }
  std::vector<Group> groups;
  while (true) {
    Queue &queue = *std::ranges::min_element(
        ready, {}, [](const Queue &each) { return each.empty() ? INT32_MAX : each.top(); });
    if (queue.empty())
      return groups;
    const auto index = static_cast<int>(groups.size());
    Group &group = groups.emplace_back(Group{devices[queue.top()], {}});
    while (!queue.empty()) {
      const int op = queue.top();
      queue.pop();
      groupOf[op] = index;
      for (const int earlier : predecessors[op])
        if (groupOf[earlier] != index)
          group.after.push_back(groupOf[earlier]);
      for (const int later : successors[op])
        if (--waitingFor[later] == 0)
          ready[devices[later]].push(later);
    }
  }
}

/// Merges each group of the device into its next one, unless a path through another device joins
/// them. What depends on the earlier group then moves behind the merged one.
void mergeOnDevice(int device, std::vector<Group> &groups, std::vector<int> &order,
                   llvm::IntEqClasses &merged) {
  std::vector<int> newOrder;
  std::optional<int> open;
  // The groups of other devices that come after the open group.
  std::vector<int> window;
  std::vector<int> dependsOn(groups.size(), -1);
  const auto close = [&] {
    if (open)
      newOrder.push_back(*open);
    llvm::append_range(newOrder, std::exchange(window, {}));
  };
  for (const int index : order) {
    const auto follows = [&](auto test) {
      return open && llvm::any_of(groups[index].after, [&](int earlier) {
               return test(static_cast<int>(merged.findLeader(earlier)));
             });
    };
    const bool throughOther = follows([&](int earlier) { return dependsOn[earlier] == *open; });
    if (groups[index].device != device) {
      if (throughOther || follows([&](int earlier) { return earlier == *open; }))
        dependsOn[index] = *open;
      window.push_back(index);
    } else if (!open || throughOther) {
      close();
      open = index;
    } else {
      const auto isFree = [&](int other) { return dependsOn[other] != *open; };
      llvm::copy_if(window, std::back_inserter(newOrder), isFree);
      llvm::erase_if(window, isFree);
      // The group with the lower index becomes the leader, and inherits the other's predecessors.
      const int other = std::max(*open, index);
      const auto leader = static_cast<int>(merged.join(*open, index));
      llvm::append_range(groups[leader].after, std::exchange(groups[other].after, {}));
      if (leader != *open)
        for (const int dependent : window)
          dependsOn[dependent] = leader;
      open = leader;
    }
  }
  close();
  order = std::move(newOrder);
}

} // namespace

std::vector<int> partition(llvm::ArrayRef<int> devices, const Predecessors &predecessors) {
  if (devices.empty())
    return {};
  std::vector<int> groupOf(devices.size());
  std::vector<Group> groups = schedule(devices, predecessors, groupOf);
  std::vector<int> order(groups.size());
  std::iota(order.begin(), order.end(), 0);
  llvm::IntEqClasses merged(groups.size());
  for (int device = *llvm::max_element(devices); device >= 0; --device)
    mergeOnDevice(device, groups, order, merged);

  std::vector<int> numberOf(groups.size());
  for (const auto [number, group] : llvm::enumerate(order))
    numberOf[group] = static_cast<int>(number);
  for (int &group : groupOf)
    group = numberOf[merged.findLeader(group)];
  return groupOf;
}

} // namespace tac::solver
