// Checks a model beyond its flatbuffer, before any of it reaches a backend. Each function throws.
#pragma once

#include "runtime/Graph.h"

namespace tac::runtime {

/// Every index is in range, every shape is sound, and no subgraph calls itself.
void checkIndices(const Graph &graph);

/// Returns Subgraph::producers. No tensor may be written twice, or read before it is written.
Indices checkedProducers(const Graph::Subgraph &subgraph);

/// Every constant that is read has the data that its type and shape need.
void checkConstants(const Graph &graph);

} // namespace tac::runtime
