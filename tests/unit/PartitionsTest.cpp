#include "core/solver/Partitions.h"

#include <algorithm>
#include <bitset>
#include <gtest/gtest.h>
#include <random>

namespace tac::solver {
namespace {

constexpr size_t maxOps = 40;
using Set = std::bitset<maxOps>;

void expectOrderedAndMaximal(const std::vector<int> &devices, const Predecessors &predecessors) {
  const std::vector<int> partitionOf = solver::partition(devices, predecessors);
  const int count = *std::ranges::max_element(partitionOf) + 1;
  std::vector<int> deviceOf(count, -1);
  std::vector<Set> follows(count);
  for (size_t op = 0; op < devices.size(); ++op) {
    const int own = partitionOf[op];
    ASSERT_TRUE(deviceOf[own] == -1 || deviceOf[own] == devices[op]);
    deviceOf[own] = devices[op];
    for (const int earlier : predecessors[op]) {
      ASSERT_LE(partitionOf[earlier], own);
      follows[own][partitionOf[earlier]] = partitionOf[earlier] != own;
    }
  }
  // Merging two partitions makes a cycle exactly if a path joins them through a third.
  std::vector<Set> ancestors = follows;
  for (int later = 0; later < count; ++later) {
    Set throughAnother;
    for (int middle = 0; middle < later; ++middle)
      if (follows[later][middle])
        throughAnother |= ancestors[middle];
    ancestors[later] |= throughAnother;
    for (int earlier = 0; earlier < later; ++earlier)
      ASSERT_TRUE(deviceOf[earlier] != deviceOf[later] || throughAnother[earlier])
          << earlier << " and " << later;
  }
}

TEST(Partitions, AreInOrderAndCannotMerge) {
  for (unsigned seed = 0; seed < 20000 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    std::vector<int> devices(1 + random() % maxOps);
    Predecessors predecessors(devices.size());
    for (size_t op = 0; op < devices.size(); ++op) {
      devices[op] = static_cast<int>(random() % (2 + seed % 3));
      for (size_t operands = op == 0 ? 0 : random() % (2 + seed / 3 % 3); operands > 0; --operands)
        predecessors[op].push_back(static_cast<int>(random() % op));
    }
    expectOrderedAndMaximal(devices, predecessors);
  }
}

} // namespace
} // namespace tac::solver
