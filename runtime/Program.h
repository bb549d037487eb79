// A compiled model, loaded on its backends.
#pragma once

#include "runtime/Backends.h"
#include "runtime/Package.h"

namespace tac::runtime {

class Graph;
class Chain;

struct Partition {
  std::string device;
  /// Why it runs on the host instead; empty if it does not.
  std::string fallback;
  /// Indices in the signature's subgraph.
  std::vector<int32_t> ops;
  double lastRunUs = 0;
};

/// All its functions throw std::runtime_error on failure.
class Program {
public:
  /// Checks the file. It must be aligned, and outlive the program.
  explicit Program(std::string_view file, int threads);
  ~Program();

  /// Loads the partitions of a signature.
  void load(size_t signature, Backends &backends);
  /// The outputs last until the signature's next run.
  Buffers run(size_t signature, Buffers inputs);
  std::span<const Partition> partitions(size_t signature) const;

  std::unique_ptr<const Graph> graph;
  Placement placement;
  Package package;
  int threads;
  /// The resource variables, and the subgraphs that have set their first values.
  std::map<std::string, OwnedTensor> variables;
  std::map<int32_t, bool> isInitialized;

private:
  std::vector<std::unique_ptr<Chain>> chains;
};

} // namespace tac::runtime
