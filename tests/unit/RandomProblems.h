// Seeded placement problems, for the solver's tests and benchmarks.
#pragma once

#include "core/solver/Problem.h"

#include <random>

namespace tac::solver {

struct ProblemShape {
  int ops, devices, formats;
  int reach; ///< How many ops back an operand may come from.
  int fanIn; ///< The most operands of an op.
  /// Whether some choices, links and conversions are missing, so that a problem may have no answer.
  bool hasGaps;
};

inline Problem randomProblem(unsigned seed, const ProblemShape &shape) {
  std::mt19937 random(seed);
  const auto below = [&](int count) { return static_cast<int>(random() % count); };
  const auto cost = [&](int highest) { return below(highest * 8) / 8.0; };
  const auto isMissing = [&] { return shape.hasGaps && below(4) == 0; };

  Problem problem{.deviceCount = shape.devices, .host = below(shape.devices)};
  for (int kind = 0; kind < 3; ++kind) {
    Transfers &transfers = problem.transfers.emplace_back(shape.devices);
    for (int from = 0; from < shape.devices; ++from) {
      for (int to = 0; to < shape.devices; ++to) {
        const bool linked = from == problem.host || to == problem.host || !isMissing();
        for (int format = 0; linked && format < shape.formats; ++format)
          transfers.setMove(format, from, to, cost(30));
      }
      for (int pair = 0; pair < shape.formats * shape.formats; ++pair)
        if (!isMissing())
          transfers.setConversion(from, pair / shape.formats, pair % shape.formats, cost(10));
    }
  }

  problem.tensors.push_back({0, {Port::host, 0}, {}});
  for (int op = 0; op < shape.ops; ++op) {
    Choices &choices = problem.ops.emplace_back();
    while (choices.empty())
      for (int bit = 0; bit < shape.devices * shape.formats; ++bit)
        if (!shape.hasGaps || below(2) == 0)
          choices.push_back({{static_cast<uint8_t>(bit / shape.formats),
                              static_cast<uint8_t>(bit % shape.formats)},
                             cost(60)});
    for (int operands = 1 + below(shape.fanIn); operands > 0; --operands) {
      Tensor &input = problem.tensors[op - below(std::min(shape.reach, op + 1))];
      if (input.readers.empty() || input.readers.back().op != op)
        input.readers.push_back(
            {op, input.producer.op == Port::host ? std::nullopt : input.producer.format});
    }
    if (op > 0 && below(5) == 0)
      problem.fusions.push_back({op - 1, op, Copies{random()}});
    // Some tensors, like indices, have only one format.
    problem.tensors.push_back(
        {below(3), {op, below(6) == 0 ? std::optional<uint8_t>(0) : std::nullopt}, {}});
    if (op + 1 == shape.ops || below(8) == 0)
      problem.tensors.back().readers.push_back({Port::host, 0});
  }
  return problem;
}

} // namespace tac::solver
