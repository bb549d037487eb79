// Enumerates assignments by backtracking, and prunes with lower bounds on memory and on partitions.
#pragma once

#include "core/solver/Partitions.h"
#include "core/solver/Router.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#include <unordered_set>

namespace tac::solver {

/// A lower bound on the memory that one choice of an op needs on its device.
struct Demand {
  /// Ops that read a constant with the same id share it, if they are on one device.
  struct Constant {
    int id;
    int64_t bytes;
  };

  llvm::SmallVector<Constant, 2> constants;
  int64_t activationBytes = 0;
};

struct Budget {
  std::optional<int64_t> weightBytes, activationBytes, partitions;
};

struct Resources {
  /// The demand of each choice of each op.
  std::vector<llvm::SmallVector<Demand, 4>> demands;
  int constantCount = 0;
  Predecessors predecessors;
  /// The function of each op, in ascending order. Ops of different functions share no partition.
  std::vector<int> functionOf;
  /// The budget of each device.
  std::vector<Budget> budgets;
  std::optional<int64_t> maxPartitions;
};

/// Depth-first search over the ops in their order, with look-ahead and nogood recording (Dechter,
/// 1990). It skips no assignment that is within the budgets, but those that it lists may still
/// exceed them.
class Backtracker {
public:
  Backtracker(const Problem &problem, Router &router, const Resources &resources);

  /// Calls `visit` with each assignment until that returns false, trying each op's `preferred`
  /// choice first. Returns whether it listed them all. Each choice tried takes one from `steps`.
  bool list(const Assignment &preferred, int64_t &steps,
            llvm::function_ref<bool(const Assignment &)> visit);

private:
  /// Counts of runs (consecutive ops on one device), one for each entry of `counted`.
  using Runs = llvm::SmallVector<int, 5>;
  /// A set of devices that all limit their weights.
  struct Pool {
    unsigned devices;
    int64_t limitBytes;
    /// For each op, the bytes that it and the later ones cannot put elsewhere.
    std::vector<int64_t> forcedBytes;
  };
  /// The resources used by the ops up to and including one op.
  struct State {
    llvm::SmallVector<int64_t, 4> weightBytes;
    /// Runs of ops on one device: before this function, on a path to this op, and on any path.
    Runs before, here, most;
    /// Hashes of this op's choice, and of all earlier choices that later ops depend on.
    uint64_t own = 0, frontier = 0;
  };

  void findOpenChoices();
  void findPools();
  void findRunsAhead();

  int deviceOf(int op, int choice) const { return problem.ops[op][choice].at.device; }
  bool connects(int op) const;
  void holdConstants(int op, int change);
  bool weightsFit(int op) const;
  bool countRuns(int op);
  /// Applies the op's choice in `assignment`. If that is pruned, it returns false with nothing to
  /// undo.
  bool take(int op);
  uint64_t keyAfter(int op) const;

  const Problem &problem;
  Router &router;
  const Resources &resources;
  const int opCount;

  /// For each op, the choices that fit on their own, cheapest first.
  std::vector<llvm::SmallVector<int, 4>> open;
  /// For each op, the tensor ends and the bonds that can be checked once it has a choice.
  std::vector<llvm::SmallVector<std::pair<const Tensor *, Port>, 2>> edges;
  std::vector<llvm::SmallVector<Bond, 0>> bonds;
  /// For each op, the ops on which nothing after it depends. They leave the frontier there.
  Predecessors retired;
  std::vector<Pool> pools;
  /// For each constant, the last op that may read it.
  std::vector<int> lastReader;
  /// The devices whose runs are counted. A nullopt stands for all of them.
  std::vector<std::optional<int>> counted;
  /// The fewest runs that must start after an op: on a path from it, for each device that it may
  /// take, and in later functions.
  std::vector<std::vector<Runs>> ahead;
  std::vector<Runs> later;

  Assignment assignment;
  /// Entry 0 is the start, and entry `op + 1` follows the op.
  std::vector<State> states;
  /// For each constant and device, how many ops read it there.
  std::vector<int> readers;
  /// Hashes of the states that lead to no assignment. They hold for every call of list().
  std::unordered_set<uint64_t> nogoods;
};

} // namespace tac::solver
