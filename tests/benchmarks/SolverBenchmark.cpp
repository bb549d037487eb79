// How the solver's time grows with the number of ops.

#include "core/solver/Solver.h"
#include "tests/unit/RandomProblems.h"

#include <benchmark/benchmark.h>

namespace tac::solver {
namespace {

void solveGraph(benchmark::State &state, int formats) {
  const Problem problem = randomProblem(0, {.ops = static_cast<int>(state.range()),
                                            .devices = 4,
                                            .formats = formats,
                                            .reach = 3,
                                            .fanIn = 2,
                                            .hasGaps = false});
  for ([[maybe_unused]] const auto iteration : state) {
    Router router(problem);
    benchmark::DoNotOptimize(solve(problem, router));
  }
  state.SetComplexityN(state.range());
}

// NOLINTBEGIN(bugprone-throwing-static-initialization): this is how benchmarks are registered.
BENCHMARK_CAPTURE(solveGraph, oneFormat, 1)
    ->RangeMultiplier(10)
    ->Range(100, 100'000)
    ->Complexity()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveGraph, twoFormats, 2)
    ->RangeMultiplier(10)
    ->Range(100, 10'000)
    ->Complexity()
    ->Unit(benchmark::kMillisecond);
// NOLINTEND(bugprone-throwing-static-initialization)

} // namespace
} // namespace tac::solver
