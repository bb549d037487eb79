// The median of some numbers.
#pragma once

#include <algorithm>
#include <vector>

namespace tac {

inline double medianOf(std::vector<double> values) {
  llvm::sort(values);
  return values.empty() ? 0 : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

} // namespace tac
