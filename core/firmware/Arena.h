// The tensor arena that TFLite Micro needs for a file, and an offline plan for it.
#pragma once

#include "core/firmware/FlatModel.h"
#include "core/firmware/Packing.h"

namespace tac {

class Arena {
public:
  /// Follows the offline plan in the model's metadata, if it has one.
  explicit Arena(const schema::Model &model);

  /// The part for activations and scratch buffers.
  int64_t activationBytes() const { return packGreedily(buffers).bytes; }
  int64_t totalBytes() const;
  bool hasOfflinePlan() const;

  /// The content of an OfflineMemoryAllocation entry, or nullopt if it would save nothing.
  std::optional<std::string> planOffline() const;

private:
  void addTensors(const schema::SubGraph &graph);
  void readOfflinePlan();
  void markLifetimes(size_t subgraph);
  void addScratch(const schema::SubGraph &graph, const schema::Operator &op, int64_t firstStep);
  void touch(size_t subgraph, const flatbuffers::Vector<int32_t> *tensors, bool creates = true);

  const schema::Model &model;
  /// One for each tensor of each subgraph, and then the scratch buffers. Constants have no bytes.
  std::vector<ArenaBuffer> buffers;
  /// Where each subgraph's tensors start among them, and where the last one's end.
  std::vector<size_t> starts;
  /// For each subgraph that has been reached, the steps of its first run.
  std::map<size_t, std::pair<int64_t, int64_t>> runs;
  /// The size of each resource variable, by its name.
  llvm::StringMap<int64_t> variables;
  int64_t step = 0, persistentBytes = 0, preparingBytes = 0;
  /// For the descriptions of the model's inputs and outputs, which are made last.
  int64_t endsBytes = 0;
};

} // namespace tac
