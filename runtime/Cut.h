// Cuts some ops out of a model, as a .tflite file of their own.
#pragma once

#include "runtime/Buffers.h"
#include "runtime/Graph.h"

namespace tac::runtime {

/// The tensors that cross the border of some ops, by their indices in the whole subgraph.
struct Border {
  Indices inputs, outputs;
};

Indices allOps(const Graph::Subgraph &subgraph);

/// `ops` are in ascending order, here and below. Constants and their decoded forms are not inputs.
Border borderOf(const Graph &graph, size_t subgraph, const Indices &ops);

/// Whether a backend can take or give the tensor as a buffer.
bool canCross(const format::TensorT &tensor);

/// Whether LiteRT may keep the tensor in memory of its own, where its C API cannot read it.
bool needsCopy(const Graph &graph, const Graph::Subgraph &subgraph, int32_t tensor);

/// The file has its own copy of the constants that the ops read, the ops that decode those, and the
/// subgraphs that they call.
AlignedBytes cut(const Graph &graph, size_t subgraph, const Indices &ops, const Border &border);

} // namespace tac::runtime
