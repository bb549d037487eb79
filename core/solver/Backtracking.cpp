#include "core/solver/Backtracking.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/xxhash.h"

#include <numeric>

namespace tac::solver {
namespace {

/// llvm::hash_combine may differ from run to run.
uint64_t hashOf(llvm::ArrayRef<int64_t> numbers) {
  return llvm::xxh3_64bits(llvm::ArrayRef(reinterpret_cast<const uint8_t *>(numbers.data()),
                                          numbers.size() * sizeof(int64_t)));
}

bool exceeds(int64_t amount, std::optional<int64_t> limit) { return limit && amount > *limit; }

/// Returns 1 if an op on `device`, after an op on `previous`, starts a run that is counted.
int startsRun(std::optional<int> counted, std::optional<int> previous, int device) {
  return previous != device && counted.value_or(device) == device ? 1 : 0;
}

} // namespace

Backtracker::Backtracker(const Problem &problem, Router &router, const Resources &resources)
    : problem(problem), router(router), resources(resources),
      opCount(static_cast<int>(problem.ops.size())), open(opCount), edges(opCount), bonds(opCount),
      retired(opCount), lastReader(resources.constantCount), assignment(opCount) {
  std::vector<int> lastDependent(opCount);
  std::iota(lastDependent.begin(), lastDependent.end(), 0);
  const auto link = [&](int first, int second) {
    const int last = std::max(first, second);
    if (const int other = std::min(first, second); other != Port::host)
      lastDependent[other] = std::max(lastDependent[other], last);
    return last;
  };
  for (const Tensor &tensor : problem.tensors)
    for (const Port reader : tensor.readers)
      if (const int last = link(tensor.producer.op, reader.op); last != Port::host)
        edges[last].emplace_back(&tensor, reader);
  for (const Bond &bond : problem.bonds)
    bonds[link(bond.first, bond.second)].push_back(bond);
  for (const int op : llvm::seq(opCount))
    for (const int earlier : resources.predecessors[op])
      link(earlier, op);
  for (const int op : llvm::seq(opCount))
    retired[lastDependent[op]].push_back(op);

  for (const int device : llvm::seq(problem.deviceCount))
    if (resources.maxPartitions || resources.budgets[device].partitions)
      counted.emplace_back(device);
  if (resources.maxPartitions)
    counted.emplace_back();
  const Runs none(counted.size());
  states.resize(opCount + 1,
                {llvm::SmallVector<int64_t, 4>(problem.deviceCount), none, none, none});
  findOpenChoices();
  findPools();
  findRunsAhead();
}

void Backtracker::findOpenChoices() {
  for (const int op : llvm::seq(opCount)) {
    for (const auto [choice, demand] : llvm::enumerate(resources.demands[op])) {
      const Budget &budget = resources.budgets[problem.ops[op][choice].at.device];
      int64_t weightBytes = 0;
      for (const Demand::Constant &constant : demand.constants) {
        weightBytes += constant.bytes;
        lastReader[constant.id] = op;
      }
      if (!exceeds(weightBytes, budget.weightBytes) && !exceeds(1, budget.partitions) &&
          !exceeds(demand.activationBytes, budget.activationBytes))
        open[op].push_back(static_cast<int>(choice));
    }
    std::ranges::sort(open[op], {}, [&](int choice) {
      return std::pair(problem.ops[op][choice].costUs, choice);
    });
  }
}

void Backtracker::findPools() {
  // A shared constant counts only at the first op that may read it.
  std::vector<int> firstReader(resources.constantCount, opCount);
  std::vector<unsigned> devicesOf(opCount);
  std::vector<int64_t> leastBytes(opCount, INT64_MAX);
  for (const int op : llvm::seq(opCount)) {
    for (const int choice : open[op]) {
      int64_t bytes = 0;
      for (const auto [id, size] : resources.demands[op][choice].constants) {
        firstReader[id] = std::min(firstReader[id], op);
        bytes += firstReader[id] == op ? size : 0;
      }
      leastBytes[op] = std::min(leastBytes[op], bytes);
      devicesOf[op] |= 1U << deviceOf(op, choice);
    }
  }
  unsigned limited = 0;
  llvm::SmallVector<unsigned> sets;
  for (const int device : llvm::seq(problem.deviceCount))
    if (resources.budgets[device].weightBytes)
      limited |= sets.emplace_back(1U << device);
  sets.push_back(limited);
  llvm::append_range(sets, devicesOf);
  llvm::sort(sets);
  for (const unsigned devices : llvm::make_range(sets.begin(), llvm::unique(sets))) {
    if (devices == 0 || (devices & ~limited) != 0)
      continue;
    Pool &pool = pools.emplace_back(Pool{devices, 0, std::vector<int64_t>(opCount + 1)});
    for (const auto [device, budget] : llvm::enumerate(resources.budgets))
      if ((devices >> device & 1) != 0)
        pool.limitBytes += std::min(budget.weightBytes.value_or(0), INT64_MAX / maxDevices);
    for (const int op : llvm::reverse(llvm::seq(opCount))) {
      const bool isForced = !open[op].empty() && (devicesOf[op] & ~devices) == 0;
      pool.forcedBytes[op] = pool.forcedBytes[op + 1] + (isForced ? leastBytes[op] : 0);
    }
  }
}

/// Computes lower bounds on the partitions ahead. Partitions run one after another, so each run of
/// same-device ops along a path needs a partition of its own.
void Backtracker::findRunsAhead() {
  ahead.assign(opCount, std::vector(problem.deviceCount, Runs(counted.size())));
  later.assign(opCount, Runs(counted.size()));
  for (const auto [slot, which] : llvm::enumerate(counted)) {
    int inLaterFunctions = 0;
    int inThisFunction = 0;
    for (const int op : llvm::reverse(llvm::seq(opCount))) {
      const auto fewestAfter = [&](std::optional<int> previous) {
        int fewest = opCount;
        for (const int choice : open[op]) {
          const int device = deviceOf(op, choice);
          fewest = std::min(fewest, startsRun(which, previous, device) + ahead[op][device][slot]);
        }
        return fewest;
      };
      for (const int earlier : resources.predecessors[op])
        for (const int device : llvm::seq(problem.deviceCount))
          ahead[earlier][device][slot] =
              std::max(ahead[earlier][device][slot], fewestAfter(device));
      later[op][slot] = inLaterFunctions;
      inThisFunction = std::max(inThisFunction, fewestAfter(std::nullopt));
      if (op > 0 && resources.functionOf[op - 1] != resources.functionOf[op])
        inLaterFunctions += std::exchange(inThisFunction, 0);
    }
  }
}

bool Backtracker::connects(int op) const {
  const auto hasRoute = [&](const std::pair<const Tensor *, Port> &edge) {
    const auto &[tensor, reader] = edge;
    return router.route(tensor->kind, problem.copyAt(tensor->producer, assignment),
                        Copies{1} << problem.copyAt(reader, assignment).bit()) != nullptr;
  };
  return llvm::all_of(edges[op], hasRoute) && llvm::all_of(bonds[op], [&](const Bond &bond) {
           return problem.holds(bond, assignment[bond.first], assignment[bond.second]);
         });
}

void Backtracker::holdConstants(int op, int change) {
  const int device = deviceOf(op, assignment[op]);
  if (!resources.budgets[device].weightBytes)
    return;
  State &state = states[op + 1];
  for (const auto [id, bytes] : resources.demands[op][assignment[op]].constants) {
    int &count = readers[static_cast<size_t>(id) * problem.deviceCount + device];
    if (count == 0) {
      state.weightBytes[device] += bytes;
      state.frontier ^= lastReader[id] > op ? hashOf({id, device}) : 0;
    }
    count += change;
  }
}

bool Backtracker::weightsFit(int op) const {
  return llvm::all_of(pools, [&](const Pool &pool) {
    int64_t bytes = pool.forcedBytes[op + 1];
    for (const auto [device, held] : llvm::enumerate(states[op + 1].weightBytes))
      bytes += (pool.devices >> device & 1) != 0 ? held : 0;
    return bytes <= pool.limitBytes;
  });
}

/// Updates the counts of runs, and returns whether the limits on partitions can still be met.
bool Backtracker::countRuns(int op) {
  State &state = states[op + 1];
  if (op > 0 && resources.functionOf[op - 1] != resources.functionOf[op])
    state.before = state.most;
  const int device = deviceOf(op, assignment[op]);
  int64_t overAllDevices = 0;
  for (const auto [slot, which] : llvm::enumerate(counted)) {
    int runs = state.before[slot] + startsRun(which, std::nullopt, device);
    for (const int earlier : resources.predecessors[op])
      runs = std::max(runs, states[earlier + 1].here[slot] +
                                startsRun(which, deviceOf(earlier, assignment[earlier]), device));
    state.here[slot] = runs;
    state.most[slot] = std::max(state.most[slot], runs);
    const int least = std::max(state.most[slot], runs + ahead[op][device][slot]) + later[op][slot];
    if (exceeds(least, which ? resources.budgets[*which].partitions : resources.maxPartitions))
      return false;
    overAllDevices += which ? least : 0;
  }
  return !exceeds(overAllDevices, resources.maxPartitions);
}

uint64_t Backtracker::keyAfter(int op) const {
  const State &state = states[op + 1];
  llvm::SmallVector<int64_t, 32> numbers{op, static_cast<int64_t>(state.frontier)};
  llvm::append_range(numbers, state.weightBytes);
  llvm::append_range(numbers, state.before);
  llvm::append_range(numbers, state.most);
  return hashOf(numbers);
}

bool Backtracker::take(int op) {
  State &state = states[op + 1] = states[op];
  if (!countRuns(op) || !connects(op))
    return false;
  llvm::SmallVector<int64_t, 16> numbers{op, assignment[op], opCount};
  llvm::append_range(numbers, state.here);
  state.own = hashOf(numbers);
  state.frontier ^= state.own;
  for (const int earlier : retired[op])
    state.frontier ^= states[earlier + 1].own;
  holdConstants(op, 1);
  if (weightsFit(op) && !nogoods.contains(keyAfter(op)))
    return true;
  holdConstants(op, -1);
  return false;
}

bool Backtracker::list(const Assignment &preferred, int64_t &steps,
                       llvm::function_ref<bool(const Assignment &)> visit) {
  if (llvm::any_of(open, [](const auto &choices) { return choices.empty(); }))
    return true;
  readers.assign(static_cast<size_t>(resources.constantCount) * problem.deviceCount, 0);
  // Each op's next try: 0 is for its preferred choice, and the rest for `open`.
  std::vector<size_t> next(opCount + 1);
  // The choices of the ops before this one have led to an assignment.
  int fruitful = 0;
  for (int op = 0; steps > 0;) {
    if (op < opCount && next[op] <= open[op].size()) {
      const size_t turn = next[op]++;
      assignment[op] = turn == 0 ? preferred[op] : open[op][turn - 1];
      if (turn == 0 ? !llvm::is_contained(open[op], preferred[op])
                    : assignment[op] == preferred[op])
        continue;
      --steps;
      if (take(op))
        next[++op] = 0;
      continue;
    }
    if (op == opCount) {
      if (!visit(assignment))
        return false;
      fruitful = opCount;
    }
    if (op-- == 0)
      return true;
    if (op >= fruitful)
      nogoods.insert(keyAfter(op));
    fruitful = std::min(fruitful, op);
    holdConstants(op, -1);
  }
  return false;
}

} // namespace tac::solver
