// The colours that tell devices apart in pictures.
#pragma once

#include <array>
#include <cstddef>

namespace tac {

/// Returns a colour that is dark enough for white text. The first few are colour-blind safe.
inline const char *colourOf(size_t index) {
  constexpr std::array colours{"#0072b2", "#c2570a", "#00855f", "#a8538a", "#6a5acd", "#8a6d00",
                               "#2a7f9e", "#b03a48", "#557a1f", "#7a4e2d", "#3f51a0", "#7d3c98"};
  return colours[index % colours.size()];
}
constexpr const char *hostColour = "#66707d";

} // namespace tac
