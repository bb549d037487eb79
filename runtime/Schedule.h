// Turns the placement of a subgraph into the steps that run it.
#pragma once

#include "runtime/Cut.h"
#include "runtime/Placement.h"

namespace tac::runtime {

/// Consecutive ops of one device.
struct Step {
  Place place;
  /// Without the ops that decode weights, which each cut repeats, and those on resource variables.
  Indices ops;
  Border border;

  /// The runtime holds resource variables itself, since backends cannot share them.
  struct Access {
    std::string variable;
    int32_t tensor;
  };
  /// The subgraphs of CALL_ONCE ops. They run first, then the reads, the ops and the writes.
  Indices initializers;
  std::vector<Access> reads, writes;
};

Placement placementOf(const Graph &graph, std::string_view text);

std::vector<Step> schedule(const Graph &graph, size_t subgraph, const std::vector<Place> &places);

/// Whether all that the step shares with others can be passed as buffers.
bool standsAlone(const Graph &graph, size_t subgraph, const Step &step);

/// Whether the model has resources that steps cannot express: hash tables, or variables that a loop
/// or a branch uses.
bool hasOpaqueResources(const Graph &graph);

} // namespace tac::runtime
