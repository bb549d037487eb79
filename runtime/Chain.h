// Runs the steps of one subgraph, and hands each one's outputs to the next without a copy.
#pragma once

#include "runtime/Program.h"
#include "runtime/Schedule.h"

namespace tac::runtime {

class Chain {
public:
  Chain(Program &program, size_t subgraph, Backends &backends);

  Buffers run(Buffers inputs);

  std::vector<Partition> partitions;

private:
  struct Stage {
    Step step;
    AlignedBytes file;
    std::unique_ptr<Executable> executable;
    /// Its place in `partitions`, if it has ops of its own.
    std::optional<size_t> partition;
  };

  bool loadWholeFile(const std::vector<Step> &steps, Backends &backends);
  void loadUncut(const std::vector<Step> &steps, Backends &backends);
  void addConstant(int32_t tensor, Backends &backends);
  void addStage(Step step, Backends &backends);
  void checkInputs(Buffers inputs) const;
  void execute(Stage &stage);

  Program &program;
  const Graph &graph;
  size_t index;
  const Graph::Subgraph &subgraph;
  std::vector<Stage> stages;
  std::map<int32_t, std::unique_ptr<Chain>> initializers;
  /// The current value of each tensor that crosses a border.
  std::vector<TacBuffer> values;
  /// The values that no backend holds: constants, variables, and inputs that are also outputs.
  std::map<int32_t, OwnedTensor> held;
  std::vector<const TacBuffer *> arguments, results;
};

} // namespace tac::runtime
