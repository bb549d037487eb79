#include "core/solver/Solver.h"
#include "core/solver/Elimination.h"
#include "core/solver/Encoding.h"
#include "core/solver/Tightening.h"
#include "tests/unit/RandomProblems.h"

#include <gtest/gtest.h>
#include <map>
#include <set>

namespace tac::solver {
namespace {

constexpr double never = INFINITY;

/// Steps through every combination of digits below these limits. Gives false after the last.
bool advance(std::vector<int> &digits, const std::vector<int> &limits) {
  for (size_t place = 0; place < digits.size(); ++place) {
    if (++digits[place] < limits[place])
      return true;
    digits[place] = 0;
  }
  return false;
}

/// The cost rules written out a second time, as sets of steps, without the router.
double costWithSites(const Problem &problem, const Transfers &costs, Copy source,
                     const std::vector<Copy> &wanted, const std::vector<int> &sites) {
  std::set<std::tuple<int, int, int, int>> moves; // The copy's maker and format, from, to.
  std::set<std::pair<int, int>> conversions;
  const auto send = [&](int maker, int format, int to) {
    if (maker == to)
      return;
    if (costs.moveUs(format, maker, to)) {
      moves.insert({maker, format, maker, to});
      return;
    }
    moves.insert({maker, format, maker, problem.host});
    moves.insert({maker, format, problem.host, to});
  };
  for (size_t index = 0; index < wanted.size(); ++index) {
    const Copy copy = wanted[index];
    send(source.device, source.format, copy.format == source.format ? copy.device : sites[index]);
    if (copy.format != source.format) {
      conversions.insert({sites[index], copy.format});
      send(sites[index], copy.format, copy.device);
    }
  }
  double total = 0;
  for (const auto &[maker, format, from, to] : moves)
    total += costs.moveUs(format, from, to).value_or(never);
  for (const auto &[site, format] : conversions)
    total += costs.conversionUs(site, source.format, format).value_or(never);
  return total;
}

class BruteForce {
public:
  explicit BruteForce(const Problem &problem) : problem(problem) {}

  double costOf(const Assignment &assignment) {
    double total = 0;
    for (size_t op = 0; op < assignment.size(); ++op)
      total += problem.ops[op][assignment[op]].costUs;
    for (const Fusion &fusion : problem.fusions)
      total -= problem.savingUs(fusion, assignment[fusion.first], assignment[fusion.second]);
    for (const Tensor &tensor : problem.tensors)
      total += routeOf(tensor, assignment);
    return total;
  }

  double least() {
    std::vector<int> limits;
    for (const Choices &choices : problem.ops)
      limits.push_back(static_cast<int>(choices.size()));
    Assignment assignment(limits.size());
    double best = costOf(assignment);
    while (advance(assignment, limits))
      best = std::min(best, costOf(assignment));
    return best;
  }

private:
  double routeOf(const Tensor &tensor, const Assignment &assignment) {
    const Copy source = problem.copyAt(tensor.producer, assignment);
    std::set<int> bits;
    for (const Port reader : tensor.readers)
      bits.insert(problem.copyAt(reader, assignment).bit());
    const auto [entry, isNew] = known.try_emplace({tensor.kind, source.bit(), bits}, never);
    if (!isNew)
      return entry->second;
    std::vector<Copy> wanted;
    std::ranges::transform(bits, std::back_inserter(wanted), Copy::ofBit);
    std::vector<int> sites(wanted.size());
    for (bool more = true; more;
         more = advance(sites, std::vector(sites.size(), problem.deviceCount)))
      entry->second = std::min(entry->second, costWithSites(problem, problem.transfers[tensor.kind],
                                                            source, wanted, sites));
    return entry->second;
  }

  const Problem &problem;
  std::map<std::tuple<int, int, std::set<int>>, double> known;
};

ProblemShape smallShape(unsigned seed) {
  return {.ops = 1 + static_cast<int>(seed % 6),
          .devices = 2 + static_cast<int>(seed / 6 % 2),
          .formats = 1 + static_cast<int>(seed / 12 % 3),
          .reach = 6,
          .fanIn = 3,
          .hasGaps = true};
}

TEST(Solver, EqualsBruteForce) {
  int solvable = 0;
  int withFanOut = 0;
  for (unsigned seed = 0; seed < 5000; ++seed) {
    SCOPED_TRACE(seed);
    const Problem problem = randomProblem(seed, smallShape(seed));
    BruteForce reference(problem);
    const double least = reference.least();
    Router router(problem);
    const std::optional<Solution> solution = solve(problem, router);
    ASSERT_EQ(solution.has_value(), least != never);
    if (!solution)
      continue;
    ASSERT_NEAR(solution->cost.totalUs(), least, 1e-9);
    ASSERT_NEAR(solution->lowerBoundUs, least, 1e-9);
    ASSERT_NEAR(reference.costOf(solution->assignment), least, 1e-9);
    ++solvable;
    withFanOut +=
        std::ranges::any_of(problem.tensors,
                            [](const Tensor &tensor) { return tensor.readers.size() > 2; })
            ? 1
            : 0;
  }
  EXPECT_GT(solvable, 4000);
  EXPECT_GT(withFanOut, 1500);
}

TEST(Solver, EqualsBruteForceWithinSomeChoices) {
  for (unsigned seed = 0; seed < 1000; ++seed) {
    SCOPED_TRACE(seed);
    const Problem problem = randomProblem(seed, smallShape(seed));
    const auto allows = [](int op, const Choice &choice) {
      return op % 2 == 0 || choice.at.device > 0;
    };
    Problem narrowed = problem;
    for (auto [op, choices] : llvm::enumerate(narrowed.ops))
      llvm::erase_if(choices, [&, op = op](const Choice &choice) { return !allows(op, choice); });
    if (llvm::any_of(narrowed.ops, std::mem_fn(&Choices::empty)))
      continue;
    const double least = BruteForce(narrowed).least();
    Router router(problem);
    const std::optional<Solution> solution = solveWithin(problem, router, allows);
    ASSERT_EQ(solution.has_value(), least != never);
    if (solution) {
      ASSERT_NEAR(solution->cost.totalUs(), least, 1e-9);
      ASSERT_NEAR(BruteForce(problem).costOf(solution->assignment), least, 1e-9);
    }
  }
}

TEST(Solver, BoundsTheOptimumWhenWorkRunsOut) {
  int gaps = 0;
  for (unsigned seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    const Problem problem = randomProblem(
        seed, {.ops = 18, .devices = 3, .formats = 1, .reach = 18, .fanIn = 5, .hasGaps = false});
    Router router(problem);
    const Solution exact = solve(problem, router).value();
    ASSERT_EQ(exact.lowerBoundUs, exact.cost.totalUs());
    for (const double workLimit : {1.0, 3e4}) {
      const Solution hurried = solve(problem, router, {}, workLimit).value();
      ASSERT_LE(hurried.lowerBoundUs, exact.cost.totalUs() + 1e-6);
      ASSERT_GE(hurried.cost.totalUs(), exact.cost.totalUs() - 1e-6);
      gaps += hurried.lowerBoundUs < hurried.cost.totalUs() ? 1 : 0;
    }
  }
  EXPECT_GT(gaps, 10);
}

TEST(Tightening, KeepsTheOptimum) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    const Problem problem = randomProblem(
        seed,
        {.ops = 9, .devices = 3, .formats = 2, .reach = 5, .fanIn = 3, .hasGaps = seed % 2 == 0});
    Router router(problem);
    const Network network = encode(problem, router).network;
    const double least = eliminate(network, 1e9).lowerBound;
    if (least == never)
      continue;
    const Tightened tightened = tighten(network, least + seed % 3, 30).value();
    ASSERT_LE(tightened.lowerBound, least + 1e-6);
    ASSERT_NEAR(eliminate(tightened.network, 1e9).lowerBound, least, 1e-6);
  }
}

TEST(Solver, EndsOnAWideGraphNoWorseThanFirstFit) {
  const Problem problem = randomProblem(
      1, {.ops = 400, .devices = 4, .formats = 1, .reach = 400, .fanIn = 6, .hasGaps = false});
  Router router(problem);
  const Solution greedy = firstFit(problem, router).value();
  const Solution solution = solve(problem, router, greedy.assignment, 1e7).value();
  EXPECT_LE(solution.cost.totalUs(), greedy.cost.totalUs());
  EXPECT_LE(solution.lowerBoundUs, solution.cost.totalUs());
  EXPECT_GT(solution.lowerBoundUs, 0.8 * solution.cost.totalUs());
}

TEST(Solver, FirstFitTakesTheFirstDeviceThatHasTheOp) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    const Problem problem = randomProblem(seed, smallShape(seed));
    Router router(problem);
    const std::optional<Solution> solution = firstFit(problem, router);
    for (size_t op = 0; solution && op < problem.ops.size(); ++op)
      ASSERT_EQ(problem.ops[op][solution->assignment[op]].at.device,
                problem.ops[op].front().at.device);
  }
}

TEST(Checker, GivesTheCostOfChangingEachOp) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    const Problem problem = randomProblem(seed, smallShape(seed));
    Router router(problem);
    const std::optional<Solution> solution = solve(problem, router);
    if (!solution)
      continue;
    BruteForce reference(problem);
    const auto changes = costsOfChange(problem, solution->assignment, router);
    for (size_t op = 0; op < changes.size(); ++op) {
      Assignment changed = solution->assignment;
      for (changed[op] = 0; changed[op] < std::ssize(changes[op]); ++changed[op])
        ASSERT_EQ(changes[op][changed[op]].value_or(never),
                  reference.costOf(changed) - solution->cost.totalUs());
    }
  }
}

TEST(Checker, RefusesWhatIsNotAnAssignment) {
  const Problem problem = randomProblem(
      0, {.ops = 2, .devices = 2, .formats = 1, .reach = 1, .fanIn = 1, .hasGaps = false});
  Router router(problem);
  EXPECT_TRUE(check(problem, {0, 1}, router));
  EXPECT_FALSE(check(problem, {0}, router));
  EXPECT_FALSE(check(problem, {0, 2}, router));
  EXPECT_FALSE(check(problem, {-1, 0}, router));
}

} // namespace
} // namespace tac::solver
