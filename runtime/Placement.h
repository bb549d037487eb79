// The metadata entry `tac_placement`, which docs/handoff.md describes.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace tac::runtime {

constexpr const char *placementKey = "tac_placement";
constexpr const char *noPlanMessage =
    "it holds no plan; compile it first, with `tac-driver MODEL -o OUT`";

struct Place {
  std::string device;
  bool fp16 = false;
  bool operator==(const Place &) const = default;
};

/// The place of each op of each subgraph.
using Placement = std::vector<std::vector<Place>>;

/// Throws unless the text gives a place to every op. `opCounts` has an entry for each subgraph.
Placement parsePlacement(std::string_view text, const std::vector<size_t> &opCounts);

std::string textOf(const Placement &placement);

/// The devices that the text names.
std::set<std::string> devicesIn(std::string_view text);

} // namespace tac::runtime
